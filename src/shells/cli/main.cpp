#include <algorithm>
#include <filesystem>
#include <iostream>
#include <random>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "platform/program.hpp"
#include "platform/system.hpp"
#include "shells/cli/arguments.hpp"
#include "shells/cli/commands.hpp"

#ifdef TALUS_HAS_WINDOW
#include "io/text/text.hpp"
#include "shells/cli/open_world.hpp"
#include "shells/desktop/desktop.hpp"
#include "shells/desktop/sound/midi_output.hpp"
#include "shells/desktop/system_fonts.hpp"
#endif

namespace talus {
namespace {

#ifdef TALUS_HAS_WINDOW
int play_in_window(PlayOptions options, const Console& console, PuzzleStartup puzzle = {}) {
  leave_own_terminal();
  WorldOptions& source = options.world;
  const bool fills_screen = source.particles.wanted && !source.width && !source.height;
  if (source.particles.wanted) source.defaults.seed = std::random_device()();
  if (const Rectangle screen = screen_area(); fills_screen && !screen.empty()) {
    source.defaults.width = screen.width();
    source.defaults.height = screen.height();
  }

  source.materials.overlay_may_fail = true;
  source.defaults.for_player = !source.seed;  // a seed names the same world as in `talus run`

  WindowOptions window;
  SessionOptions& session = window.session;
  window.gpu = fold_name(options.backend.backend) == "gpu";
  if (window.gpu) options.backend.backend = "cpu";  // until there is a window, whose context the GPU will use
  OpenedWorld opened = open_world(options, {console.out, console.err, false, &session.problems});
  session.title = opened.title;
  const auto lost_some = [](const InputFile& input) { return !input.loss.empty(); };
  if (!opened.link && std::none_of(opened.inputs.begin(), opened.inputs.end(), lost_some)) {
    session.file = source.file;  // to save to
  }
  const LinkLabel linked = opened.link.value_or(LinkLabel{});
  window.paused = linked.paused;
  session.linked = opened.link.has_value();
  session.materials = {source.materials.core, source.materials.overlay};
  session.folders = Folders::from_environment();
  session.controller.scenario = opened.scenario;

  const Preset preset = opened.preset.value_or(Preset{});
  const StartupOptions& startup = preset.startup;
  session.sound = {source.particles.mute, options.no_sandbox_sound, options.midi_clock,
                   options.capture || startup.capture};
  window.midi_port = options.midi_port.empty() ? startup.midi_port : options.midi_port;
  if (options.cpu || startup.cpu) window.drawing = Drawing::kCpu;
  window.particles = {
      .workspace = source.particles.any() || opened.preset || options.panel || options.perf || linked.among_particles,
      .full_screen = fills_screen && !startup.width,
      .panel = options.panel || startup.panel,
      .perf = options.perf || startup.perf,
      .verbose = options.verbose || startup.verbose,
      .presets_file = source.particles.presets_file};
  window.puzzle = std::move(puzzle);
  return run_window(std::move(opened.world), std::move(window));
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

  int operator()(const ListMidiPorts& /*request*/) const {
#ifdef TALUS_HAS_WINDOW
    const std::vector<MidiPort> ports = midi_ports();
    for (std::size_t index = 0; index < ports.size(); ++index) {
      console.out << index << "  " << printable(ports[index].name) << "\n";
    }
    const char* why = kIsLinux ? ": neither ALSA's sequencer nor JACK is running" : "";
    if (ports.empty()) console.err << "This machine has no MIDI output" << why << ".\n";
#else
    console.err << "This build of Talus has no MIDI output. \"talus run --out song.mid\" writes a file.\n";
#endif
    return 0;
  }

  int operator()(const PuzzleOptions& options) const {
#ifdef TALUS_HAS_WINDOW
    if (options.wants_window() && display_available()) {
      PlayOptions play;
      play.cpu = options.cpu;
      return play_in_window(play, console, {options.config, puzzle_opening(options, console)});
    }
#endif
    return puzzle_command(options, console);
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
#ifdef TALUS_HAS_WINDOW
  talus::lend_system_fonts_to_signs();
#endif
  const talus::Console console{std::cout, std::cerr, talus::errors_go_to_terminal()};
  return talus::run_program(argc, argv, [&](const std::vector<std::string>& arguments) {
    return talus::exit_status_of([&] { return talus::perform(arguments, console); }, console);
  });
}
