// Keeps a small scene from taking very long. docs/scenes.md states the limits.
#pragma once

#include <cstdint>

#include "io/scenes/scene.hpp"

namespace talus {

// Each is the larger of a number of cells, and a number of times the world's area.
struct AreaLimit {
  std::int64_t cells;
  int worlds;
};

inline constexpr AreaLimit kMostPainted{500'000'000, 64};  // by all shapes
inline constexpr AreaLimit kMostTended{16'000'000, 16};    // by all spawners, currents and fans, in every tick

// Throws Refused if the scene passes one of them in a world of this size. It paints nothing.
void check_workload(const Scene& scene, int width, int height);

}  // namespace talus
