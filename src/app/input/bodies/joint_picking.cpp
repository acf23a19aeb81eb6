#include "app/input/bodies/joint_picking.hpp"

#include <algorithm>
#include <limits>

#include "engine/bodies/mechanics.hpp"
#include "render/cpu/joint_look.hpp"

namespace talus {
namespace {

constexpr float kHairsBreadth = 0.05F;

float distance_to(const Link& link, Vector2 place) {
  return physics::length(physics::Segment{link.from, link.to}.nearest_to(place) - place);
}

// Whether a straight stretch has a place that `covers` takes. All such places lie within `bounds`.
template <typename Covers>
bool stretch_meets(Vector2 from, Vector2 to, const Rectangle& bounds, const Covers& covers) {
  if (!physics::cells_around(from, to, 0).meets(bounds)) return false;
  const int steps = 1 + static_cast<int>(physics::length(to - from));
  for (int step = 0; step <= steps; ++step) {
    if (covers(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps)))) return true;
  }
  return false;
}

bool shape_meets(const Shape& shape, Vector2 from, Vector2 to) {
  if (const auto* box = std::get_if<Rectangle>(&shape)) {
    return stretch_meets(from, to, *box, [&](Vector2 place) { return box->meets(just(bodies::cell_at(place))); });
  }
  const auto* stroke = std::get_if<Stroke>(&shape);
  if (stroke == nullptr) return false;
  const Link spine{bodies::middle_of(stroke->from), bodies::middle_of(stroke->to)};
  const float reach = static_cast<float>(stroke->radius) + 0.75F;
  return stretch_meets(from, to, physics::cells_around(spine.from, spine.to, reach),
                       [&](Vector2 place) { return distance_to(spine, place) <= reach; });
}

// Unjoin takes all that passes a place, so this finds one on a link that is far from the others.
Vector2 own_place_of(const std::vector<Link>& links, std::size_t index) {
  Vector2 best;
  float widest = -1;
  for (const float share : {0.5F, 0.3F, 0.7F}) {
    const Vector2 place = links[index].from + (links[index].to - links[index].from) * share;
    float room = std::numeric_limits<float>::max();
    for (std::size_t other = 0; other < links.size(); ++other) {
      if (other != index) room = std::min(room, distance_to(links[other], place));
    }
    if (room > widest) best = place;
    widest = std::max(widest, room);
  }
  return best;
}

}  // namespace

std::vector<std::size_t> joints_under(const BodyState& state, const Shape& shape) {
  std::vector<std::size_t> found;
  const std::vector<Link> links = links_of_joints(state);
  for (std::size_t index = 0; index < links.size(); ++index) {
    const std::vector<Vector2> path = rope_path(links[index], state.joints[index].length.value_or(0));
    const auto touched = [&](Vector2 from, Vector2 to) { return shape_meets(shape, from, to); };
    if (std::adjacent_find(path.begin(), path.end(), touched) != path.end()) found.push_back(index);
  }
  return found;
}

bool remove_joints_under(History& history, const Shape& shape) {
  const std::vector<std::size_t> found = joints_under(*history.world().bodies(), shape);
  if (found.empty()) return false;
  const std::vector<Link> links = links_of_joints(*history.world().bodies());
  for (const std::size_t index : found) history.apply(Unjoin{own_place_of(links, index), kHairsBreadth});
  return true;
}

}  // namespace talus
