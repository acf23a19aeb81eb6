#include "app/input/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "render/cpu/palette.hpp"
#include "render/cpu/plane.hpp"

namespace talus {
namespace {

constexpr double kMostScattered = 200;  // at a time

int spacing_of(const Material& material) {
  if (material.creature.gait != Gait::kNone) return 3 + material.creature.size;
  return std::clamp(material.growth.length / 3, 8, 64);
}

bool lives_in(const Material& material, const std::string& medium) {
  const auto& media = material.creature.gait != Gait::kNone ? material.creature.habitat : material.growth.through;
  return std::find(media.begin(), media.end(), medium) != media.end();
}

bool any_within(const Grid& grid, const Rectangle& area, MaterialId material) {
  for (int y = area.top; y < area.bottom; ++y) {
    const MaterialId* row = grid.material_row(y);
    if (std::find(row + area.left, row + area.right, material) != row + area.right) return true;
  }
  return false;
}

}  // namespace

// Each square of a lattice has one place, which is always the same, so a slow drag gives no more than a quick one.
void scatter(History& history, MaterialId material, Point aim, const Rectangle& box,
             const std::function<bool(Point)>& inside, std::optional<MaterialId> replaced) {
  const World& world = history.world();
  const int spacing = spacing_of(world.materials().definition(material));
  const auto put = [&](Point place) {
    if (!box.contains(place.x, place.y) || !inside(place)) return;
    const Rectangle cell{place.x, place.y, place.x + 1, place.y + 1};
    const Rectangle near = cell.grown(spacing - 1).clipped_to(world.bounds());
    const Grid& grid = world.state_within(near).grid;
    const MaterialId old = grid.at(place.x, place.y).material;
    if (old == kNoMaterial || any_within(grid, near, material)) return;
    const MaterialTable& table = world.materials();
    if (replaced ? old == *replaced : old == kAir || lives_in(table.definition(material), table.definition(old).name)) {
      history.apply(Paint{cell, material, PaintOver::kEverything});
    }
  };
  put(aim);
  const int side = std::max(spacing, static_cast<int>(std::sqrt(1.0 * box.width() * box.height() / kMostScattered)));
  for (int row = box.top / side; row * side < box.bottom; ++row) {
    for (int column = box.left / side; column * side < box.right; ++column) {
      const std::uint32_t roll = speckle(column, row);
      put({column * side + static_cast<int>(roll & 0xffff) % side, row * side + static_cast<int>(roll >> 16) % side});
    }
  }
}

void scatter(History& history, MaterialId material, const Shape& shape, std::optional<MaterialId> replaced) {
  Rectangle box;
  for_each_span(shape, history.world().bounds(), [&](int y, int left, int right) {
    box = box.joined_with({left, y, right, y + 1});
  });
  const auto inside = [&](Point place) {
    bool found = false;
    for_each_span(shape, {place.x, place.y, place.x + 1, place.y + 1}, [&](int, int, int) { found = true; });
    return found;
  };
  const auto* stroke = std::get_if<Stroke>(&shape);
  const Point aim = stroke != nullptr ? stroke->to : Point{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
  scatter(history, material, aim, box, inside, replaced);
}

}  // namespace talus
