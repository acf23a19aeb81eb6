// From the options to a world. Problems that can be lived with are reported; the rest throw Refused.
#pragma once

#include <memory>
#include <string>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "engine/world/world.hpp"

namespace talus {

[[nodiscard]] std::shared_ptr<const MaterialTable> open_materials(const MaterialFiles& files, const Console& console);

// What to call the world: its file's name, or its scenario's title.
[[nodiscard]] std::string title_of(const WorldOptions& options, const MaterialTable& materials);

[[nodiscard]] StepOptions step_options_for(const BackendOptions& options, int threads);

[[nodiscard]] World open_world(const WorldOptions& options, const StepOptions& stepping, const Console& console);

}  // namespace talus
