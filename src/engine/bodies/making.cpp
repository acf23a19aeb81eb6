#include "engine/bodies/making.hpp"

#include <tuple>

#include "engine/grid/flood.hpp"

namespace talus::bodies {
namespace {

constexpr float kLeastFlight = 40;  // slower debris is left to the rule

Cell debris_of(const Yard& yard, Cell cell) {
  const Behaviour& solid = yard.materials[cell.material];
  if (solid.debris == cell.material) return cell;
  Cell debris = yard.materials.create(solid.debris, 0, cell.shade());
  if (debris.material == kAir) return debris;
  const Thermal& thermal = yard.materials[debris.material].thermal;
  debris.heat = thermal.bounded(thermal.felt(solid.thermal.felt(cell.heat)));
  debris.tint = cell.tint;
  return debris;
}

// A cell that has waited outside the grid flies from where it would be.
void release(const Yard& yard, const Body& body, Point own, Cell cell) {
  if (cell.material == kAir) return;
  const Point place = Stamp(body.stamped).to_world(own.x, own.y);
  yard.fly({std::clamp(place.x, 0, yard.grid.width() - 1), std::clamp(place.y, 0, yard.grid.height() - 1)}, cell,
           body.velocity);
}

void release_waiting(const Yard& yard, const Body& body) {
  for (const Stray& stray : body.strays) {
    if (!stray.place) release(yard, body, stray.own, debris_of(yard, stray.waiting));
  }
}

void remove_cell(const Yard& yard, BodyId id, Point own) {
  yard.roster.wake(id);
  Body& body = yard.roster[id];
  TALUS_ASSERT(body.cells.has(own.x, own.y));
  const auto stray = std::partition_point(body.strays.begin(), body.strays.end(),
                                          [&](const Stray& one) { return in_row_order(one.own, own); });
  if (stray != body.strays.end() && stray->own == own) body.strays.erase(stray);
  body.cells.remove(own.x, own.y);
  body.altered = true;
  body.cracked = body.cracked || !hang_together(neighbours_in(body.cells, own));
  yard.roster.reshaped(body);
  if (--body.area == 0) yard.roster.remove(id);
}

void report(const Yard& yard, const Body& body) {
  const Rectangle cells = stamped_bounds(body).clipped_to(yard.grid.bounds());
  if (!cells.empty()) yard.changed(cells);
}

// The body need not be on the roster.
void crumble_cells(const Yard& yard, const Body& body) {
  yard.terrain.need(stamped_bounds(body));
  body.for_each_cell([&](Point /*own*/, Point place) {
    yard.terrain.owners(place.y)[place.x] = kNoBody;
    turn_to_debris(yard, place, velocity_at(body, middle_of(place)));
  });
  release_waiting(yard, body);
  report(yard, body);
}

// It goes on moving as that part of it did.
void weigh(const Yard& yard, Body& body) {
  yard.terrain.need(stamped_bounds(body));
  const Point corner{body.cells.box.left, body.cells.box.top};
  double mass = 0;
  double across = 0;
  double down = 0;
  double squares = 0;
  const auto add = [&](Point own, MaterialId material) {
    const double weight = yard.materials[material].mass;
    const double x = own.x - corner.x;
    const double y = own.y - corner.y;
    mass += weight;
    across += weight * x;
    down += weight * y;
    squares += weight * (x * x + y * y);
  };
  body.for_each_cell([&](Point own, Point place) { add(own, yard.grid.material_row(place.y)[place.x]); });
  for (const Stray& stray : body.strays) {
    if (!stray.place) add(stray.own, stray.waiting.material);
  }

  const Vector2 center =
      middle_of(corner) + Vector2{static_cast<float>(across / mass), static_cast<float>(down / mass)};
  const Vector2 position = body.pose.to_world(center);
  const Vector2 velocity = velocity_at(body, position);
  body.pose = {center, position, body.pose.turn};
  body.mass = static_cast<float>(mass);
  body.inertia = static_cast<float>(std::max(squares - (across * across + down * down) / mass, 0.0) + mass / 6);
  body.radius = radius_about(body.cells, center);
  body.altered = false;
  set_motion(body, velocity, body.spin);
}

Body part_of(const Body& whole, Bitmap cells) {
  Body part;
  part.area = cells.count();
  part.pose = whole.pose;
  part.stamped = whole.stamped;
  part.velocity = whole.velocity;
  part.spin = whole.spin;
  part.wet = whole.wet;
  for (const Stray& stray : whole.strays) {
    if (cells.has(stray.own.x, stray.own.y)) part.strays.push_back(stray);
  }
  part.cells = std::move(cells);
  return part;
}

// The joints that held those cells of the parent, or of the world, go with them.
BodyId enrol(const Yard& yard, Body part, BodyId parent) {
  if (part.area < kLeastBody) {
    crumble_cells(yard, part);
    return kNoBody;
  }
  if (yard.state.bodies.size() == 2 * kMaxBodies) keep_to_limit(yard);
  Body& body = yard.roster.add(std::move(part));
  body.for_each_cell([&](Point /*own*/, Point place) { yard.terrain.owners(place.y)[place.x] = body.id; });
  weigh(yard, body);
  const auto goes = [&](const JointEnd& end) {
    return end.body == parent && end.cell && body.cells.has(end.cell->x, end.cell->y);
  };
  for (const Joint& joint : yard.state.joints) {
    if (goes(joint.first) && yard.roster.has(joint.second.body)) yard.roster.wake(joint.second.body);
    if (goes(joint.second) && yard.roster.has(joint.first.body)) yard.roster.wake(joint.first.body);
  }
  for_each_end(yard.state, [&](JointEnd& end) {
    if (goes(end)) end.body = body.id;
  });
  return body.id;
}

}  // namespace

BodyId loosen(const Yard& yard, Bitmap piece) {
  const Rectangle box = piece.box;
  const BodyId id = enrol(yard, part_of({}, std::move(piece)), kNoBody);
  yard.terrain.notice(box);
  return id;
}

void strike_off(const Yard& yard, Point place) {
  const BodyId id = std::exchange(yard.terrain.owners(place.y)[place.x], kNoBody);
  yard.terrain.notice(just(place));
  remove_cell(yard, id, own_cell_at(yard.roster[id], place));
}

void drop_unsound_waiting_cells(const Yard& yard, BodyId id) {
  for (const Stray& stray : std::vector(yard.roster[id].strays)) {
    if (stray.place || yard.materials[stray.waiting.material].holds) continue;
    release(yard, yard.roster[id], stray.own, stray.waiting);
    remove_cell(yard, id, stray.own);
  }
}

// The largest piece keeps the id.
void mend(const Yard& yard, BodyId id) {
  if (!yard.roster.has(id)) return;
  yard.roster.wake(id);
  if (yard.roster[id].cracked) {
    std::vector<Body> parts;
    for (Bitmap& piece : pieces_of(yard.roster[id].cells)) parts.push_back(part_of(yard.roster[id], std::move(piece)));
    const auto largest =
        std::max_element(parts.begin(), parts.end(), [](const Body& a, const Body& b) { return a.area < b.area; });
    largest->id = id;
    largest->presses = std::move(yard.roster[id].presses);
    yard.roster[id] = std::move(*largest);
    yard.roster.reshaped(yard.roster[id]);
    parts.erase(largest);
    for (Body& part : parts) enrol(yard, std::move(part), id);
  }
  if (!yard.roster.has(id)) return;
  if (yard.roster[id].area < kLeastBody) return crumble(yard, id);
  weigh(yard, yard.roster[id]);
}

// Debris that could not fall must fly, or it would hang where it is.
void turn_to_debris(const Yard& yard, Point place, Vector2 velocity) {
  const Cell debris = debris_of(yard, yard.grid.at(place.x, place.y));
  const Rank rank = yard.terrain.rank(debris.material);
  const bool flies = rank == Rank::kSolid || (rank > Rank::kGas && square(velocity) > square(kLeastFlight));
  if (!flies || !yard.can_fly()) return yard.grid.set(place.x, place.y, debris);
  yard.grid.set(place.x, place.y, {});
  yard.fly(place, debris, velocity);
}

void crumble(const Yard& yard, BodyId id) {
  yard.roster.wake(id);
  crumble_cells(yard, yard.roster[id]);
  yard.roster.remove(id);
}

JointEnd in_world(const Yard& yard, const JointEnd& end) {
  if (end.body == kNoBody || !end.cell) return end;
  const Body& body = yard.roster[end.body];
  const Point place = body.place_of(*end.cell);
  return {kNoBody, body.pose.to_world(end.anchor), yard.terrain.inside(place) ? std::optional(place) : std::nullopt};
}

void pin(const Yard& yard, BodyId id) {
  yard.roster.wake(id);
  const Body& body = yard.roster[id];
  yard.terrain.need(stamped_bounds(body));
  for_each_end(yard.state, [&](JointEnd& end) {
    if (end.body == id) end = in_world(yard, end);
  });
  body.for_each_cell([&](Point /*own*/, Point place) { yard.terrain.owners(place.y)[place.x] = kNoBody; });
  release_waiting(yard, body);
  report(yard, body);
  yard.roster.remove(id);
}

void keep_to_limit(const Yard& yard) {
  if (yard.state.bodies.size() <= kMaxBodies) return;
  std::vector<std::pair<int, BodyId>> sizes;
  sizes.reserve(yard.state.bodies.size());
  for (const Body& body : yard.state.bodies) sizes.emplace_back(body.area, body.id);
  std::sort(sizes.begin(), sizes.end());
  sizes.resize(sizes.size() - kMaxBodies);
  for (const auto& [area, id] : sizes) crumble(yard, id);
}

}  // namespace talus::bodies
