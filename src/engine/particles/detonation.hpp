#pragma once

#include <array>
#include <set>
#include <vector>

#include "engine/particles/arena.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/grains.hpp"

namespace talus::physics {

// At its centre, in cells a second.
[[nodiscard]] inline float speed_of_blast(float radius) { return 110 * std::sqrt(radius); }

// Of the like blasts of a tick in one square, a quarter of their radius wide, the first acts for all.
class BlastSquares {
 public:
  [[nodiscard]] bool first(Vector2 position, float radius) {
    const Vector2 square = position * (1 / std::max(radius / 4, 1.0F));
    return seen_.insert({static_cast<int>(square.x), static_cast<int>(square.y), static_cast<int>(radius)}).second;
  }

 private:
  std::set<std::array<int, 3>> seen_;
};

// Sets off blasts, which throw cells and push particles, and fills in how many cells each threw. Where explosives are
// left, a blast carries its flame to those that the rule would not bring it to: in flight, or at its corners.
void detonate(const Arena& arena, std::vector<BlastEvent>& blasts, Explosives explosives);

}  // namespace talus::physics
