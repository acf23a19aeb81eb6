// The files that --out writes. The format is chosen by the ending, in any letter case.
#pragma once

#include <filesystem>

#include "cli/options.hpp"
#include "engine/world/world.hpp"
#include "picture/picture_options.hpp"

namespace talus {

// Throws Refused unless every output has a known ending, can be written, and would not destroy a file of another kind
// that the run reads.
void check_outputs(const RunOptions& options);

// For an output that is not a clip. The file appears whole or not at all, even after Ctrl+C.
void write_output(const WorldState& state, const std::filesystem::path& path, const PictureOptions& picture = {});

}  // namespace talus
