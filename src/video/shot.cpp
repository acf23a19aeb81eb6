#include "video/shot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace talus {

Rectangle Shot::cells_of(const Rectangle& world) const {
  const Rectangle all = crop && crop->meets(world) ? crop->clipped_to(world) : world;
  if (!aspect) return all;
  const double ratio = 1.0 * aspect->width / aspect->height;
  const auto within = [](double side, int most) {
    return static_cast<int>(std::lround(std::clamp<double>(side, 1, most)));
  };
  const int width = within(all.height() * ratio, all.width());
  const int height = within(all.width() / ratio, all.height());
  const int left = all.left + static_cast<int>(position * (all.width() - width));
  const int top = all.top + static_cast<int>(position * (all.height() - height));
  return {left, top, left + width, top + height};
}

Size size_of_clip(ClipSize size, const Rectangle& world, const Shot& shot) {
  constexpr Size kFullHd{1920, 1080};
  constexpr std::array kLongerSides{320.0, 640.0, 1280.0, 1920.0};
  const bool full_hd = size == ClipSize::kFullHd;
  const Rectangle cells = shot.cells_of(world);
  const Size shape = shot.aspect.value_or(full_hd ? kFullHd : Size{cells.width(), cells.height()});
  double scale = kLongerSides.at(static_cast<std::size_t>(size)) / std::max(shape.width, shape.height);
  if (full_hd) scale = std::min(scale, 1.0 * kFullHd.height / std::min(shape.width, shape.height));
  const auto even = [&](int side) { return 2 * std::max(1, static_cast<int>(std::lround(side * scale / 2))); };
  return {even(shape.width), even(shape.height)};
}

}  // namespace talus
