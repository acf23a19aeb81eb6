// From the options to a world. Problems that can be lived with are reported; the rest throw Refused.
#pragma once

#include <array>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/world/world.hpp"
#include "io/links/world_link.hpp"
#include "io/presets/preset.hpp"
#include "shells/cli/console.hpp"
#include "shells/cli/input_file.hpp"
#include "shells/cli/options.hpp"

namespace talus {

// An overlay that is missing, or unusable as a whole, is refused unless it may fail.
[[nodiscard]] std::shared_ptr<const MaterialTable> open_materials(const MaterialFiles& files, const Console& console);

// What --backend takes, and the shells complete.
inline constexpr std::array<std::string_view, 3> kBackendNames{"cpu", "gpu", "reference"};

[[nodiscard]] StepOptions step_options_for(const BackendOptions& options, int threads);

struct OpenedWorld {
  World world;
  std::string title;             // its file's name, its scenario's title or its preset's name
  std::string scenario;          // that makes just this world, if one does
  std::optional<Preset> preset;  // that started its particles
  std::vector<InputFile> inputs;
  std::optional<LinkLabel> link{};  // if it came from one
};

// It is stepped as the options say, or else its preset. `input` is the options' file, if that is open already: a pipe
// can be read only once.
[[nodiscard]] OpenedWorld open_world(const PlayOptions& options, const Console& console, std::istream* input = nullptr);

}  // namespace talus
