// The files that --out writes. The format is chosen by the ending, in any letter case.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "cli/options.hpp"
#include "engine/world/world.hpp"
#include "picture/picture_options.hpp"

namespace talus {

struct Score;

enum class ScoreFormat : std::uint8_t { kMidi, kWave };
[[nodiscard]] std::optional<ScoreFormat> score_format_of(const std::filesystem::path& path);

// Throws Refused unless every output has a known ending, can be written, and would not destroy a file of another kind
// that the run reads.
void check_outputs(const RunOptions& options);

// For an output that is not a clip. The file appears whole or not at all, even after Ctrl+C.
void write_output(const WorldState& state, const std::filesystem::path& path, const PictureOptions& picture = {});
void write_output(const Score& score, const std::filesystem::path& path);

}  // namespace talus
