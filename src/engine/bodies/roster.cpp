#include "engine/bodies/roster.hpp"

#include <utility>

#include "engine/grid/one_cell.hpp"

namespace talus::bodies {

Roster::Roster(BodyState& state, Terrain& terrain, const Rectangle& world)
    : state_(state), world_(world), places_(1 << 16), sleepers_(world) {
  enlist(terrain);
}

void Roster::replace(BodyState state, Terrain& terrain) {
  for (const Body& body : state_.bodies) {
    places_[body.id] = 0;
    mark(terrain, body, kNoBody);
    if (body.asleep()) sleepers_.clear(watched_by(body));
  }
  outlines_.clear();
  islands_.clear();
  newcomers_.clear();
  asleep_ = 0;
  state_ = std::move(state);
  enlist(terrain);
}

void Roster::enlist(Terrain& terrain) {
  outlines_.resize(state_.bodies.size());
  std::uint16_t place = 0;
  for (Body& body : state_.bodies) {
    places_[body.id] = ++place;
    mark(terrain, body, body.id);
    if (body.asleep()) put_to_sleep(body, body.island);
  }
}

void Roster::mark(Terrain& terrain, const Body& body, BodyId owner) const {
  body.for_each_cell([&](Point /*own*/, Point at) { terrain.owners(at.y)[at.x] = owner; });
  Rectangle area = stamped_bounds(body);
  for (const Stray& stray : body.strays) {
    if (stray.place) area = area.joined_with(just(*stray.place));
  }
  if (area.meets(world_)) terrain.notice(area.clipped_to(world_));
}

Body& Roster::add(Body body) {
  TALUS_ASSERT(state_.bodies.size() < 2 * kMaxBodies && !body.asleep());
  do {
    body.id = ++state_.last_id;
  } while (body.id == kNoBody || has(body.id));
  places_[body.id] = static_cast<std::uint16_t>(state_.bodies.size() + 1);
  outlines_.emplace_back();
  newcomers_.push_back(body.id);
  return state_.bodies.emplace_back(std::move(body));
}

void Roster::remove(BodyId id) {
  wake(id);
  const int index = index_of(id);
  places_[state_.bodies.back().id] = places_[id];
  places_[id] = 0;
  std::swap(state_.bodies[index], state_.bodies.back());
  std::swap(outlines_[index], outlines_.back());
  state_.bodies.pop_back();
  outlines_.pop_back();
}

const Outline& Roster::outline(const Body& body) {
  std::optional<Outline>& outline = outlines_[index_of(body.id)];
  return outline ? *outline : outline.emplace(body.cells);
}

void Roster::wake(BodyId id, std::vector<BodyId>* woken) {
  if (id == kNoBody) return;
  Body& first = (*this)[id];
  first.still = 0;
  first.surroundings = {};
  if (!first.asleep()) return;
  const auto island = islands_.extract(first.island);
  for (const BodyId member : island.mapped()) {
    Body& body = (*this)[member];
    sleepers_.remove(member, watched_by(body));
    body.island = kNoBody;
    body.surroundings = {};
    body.still = 0;
    --asleep_;
    if (woken != nullptr) woken->push_back(member);
  }
}

void Roster::put_to_sleep(Body& body, BodyId island) {
  body.island = island;
  islands_[island].push_back(body.id);
  sleepers_.add(body.id, watched_by(body));
  ++asleep_;
}

Rectangle Roster::watched_by(const Body& body) {
  Rectangle area = bounds_of(body, 4);
  area.top -= 12;
  return area;
}

}  // namespace talus::bodies
