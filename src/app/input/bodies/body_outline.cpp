#include "app/input/bodies/body_outline.hpp"

#include <cstddef>

#include "engine/bodies/mechanics.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostSides = 6000;

// Calls visit(first, end) for each run of places from `first` to before `end` at which `holds` is true.
template <typename Holds, typename Visit>
void for_each_run(int first, int end, const Holds& holds, const Visit& visit) {
  for (int at = first; at < end; ++at) {
    const int start = at;
    while (at < end && holds(at)) ++at;
    if (at > start) visit(start, at);
  }
}

}  // namespace

std::vector<Rectangle> outline_of(const World& world, BodyId id) {
  const Body* body = world.bodies()->find(id);
  if (body == nullptr) return {};
  const Rectangle box = bodies::stamped_bounds(*body).clipped_to(world.bounds());
  const auto has = [&](int x, int y) { return world.body_at({x, y}) == id; };
  std::vector<Rectangle> sides;
  const bool vast = std::int64_t{box.width()} * box.height() > 2 * kLargestBody;
  for (int y = box.top; y <= box.bottom && !vast; ++y) {
    for_each_run(
        box.left, box.right, [&](int x) { return has(x, y) != has(x, y - 1); },
        [&](int left, int right) {
          sides.push_back({left, y, right, y});
        });
  }
  for (int x = box.left; x <= box.right && !vast; ++x) {
    for_each_run(
        box.top, box.bottom, [&](int y) { return has(x, y) != has(x - 1, y); },
        [&](int top, int bottom) {
          sides.push_back({x, top, x, bottom});
        });
  }
  if (!vast && sides.size() <= kMostSides) return sides;
  const auto [left, top, right, bottom] = box;
  return {
      {left, top, right, top}, {left, bottom, right, bottom}, {left, top, left, bottom}, {right, top, right, bottom}};
}

}  // namespace talus
