// encode_png() without libpng.
#include <stdexcept>

#include "picture/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace talus {

std::string encode_png(const Picture& picture) {
  stbi_write_force_png_filter = 0;  // grains are noise in a few exact colours, which filters only make harder to pack
  std::string bytes;
  const auto append = [](void* to, void* piece, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(piece), size);
  };
  if (stbi_write_png_to_func(append, &bytes, picture.width, picture.height, 3, picture.rgb.data(), 0) == 0) {
    throw std::runtime_error("the picture could not be encoded as PNG");
  }
  return bytes;
}

std::string encode_png(const WorldState& state, const PictureOptions& options) {
  return encode_png(render(state, options));
}

}  // namespace talus
