#include "engine/bodies/displacer.hpp"

namespace talus::bodies {
namespace {

constexpr int kFarthest = 96;  // from the body
constexpr float kLeastSplash = 70;
constexpr int kSplashReach = 64;
constexpr int kAllSpray = 700;  // the speed at which all that comes out flies

}  // namespace

class Displacer::Work {
 public:
  Work(Displacer& room, const Yard& yard, const Body& body, const Pose& from)
      : room_(room),
        yard_(yard),
        body_(body),
        from_(from),
        region_(stamped_bounds(body).grown(kFarthest).clipped_to(yard.grid.bounds())),
        speed_(rim_speed(body)) {}

  void run(std::vector<Displaced>& cells) {
    yard_.terrain.need(region_.grown(1));
    find_vacated();
    const bool sunk = submerged();
    if (!yard_.roster.outline(body_).hollow) fill_drowned(cells, sunk);
    lift_heaps(cells);
    push_aside(cells, Rank::kPowder);
    push_aside(cells, Rank::kLiquid);
    for (const Point place : room_.vacated_) {
      if (cells.empty() || yard_.terrain.material(place) != kAir) continue;
      put(place, cells.back().cell);
      cells.pop_back();
    }
    push_aside(cells, Rank::kGas);
    for (const auto& [place, cell] : cells) yard_.fly(place, cell, body_.velocity);
    if (body_.wet && !sunk) draw_in();
    if (!changed_.empty()) (any_launched_ ? yard_.changed : yard_.shuffled)(changed_);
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

  void find_vacated() {
    room_.vacated_.clear();
    body_.cells.for_each([&](int x, int y) {
      const Point place = from_.to_world(x, y);
      if (yard_.terrain.material(place) == kAir) room_.vacated_.push_back(place);
    });
    std::sort(room_.vacated_.begin(), room_.vacated_.end(), [](Point a, Point b) { return in_row_order(a, b); });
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
    const auto drops = std::stable_partition(cells.begin(), cells.end(),
                                             [&](const Displaced& one) { return rank_of(one) != Rank::kLiquid; });
    const std::size_t others = drops - cells.begin();
    const auto fill = [&](Point place, bool drowned) {
      if (!drowned || cells.size() == others || yard_.terrain.material(place) != kAir) return;
      put(place, cells.back().cell);
      cells.pop_back();
    };
    for (const Point place : room_.vacated_) fill(place, sunk || is_liquid(place.x, place.y - 1));
    for (auto place = room_.vacated_.rbegin(); place != room_.vacated_.rend(); ++place) {
      fill(*place, is_liquid(place->x, place->y + 1) && under_body(*place));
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

  // The cells of one rank. What they take the place of joins the list.
  void push_aside(std::vector<Displaced>& cells, Rank rank) {
    const auto first =
        std::stable_partition(cells.begin(), cells.end(), [&](const Displaced& one) { return rank_of(one) != rank; });
    if (first == cells.end()) return;
    const std::vector<Displaced> movers(first, cells.end());
    cells.erase(first, cells.end());
    std::vector<Point> starts(movers.size());
    std::transform(movers.begin(), movers.end(), starts.begin(), [](const Displaced& one) { return one.place; });

    // They leave the body through the cells that it has just entered, and not into those that it has left.
    const auto going = [&](Point from, Point to) {
      const Rank there = yard_.rank(to);
      if (is_own(from) ? was_own(to) || (there == Rank::kSolid && !is_own(to)) : there == Rank::kSolid)
        return Going::kShut;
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
    std::vector<Point> starts;
    for (auto place = room_.vacated_.rbegin(); place != room_.vacated_.rend(); ++place) {
      if (yard_.terrain.material(*place) != kAir || !is_liquid(place->x, place->y + 1) || !under_body(*place)) continue;
      for (Point above = *place; !is_own(above); --above.y) starts.push_back(above);
    }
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
  Rectangle region_;
  float speed_;
  Rectangle changed_;
  bool any_launched_ = false;
};

void Displacer::run(const Yard& yard, const Body& body, const Pose& from, std::vector<Displaced>& cells) {
  Work(*this, yard, body, from).run(cells);
}

}  // namespace talus::bodies
