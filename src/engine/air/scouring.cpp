// What the wind does to the top of a heap, and of a pool.
#include <cmath>

#include "engine/air/site.hpp"
#include "engine/liquids/motion.hpp"

namespace talus::air {
namespace {

constexpr float kRipples = 50;  // a slower wind lets a pool rest

// Near the ground the air is held back, so the wind counts a little higher up, if that is open too.
float wind_over(const Site& site, Point cell) {
  const Point higher{cell.x, cell.y - 1 - kBlock};
  const bool clear = site.layout.in_room(higher) && site.layout.open({cell.x, cell.y - 2}) &&
                     site.layout.open({cell.x, cell.y - 3}) && site.layout.open({cell.x, cell.y - 4});
  return site.wind(true, clear ? higher : Point{cell.x, cell.y - 1});
}

// It hops downwind. So a dune loses grains on its windward side, and gains them in its lee.
bool lift_grain(const Site& site, Point cell) {
  const float wind = wind_over(site, cell);
  const float excess = std::abs(wind) / (40 + 900 / static_cast<float>(site.behaviour(cell).drag)) - 1;
  const std::uint32_t roll = site.roll(cell);
  if (excess * (0.08F * 65536) <= static_cast<float>(roll & 0xffff)) return false;
  const float speed = std::min(std::abs(wind), 400.0F);
  const float steepness = 0.25F + static_cast<float>(roll >> 24) / 600;
  if (!site.fly(cell, site.grid.at(cell.x, cell.y), {(wind > 0 ? 0.5F : -0.5F) * speed, -steepness * speed}))
    return false;
  site.grid.set(cell.x, cell.y, {});
  return true;
}

bool drag_surface(const Site& site, Point cell) {
  const float wind = std::clamp<float>(wind_over(site, cell), -kTopWind, kTopWind);
  if (std::abs(wind) < kRipples) return false;
  const int flow = liquids::velocity_of(static_cast<int>(wind / 2));
  for (int y = cell.y; y < cell.y + 3 && y < site.grid.height(); ++y) {
    if (!liquids::drag_along(site.grid, site.materials, cell.x, y, flow, site.grid.at(cell.x, y).velocity.y, 10)) break;
  }
  return true;
}

}  // namespace

void scour(const Site& site, Tile tile) {
  if (!site.layout.any_light(tile) && !site.layout.any_liquid(tile)) return;
  const Rectangle cells = chunk_cells(tile.column, tile.row, site.grid.bounds());
  const Rectangle reached =
      Rectangle{cells.left, cells.top, cells.right, cells.bottom + 2}.clipped_to(site.grid.bounds());
  site.layout.need(reached);
  site.layout.foresee_after(tile);
  const Word* words = site.layout.words(tile);
  bool any = false;
  for (int y = cells.top; y < cells.bottom; ++y) {
    const Word& word = words[y - cells.top];
    if (((word.light & ~word.open) | word.liquid) == 0) continue;
    const std::uint64_t aired = site.layout.word(tile.column, y - 1).room & site.layout.word(tile.column, y - 2).open;
    for_each_bit(aired & word.light & ~word.open, cells.left, [&](int x) { any |= lift_grain(site, {x, y}); });
    for_each_bit(aired & word.liquid, cells.left, [&](int x) { any |= drag_surface(site, {x, y}); });
  }
  if (any) site.altered(reached, kMotionPlanes);
}

}  // namespace talus::air
