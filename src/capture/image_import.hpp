// Turns a PNG, JPEG, GIF or BMP picture into a world.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>

#include "engine/world/world_state.hpp"

namespace talus {

inline constexpr std::int64_t kMostImagePixels = std::int64_t{1} << 27;

struct ImageImport {
  std::shared_ptr<const MaterialTable> materials;
  // The world's size. With neither, a pixel is a cell; with one, the other keeps the picture's shape. With both, the
  // picture is made as large as fits, and stands on the middle of the floor.
  int width = 0;
  int height = 0;
  std::uint64_t seed = 1;
};

// Judges by the first bytes, and leaves the stream at its start. Ask this before kind_of(), which refuses pictures.
[[nodiscard]] bool is_image(std::istream& input);

// Each pixel becomes the material that looks most like it. What is transparent or nearly black becomes Air, and nothing
// becomes a material that makes or swallows others without end. Throws Refused, naming `file`, for a damaged picture,
// and before decoding for one that passes kMaxSide or kMostImagePixels.
[[nodiscard]] WorldState import_image(std::istream& input, const std::string& file, const ImageImport& options);

}  // namespace talus
