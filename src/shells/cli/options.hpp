// What the command line asked for, as plain values. An empty path or name, like an empty optional, was not given.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/world/world_state.hpp"
#include "io/presets/choices.hpp"
#include "render/cpu/picture_options.hpp"
#include "video/shot.hpp"

namespace talus {

inline constexpr std::uint64_t kDefaultSeed = 1;
inline constexpr int kMaxThreads = 1024;

struct MaterialFiles {
  std::filesystem::path core;     // in place of the shipped set
  std::filesystem::path overlay;  // on top of the core
  // An overlay that cannot be used is only a warning where a player can put it right: in the window.
  bool overlay_may_fail = false;

  [[nodiscard]] bool any() const { return !core.empty() || !overlay.empty(); }
};

struct ParticleOptions {
  std::string preset;
  std::filesystem::path presets_file;
  ParticleChoices choices;
  bool wanted = false;         // even with no preset or choice
  std::optional<bool> mute{};  // it is the player's choice, and gives no world particles

  [[nodiscard]] bool any() const { return wanted || !preset.empty() || !choices.empty(); }
};

// What a new world gets where no option, file or preset says otherwise.
struct WorldDefaults {
  int width = kDefaultWidth;
  int height = kDefaultHeight;
  std::uint64_t seed = kDefaultSeed;
  bool for_player = false;  // without a scenario, the first one and not the default
};

// Where a world comes from.
struct WorldOptions {
  std::filesystem::path file;  // or a link
  std::string scenario;
  std::optional<std::uint64_t> seed;
  std::optional<int> width;
  std::optional<int> height;
  MaterialFiles materials;
  ParticleOptions particles;
  WorldDefaults defaults;
};

// How it is stepped.
struct BackendOptions {
  std::string backend = "cpu";
  std::string vector_target;
  bool no_sleep = false;
  std::optional<int> par_threshold;
};

struct PlayOptions {
  WorldOptions world;
  BackendOptions backend;
  int threads = 0;   // 0: one for each core
  bool cpu = false;  // the window draws without OpenGL
  bool panel = false;
  bool perf = false;
  bool verbose = false;
  bool no_sandbox_sound = false;
  std::string midi_port{};
  bool midi_clock = false;
  bool capture = false;
};

// For the outputs that are a GIF or an MP4. The scale and the shot are also for a PNG.
struct RecordOptions {
  std::optional<int> frames_per_second;
  std::optional<double> scale;
  std::optional<std::uint64_t> from;  // ticks into the run
  std::optional<double> speed;
  Shot shot;
};

struct RunOptions : PlayOptions {
  std::uint64_t ticks = 0;
  std::vector<std::filesystem::path> outputs;
  RecordOptions record;
  bool heat_view = false;  // of pictures and clips
  bool flow_view = false;  // likewise
  bool pressure_view = false;
  bool flat = false;
  bool no_legend = false;
  bool link = false;
  std::string page{};  // that the link leads to
  bool json = false;

  [[nodiscard]] PictureOptions picture() const {
    return {.heat_view = heat_view,
            .flow_view = flow_view,
            .pressure_view = pressure_view,
            .legend = !no_legend,
            .light = !flat};
  }
};

struct CheckOptions {
  std::vector<std::filesystem::path> files;
  MaterialFiles materials;
};

struct ListOptions {
  MaterialFiles materials;
  std::filesystem::path presets_file;
  bool only_presets = false;
  bool json = false;
};

struct ListMidiPorts {};

struct BenchOptions {
  std::vector<std::filesystem::path> files;  // none: the built-in worlds
  WorldOptions world;                        // but for its file and scenario
  BackendOptions backend;
  std::vector<int> threads;  // none: one, and one for each core
  std::optional<int> ticks;
  std::optional<int> repeats;
  bool json = false;
};

}  // namespace talus
