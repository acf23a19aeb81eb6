// Every option is taken as text, which keeps CLI11's templates few and its numbers decimal.
#include "shells/cli/declarations.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <stdexcept>
#include <system_error>

#include "engine/limits.hpp"
#include "engine/particles/options.hpp"
#include "io/text/text.hpp"
#include "shells/cli/console.hpp"
#include "shells/cli/help.hpp"

namespace talus {
namespace {

constexpr std::uint64_t kAnyNumber = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kMostBenchTicks = 1'000'000'000;
constexpr std::uint64_t kMostBenchRepeats = 1000;
constexpr std::uint64_t kMostPuzzlePieces = 50'000;

using Take = std::function<void(const std::string&)>;

enum class Times : std::uint8_t { kOnce, kAny };

CLI::Option* add(CLI::App& app, const std::string& names, const char* type, const std::string& help, const Take& take,
                 Times times = Times::kOnce) {
  const auto take_all = [name = names.substr(names.find(',') + 1), take, times](const CLI::results_t& values) {
    if (times == Times::kOnce && values.size() > 1) refuse(name, "give it only once");
    for (const std::string& value : values) {
      if (value.empty()) refuse(name, "the value is empty");
      if (name.starts_with("--") && value.starts_with("--")) refuse(name, "it needs a value before " + value);
      take(value);
    }
    return true;
  };
  return app.add_option(names, take_all, help)->type_name(type)->take_all();
}

template <typename Text>
Take into(Text& target) {
  return [&target](const std::string& value) { target = value; };
}

Take onto(std::vector<std::filesystem::path>& paths) {
  return [&paths](const std::string& value) { paths.emplace_back(value); };
}

std::uint64_t whole_number(const std::string& option, const std::string& text, std::uint64_t least,
                           std::uint64_t most) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc() && end == text.data() + text.size() && number >= least && number <= most) return number;
  const bool bounded = most != kAnyNumber || error == std::errc::result_out_of_range;
  refuse(option, "expected a whole number from " + std::to_string(least) +
                     (bounded ? " to the limit of " + std::to_string(most) : " up") + ", not \"" + text + "\"");
}

// With a decimal point or comma.
double positive_number(const std::string& option, const std::string& text) {
  std::string plain = text;
  std::replace(plain.begin(), plain.end(), ',', '.');
  char* end = nullptr;
  const double number = std::strtod(plain.c_str(), &end);
  if (plain.find_first_not_of("0123456789.") == std::string::npos && *end == '\0' && number > 0) return number;
  refuse(option, "expected a number above 0, such as 0.5 or 2, not " + quote(text));
}

// Exactly so many sides or places in a world, with any of the separators between them. Otherwise nothing.
std::vector<int> numbers_in(std::string_view text, std::string_view separators, std::size_t count) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, at), text.size());
    const std::string part = tidy(text.substr(at, end - at));
    int number = 0;
    const auto [stop, error] = std::from_chars(part.data(), part.data() + part.size(), number);
    if (error != std::errc() || stop != part.data() + part.size() || number < 0 || number > kMaxSide) return {};
    numbers.push_back(number);
    at = end + 1;
  }
  return numbers.size() == count ? numbers : std::vector<int>();
}

Rectangle crop_in(const std::string& text) {
  const std::vector<int> box = numbers_in(text, ",xX", 4);
  if (!box.empty() && box[2] > 0 && box[3] > 0) return {box[0], box[1], box[0] + box[2], box[1] + box[3]};
  refuse("--crop", "expected the left, top, width and height in cells, such as 100,0,640,360, not " + quote(text));
}

Size aspect_in(const std::string& text) {
  const std::vector<int> sides = numbers_in(text, ":/xX", 2);
  if (!sides.empty() && sides[0] > 0 && sides[1] > 0) return {sides[0], sides[1]};
  refuse("--aspect", "expected two whole numbers, such as 16:9, 1:1 or 9:16, not " + quote(text));
}

template <typename Number>
CLI::Option* add_number(CLI::App& app, const char* name, const std::string& help, std::uint64_t least,
                        std::uint64_t most, Number& target) {
  return add(app, name, "N", help,
             [=, &target](const std::string& text) { target = whole_number(name, text, least, most); });
}

CLI::Option* add_switch(CLI::App& app, const char* name, const char* help, bool& target) {
  return app.add_flag_callback(
      name, [&target] { target = true; }, help);
}

void add_files(CLI::App& app, const char* help, std::vector<std::filesystem::path>& files) {
  add(app, "FILE", "", help, onto(files), Times::kAny)->expected(1, -1)->allow_extra_args();
}

void add_materials(CLI::App& app, MaterialFiles& files) {
  add(app, "--materials", "FILE", "An overlay: materials to add to the core ones", into(files.overlay));
  add(app, "--core-materials", "FILE", "Materials in place of the shipped ones", into(files.core));
}

void add_world(CLI::App& app, WorldOptions& world, const StatedDefaults& defaults = {}) {
  add_number(app, "--seed", "Decides every roll of the dice (default " + defaults.seed + ")", 0, kAnyNumber,
             world.seed);
  add_number(app, "--width", "The world's width in cells (default " + defaults.width + ")", 1, kMaxSide, world.width);
  add_number(app, "--height", "The world's height in cells (default " + defaults.height + ")", 1, kMaxSide,
             world.height);
  add_materials(app, world.materials);
}

void add_backend(CLI::App& app, BackendOptions& options) {
  add(app, "--backend", "NAME", "cpu (default), gpu, or reference: the slow, plain rule", into(options.backend));
  add(app, "--vector-target", "NAME", "An instruction set, such as AVX2 (default the best)",
      into(options.vector_target));
  add_switch(app, "--no-sleep", "Step chunks that are at rest too", options.no_sleep);
}

// An option that has no value can also be switched off, to undo a preset's choice.
void add_particle_option(CLI::App& app, const ParticleOption& option, ParticleChoices& choices) {
  const std::string key(option.name);
  const std::string name = "--" + key;
  const char* group = option.group == ParticleOption::Group::kSound ? help::kSoundGroup : help::kParticleGroup;
  const std::string words(option.help.substr(0, option.help.size() - 1));
  if (option.kind == ParticleOption::Kind::kFlag) {
    app.add_flag_function(
           name, [key, &choices](std::int64_t on) { choices[key] = on > 0 ? 1 : 0; }, words)
        ->group(group);
    app.add_flag_callback("--no-" + key, [key, &choices] { choices[key] = 0; })->group("");
    return;
  }
  const auto take = [name, key, &option, &choices](const std::string& text) {
    try {
      choices[key] = parse_value(option, text);
    } catch (const std::invalid_argument& mistake) {
      refuse(name, mistake.what());
    }
  };
  const char* type = option.kind == ParticleOption::Kind::kChoice    ? "NAME"
                     : option.kind == ParticleOption::Kind::kInteger ? "N"
                                                                     : "X";
  const std::string range =
      "(" + option.expectation() + "; default " + value_text(option, option.default_value()) + ")";
  add(app, name, type, words + "\n" + range, take)->group(group);
}

void add_presets_file(CLI::App& app, std::filesystem::path& file, const char* group) {
  add(app, "--presets-file", "FILE", "Your presets, in place of those in the config folder", into(file))->group(group);
}

void add_particles(CLI::App& app, PlayOptions& options) {
  ParticleOptions& particles = options.world.particles;
  const char* group = help::kParticleGroup;
  add(app, "--preset", "NAME", "Start the particles as a preset does; other options override it",
      into(particles.preset))
      ->group(group);
  add_presets_file(app, particles.presets_file, group);
  app.add_flag_callback(
         "--list-presets", [] {}, "Name the presets, and exit")
      ->group(group);
  for (const ParticleOption& option : particle_options()) {
    if (option.name != "mute") add_particle_option(app, option, particles.choices);
  }
  const auto spawn_at_collision = [&particles] {
    constexpr auto kCollision = static_cast<double>(SpawnMode::kCollision);
    if (particles.choices.emplace("spawn-mode", kCollision).first->second == kCollision) return;
    refuse("--spawn-at-collision", "this means --spawn-mode collision; leave out one of the two");
  };
  app.add_flag_callback("--spawn-at-collision", spawn_at_collision, "The same as --spawn-mode collision")->group(group);
  add_number(app, "--par-threshold", "Share the work among threads from about N particles (default 0: 1000)", 0,
             std::numeric_limits<int>::max(), options.backend.par_threshold)
      ->group(group);
}

// With no window they are taken but not shown, so that one line of options serves both ways.
void add_window(CLI::App& app, PlayOptions& options, bool shown) {
  const char* group = shown ? "Options" : "";
  add_switch(app, "--cpu", "Draw the window without OpenGL", options.cpu)->group(group);
  add_switch(app, "--panel", "Start with the particles' panel open", options.panel)->group(group);
  add_switch(app, "--perf", "Show where each frame's time goes", options.perf)->group(group);
  add_switch(app, "--verbose", "Print a line of figures each second", options.verbose);
}

void add_sound(CLI::App& app, PlayOptions& options, bool in_window) {
  std::optional<bool>& mute = options.world.particles.mute;
  app.add_flag_function(
         "--mute", [&mute](std::int64_t on) { mute = on > 0; }, "Silence the speakers, or an MP4")
      ->group(help::kOutputGroup);
  app.add_flag_callback("--no-mute", [&mute] { mute = false; })->group("");
  add_switch(app, "--no-sandbox-sound", "Leave out pouring, splashing, fire, steam and blasts",
             options.no_sandbox_sound)
      ->group(help::kOutputGroup);
  const char* group = in_window ? help::kOutputGroup : "";
  add(app, "--midi-port", "PORT", "Send the notes there: part of a name, or a number", into(options.midi_port))
      ->group(group);
  app.add_flag_callback(
         "--list-midi-ports", [] {}, "Number the MIDI ports, and exit")
      ->group(group);
  add_switch(app, "--midi-clock", "Send MIDI clock too", options.midi_clock)->group(group);
  add_switch(app, "--capture", "Record the notes until Z or quitting, as .mid and .wav", options.capture)->group(group);
}

}  // namespace

void add_generate(CLI::App& app, std::string& name) {
  add(app, "--generate", "NAME", "Print the man page, or completion for bash, zsh or fish", into(name));
}

void add_play(CLI::App& app, PlayOptions& options, bool in_window, const StatedDefaults& defaults) {
  add(app, "FILE", "", "A .talus world, a Scree canvas, a scene, a preset file, an image or a link",
      into(options.world.file));
  add(app, "-s,--scenario", "NAME", "A scenario's name or number; see \"talus list\"", into(options.world.scenario));
  add_world(app, options.world, defaults);
  add_number(app, "--threads", "How many threads step (default one for each core)", 1, kMaxThreads, options.threads);
  add_backend(app, options.backend);
  add_window(app, options, in_window);
  add_particles(app, options);
  add_sound(app, options, in_window);
}

CLI::App* add_particles_command(CLI::App& app, PlayOptions& options) {
  CLI::App& command = *app.add_subcommand("particles", "Play with particles, on the whole screen");
  add_play(*command.footer(help::kParticlesFooter), options, true, {"random", "the screen's", "the screen's"});
  options.world.particles.wanted = true;
  return &command;
}

CLI::App* add_puzzle(CLI::App& app, PuzzleOptions& options) {
  CLI::App& puzzle = *app.add_subcommand("puzzle", "Play the sand puzzle")->footer(help::kPuzzleFooter);
  add(puzzle, "FILE", "", "A replay to watch", into(options.replay));
  add(puzzle, "--mode", "NAME", "Start at once: classic, arcade or timed", into(options.mode));
  add(puzzle, "--seed", "N", "Decides the deal: a number, or any words", into(options.seed));
  add_switch(puzzle, "--daily", "Use the seed that everyone has today", options.daily);
  add(puzzle, "--config", "FILE", "Settings, in place of puzzle.toml in the config folder", into(options.config));
  add_switch(puzzle, "--print-config", "Print the default settings, and exit", options.print_config);
  add_switch(puzzle, "--cpu", "Draw the window without OpenGL", options.cpu);
  add_switch(puzzle, "--autoplay", "Let a bot play, with no window (default seed 1)", options.autoplay);
  add(puzzle, "--bot", "NAME", "skilled (default) or random", into(options.bot));
  add_number(puzzle, "--pieces", "Stop the bot after this many (default 10000)", 0, kMostPuzzlePieces, options.pieces);
  add(puzzle, "--out", "FILE", "Write the bot's replay", into(options.out));
  add_switch(puzzle, "--json", "Report the bot's run, or verify a replay, as one JSON object", options.json);
  return &puzzle;
}

CLI::App* add_run(CLI::App& app, RunOptions& options) {
  CLI::App& run = *app.add_subcommand("run", "Run a world without a window")->footer(help::kRunFooter);
  add_number(run, "--ticks", "How many ticks to step; 240 are a second (required)", 0, kAnyNumber, options.ticks);
  add(run, "--out", "FILE", "Write a .talus, .json, .png, .gif, .mp4, .mid or .wav; may be repeated",
      onto(options.outputs), Times::kAny);
  add_number(run, "--fps", "A clip's frames a second (default GIF 25, MP4 60)", 1, kTicksPerSecond,
             options.record.frames_per_second);
  add(run, "--scale", "X", "Pixels to a cell in pictures and clips (default 1)",
      [&options](const std::string& text) { options.record.scale = positive_number("--scale", text); });
  add(run, "--crop", "X,Y,W,H", "Show only these cells in pictures and clips",
      [&options](const std::string& text) { options.record.shot.crop = crop_in(text); });
  add(run, "--aspect", "W:H", "Cut them to a shape, such as 16:9, 1:1 or 9:16",
      [&options](const std::string& text) { options.record.shot.aspect = aspect_in(text); });
  add(run, "--speed", "X", "A clip's speed: 0.25 is slow motion, 8 a time-lapse",
      [&options](const std::string& text) { options.record.speed = positive_number("--speed", text); });
  add_number(run, "--from", "Start a clip or sound this many ticks into the run", 0, kAnyNumber, options.record.from);
  add_switch(run, "--flat", "Draw pictures and clips with no sky, shadows or translucency", options.flat);
  add_switch(run, "--heat-view", "Colour pictures and clips by temperature", options.heat_view);
  add_switch(run, "--flow-view", "Colour them by the direction and speed of wind and liquids", options.flow_view);
  add_switch(run, "--pressure-view", "Colour them by the pressure of the air", options.pressure_view);
  add_switch(run, "--no-legend", "Leave out the legend of those views", options.no_legend);
  add_switch(run, "--link", "Print a link that holds the world, in place of the report", options.link);
  add(run, "--page", "URL", "The page that the link leads to (default the one in your settings)", into(options.page));
  add_switch(run, "--json", "Report as one JSON object", options.json);
  add_play(run, options, false);
  return &run;
}

CLI::App* add_check(CLI::App& app, CheckOptions& options) {
  CLI::App& check = *app.add_subcommand("check", "Report every problem in files")->footer(help::kCheckFooter);
  add_files(check, "Material files, canvases, scenes, preset files, worlds, images, or the puzzle's files",
            options.files);
  add_materials(check, options.materials);
  return &check;
}

CLI::App* add_list(CLI::App& app, ListOptions& options) {
  CLI::App& list =
      *app.add_subcommand("list", "Name the materials, the scenarios and the presets")->footer(help::kListFooter);
  add_materials(list, options.materials);
  add_presets_file(list, options.presets_file, "Options");
  add_switch(list, "--json", "List as one JSON object", options.json);
  return &list;
}

CLI::App* add_bench(CLI::App& app, BenchOptions& options) {
  CLI::App& bench = *app.add_subcommand("bench", "Measure this machine")->footer(help::kBenchFooter);
  add_files(bench, "Worlds, canvases or scenes to time instead", options.files);
  add_number(bench, "--ticks", "Ticks to time (default 100; 1000 for a FILE)", 1, kMostBenchTicks, options.ticks);
  add_number(bench, "--repeats", "Runs to take the best of (default 1 to 5, by time)", 1, kMostBenchRepeats,
             options.repeats);
  add(
      bench, "--threads", "N,...", "Thread counts to time (default 1, and all cores)",
      [&options](const std::string& text) {
        options.threads.push_back(whole_number("--threads", text, 1, kMaxThreads));
      },
      Times::kAny)
      ->delimiter(',');
  add_switch(bench, "--json", "Report as one JSON object", options.json);
  add_world(bench, options.world);
  add_backend(bench, options.backend);
  return &bench;
}

}  // namespace talus
