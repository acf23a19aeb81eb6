#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"
#include "platform/scratch_file.hpp"

namespace talus {

// Where on the PATH a program is, or empty if it is nowhere. On Windows it may also lie beside this one.
[[nodiscard]] std::filesystem::path find_program(const std::string& name);

// Another program, which is killed if it outlives this object. No shell is involved.
class ChildProcess {
 public:
  static constexpr int kKilled = -1;  // the status of a program that did not exit by itself

  // The first argument names a program on the PATH. Without a file, its output waits for receive() and its errors are
  // dropped. `extra` is its descriptor 3. Throws std::system_error if it cannot be started.
  explicit ChildProcess(std::vector<std::string> arguments, const ScratchFile* output = nullptr,
                        const ScratchFile* errors = nullptr, const ScratchFile* extra = nullptr);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Writes to its standard input. False if it no longer reads.
  [[nodiscard]] bool send(std::string_view bytes) const;
  // What it has printed since the last call. This never waits.
  [[nodiscard]] std::string receive() const;

  // Its exit status, if it has ended.
  [[nodiscard]] std::optional<int> poll();
  // Ends its input, and returns its exit status.
  int wait();

 private:
  struct Process;

  void reap(bool wait);

  std::unique_ptr<Process> process_;
  Descriptor input_;
  Descriptor output_;
  std::optional<int> status_;
};

}  // namespace talus
