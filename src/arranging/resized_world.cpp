#include "arranging/resized_world.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <utility>

#include "arranging/piece.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/particles/wall_map.hpp"
#include "engine/world/actors.hpp"

namespace talus {
namespace {

Point plus(Point one, Point other) { return {one.x + other.x, one.y + other.y}; }

// Lids belong to the air. The cells under walls become Air, since a wall that is cut may cross others than before.
void carry_cells(const WorldState& from, Point by, WorldState& to) {
  const Rectangle kept = shifted(from.grid.bounds(), by).clipped_to(to.grid.bounds());
  if (kept.empty()) return;
  for_each_plane(from.grid.planes_in_use(shifted(kept, {-by.x, -by.y})), [&](int plane) {
    for (int y = kept.top; y < kept.bottom && plane != Grid::kLidPlane; ++y)
      std::copy_n(from.grid.row(plane, y - by.y) + kept.left - by.x, kept.width(), to.grid.row(plane, y) + kept.left);
  });
  const Rectangle block = to.fixtures.block.value_or(Rectangle{});
  for (int y = kept.top; y < kept.bottom; ++y) {
    MaterialId* row = to.grid.material_row(y);
    for (int x = kept.left; x < kept.right; ++x) {
      if (row[x] == kUnderWall && !block.contains(x, y)) row[x] = kAir;
    }
  }
}

void carry_particles(ParticleState& state, const Rectangle& old_bounds, const Rectangle& frame, Grid& grid) {
  const Point by{-frame.left, -frame.top};
  const Rectangle bounds = grid.bounds();
  const Particles all = std::exchange(state.particles, {});
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (owns(frame, all.position(index), old_bounds)) add_disc(state.particles, all, index, corner_at(by));
  }
  std::erase_if(state.grains, [&](const FlyingGrain& grain) { return !owns(frame, grain.position, old_bounds); });
  for (FlyingGrain& grain : state.grains) grain.previous = grain.position = grain.position + corner_at(by);
  state.scene = shifted_within(std::move(state.scene), by, bounds);
  state.home = shifted_within(std::move(state.home), by, bounds);
  for (Wall& wall : state.scene.walls) {
    if (wall.id == 0) wall.id = state.next_item++;
    physics::for_each_wall_cell(wall, bounds, [&](int x, int y) {
      if (grid.material_row(y)[x] == kAir) grid.material_row(y)[x] = kUnderWall;
    });
  }
  if (state.ring) state.ring->center = state.ring->center + corner_at(by);
  if (state.ring && !encloses(bounds, state.ring->center)) state.ring.reset();
  state.held_well.reset();
  state.held_ticks = 0;
  state.stopped = false;
  state.memory.still_ticks = 0;
  state.memory.births.clear();
  state.memory.contacts.clear();
}

// A body's own cells must have coordinates within the world. This is the least shift that gives them such.
Point shift_into(const Rectangle& bounds, const Rectangle& own) {
  return {std::min(0, bounds.right - own.right), std::min(0, bounds.bottom - own.bottom)};
}

// It is awake, as what it lay on may have gone. Empty unless every cell of it is in the world, where it was.
std::optional<Body> carried_whole(const Body& old, Point by, const Rectangle& bounds) {
  const Point own = shift_into(bounds, old.cells.box);
  const Rectangle box = shifted(old.cells.box, own);
  if (box.left < 0 || box.top < 0) return std::nullopt;
  Body body = old;
  body.cells = Bitmap(box);
  old.cells.for_each([&](int x, int y) { body.cells.add(x + own.x, y + own.y); });
  for (Pose* pose : {&body.pose, &body.stamped}) {
    pose->center = pose->center + corner_at(own);
    pose->position = pose->position + corner_at(by);
  }
  for (Stray& stray : body.strays) {
    stray.own = plus(stray.own, own);
    if (stray.place) stray.place = plus(*stray.place, by);
  }
  body.presses.clear();
  body.island = kNoBody;
  body.still = 0;
  body.surroundings = {};

  std::vector<Point> places;
  old.for_each_cell([&](Point /*own*/, Point place) { places.push_back(plus(place, by)); });
  bool same = true;
  std::size_t next = 0;
  body.for_each_cell(
      [&](Point /*own*/, Point place) { same = same && place == places[next++] && bounds.contains(place.x, place.y); });
  return same ? std::optional(std::move(body)) : std::nullopt;
}

// The end of a body that was cut holds that cell in the world, and goes with it as it comes loose again.
void carry_bodies(const BodyState& old, const Rectangle& frame, ResizedWorld& result) {
  const Point by{-frame.left, -frame.top};
  const Rectangle bounds = result.state.grid.bounds();
  BodyState& state = result.state.bodies.edit();
  state.last_id = old.last_id;
  BodyState cut;
  std::map<BodyId, Point> own_shifts;
  for (const Body& body : old.bodies) {
    std::optional<Body> whole = carried_whole(body, by, bounds);
    if (whole) own_shifts[body.id] = shift_into(bounds, body.cells.box);
    whole ? state.bodies.push_back(std::move(*whole)) : cut.bodies.push_back(body);
  }
  result.bodies = recipe_of(cut, frame);

  const auto carry = [&](JointEnd& end) {
    if (const Body* body = cut.find(end.body))
      end = {kNoBody, body->pose.to_world(end.anchor), body->place_of(*end.cell)};
    const Point shift = end.body == kNoBody ? by : own_shifts.at(end.body);
    end.anchor = end.anchor + corner_at(shift);
    if (end.cell) end.cell = plus(*end.cell, shift);
    if (end.body != kNoBody) return true;
    return end.cell ? bounds.contains(end.cell->x, end.cell->y) : encloses(bounds, end.anchor);
  };
  for (Joint joint : old.joints) {
    if (carry(joint.first) && carry(joint.second)) state.joints.push_back(joint);
  }
}

}  // namespace

ResizedWorld resized(const WorldState& state, const Rectangle& frame) {
  const Point by{-frame.left, -frame.top};
  ResizedWorld result{{state.materials, Grid(frame.width(), frame.height()), state.seed, state.tick}, {}};
  WorldState& next = result.state;
  next.fixtures = shifted_within(state.fixtures, by, next.grid.bounds());
  carry_cells(state, by, next);
  stamp_actors(next);
  next.particles = state.particles;
  if (next.particles.used()) carry_particles(next.particles.edit(), state.grid.bounds(), frame, next.grid);
  if (state.bodies.used()) carry_bodies(*state.bodies, frame, result);
  return result;
}

}  // namespace talus
