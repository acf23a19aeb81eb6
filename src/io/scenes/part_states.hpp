// The states in which a scene's switches and cloners start.
#pragma once

#include "io/scenes/scene.hpp"

namespace talus {

// Closes every switch of that material which has a cell in the shape.
void close_switches(World& world, const Shape& shape, MaterialId material);

// Has the cells of that cloner in the shape make another material.
void teach_cloners(World& world, const Shape& shape, MaterialId cloner, MaterialId made);

}  // namespace talus
