// What part of a world a clip or a picture shows, and at what size.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/grid/rectangle.hpp"
#include "render/cpu/size.hpp"

namespace talus {

struct Shot {
  std::optional<Rectangle> crop{};  // of cells. A world that has none of them is shown whole
  std::optional<Size> aspect{};     // such as 16 by 9: the largest part of the crop that has this shape
  double position = 0.5;            // of that part, from the left or the top (0) to the right or the bottom (1)

  [[nodiscard]] Rectangle cells_of(const Rectangle& world) const;
};

enum class ClipSize : std::uint8_t { kSmall, kMedium, kLarge, kFullHd };

// It has the shot's shape, but Full HD without an aspect is 1920 x 1080. The sides are even, as a video's must be.
[[nodiscard]] Size size_of_clip(ClipSize size, const Rectangle& world, const Shot& shot = {});

}  // namespace talus
