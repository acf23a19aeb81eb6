// Carries light across a coarse picture of the world, a line of nodes at a time. Each step smears a ray a little to
// its sides, which makes shadows soft and joins neighbouring rays.
#pragma once

#include "render/cpu/lighting.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// What a square of cells does to light.
struct LightNode {
  Light passed{};   // the share that gets through. The fourth is the share that leaves the sky in sight
  Light emitted{};  // as the square of a colour. The fourth is the share of liquid
};

// The shares of a node in the line before, and of its two neighbours, that make up a ray.
struct RayTaps {
  RayTaps() = default;
  // The ray goes `slant` along the line in a step, at most 1 either way.
  RayTaps(float slant, float variance);

  [[nodiscard]] Light of(const Light* line) const { return line[-1] * before + line[0] * middle + line[1] * after; }

  Light before{};
  Light middle{};
  Light after{};
};

// Gives each node the mean of the light that reaches it from all around, and as the fourth value how much of its
// view is sky. The planes have the same area, which begins at (0, 0).
void spread_light(const Plane<LightNode>& nodes, Plane<Light>& arriving);

}  // namespace talus
