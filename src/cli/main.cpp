#include <unistd.h>

#include <filesystem>
#include <iostream>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"

#ifdef TALUS_HAS_WINDOW
#include "cli/open_world.hpp"
#include "desktop/desktop.hpp"
#include "scenes/catalog.hpp"
#endif

namespace talus {
namespace {

#ifdef TALUS_HAS_WINDOW
int play_in_window(const PlayOptions& options, const Console& console) {
  WindowOptions window;
  WorkspaceOptions& workspace = window.workspace;
  const WorldOptions& source = options.world;
  World world = open_world(source, step_options_for(options.backend, options.threads),
                           {console.out, console.err, false, &workspace.problems});
  workspace.title = title_of(source, world.materials());
  workspace.file = source.file;
  workspace.materials = {source.materials.core, source.materials.overlay};
  workspace.folders = Folders::from_environment();
  if (source.file.empty()) workspace.controller.scenario = source.scenario.empty() ? kDefaultScenario : source.scenario;
  if (options.cpu) window.drawing = Drawing::kCpu;
  return run_window(std::move(world), std::move(window));
}
#endif

struct Perform {
  const Console& console;

  int operator()(const Text& answer) const {
    console.out << answer.text;
    return 0;
  }

  int operator()(const PlayOptions& options) const {
#ifdef TALUS_HAS_WINDOW
    if (display_available()) return play_in_window(options, console);
#endif
    return preview_command(options, std::filesystem::current_path(), console);
  }

  int operator()(const RunOptions& options) const { return run_command(options, console); }
  int operator()(const CheckOptions& options) const { return check_command(options, console); }
  int operator()(const ListOptions& options) const { return list_command(options, console); }
  int operator()(const BenchOptions& options) const { return bench_command(options, console); }
};

int perform(const std::vector<std::string>& arguments, const Console& console) {
  return std::visit(Perform{console}, parse_arguments(arguments));
}

}  // namespace
}  // namespace talus

int main(int argc, char** argv) {
  const talus::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
  return talus::exit_status_of([&] { return talus::perform({argv + 1, argv + argc}, console); }, console);
}
