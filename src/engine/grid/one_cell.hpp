#pragma once

#include "engine/grid/shapes.hpp"

namespace talus {

inline Rectangle just(Point cell) { return {cell.x, cell.y, cell.x + 1, cell.y + 1}; }

}  // namespace talus
