#include "app/input/scenery/edge_marks.hpp"

#include <algorithm>
#include <cmath>

#include "engine/world/edges.hpp"

namespace talus {

std::vector<EdgeMarks> edge_marks(const World& world, const Camera& camera, float density) {
  constexpr float kPixelsApart = 72;
  const float pixel = density / camera.viewport().scale;
  const Rectangle bounds = world.bounds();
  const Rectangle seen = camera.visible_cells().grown(1 + static_cast<int>(8 * pixel));
  std::vector<EdgeMarks> all;
  for (const WorldSide& side : kWorldSides) {
    const Edge edge = world.fixtures().edges.*side.edge;
    if (edge == Edge::kWall || !side.band(bounds, 1).meets(seen)) continue;
    const Vector2 out{static_cast<float>(side.out.x), static_cast<float>(side.out.y)};
    const Vector2 along{std::abs(out.y), std::abs(out.x)};
    const Vector2 start{side.out.x > 0 ? static_cast<float>(bounds.right) : 0,
                        side.out.y > 0 ? static_cast<float>(bounds.bottom) : 0};
    const auto length = static_cast<float>(side.out.x != 0 ? bounds.bottom : bounds.right);
    EdgeMarks& marks = all.emplace_back(EdgeMarks{edge, {}});
    if (edge == Edge::kLoop) marks.lines.push_back({start - out * pixel, start - out * pixel + along * length});
    const int count = std::max(1, static_cast<int>(length / (kPixelsApart * pixel)));
    for (int index = 0; index < count; ++index) {
      const Vector2 foot = start + along * (length * (static_cast<float>(index) + 0.5F) / static_cast<float>(count));
      if (!seen.contains(static_cast<int>(foot.x), static_cast<int>(foot.y))) continue;
      for (int arrow = 0; arrow < (edge == Edge::kLoop ? 2 : 1); ++arrow) {
        const Vector2 tip = foot - out * (pixel * static_cast<float>(5 + 5 * arrow));
        marks.lines.push_back({tip - (out + along) * (5 * pixel), tip, tip - (out - along) * (5 * pixel)});
      }
    }
  }
  return all;
}

}  // namespace talus
