#pragma once

#include <iosfwd>
#include <string>

#include "picture/plane.hpp"

namespace talus {

// The pixels of a picture file, or of an animation's first frame, the right way up. Throws as import_image() does.
[[nodiscard]] Plane<Pixel> read_image(std::istream& input, const std::string& file);

}  // namespace talus
