#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "picture/picture.hpp"

namespace talus {

// The bytes of an 8-bit RGB PNG file. Throws std::invalid_argument for a picture that is empty, or whose pixels do not
// match its size.
[[nodiscard]] std::string encode_png(const Picture& picture);

// Gives the bytes of encode_png(render(state, options)) to `sink` a piece at a time, and never holds more than a strip
// of the picture. What the sink throws passes through. For a file, call it inside stream_to_file().
void write_png(const WorldState& state, const PictureOptions& options,
               const std::function<void(std::string_view)>& sink);

// Those bytes in one string.
[[nodiscard]] std::string encode_png(const WorldState& state, const PictureOptions& options = {});

}  // namespace talus
