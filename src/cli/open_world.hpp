// From the options to a world. Problems that can be lived with are reported; the rest throw Refused.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "engine/world/world.hpp"
#include "presets/preset.hpp"

namespace talus {

[[nodiscard]] std::shared_ptr<const MaterialTable> open_materials(const MaterialFiles& files, const Console& console);

// What --backend takes, and the shells complete.
inline constexpr std::array<std::string_view, 3> kBackendNames{"cpu", "gpu", "reference"};

[[nodiscard]] StepOptions step_options_for(const BackendOptions& options, int threads);

struct OpenedWorld {
  World world;
  std::string title;             // its file's name, its scenario's title or its preset's name
  std::string scenario;          // that makes just this world, if one does
  std::optional<Preset> preset;  // that started its particles
};

// It is stepped as the options say, or else its preset.
[[nodiscard]] OpenedWorld open_world(const PlayOptions& options, const Console& console);

}  // namespace talus
