#pragma once

#include <string>

#include "picture/picture.hpp"

namespace talus {

// The bytes of an 8-bit RGB PNG file. Throws std::invalid_argument for a picture that is empty, or whose pixels do not
// match its size.
[[nodiscard]] std::string encode_png(const Picture& picture);

// The same bytes as encode_png(render(state, options)), without ever holding more than a strip of the picture.
[[nodiscard]] std::string encode_png(const WorldState& state, const PictureOptions& options = {});

}  // namespace talus
