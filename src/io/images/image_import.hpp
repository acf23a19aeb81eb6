// Turns a PNG, JPEG, WebP, GIF or BMP picture into a world.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>

#include "engine/world/world_state.hpp"
#include "io/files/problem.hpp"

namespace talus {

struct ImageImport {
  std::shared_ptr<const MaterialTable> materials;
  // The world's size. With neither, a pixel is a cell; with one, the other keeps the picture's shape. With both, the
  // picture is made as large as fits, and stands on the middle of the floor.
  int width = 0;
  int height = 0;
  std::uint64_t seed = 1;
  // Whether the size holds for a world that the picture carries, too. At another size only its cells are kept.
  bool resizes_own_world = true;
};

struct ImportedImage {
  WorldState state;
  bool own_world = false;  // the picture carried it, so it has its own materials and seed, as a saved world has
};

// Judges by the first bytes, and leaves the stream at its start. Ask this before kind_of(), which refuses pictures.
[[nodiscard]] bool is_image(std::istream& input);

// A PNG that is still as Talus wrote it gives its world back. In any other picture each pixel becomes the material that
// looks most like it, of a set that are inert among each other, and keeps its own colour as a tint. Warnings are added
// to `problems`. Throws Refused, naming `file`, for a picture that is damaged or does not fit in memory, and before
// decoding for one that passes a limit.
[[nodiscard]] ImportedImage open_image(std::istream& input, const std::string& file, const ImageImport& options,
                                       Problems& problems);

}  // namespace talus
