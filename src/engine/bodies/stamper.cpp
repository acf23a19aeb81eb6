#include "engine/bodies/stamper.hpp"

#include <array>

namespace talus::bodies {
namespace {

// The cells stay until the pose is this far from them, or a body that hardly moves would shimmer.
constexpr float kLag = 0.3F;
constexpr int kNearStray = 4;
constexpr int kStrayPeriod = 32;  // the ticks after which strays try their own places again

// A body that is nearly upright is put upright, or its edges would show a step.
Pose tidied(const Body& body) {
  Pose pose = body.pose;
  const auto sign = [](float value) { return value < 0 ? -1.0F : 1.0F; };
  if (std::abs(pose.turn.y) * body.radius < kLag) pose.turn = {sign(pose.turn.x), 0};
  if (std::abs(pose.turn.x) * body.radius < kLag) pose.turn = {0, sign(pose.turn.y)};
  return pose;
}

bool has_moved(const Body& body, const Pose& pose) {
  const float turned = length(pose.turn - body.stamped.turn) * body.radius;
  return length(body.stamped.to_world(pose.center) - pose.position) + turned >= kLag;
}

const std::vector<Point>& steps_by_distance() {
  static const std::vector<Point> steps = [] {
    std::vector<Point> all;
    for (int y = -kFarthestStray; y <= kFarthestStray; ++y) {
      for (int x = -kFarthestStray; x <= kFarthestStray; ++x) all.push_back({x, y});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](Point a, Point b) { return a.x * a.x + a.y * a.y < b.x * b.x + b.y * b.y; });
    return all;
  }();
  return steps;
}

// The nearest free place beside the body, and so on its side of any wall. A notch in its edge is best.
std::optional<Point> place_for_stray(const Yard& yard, BodyId id, Point goal, int reach) {
  std::optional<Point> beside;
  for (const Point step : steps_by_distance()) {
    if (step.x * step.x + step.y * step.y > reach * reach) break;
    const Point place{goal.x + step.x, goal.y + step.y};
    if (yard.rank(place) == Rank::kSolid) continue;
    const BodyId* owner = yard.terrain.owners(place.y) + place.x;
    const auto own = [&](std::ptrdiff_t offset) { return owner[offset] == id ? 1 : 0; };
    const int sides = own(-1) + own(1) + own(-yard.grid.stride()) + own(yard.grid.stride());
    if (sides >= 2) return place;
    if (sides == 1 && !beside) beside = place;
  }
  return beside;
}

void evict(const Yard& yard, Point place, std::vector<Displaced>& displaced) {
  displaced.push_back({place, yard.grid.at(place.x, place.y)});
  yard.grid.set(place.x, place.y, {});
}

}  // namespace

// Lists the cells that can go straight to their places, takes the rest out of the grid, and clears the way.
void Stamper::plan(const Yard& yard, const Body& body, const Stamp& to) {
  const Stamp from(body.stamped);
  const auto stride = static_cast<std::int32_t>(yard.grid.stride());
  const MaterialId* materials = yard.grid.material_row(0);
  BodyId* owners = yard.terrain.owners(0);
  const Rectangle world = yard.grid.bounds();
  from_.resize(std::max<std::size_t>(from_.size(), body.area));
  to_.resize(from_.size());

  std::int32_t* sources = from_.data();
  std::int32_t* goals = to_.data();
  const auto list = [&](Point own, Point source) {
    const Point goal = to.to_world(own.x, own.y);
    const bool inside = world.contains(goal.x, goal.y);
    const std::int32_t at = inside ? goal.y * stride + goal.x : -1;  // which is in the border
    if (owners[at] != body.id && materials[at] != kAir) [[unlikely]] {
      if (yard.terrain.rank(materials[at]) == Rank::kSolid) {
        blocked_.push_back({own, goal, yard.grid.at(source.x, source.y)});
        yard.grid.set(source.x, source.y, {});
        owners[source.y * stride + source.x] = kNoBody;
        return;
      }
      evict(yard, goal, displaced_);
    }
    *sources++ = source.y * stride + source.x;
    *goals++ = at;
  };

  auto stray = body.strays.begin();
  body.cells.for_each_span([&](const Span& span) {
    if (stray == body.strays.end() || stray->own.y != span.y) {
      return for_each_bit(span.cells, span.column * 64, [&](int x) { list({x, span.y}, from.to_world(x, span.y)); });
    }
    for_each_bit(span.cells, span.column * 64, [&](int x) {
      const Point own{x, span.y};
      const bool strayed = stray != body.strays.end() && stray->own == own;
      if (strayed && !stray->place) {
        blocked_.push_back({own, to.to_world(x, span.y), stray->waiting});
      } else {
        list(own, strayed ? *stray->place : from.to_world(x, span.y));
      }
      if (strayed) ++stray;
    });
  });
  count_ = sources - from_.data();
}

// A solid has no velocity and no stir.
void Stamper::carry(const Yard& yard, BodyId id) {
  bytes_.resize(from_.size());
  const std::int32_t* sources = from_.data();
  const std::int32_t* goals = to_.data();
  std::uint8_t* bytes = bytes_.data();
  const std::size_t count = count_;
  for_each_plane(yard.planes & kTravellingPlanes & ~kMotionPlanes, [&](int plane) {
    std::uint8_t* cells = yard.grid.row(plane, 0);
    for (std::size_t index = 0; index < count; ++index) bytes[index] = std::exchange(cells[sources[index]], 0);
    for (std::size_t index = 0; index < count; ++index) cells[goals[index]] = bytes[index];
  });
  BodyId* owners = yard.terrain.owners(0);
  for (std::size_t index = 0; index < count; ++index) owners[sources[index]] = kNoBody;
  for (std::size_t index = 0; index < count; ++index) owners[goals[index]] = id;
}

void Stamper::move(const Yard& yard, Body& body, bool settling) {
  const Pose pose = tidied(body);
  const bool retry = !body.strays.empty() && yard.dice.tick() % kStrayPeriod < kStepPeriod;
  if (!settling && !retry && !has_moved(body, pose)) return;
  const Stamp to(pose);
  if (body.strays.empty() && to.same_as(Stamp(body.stamped))) {
    body.stamped = pose;
    return;
  }

  Move move{body.id, body.stamped, stamped_bounds(body).joined_with(to.around(body.cells.box)), settling};
  move.novel = std::any_of(body.strays.begin(), body.strays.end(), [](const Stray& stray) { return !stray.place; });
  yard.terrain.need(move.cells.grown(kFarthestStray + 1));
  move.displaced_begin = displaced_.size();
  plan(yard, body, to);
  carry(yard, body.id);
  body.stamped = pose;
  body.strays.clear();
  move.blocked_end = blocked_.size();
  move.displaced_end = displaced_.size();
  moves_.push_back(move);
}

// Bodies that are hinged together may overlap, and then the cells of one wait behind the other's.
void Stamper::place_blocked(const Yard& yard, const Step& step, Move& move, std::size_t first) {
  Body& body = yard.roster[move.id];
  for (std::size_t index = first; index < move.blocked_end; ++index) {
    const auto& [own, goal, cell] = blocked_[index];
    std::optional<Point> place = goal;
    if (yard.rank(goal) == Rank::kSolid) {
      const bool behind = step.are_hinged(body.id, yard.terrain.owner(goal));
      place = place_for_stray(yard, body.id, goal, behind ? 1 : move.settling ? kFarthestStray : kNearStray);
      body.strays.push_back({own, place, place ? Cell{} : cell});
    }
    if (!place) continue;
    if (yard.terrain.material(*place) != kAir) evict(yard, *place, late_);
    yard.grid.set(place->x, place->y, cell);
    yard.terrain.owners(place->y)[place->x] = body.id;
    move.cells = move.cells.joined_with(just(*place));
  }
}

void Stamper::finish(const Yard& yard, const Step& step) {
  std::size_t first = 0;
  for (Move& move : moves_) {
    move.late_begin = late_.size();
    place_blocked(yard, step, move, std::exchange(first, move.blocked_end));
    move.late_end = late_.size();
  }
  for (const Move& move : moves_) {
    const Body& body = yard.roster[move.id];
    in_hand_.assign(displaced_.data() + move.displaced_begin, displaced_.data() + move.displaced_end);
    in_hand_.insert(in_hand_.end(), late_.data() + move.late_begin, late_.data() + move.late_end);
    const Rectangle cells = move.cells.clipped_to(yard.grid.bounds());
    if (!cells.empty()) (move.novel ? yard.changed : in_hand_.empty() ? yard.stamped : yard.shuffled)(cells);
    if (!in_hand_.empty() || body.wet) displacer_.run(yard, body, move.from, in_hand_);
  }
  moves_.clear();
  blocked_.clear();
  displaced_.clear();
  late_.clear();
}

}  // namespace talus::bodies
