#pragma once

#include <cstdint>
#include <vector>

#include "engine/world/world.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  // three bytes a pixel, top row first

  bool operator==(const Picture&) const = default;
};

[[nodiscard]] Picture picture_of(const Plane<Pixel>& pixels);

// Rendering this many rows at a time keeps the working memory small at little cost.
inline constexpr int kStripRows = 512;

// One pixel for each cell. In the flat look, where no glow reaches, a cell has exactly a colour of its material.
// A world knows no past, so its particles' trails are straight streaks here.
[[nodiscard]] Picture render(const WorldState& state, const PictureOptions& options = {});

// The rows of that picture with top <= y < bottom. Throws std::invalid_argument if the world lacks any of them.
[[nodiscard]] Picture render_strip(const WorldState& state, int top, int bottom, const PictureOptions& options = {});

// At `scale` pixels to a cell, as the window would show it. The cost follows the picture's size more than the world's.
[[nodiscard]] Picture render_scaled(const World& world, double scale, const PictureOptions& options = {});

}  // namespace talus
