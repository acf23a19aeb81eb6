// How a tip grows. Its life is its vigour, which runs out over its length, and its shade holds its lean.
#include <algorithm>
#include <cstdlib>

#include "engine/grid/bitmap.hpp"
#include "engine/life/life_stepper.hpp"

namespace talus::life {
namespace {

constexpr int kFullVigour = 255;
constexpr int kForksBelow = 200;  // so that there is a trunk
constexpr int kLeastForking = 24;

// A lean counts steps of 7.5° to the right of the way that it grows, in five bits above kLive.
constexpr int kMostLean = 11;
constexpr int kDiagonal = 6;
constexpr std::array<int, kDiagonal + 1> kSlopes{0, 34, 69, 106, 148, 196, 256};  // in 256ths

constexpr int kSought = 128;  // how far it feels what it seeks

// What has a crown is scaled down to a third of the height of a low world.
Branching fitted(Branching growth, int height) {
  const int most = std::max(height / 3, 1);
  if (growth.crown == kNoMaterial || growth.length <= most) return growth;
  const auto scaled = [&](int size) { return (size * most + growth.length - 1) / growth.length; };
  growth.width = scaled(growth.width);
  growth.crown_radius = scaled(growth.crown_radius);
  growth.length = most;
  return growth;
}

class Tip {
 public:
  Tip(const Workplace& place, Point start)
      : place_(place),
        at_(start),
        kind_(place.material(start)),
        growth_(fitted(place.materials.agents().branching(kind_), place.grid.height())),
        regards_(place.materials.agents().regards(kind_)),
        down_(place.materials[kind_].heading),
        rolls_(place.dice, Purpose::kLife, start),
        vigour_(place.at(start).life),
        lean_(std::clamp(((place.at(start).shade() >> 1) ^ 16) - 16, -kMostLean, kMostLean)) {}

  void run() {
    for (int steps = rolls_.share(growth_.speed, kStepsPerSecond); steps > 0; --steps) {
      if (vigour_ == kFullVigour && is_shaded()) return place_.turn(at_, kAir, 0);
      steer();
      if (!advance()) return finish();
      const int before = vigour_;
      vigour_ -= rolls_.share(kFullVigour, growth_.length);
      if (vigour_ <= 0) return finish();
      if (is_time_to_fork(before)) fork();
      store(at_, vigour_, lean_);
    }
  }

 private:
  [[nodiscard]] bool is_free(Point cell) const {
    const bool enters = regards_[place_.material(cell)].enters || place_.behaviour(cell).gaseous;
    return enters && place_.body_at(cell) == kNoBody;
  }

  // It crosses other branches.
  [[nodiscard]] bool can_enter(Point cell) const {
    return is_free(cell) || (place_.material(cell) == growth_.stem && place_.body_at(cell) == kNoBody);
  }

  // A seedling withers under a crown of its kind, or near a tip that is ahead of it. So trees keep apart.
  [[nodiscard]] bool is_shaded() const {
    if (growth_.crown == kNoMaterial) return false;
    const int spread = growth_.length / 3;
    for (int along = -spread; along <= growth_.length; ++along) {
      for (int aside = -spread; aside <= spread; ++aside) {
        const Point cell = at_ + Point{aside, along * down_};
        const MaterialId other = place_.material(cell);
        if (other == kind_ ? place_.at(cell).life < kFullVigour : other == growth_.crown && along > 0) return true;
      }
    }
    return false;
  }

  // Which cells of a slanting line step aside follows from their place, so that the line is straight.
  [[nodiscard]] Point step_at(Point cell, int lean) const {
    const int side = lean < 0 ? -1 : 1;
    const bool steep = std::abs(lean) <= kDiagonal;
    const int slope = kSlopes[steep ? std::abs(lean) : 2 * kDiagonal - std::abs(lean)];
    const int along = steep ? cell.y : cell.x;
    const int aside = (((along + 1) * slope) >> 8) - ((along * slope) >> 8);
    return steep ? Point{side * aside, down_} : Point{side, down_ * aside};
  }

  // A gas that is in the way goes to the first Air in a straight line from it, if there is any on this side of a wall.
  // Returns whether the cell is then clear of gas.
  bool push_gas_from(Point cell) {
    if (!place_.behaviour(cell).gaseous) return true;
    for (const Point step : {Point{0, down_}, Point{1, 0}, Point{-1, 0}, Point{0, -down_}}) {
      Point to = cell + step;
      while (place_.material(to) != kAir && (can_enter(to) || place_.material(to) == kind_)) to = to + step;
      if (place_.material(to) != kAir) continue;
      place_.swap(cell, to);
      return true;
    }
    return false;
  }

  // Nothing is cut: what it overwrites is its own. Returns false, and grows nothing, where a gas has nowhere to go.
  bool grow(Point cell, MaterialId material) {
    if (!push_gas_from(cell)) return false;
    place_.grid.set(cell.x, cell.y, place_.materials.create(material, 0, rolls_.next()));
    place_.changed(just(cell));
    return true;
  }

  void store(Point cell, int vigour, int lean) const {
    place_.grid.life_row(cell.y)[cell.x] = static_cast<std::uint8_t>(vigour);
    place_.grid.grain_row(cell.y)[cell.x] = static_cast<std::uint8_t>((lean & 31) << 1);
  }

  void steer() {
    if (growth_.seeks != 0 && rolls_.one_in(3) && seek()) return;
    if (!rolls_.percent(growth_.wander)) return;
    const int side = rolls_.below(2 * kMostLean) < kMostLean - lean_ ? 1 : -1;
    lean_ = std::clamp(lean_ + side * (1 + rolls_.below(1 + growth_.wander / 8)), -kMostLean, kMostLean);
  }

  bool seek() {
    int nearest = kSought;
    for (int lean = -kMostLean; lean <= kMostLean; ++lean) {
      Point cell = at_ + step_at(at_, lean);
      int distance = 0;
      for (; distance < nearest && can_enter(cell); ++distance) cell = cell + step_at(cell, lean);
      if (distance == nearest || (place_.behaviour(cell).tags & growth_.seeks) == 0) continue;
      nearest = distance;
      lean_ = lean;
    }
    return nearest < kSought;
  }

  // A drop or a grain that is in flight does not stop it.
  void brush_aside(Point cell) {
    if (!place_.behaviour(cell).falls || can_enter(cell) || !place_.at(cell).airborne()) return;
    for (const int across : {2, -2, 3, -3}) {
      const Point aside{cell.x + across, cell.y};
      const auto fixed = [&](int by) { return place_.behaviour({cell.x + (across > 0 ? by : -by), cell.y}).fixed(); };
      if (place_.open(aside) && !fixed(1) && !fixed(2)) return place_.swap(cell, aside);
    }
  }

  // The stem's cells are joined by their sides.
  bool advance() {
    const Point step = step_at(at_, lean_);
    for (const Point cell : {at_ + step, Point{at_.x, at_.y + step.y}}) brush_aside(cell);
    const Point corner =
        can_enter({at_.x, at_.y + step.y}) ? Point{at_.x, at_.y + step.y} : Point{at_.x + step.x, at_.y};
    const bool slants = step.x != 0 && step.y != 0;
    if (!can_enter(at_ + step) || (slants && !can_enter(corner))) {
      if (slants && is_free(corner)) grow(corner, growth_.stem);
      return false;
    }
    if (slants && !grow(corner, growth_.stem)) return false;
    grow(at_, growth_.stem);
    thicken();
    if (!grow(at_ + step, kind_)) return false;
    at_ = at_ + step;
    return true;
  }

  void thicken() {
    const int width = 1 + ((growth_.width - 1) * vigour_ * vigour_ + 32512) / (kFullVigour * kFullVigour);
    const Point across = std::abs(lean_) <= kDiagonal ? Point{1, 0} : Point{0, 1};
    for (const int side : {1, -1}) {
      for (int out = 1; out <= (side > 0 ? width : width - 1) / 2 && can_enter(at_ + across * (side * out)); ++out) {
        if (is_free(at_ + across * (side * out))) grow(at_ + across * (side * out), growth_.stem);
      }
    }
  }

  // It forks as it passes each of `forks` even steps of vigour. Branches start between those, so no two are alike.
  [[nodiscard]] bool is_time_to_fork(int vigour_before) const {
    if (vigour_ >= kForksBelow || vigour_ <= kLeastForking) return false;
    const auto stretch = [&](int vigour) {
      return (kFullVigour + kForksBelow - vigour) * growth_.forks / (kForksBelow - kLeastForking);
    };
    return stretch(vigour_) != stretch(vigour_before);
  }

  void fork() {
    const int side = rolls_.sign();
    const Point bud{at_.x + side, at_.y};
    if (!is_free(bud) || !grow(bud, kind_)) return;
    store(bud, vigour_ * (6 + rolls_.below(4)) / 10,
          std::clamp(lean_ + side * (4 + rolls_.below(4)), -kMostLean, kMostLean));
    lean_ = std::clamp(lean_ - side * (1 + rolls_.below(2)), -kMostLean, kMostLean);
  }

  // The crown is a ragged ball, which spreads from the tip and so stays on this side of a wall.
  void finish() {
    grow(at_, growth_.stem);
    if (growth_.crown == kNoMaterial) return;
    const int radius = growth_.crown_radius - rolls_.below(1 + growth_.crown_radius / 3);
    Bitmap seen(just(at_).grown(radius + 1).clipped_to(place_.grid.bounds()));
    for (std::vector<Point> pending{at_}; !pending.empty();) {
      const Point from = pending.back();
      pending.pop_back();
      for (const Point step : kSideSteps) {
        const Point cell = from + step;
        if (!seen.box.contains(cell.x, cell.y) || seen.has(cell.x, cell.y) || !can_enter(cell)) continue;
        seen.add(cell.x, cell.y);
        const Point way = cell - at_;
        if (4 * way.x * way.x + 5 * way.y * way.y > radius * (4 * radius + 4 - rolls_.below(2 * radius + 1))) continue;
        if (place_.open(cell)) grow(cell, growth_.crown);
        pending.push_back(cell);
      }
    }
  }

  const Workplace& place_;
  Point at_;
  MaterialId kind_;
  Branching growth_;
  const Regard* regards_;
  int down_;
  Rolls rolls_;
  int vigour_;
  int lean_;
};

}  // namespace

void run_tip(const Workplace& place, Point cell) { Tip(place, cell).run(); }

}  // namespace talus::life
