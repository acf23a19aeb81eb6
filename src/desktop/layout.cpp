#include "desktop/layout.hpp"

#include <algorithm>

#include "engine/world/world.hpp"

namespace talus {
namespace {

constexpr int kRailWidth = 272;
constexpr int kBarHeight = 48;

bool contains(const Rectangle& area, Position position) {
  return position.x >= area.left && position.x < area.right && position.y >= area.top && position.y < area.bottom;
}

}  // namespace

Layout Layout::of(Size window, Size world, float scale) {
  const int left = static_cast<int>(kRailWidth * scale);
  const int top = static_cast<int>(kBarHeight * scale);
  const Rectangle canvas{left, top, window.width, window.height};
  return {.top_bar = {0, 0, window.width, top},
          .rail = {0, top, left, window.height},
          .canvas = canvas,
          .notice = {},
          .viewport = Viewport::fit(world.width, world.height, canvas)};
}

Size Layout::window_for(Size world) {
  const int times = std::max(1, std::min(kDefaultWidth / world.width, kDefaultHeight / world.height));
  return {kRailWidth + std::max(world.width * times, kDefaultHeight),
          kBarHeight + std::max(world.height * times, kDefaultHeight)};
}

bool Layout::on_canvas(Position position) const { return contains(canvas, position) && !contains(notice, position); }

}  // namespace talus
