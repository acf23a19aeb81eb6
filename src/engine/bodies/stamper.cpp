#include "engine/bodies/stamper.hpp"

#include <array>

namespace talus::bodies {
namespace {

constexpr int kNowhere = -1;  // an offset in the border
constexpr int kNearStray = 4;
constexpr int kStrayPeriod = 32;  // the ticks after which strays try their own places again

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

// Goes through the cells of a bitmap in their order, and only ever forwards.
class CellCounter {
 public:
  explicit CellCounter(const Bitmap& cells) : cells_(cells), columns_(cells.columns()) {}

  [[nodiscard]] int index_of(Point cell) {
    const int word = (cell.y - cells_.box.top) * columns_ + (cell.x >> 6) - cells_.first_column();
    while (word_ < word) passed_ += std::popcount(cells_.words[word_++]);
    return passed_ + std::popcount(cells_.words[word_] & low_bits(cell.x & 63));
  }

  [[nodiscard]] Point cell_at(int index) {
    for (int count = 0; passed_ + (count = std::popcount(cells_.words[word_])) <= index; ++word_) passed_ += count;
    std::uint64_t bits = cells_.words[word_];
    for (int skipped = passed_; skipped < index; ++skipped) bits &= bits - 1;
    return {(cells_.first_column() + word_ % columns_) * 64 + std::countr_zero(bits),
            cells_.box.top + word_ / columns_};
  }

 private:
  const Bitmap& cells_;
  int columns_;
  int word_ = 0;
  int passed_ = 0;
};

// A solid has no velocity and no stir.
PlaneSet planes_of_solids(const Yard& yard) {
  return (yard.planes & kTravellingPlanes & ~kMotionPlanes & ~kTintPlanes) | (yard.grid.has_tint() ? kTintPlanes : 0);
}

void evict(const Yard& yard, Point place, std::vector<Displaced>& displaced) {
  displaced.push_back({place, yard.grid.at(place.x, place.y)});
  yard.grid.set(place.x, place.y, {});
}

}  // namespace

void Stamper::list_places(const Yard& yard, const Body& body, const Stamp& to) {
  const auto stride = static_cast<int>(yard.grid.stride());
  const Rectangle world = yard.grid.bounds();
  count_ = body.area;
  from_.resize(std::max(from_.size(), count_));
  to_.resize(from_.size());
  Stamp(body.stamped).list_offsets(body.cells, world, stride, tables_, from_.data());
  to.list_offsets(body.cells, world, stride, tables_, to_.data());

  const Rectangle goal = to.around(body.cells.box);
  if (goal.left < -Grid::kBorderColumns || goal.right > world.right + Grid::kBorderColumns) {
    int* offset = to_.data();
    body.cells.for_each([&](int x, int y) {
      const Point place = to.to_world(x, y);
      if (!world.contains(place.x, place.y)) *offset = kNowhere;
      ++offset;
    });
  }
  CellCounter counter(body.cells);
  for (const auto& [own, place, waiting] : body.strays) {
    from_[counter.index_of(own)] = place ? place->y * stride + place->x : kNowhere;
  }
}

// Takes what is loose out of the way, and the cells that cannot go straight to their places out of the grid and the
// lists.
void Stamper::clear_way(const Yard& yard, const Body& body, const Stamp& to) {
  const MaterialId* materials = yard.grid.material_row(0);
  BodyId* owners = yard.terrain.owners(0);
  int* sources = from_.data();
  int* goals = to_.data();
  odd_.resize(from_.size());
  int* odd = odd_.data();
  for (int index = 0, count = body.area, id = body.id; index < count; ++index) {
    const int taken = static_cast<int>(owners[goals[index]] != id) & static_cast<int>(materials[goals[index]] != kAir);
    if ((taken | static_cast<int>(sources[index] == kNowhere)) != 0) [[unlikely]]
      *odd++ = index;
  }

  CellCounter counter(body.cells);
  auto stray = body.strays.begin();
  int* blocked = odd_.data();
  for (const int* index = odd_.data(); index != odd; ++index) {
    const Point own = counter.cell_at(*index);
    const Point goal = to.to_world(own.x, own.y);
    const int source = sources[*index];
    if (source == kNowhere) {
      while (stray->own != own) ++stray;
      blocked_.push_back({own, goal, stray->waiting, true});
    } else if (yard.terrain.rank(materials[goals[*index]]) == Rank::kSolid) {
      const Point place{source % static_cast<int>(yard.grid.stride()), source / static_cast<int>(yard.grid.stride())};
      blocked_.push_back({own, goal, yard.grid.at(place.x, place.y), false});
      yard.grid.set(place.x, place.y, {});
      owners[source] = kNoBody;
      left_.push_back(place);
    } else {
      evict(yard, goal, displaced_);
      continue;
    }
    *blocked++ = *index;
  }
  while (blocked != odd_.data()) {
    sources[*--blocked] = sources[--count_];
    goals[*blocked] = goals[count_];
  }
}

// The planes that every world has go together.
void Stamper::carry(const Yard& yard, BodyId id) {
  carried_.resize(from_.size());
  const int* sources = from_.data();
  const int* goals = to_.data();
  std::uint32_t* carried = carried_.data();
  const std::size_t count = count_;
  BodyId* owners = yard.terrain.owners(0);
  const std::array planes{yard.grid.row(0, 0), yard.grid.row(1, 0), yard.grid.row(2, 0)};
  static_assert(kRequiredPlanes == 0b111);
  for (std::size_t index = 0; index < count; ++index) {
    const int at = sources[index];
    carried[index] = planes[0][at] | planes[1][at] << 8 | planes[2][at] << 16;
    for (std::uint8_t* plane : planes) plane[at] = 0;
    owners[at] = kNoBody;
  }
  for (std::size_t index = 0; index < count; ++index) {
    const int at = goals[index];
    const std::uint32_t bytes = carried[index];
    for (int plane = 0; plane < 3; ++plane) planes[plane][at] = bytes >> 8 * plane & 255;
    owners[at] = id;
  }
  for_each_plane(planes_of_solids(yard) & ~kRequiredPlanes, [&](int plane) {
    std::uint8_t* cells = yard.grid.row(plane, 0);
    for (std::size_t index = 0; index < count; ++index) carried[index] = std::exchange(cells[sources[index]], 0);
    for (std::size_t index = 0; index < count; ++index) cells[goals[index]] = carried[index] & 255;
  });
}

void Stamper::foresee(const Yard& yard, const Body& body) {
  constexpr float kLargest = 32;
  if (body.radius > kLargest || body.still > 0) return;
  const Rectangle box =
      physics::cells_around(body.stamped.position, body.pose.position, body.radius).clipped_to(yard.grid.bounds());
  const PlaneSet planes = planes_of_solids(yard);
  for (int y = box.top; y < box.bottom; ++y) {
    for (const int x : {box.left, box.right - 1}) {
      const MaterialId* const cell = yard.grid.material_row(y) + x;
      for (PlaneSet left = planes; left != 0; left &= left - 1) {
        __builtin_prefetch(cell + std::countr_zero(left) * yard.grid.plane_stride(), 1);
      }
      __builtin_prefetch(yard.terrain.owners(y) + x, 1);
    }
  }
}

void Stamper::list_left(const Yard& yard) {
  const MaterialId* materials = yard.grid.material_row(0);
  const auto stride = static_cast<int>(yard.grid.stride());
  std::for_each_n(from_.data(), count_, [&](int source) {
    if (materials[source] == kAir) left_.push_back({source % stride, source / stride});
  });
}

// It settles well before it sleeps, so that the grains which that dislodges have time to fall.
void Stamper::move(const Yard& yard, Body& body, bool sleepy) {
  Pose pose = tidied(body);
  const bool exact = body.still == kStillSteps / 2;
  const bool settling = exact || sleepy;
  const bool retry =
      settling ? std::any_of(body.strays.begin(), body.strays.end(), [](const Stray& one) { return !one.place; })
               : !body.strays.empty() && body.still < kStillSteps / 2 && yard.dice.tick() % kStrayPeriod < kStepPeriod;
  const bool lags = lag_of(body, pose) >= (exact ? kLag / 2 : kLag);
  if (!retry && !lags) return;
  if (!lags) pose = body.stamped;
  const Stamp to(pose);
  if (body.strays.empty() && to.same_as(Stamp(body.stamped))) {
    body.stamped = pose;
    return;
  }

  Move move{body.id, body.stamped, stamped_bounds(body).joined_with(to.around(body.cells.box)), settling};
  yard.terrain.need(move.cells.grown(kFarthestStray + 1));
  move.displaced_begin = displaced_.size();
  move.left_begin = left_.size();
  list_places(yard, body, to);
  clear_way(yard, body, to);
  carry(yard, body.id);
  if (body.wet || displaced_.size() > move.displaced_begin || count_ < static_cast<std::size_t>(body.area))
    list_left(yard);
  move.left_end = left_.size();
  body.stamped = pose;
  body.strays.clear();
  move.blocked_end = blocked_.size();
  move.displaced_end = displaced_.size();
  moves_.push_back(move);
}

void Stamper::wade(const Yard& yard, const Step& step, Body& body) {
  constexpr float kStride = 1.25F;
  constexpr int kLargestWader = 16384;  // in cells; a larger one would take too long
  if (body.area > kLargestWader || !yard.roster.outline(body).hollow) return;
  const int strides = static_cast<int>(lag_of(body, body.pose) / kStride) + 1;
  if (strides == 1) return;
  const Terrain::Layers around = yard.terrain.any_in(step.movers[step.mover_of[body.id]].reach);
  if ((around.liquid | around.powder) == 0) return;

  const Pose goal = body.pose;
  const Pose start{goal.center, body.stamped.to_world(goal.center), body.stamped.turn};
  for (int stride = 1; stride < strides; ++stride) {
    const float share = static_cast<float>(stride) / static_cast<float>(strides);
    body.pose.position = start.position + (goal.position - start.position) * share;
    body.pose.turn = unit_or(start.turn + (goal.turn - start.turn) * share, goal.turn);
    move(yard, body, false);
    finish(yard, step);
  }
  body.pose = goal;
}

// Bodies that are hinged together may overlap, and then the cells of one wait behind the other's.
void Stamper::place_blocked(const Yard& yard, const Step& step, Move& move, std::size_t first) {
  Body& body = yard.roster[move.id];
  for (std::size_t index = first; index < move.blocked_end; ++index) {
    const auto& [own, goal, cell, waited] = blocked_[index];
    std::optional<Point> place = goal;
    if (yard.rank(goal) == Rank::kSolid) {
      const bool behind = step.are_hinged(body.id, yard.terrain.owner(goal));
      const int reach = behind ? 1 : move.settling ? kFarthestStray : kNearStray;
      place = yard.terrain.in_the_open(goal) ? std::nullopt : place_for_stray(yard, body.id, goal, reach);
      body.strays.push_back({own, place, place ? Cell{} : cell});
    }
    if (!place) continue;
    if (yard.terrain.material(*place) != kAir) evict(yard, *place, late_);
    yard.grid.set(place->x, place->y, cell);
    yard.terrain.owners(place->y)[place->x] = body.id;
    move.cells = move.cells.joined_with(just(*place));
    if (waited) yard.changed(just(*place));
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
    if (!cells.empty()) (in_hand_.empty() ? yard.stamped : yard.shuffled)(cells);
    if (in_hand_.empty() && !body.wet) continue;
    left_in_hand_.assign(left_.data() + move.left_begin, left_.data() + move.left_end);
    displacer_.run(yard, body, move.from, left_in_hand_, in_hand_);
  }
  moves_.clear();
  blocked_.clear();
  displaced_.clear();
  late_.clear();
  left_.clear();
}

}  // namespace talus::bodies
