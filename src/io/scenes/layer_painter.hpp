#pragma once

#include <vector>

#include "io/scenes/scene.hpp"

namespace talus {

// Paints a layer's shapes, with its tint on just the cells that it has painted; or, for a layer that only recolours,
// tints those that it would have.
void paint_layer(World& world, const SceneLayer& layer, const std::vector<Shape>& shapes, MaterialId material,
                 MaterialId replaced);

}  // namespace talus
