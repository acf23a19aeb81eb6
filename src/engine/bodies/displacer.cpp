#include "engine/bodies/displacer.hpp"

#include <tuple>

namespace talus::bodies {
namespace {

constexpr int kFarthest = 96;       // from the body
constexpr std::size_t kMany = 256;  // cells, for which a search would take too long
constexpr float kLeastSplash = 70;
constexpr int kSplashReach = 64;
constexpr int kAllSpray = 700;  // the speed at which all that comes out flies

}  // namespace

class Displacer::Work {
 public:
  Work(Displacer& room, const Yard& yard, const Body& body, const Pose& from, std::vector<Point>& vacated)
      : room_(room),
        yard_(yard),
        body_(body),
        from_(from),
        vacated_(vacated),
        region_(stamped_bounds(body).grown(kFarthest).clipped_to(yard.grid.bounds())),
        speed_(rim_speed(body)) {}

  void run(std::vector<Displaced>& cells) {
    yard_.terrain.need(region_.grown(1));
    const bool sunk = submerged();
    const bool hollow = yard_.roster.outline(body_).hollow;
    if (!hollow) fill_drowned(cells, sunk);
    lift_heaps(cells);
    if (cells.size() > kMany) step_aside(cells, Rank::kPowder, 4);
    push_aside(cells, Rank::kPowder);
    push_aside(cells, Rank::kLiquid);

    // A place that a hollow body has left may be on the other side of its wall, so those are the last resort.
    if (hollow) {
      step_aside(cells, Rank::kGas, 8);
      if (cells.size() - put_last(cells, Rank::kGas) > kMany) fill_beside_kin(cells, Rank::kGas);
      push_aside(cells, Rank::kGas);
      give_to_sea(cells);
      for (const Rank rank : {Rank::kPowder, Rank::kLiquid, Rank::kGas}) fill_beside_kin(cells, rank);
    }
    for (std::size_t index = 0; index < vacated_.size() && !cells.empty(); ++index) put_next(vacated()[index], cells);
    push_aside(cells, Rank::kGas);
    for (const auto& [place, cell] : cells) yard_.fly(place, cell, body_.velocity);
    if (body_.wet && !sunk) draw_in();
    if (!changed_.empty()) any_launched_ ? yard_.stirred(changed_) : yard_.shuffled(changed_);
  }

 private:
  [[nodiscard]] bool is_own(Point place) const { return yard_.terrain.owner(place) == body_.id; }
  [[nodiscard]] bool was_own(Point place) const {
    const Point own = from_.to_own(place);
    return body_.cells.has(own.x, own.y);
  }
  [[nodiscard]] Rank rank_of(const Displaced& one) const { return yard_.terrain.rank(one.cell.material); }

  // A liquid spreads this far along a surface for each cell that it piles up.
  [[nodiscard]] int layer_delay() const { return std::clamp(static_cast<int>(body_.radius) / 2, 6, 32); }

  void put(Point place, Cell cell) {
    yard_.grid.set(place.x, place.y, liquids::shifted(cell));
    changed_ = changed_.joined_with(just(place));
  }

  // Puts the last of the cells at a place, if that is free.
  bool put_next(Point place, std::vector<Displaced>& cells) {
    if (yard_.terrain.material(place) != kAir) return false;
    put(place, cells.back().cell);
    cells.pop_back();
    return true;
  }

  // Moves the cells of a rank to the end, and returns how many others there are.
  std::size_t put_last(std::vector<Displaced>& cells, Rank rank) const {
    const auto other = [&](const Displaced& one) { return rank_of(one) != rank; };
    return std::stable_partition(cells.begin(), cells.end(), other) - cells.begin();
  }

  [[nodiscard]] bool beside(Point place, Rank rank) const {
    const auto is = [&](int across, int down) { return yard_.rank({place.x + across, place.y + down}) == rank; };
    return is(0, -1) || is(-1, 0) || is(1, 0) || is(0, 1);
  }

  // Row by row. A large body leaves many places, and mostly needs none of them.
  const std::vector<Point>& vacated() {
    if (!std::exchange(sorted_, true))
      std::sort(vacated_.begin(), vacated_.end(), [](Point a, Point b) { return in_row_order(a, b); });
    return vacated_;
  }

  [[nodiscard]] bool is_liquid(int x, int y) const { return yard_.rank({x, y}) == Rank::kLiquid; }

  // Whether there is no open air just above the body, but for the holes of a moving liquid.
  [[nodiscard]] bool submerged() const {
    const Rectangle box = bounds_of(body_, 0);
    int open = 0;
    for (const int x : {box.left, (box.left + box.right) / 2, box.right - 1}) {
      for (int up = 10; up <= 16; up += 2) open += yard_.rank({x, box.top - up}) < Rank::kLiquid ? 1 : 0;
    }
    return open < 4;
  }

  // Whether the body is above a place that it has left, with nothing but more such places between.
  [[nodiscard]] bool under_body(Point place) const {
    while (yard_.terrain.material(place) == kAir && was_own(place)) --place.y;
    return is_own(place);
  }

  // A body with no cavity has no inside to leak into. So liquid goes straight round it, to the places that it has left
  // under the surface. A plunging one leaves a hollow above it.
  void fill_drowned(std::vector<Displaced>& cells, bool sunk) {
    const std::size_t others = put_last(cells, Rank::kLiquid);
    if (cells.size() == others) return;
    const auto fill = [&](Point place, bool drowned) {
      if (drowned && cells.size() > others) put_next(place, cells);
    };
    for (const Point place : vacated()) fill(place, sunk || is_liquid(place.x, place.y - 1));
    std::for_each(vacated().rbegin(), vacated().rend(),
                  [&](Point place) { fill(place, is_liquid(place.x, place.y + 1) && under_body(place)); });
  }

  // The first Air above the liquid beside the body, in each column.
  [[nodiscard]] std::vector<Point> sea_tops(int depth) const {
    const Rectangle box = stamped_bounds(body_);
    std::vector<Point> tops;
    for (int away = 0; away < kFarthest; ++away) {
      for (Point top : {Point{box.left - 1 - away, depth}, Point{box.right + away, depth}}) {
        while (top.y > region_.top && yard_.rank(top) >= Rank::kPowder) --top.y;
        while (top.y > region_.top && (is_liquid(top.x, top.y) || is_liquid(top.x, top.y - 1))) --top.y;
        if (yard_.terrain.material(top) == kAir && is_liquid(top.x, top.y + 1)) tops.push_back(top);
      }
    }
    return tops;
  }

  // Whether there is no air but a few bubbles from a place up to a row.
  [[nodiscard]] bool flooded(Point place, int level) const {
    int bubbles = 0;
    for (; place.y > level && bubbles < 4; --place.y)
      bubbles += yard_.rank(place) < Rank::kLiquid && !was_own(place) ? 1 : 0;
    return place.y == level && bubbles < 4;
  }

  // The way round a long hull is too far to search. So the liquid that is left goes straight to the places that the
  // body has left in the sea, and then on top of that.
  void give_to_sea(std::vector<Displaced>& cells) {
    const std::size_t others = put_last(cells, Rank::kLiquid);
    if (cells.size() == others) return;
    std::vector<Point> tops = sea_tops(cells.back().place.y);
    int level = region_.top;
    for (const Point top : tops) level = std::max(level, top.y);
    for (const Point place : vacated()) {
      if (cells.size() > others && beside(place, Rank::kLiquid) && flooded(place, level)) put_next(place, cells);
    }
    const auto sooner = [&](Point a, Point b) {
      return std::tuple(yard_.roll(a), a.x) < std::tuple(yard_.roll(b), b.x);
    };
    std::sort(tops.begin(), tops.end(), sooner);
    for (std::size_t before = 0; cells.size() > others && std::exchange(before, cells.size()) != cells.size();) {
      for (Point& top : tops) {
        if (cells.size() == others || top.y < region_.top) continue;
        if (yard_.terrain.material({top.x, top.y + 1}) == cells.back().cell.material && put_next(top, cells)) --top.y;
      }
    }
  }

  // The cells of one rank go to the places that the body has left next to that rank.
  void fill_beside_kin(std::vector<Displaced>& cells, Rank rank) {
    const std::size_t others = put_last(cells, rank);
    for (std::size_t left = vacated_.size(); left > 0 && cells.size() > others; --left) {
      if (const Point place = vacated()[left - 1]; beside(place, rank)) put_next(place, cells);
    }
  }

  // A grain that a rising body meets goes to the top of its column, so that a heap on it keeps its shape.
  void lift_heaps(std::vector<Displaced>& cells) {
    std::erase_if(cells, [&](const Displaced& one) {
      const Vector2 velocity = velocity_at(body_, middle_of(one.place));
      if (rank_of(one) != Rank::kPowder || -velocity.y <= std::abs(velocity.x)) return false;
      Point top = one.place;
      while (is_own(top) && !was_own(top)) --top.y;
      if (was_own(top)) return false;
      while (top.y > region_.top && yard_.rank(top) == Rank::kPowder) --top.y;
      if (yard_.terrain.material(top) != kAir) return false;
      put(top, one.cell);
      return true;
    });
  }

  // What comes out near a fast body is thrown up and away from it.
  void emerge(Point place, Cell cell, int distance) {
    const float speed = speed_ * (1 - static_cast<float>(distance) / kSplashReach);
    if (speed < kLeastSplash) return put(place, cell);
    const Vector2 away = unit_or({middle_of(place).x - body_.pose.position.x, 0}, {});
    const Vector2 dice = yard_.scatter(place);
    const Vector2 velocity =
        (away * (0.3F + 0.15F * dice.x) + Vector2{0, -0.65F + 0.35F * dice.y}) * std::min(speed, 600.0F);
    const bool open =
        yard_.terrain.rank(cell.material) >= Rank::kLiquid && yard_.rank({place.x, place.y - 1}) <= Rank::kGas;
    if (open && below(mix(yard_.roll(place)), kAllSpray) < static_cast<int>(speed) && yard_.can_fly()) {
      put(place, {});
      return yard_.fly(place, cell, velocity);
    }
    any_launched_ = any_launched_ || yard_.materials[cell.material].inertia;
    put(place, liquids::launched(yard_.materials, cell, liquids::velocity_of(static_cast<int>(velocity.x)),
                                 liquids::velocity_of(static_cast<int>(velocity.y))));
  }

  // A lighter place in a straight line, by the way that push_aside() could go.
  [[nodiscard]] std::optional<Point> place_in_line(Point place, Point way, Rank rank, int reach) const {
    do {
      place = {place.x + way.x, place.y + way.y};
      if (was_own(place)) return std::nullopt;
    } while (is_own(place));
    for (; reach > 0; --reach, place = {place.x + way.x, place.y + way.y}) {
      const Rank there = yard_.rank(place);
      if (there == Rank::kSolid) break;
      if (there < rank) return place;
    }
    return std::nullopt;
  }

  // Most cells of a rank have such a place close by, and need no search.
  void step_aside(std::vector<Displaced>& cells, Rank rank, int reach) {
    std::vector<Displaced> ousted;
    std::erase_if(cells, [&](const Displaced& one) {
      if (rank_of(one) != rank) return false;
      for (const Point way : {Point{0, -1}, Point{0, 1}, Point{-1, 0}, Point{1, 0}}) {
        const std::optional<Point> goal = place_in_line(one.place, way, rank, reach);
        if (!goal) continue;
        if (yard_.terrain.material(*goal) != kAir) ousted.push_back({*goal, yard_.grid.at(goal->x, goal->y)});
        emerge(*goal, one.cell, 0);
        return true;
      }
      return false;
    });
    cells.insert(cells.end(), ousted.begin(), ousted.end());
  }

  // The cells of one rank. What they take the place of joins the list.
  void push_aside(std::vector<Displaced>& cells, Rank rank) {
    const auto first = cells.begin() + static_cast<std::ptrdiff_t>(put_last(cells, rank));
    if (first == cells.end()) return;
    const std::vector<Displaced> movers(first, cells.end());
    cells.erase(first, cells.end());
    std::vector<Point> starts(movers.size());
    std::transform(movers.begin(), movers.end(), starts.begin(), [](const Displaced& one) { return one.place; });

    // They leave the body through the cells that it has just entered, and not into those that it has left.
    const auto going = [this, rank, materials = yard_.grid.material_row(0), owners = yard_.terrain.owners(0),
                        stride = yard_.grid.stride(), &terrain = yard_.terrain, id = body_.id](Point from, Point to) {
      const Rank there = terrain.rank(materials[to.y * stride + to.x]);
      const bool inside = owners[from.y * stride + from.x] == id;
      if (inside ? was_own(to) || (there == Rank::kSolid && !is_own(to)) : there == Rank::kSolid) return Going::kShut;
      return there < rank ? Going::kGoal : Going::kOpen;
    };
    const auto serve = [&](std::uint32_t start, Point goal, int distance) {
      if (yard_.terrain.material(goal) != kAir) cells.push_back({goal, yard_.grid.at(goal.x, goal.y)});
      emerge(goal, movers[start].cell, distance);
    };
    const std::vector<bool> served =
        room_.spreader_.run(region_, starts, rank == Rank::kLiquid ? layer_delay() : 2, going, serve);
    for (std::size_t index = 0; index < movers.size(); ++index) {
      if (!served[index]) cells.push_back(movers[index]);
    }
  }

  // Liquid follows a body that rises, from the nearest surface. Otherwise there would be air beneath it.
  void draw_in() {
    std::erase_if(vacated_, [&](Point place) { return !is_liquid(place.x, place.y + 1); });
    std::vector<Point> starts;
    std::for_each(vacated().rbegin(), vacated().rend(), [&](Point place) {
      if (yard_.terrain.material(place) != kAir || !under_body(place)) return;
      for (; !is_own(place); --place.y) starts.push_back(place);
    });
    if (starts.empty()) return;
    const int lowest = starts.front().y;
    const auto going = [&](Point /*from*/, Point to) {
      if (yard_.terrain.material(to) == kAir && was_own(to)) return Going::kOpen;
      if (!is_liquid(to.x, to.y)) return Going::kShut;
      const Point above{to.x, to.y - 1};
      return to.y < lowest && yard_.rank(above) < Rank::kLiquid && !was_own(above) ? Going::kGoal : Going::kOpen;
    };
    room_.spreader_.run(region_, starts, layer_delay(), going, [&](std::uint32_t start, Point goal, int /*distance*/) {
      put(starts[start], yard_.grid.at(goal.x, goal.y));
      put(goal, {});
    });
  }

  Displacer& room_;
  const Yard& yard_;
  const Body& body_;
  Stamp from_;
  std::vector<Point>& vacated_;
  bool sorted_ = false;
  Rectangle region_;
  float speed_;
  Rectangle changed_;
  bool any_launched_ = false;
};

void Displacer::run(const Yard& yard, const Body& body, const Pose& from, std::vector<Point>& vacated,
                    std::vector<Displaced>& cells) {
  Work(*this, yard, body, from, vacated).run(cells);
}

}  // namespace talus::bodies
