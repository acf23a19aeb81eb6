#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

namespace talus {

enum class FileKind : std::uint8_t { kWorld, kCanvas, kScene, kMaterials, kPresets };

// Judges by content, but that TOML may be known by its ending. It says nothing of whether the file is sound.
// `input` must be able to seek.
// Throws Refused for a file of none of these kinds.
[[nodiscard]] FileKind kind_of(std::istream& input, const std::string& file);

}  // namespace talus
