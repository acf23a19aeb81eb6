#pragma once

#include <string_view>

#include "engine/materials/material.hpp"

namespace talus {

// The symbol for what a material does, or empty. It is words of digits, on a square from 0 to 8 with y downwards: "o"
// with x, y and a radius is a ring, and any other word is a line through its pairs of x and y.
[[nodiscard]] std::string_view symbol_of(const Material& material);

}  // namespace talus
