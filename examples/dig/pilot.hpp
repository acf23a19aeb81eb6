// A player that needs no one: for the demo, and for the check.
#pragma once

#include "game.hpp"

namespace dig {

// It walks over to the next gem, digs its way down, and now and then throws a bomb behind it.
[[nodiscard]] Controls pilot(const Game& game);

// Fetches two gems with no window or loudspeaker, rewinds across a scroll and plays that again, and prints what
// happened.
void check();

}  // namespace dig
