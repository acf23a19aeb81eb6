#pragma once

#include "bindings/python/calls.hpp"
#include "render/cpu/picture.hpp"

namespace talus::python {

// Rows of pixels, each with its red, green and blue.
[[nodiscard]] NewArray<std::uint8_t> pixels_of(Picture picture);

}  // namespace talus::python
