#include "io/scenes/layer_painter.hpp"

#include "engine/world/edits.hpp"

namespace talus {
namespace {

std::vector<Shape> cells_taking(const Paint& paint, const WorldState& state) {
  if (paint.over == PaintOver::kEverything && paint.coverage == 100) return {paint.shape};
  std::vector<Shape> runs;
  for_each_span(paint.shape, state.grid.bounds(), [&](int y, int left, int right) {
    for (int x = left; x < right; ++x) {
      const int start = x;
      while (x < right && takes_paint(state, paint, {x, y})) ++x;
      if (x > start) runs.emplace_back(Rectangle{start, y, x, y + 1});
    }
  });
  return runs;
}

}  // namespace

void paint_layer(World& world, const SceneLayer& layer, const std::vector<Shape>& shapes, MaterialId material,
                 MaterialId replaced) {
  // The material is part of a paint's dice. A tint stands in for it, so that two sparse ones choose different cells.
  if (layer.recolors) material = static_cast<MaterialId>(layer.tint[0] + 3 * layer.tint[1] + 7 * layer.tint[2]);
  for (const Shape& shape : shapes) {
    const Paint paint{shape, material, layer.over, layer.coverage, replaced};
    const std::vector<Shape> tinted = layer.tint != Tint{} ? cells_taking(paint, world.state()) : std::vector<Shape>{};
    if (!layer.recolors) world.apply(paint);
    for (const Shape& cells : tinted) world.apply(Recolor{cells, layer.tint});
  }
}

}  // namespace talus
