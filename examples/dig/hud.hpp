#pragma once

#include "canvas.hpp"
#include "game.hpp"

namespace dig {

// Gauges, the score, the way to the next gem, and what to do. `corner` is the cell of the world at the top left.
void draw_hud(const Game& game, TalusPoint corner, Canvas& canvas);

}  // namespace dig
