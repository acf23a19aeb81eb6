#include "engine/bodies/ramp.hpp"

namespace talus::bodies {
namespace {

constexpr int kLongestRamp = 48;
constexpr int kShortestRamp = 3;  // a wheel bridges a shorter tread by itself

// Where a tread ends, and whether with a step of one cell up.
struct End {
  int x = 0;
  bool rises = false;
};

End end_of_tread(Terrain& terrain, Point start, int way) {
  const auto solid = terrain.solid();
  int x = start.x;
  while (std::abs(x - start.x) <= 2 * kLongestRamp && solid.has(x, start.y) && !solid.has(x, start.y - 1)) x += way;
  return {x, solid.has(x, start.y - 1) && !solid.has(x, start.y - 2)};
}

}  // namespace

std::optional<Ramp> ramp_under(Terrain& terrain, Vector2 place) {
  Point tread = cell_at(place);
  const int lowest = tread.y + 3;
  if (terrain.solid().has(tread.x, tread.y)) return std::nullopt;
  while (tread.y <= lowest && !terrain.solid().has(tread.x, tread.y)) ++tread.y;
  if (tread.y > lowest) return std::nullopt;

  const End left = end_of_tread(terrain, tread, -1);
  const End right = end_of_tread(terrain, tread, 1);
  if (!left.rises && !right.rises) return std::nullopt;
  const bool hollow = left.rises && right.rises;
  const int span = std::min(hollow ? (right.x - left.x) / 2 : right.x - left.x - 1, kLongestRamp);
  const bool leftwards = hollow ? tread.x - left.x < right.x - tread.x : left.rises;
  const int step = leftwards ? left.x : right.x;
  if (span < kShortestRamp || std::abs(tread.x - step) > span) return std::nullopt;
  return Ramp{middle_of({step, tread.y - 1}), unit_or({leftwards ? 1.0F : -1.0F, -static_cast<float>(span)}, {})};
}

}  // namespace talus::bodies
