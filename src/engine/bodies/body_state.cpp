// What can be asked of a BodyState.
#include "engine/bodies/body_state.hpp"

#include <unordered_map>

#include "engine/bodies/mechanics.hpp"

namespace talus {
namespace {

using BodiesById = std::unordered_map<BodyId, const Body*>;

BodiesById by_id(const BodyState& state) {
  BodiesById bodies;
  for (const Body& body : state.bodies) bodies.emplace(body.id, &body);
  return bodies;
}

Vector2 place_of(const BodiesById& bodies, const JointEnd& end) {
  return end.body != kNoBody ? bodies.at(end.body)->pose.to_world(end.anchor) : end.anchor;
}

// The place of the cell that an end holds, if it holds one.
std::optional<Point> held_place(const BodiesById& bodies, const JointEnd& end) {
  if (end.body == kNoBody || !end.cell) return end.cell;
  return bodies.at(end.body)->place_of(*end.cell);
}

std::vector<Shape> runs_within(const Body& body, const Rectangle& area) {
  std::vector<Point> places;
  body.for_each_cell([&](Point /*own*/, Point place) {
    if (area.contains(place.x, place.y)) places.push_back({place.x - area.left, place.y - area.top});
  });
  std::sort(places.begin(), places.end(), in_row_order);
  std::vector<Shape> runs;
  for (std::size_t first = 0, end = 0; first < places.size(); first = end) {
    const Point start = places[first];
    while (end < places.size() && places[end] == Point{start.x + static_cast<int>(end - first), start.y}) ++end;
    runs.emplace_back(Rectangle{start.x, start.y, start.x + static_cast<int>(end - first), start.y + 1});
  }
  return runs;
}

}  // namespace

Point Body::place_of(Point own) const {
  const auto stray =
      std::partition_point(strays.begin(), strays.end(), [&](const Stray& one) { return in_row_order(one.own, own); });
  const Point goal = Stamp(stamped).to_world(own.x, own.y);
  return stray != strays.end() && stray->own == own ? stray->place.value_or(goal) : goal;
}

const Body* BodyState::find(BodyId id) const {
  const auto found = std::find_if(bodies.begin(), bodies.end(), [id](const Body& body) { return body.id == id; });
  return found != bodies.end() ? &*found : nullptr;
}

std::vector<Link> links_of_joints(const BodyState& state) {
  if (state.joints.empty()) return {};
  const BodiesById bodies = by_id(state);
  std::vector<Link> links;
  links.reserve(state.joints.size());
  for (const Joint& joint : state.joints)
    links.push_back({place_of(bodies, joint.first), place_of(bodies, joint.second)});
  return links;
}

std::optional<Link> link_of_hand(const BodyState& state) {
  if (!state.hand) return std::nullopt;
  return Link{state.find(state.hand->grip.body)->pose.to_world(state.hand->grip.anchor), state.hand->goal};
}

void count_waiting_cells(const BodyState& state, std::vector<std::int64_t>& counts) {
  for (const Body& body : state.bodies) {
    for (const Stray& stray : body.strays) counts[stray.waiting.material] += stray.place ? 0 : 1;
  }
}

BodyRecipe recipe_of(const BodyState& state, const Rectangle& area) {
  BodyRecipe recipe;
  for (const Body& body : state.bodies) {
    if (!bodies::stamped_bounds(body).meets(area)) continue;
    const float spin = std::clamp<float>(body.spin / bodies::kRadiansPerDegree, -kTopSpin, kTopSpin);
    const auto held = [](float speed) { return std::clamp<float>(speed, -kTopBodySpeed, kTopBodySpeed); };
    Loosen loosen{runs_within(body, area), std::nullopt, {held(body.velocity.x), held(body.velocity.y)}, spin};
    if (!loosen.shapes.empty()) recipe.emplace_back(std::move(loosen));
  }

  const BodiesById bodies = by_id(state);
  const auto inside = [&](Point place) { return area.contains(place.x, place.y); };
  const auto within = [&](Point place) { return Point{place.x - area.left, place.y - area.top}; };
  for (const Joint& joint : state.joints) {
    const bool reversed = joint.first.body == kNoBody;
    const JointEnd& one = reversed ? joint.second : joint.first;
    const JointEnd& other = reversed ? joint.first : joint.second;
    const Vector2 pivot = place_of(bodies, one);
    const Point first = held_place(bodies, one).value_or(bodies::cell_at(pivot));
    const std::optional<Point> held = held_place(bodies, other);
    const Point second = held.value_or(bodies::cell_at(place_of(bodies, other)));
    if (!inside(first) || !inside(second)) continue;
    if (joint.length) {
      recipe.emplace_back(AddRope{within(first), within(second), *joint.length});
      continue;
    }
    std::optional<Motor> motor = joint.motor;
    if (motor && reversed) motor->speed = -motor->speed;
    recipe.emplace_back(AddHinge{pivot - Vector2{static_cast<float>(area.left), static_cast<float>(area.top)},
                                 within(first), held ? std::optional(within(second)) : std::nullopt, motor});
  }
  return recipe;
}

BodyCommand shifted(BodyCommand command, Point by) {
  const auto shift = [by](Point& place) { place = {place.x + by.x, place.y + by.y}; };
  if (auto* loosen = std::get_if<Loosen>(&command)) {
    for (Shape& shape : loosen->shapes) {
      auto* run = std::get_if<Rectangle>(&shape);
      if (run != nullptr) *run = {run->left + by.x, run->top + by.y, run->right + by.x, run->bottom + by.y};
    }
  } else if (auto* hinge = std::get_if<AddHinge>(&command)) {
    hinge->pivot = hinge->pivot + Vector2{static_cast<float>(by.x), static_cast<float>(by.y)};
    shift(hinge->first);
    if (hinge->second) shift(*hinge->second);
  } else if (auto* rope = std::get_if<AddRope>(&command)) {
    shift(rope->first);
    shift(rope->second);
  }
  return command;
}

}  // namespace talus
