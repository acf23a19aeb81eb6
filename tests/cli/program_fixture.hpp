#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "cli/cli_fixture.hpp"

namespace talus {

// Runs the real program, with no display, and with the test's folder as its config folder.
class Program : public CliTest {
 protected:
  Program() {
    setenv("TALUS", TALUS_PROGRAM, 1);
    put("in.json", kTinyCanvas);
  }

  static Outcome talus(const std::string& arguments) {
    const std::string line =
        R"sh(env -u XDG_RUNTIME_DIR -u DISPLAY -u WAYLAND_DISPLAY XDG_CONFIG_HOME="$(pwd)" "$TALUS" >out 2>err )sh" +
        arguments;
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor): as a user's shell runs it
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, get("out"), get("err")};
  }
};

}  // namespace talus
