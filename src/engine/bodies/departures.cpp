#include "engine/bodies/departures.hpp"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "engine/bodies/joints.hpp"
#include "engine/partition.hpp"
#include "engine/world/edges.hpp"

namespace talus::bodies {
namespace {

constexpr int kFarthestOnRope = 1024;    // beyond an open edge
constexpr float kLeastCrossing = 4;      // in cells a second
constexpr int kHighestStepOverEdge = 3;  // by which the far side's floor may be the higher

// Bodies that are joined to each other.
struct Convoy {
  std::vector<BodyId> members;
  Rectangle cells;
  Vector2 momentum;
  float mass = 0;
  bool moored = false;  // to the world, or by the hand
};

// Those that are awake, in the order of their first members.
std::map<std::size_t, Convoy> convoys_of(const Yard& yard) {
  const std::vector<Body>& bodies = yard.state.bodies;
  const std::size_t world = bodies.size();
  const auto index_of = [&](const JointEnd& end) {
    return end.body == kNoBody ? world : yard.roster.index_of(end.body);
  };
  Partition joined(world + 1);
  for (const Joint& joint : yard.state.joints) joined.join(index_of(joint.first), index_of(joint.second));
  if (yard.state.hand) joined.join(index_of(yard.state.hand->grip), world);
  std::map<std::size_t, Convoy> convoys;
  for (std::size_t index = 0; index < world; ++index) {
    const Body& body = bodies[index];
    if (body.asleep()) continue;
    Convoy& convoy = convoys[joined.root(index)];
    convoy.members.push_back(body.id);
    convoy.cells = convoy.cells.joined_with(stamped_bounds(body));
    convoy.momentum = convoy.momentum + body.velocity * body.mass;
    convoy.mass += body.mass;
    convoy.moored = joined.root(index) == joined.root(world);
  }
  return convoys;
}

void remove_departed(const Yard& yard, const Convoy& convoy) {
  const Rectangle world = yard.grid.bounds();
  const bool gone = !convoy.moored && !convoy.cells.meets(world);
  for (const BodyId id : convoy.members) {
    if (gone || !stamped_bounds(yard.roster[id]).meets(world.grown(kFarthestOnRope))) yard.roster.remove(id);
  }
}

std::vector<Point> places_of(const Yard& yard, const Convoy& convoy) {
  std::vector<Point> places;
  for (const BodyId id : convoy.members)
    yard.roster[id].for_each_cell([&](Point /*own*/, Point place) { places.push_back(place); });
  return places;
}

// A pose is moved as floats are, and may then round to other cells. So this is tried before anything moves.
bool keeps_its_cells(const Body& body, Point by) {
  Pose pose = body.stamped;
  pose.position = pose.position + Vector2{static_cast<float>(by.x), static_cast<float>(by.y)};
  const Stamp from(body.stamped);
  const Stamp to(pose);
  bool same = true;
  body.cells.for_each([&](int x, int y) {
    const Point place = from.to_world(x, y);
    same = same && to.to_world(x, y) == Point{place.x + by.x, place.y + by.y};
  });
  return same;
}

// The bodies trade places with whatever is loose where they go.
void shift_convoy(const Yard& yard, const Convoy& convoy, const std::vector<Point>& places, Point by) {
  for (const auto [x, y] : places) {
    Cell displaced = liquids::shifted(yard.grid.at(x + by.x, y + by.y));
    if (yard.materials[displaced.material].falls) displaced.grain |= kAirborne;
    yard.grid.set(x + by.x, y + by.y, yard.grid.at(x, y));
    yard.grid.set(x, y, displaced);
    yard.terrain.owners(y + by.y)[x + by.x] = std::exchange(yard.terrain.owners(y)[x], kNoBody);
  }
  const Vector2 way{static_cast<float>(by.x), static_cast<float>(by.y)};
  yard.shuffled(convoy.cells.clipped_to(yard.grid.bounds()));
  for (const BodyId id : convoy.members) {
    Body& body = yard.roster[id];
    body.pose.position = body.pose.position + way;
    body.stamped.position = body.stamped.position + way;
    for (Stray& stray : body.strays) {
      if (stray.place) stray.place = Point{stray.place->x + by.x, stray.place->y + by.y};
    }
    std::erase_if(body.presses, [](const Press& press) { return feature_of(press.key) != Feature::kFirstCorner; });
    const Rectangle cells = stamped_bounds(body).clipped_to(yard.grid.bounds());
    if (!cells.empty()) yard.shuffled(cells);
  }
}

// Returns whether it went. Its own cells count as solid, so it never overlaps the place that it leaves.
bool go_round(const Yard& yard, const Convoy& convoy, const WorldSide& side) {
  const Rectangle world = yard.grid.bounds();
  const float speed =
      dot(convoy.momentum, {static_cast<float>(side.out.x), static_cast<float>(side.out.y)}) / convoy.mass;
  if (speed < (side.out.y > 0 ? -kLeastCrossing : kLeastCrossing)) return false;
  const Rectangle brink = side.band(world, 2 + static_cast<int>(std::max(speed, 0.0F) * kStepSeconds));
  if (!convoy.cells.meets(brink)) return false;

  const std::vector<Point> places = places_of(yard, convoy);
  Rectangle box;
  for (const Point place : places) box = box.joined_with(just(place));
  if (!box.meets(brink)) return false;
  const auto lap = [](int out, int low, int high, int length) {
    return out == 0 ? 0 : out > 0 ? 1 - low : length - 1 - high;
  };
  Point by{lap(side.out.x, box.left, box.right, world.right), lap(side.out.y, box.top, box.bottom, world.bottom)};
  yard.terrain.need(box);
  yard.terrain.need(
      Rectangle{box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y}.grown(kHighestStepOverEdge));
  const auto blocked = [&](Point place) { return yard.rank({place.x + by.x, place.y + by.y}) == Rank::kSolid; };
  const auto exact = [&](BodyId id) { return keeps_its_cells(yard.roster[id], by); };
  for (int step = 0; step <= (side.out.x != 0 ? kHighestStepOverEdge : 0); ++step, --by.y) {
    if (std::any_of(places.begin(), places.end(), blocked)) continue;
    if (!std::all_of(convoy.members.begin(), convoy.members.end(), exact)) return false;
    shift_convoy(yard, convoy, places, by);
    return true;
  }
  return false;
}

}  // namespace

void take_bodies_over_edges(const Yard& yard) {
  if (yard.edges == Edges{}) return;
  for (const auto& [first, convoy] : convoys_of(yard)) {
    bool went = convoy.moored;
    for (const WorldSide& side : kWorldSides) {
      went = went || (yard.edges.*side.edge == Edge::kLoop && go_round(yard, convoy, side));
    }
    remove_departed(yard, convoy);
  }
  check_ties(yard);
}

}  // namespace talus::bodies
