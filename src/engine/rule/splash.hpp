// Where a stream plunges into a lighter liquid, it splashes. Without this it would jam on the surface, since things
// sink more slowly than they fall, and the liquid would climb the whole stream. Every path calls this.
#pragma once

#include "engine/rule/slopes.hpp"

namespace talus {

inline constexpr int kSplashReach = 32;  // into the stream, and out from it
inline constexpr int kSplashRoom = 4;    // the least Air beside it
inline constexpr int kMostThrown = 4;
inline constexpr int kBank = 4;  // so many grains at rest in a row hold the splash in

// Acts for the cell at (x, y), if it is a liquid or a powder with Air at its `side`. It writes only that Air and the
// cells behind, up to the next Air, so all the cells of a row that look one way may act at once.
Spreading splash(const Tick& tick, int x, int y, int side);

}  // namespace talus
