// The Hinge, Motor, Rope and Unjoin tools.
#include <algorithm>
#include <utility>

#include "app/input/bodies/body_gestures.hpp"
#include "app/input/bodies/joint_picking.hpp"
#include "engine/bodies/mechanics.hpp"
#include "render/cpu/joint_look.hpp"

namespace talus {
namespace {

using bodies::middle_of;

// Asked before anything is loosened, which would otherwise fall.
bool has_room_for_a_joint(const Workbench& bench) {
  if (bench.world().bodies()->joints.size() < kMaxJoints) return true;
  bench.explain("A world has at most " + std::to_string(kMaxJoints) + " joints");
  return false;
}

class HingeGesture final : public Gesture {
 public:
  HingeGesture(const Workbench& bench, Point start, std::optional<Motor> motor)
      : bench_(bench), motor_(motor), start_(start), end_(start) {}

  void move(Point cell, Modifiers) override { end_ = cell; }

  void finish() override {
    const bool click = bench_.is_click(start_, end_);
    if (click && refit()) return;
    const std::optional<Point> first = first_cell();
    const std::optional<Point> second = click ? std::nullopt : bench_.solid_near(end_);
    if (!first) return bench_.explain("There is no solid there to hinge");
    if (!click && !second) return bench_.explain("Drag to the solid that it is to turn on, or just click");
    if (!has_room_for_a_joint(bench_)) return;
    const BodyId body = bench_.free(*first, *first == start_);  // a near miss must not tear up the ground
    if (body == kNoBody) return;
    if (second && bench_.try_to_free(*second, false) == body) {
      return bench_.explain("Both ends are on one body. Paint its parts apart, or each with Loose on");
    }
    const Vector2 pivot = pivot_on(*first);
    const Point hub = bodies::cell_at(pivot);
    bench_.history.apply(AddHinge{pivot, bench_.world().body_at(hub) == body ? hub : *first, second, motor_});
  }

  void show(Preview& preview) const override {
    const std::optional<Point> first = first_cell();
    outline_body_at(bench_.world(), first, preview);
    const Vector2 pivot = old_pivot().value_or(first ? pivot_on(*first) : middle_of(start_));
    preview.rings.push_back(pivot);
    if (bench_.is_click(start_, end_)) return;
    const std::optional<Point> second = bench_.solid_near(end_);
    outline_body_at(bench_.world(), second, preview);
    preview.path = {pivot, middle_of(second.value_or(end_))};
  }

 private:
  [[nodiscard]] const BodyState& state() const { return *bench_.world().bodies(); }
  [[nodiscard]] bool within_reach(Vector2 place, float most) const {
    return bodies::length(place - middle_of(start_)) <= std::min(static_cast<float>(bench_.reach), most);
  }

  // A hoop is also found by its empty middle.
  [[nodiscard]] std::optional<Point> first_cell() const {
    if (const std::optional<Point> solid = bench_.solid_near(start_)) return solid;
    for (const Body& body : state().bodies) {
      if (!within_reach(body.pose.position, body.radius)) continue;
      std::optional<Point> cell;
      body.for_each_cell([&](Point /*own*/, Point place) { cell = cell.value_or(place); });
      return cell;
    }
    return std::nullopt;
  }

  // Near the centre of mass it snaps there, so that a wheel runs true and a see-saw balances.
  [[nodiscard]] Vector2 pivot_on(Point cell) const {
    const Body* body = state().find(bench_.world().body_at(cell));
    return body != nullptr && within_reach(body->pose.position, body->radius / 2) ? body->pose.position
                                                                                  : middle_of(cell);
  }

  // That of a hinge under the press.
  [[nodiscard]] std::optional<Vector2> old_pivot() const {
    for (const std::size_t index : joints_under(state(), Stroke{start_, start_, bench_.reach / 2})) {
      if (!state().joints[index].is_rope()) return links_of_joints(state())[index].from;
    }
    return std::nullopt;
  }

  // A click on a hinge gives it this tool's motor, or none, and leaves what it joins.
  [[nodiscard]] bool refit() const {
    const std::optional<Vector2> pivot = old_pivot();
    if (!pivot) return false;
    for (BodyCommand& part : recipe_of(state(), bench_.world().bounds())) {
      auto* hinge = std::get_if<AddHinge>(&part);
      if (hinge == nullptr || bodies::length(hinge->pivot - *pivot) > 1) continue;
      if (std::exchange(hinge->motor, motor_) == motor_) {
        bench_.explain(motor_ ? "That motor has these settings already" : "There is a hinge there already");
        return true;
      }
      bench_.history.apply(Unjoin{*pivot, 0.01F});
      bench_.history.apply(*hinge);
      return true;
    }
    return false;
  }

  Workbench bench_;
  std::optional<Motor> motor_;
  Point start_;
  Point end_;
};

class RopeGesture final : public Gesture {
 public:
  RopeGesture(const Workbench& bench, Point start, int slack_percent)
      : bench_(bench), slack_percent_(slack_percent), start_(start), end_(start) {
    const Point cell = tied_at(start);
    const Body* body = bench.world().bodies()->find(bench.world().body_at(cell));
    if (body != nullptr) knot_ = {body->id, Stamp(body->stamped).to_own(cell)};
  }

  void move(Point cell, Modifiers) override { end_ = cell; }

  void finish() override {
    if (bench_.is_click(start_, end_)) return bench_.explain("Drag from one thing to another to tie them");
    const Point first = first_cell();
    const Point second = tied_at(end_);
    if (!has_room_for_a_joint(bench_) || !free_an_end(first, second)) return;
    if (bench_.world().body_at(first) == bench_.world().body_at(second)) {
      return bench_.explain("Both ends are on one body");
    }
    bench_.history.apply(AddRope{first, second, length_between(first, second)});
  }

  void show(Preview& preview) const override {
    const Point first = first_cell();
    outline_body_at(bench_.world(), first, preview);
    preview.rings.push_back(middle_of(first));
    if (bench_.is_click(start_, end_)) return;
    const Point second = tied_at(end_);
    outline_body_at(bench_.world(), second, preview);
    preview.rings.push_back(middle_of(second));
    preview.path = rope_path({middle_of(first), middle_of(second)}, length_between(first, second));
  }

 private:
  struct Knot {
    BodyId body = kNoBody;
    Point own;
  };

  // In the open it holds the place itself, which stays within the world.
  [[nodiscard]] Point tied_at(Point cell) const {
    const Rectangle world = bench_.world().bounds();
    cell = {std::clamp(cell.x, 0, world.right - 1), std::clamp(cell.y, 0, world.bottom - 1)};
    return bench_.solid_near(cell).value_or(cell);
  }

  // The first end goes along with a body that moves during the drag.
  [[nodiscard]] Point first_cell() const {
    const Body* body = bench_.world().bodies()->find(knot_.body);
    return tied_at(body != nullptr ? Stamp(body->stamped).to_world(knot_.own.x, knot_.own.y) : start_);
  }

  [[nodiscard]] float length_between(Point first, Point second) const {
    const float span = bodies::length(middle_of(second) - middle_of(first));
    return std::min<float>(span * static_cast<float>(100 + slack_percent_) / 100, kLongestRope);
  }

  // Of two fixed things the lower is meant to hang, unless the ground holds it.
  [[nodiscard]] bool free_an_end(Point upper, Point lower) const {
    if (bench_.world().body_at(upper) != kNoBody || bench_.world().body_at(lower) != kNoBody) return true;
    if (upper.y > lower.y) std::swap(upper, lower);
    if (!bench_.is_solid(lower)) std::swap(upper, lower);
    if (!bench_.is_solid(lower)) {
      bench_.explain("A rope needs a solid at one end at least");
      return false;
    }
    if (bench_.try_to_free(lower, false) != kNoBody) return true;
    if (!bench_.is_solid(lower)) {
      bench_.explain("That was too small to hang, and crumbled");
      return false;
    }
    return bench_.try_to_free(upper, false) != kNoBody || bench_.free(lower, false) != kNoBody;
  }

  Workbench bench_;
  int slack_percent_;
  Point start_;
  Point end_;
  Knot knot_;
};

class UnjoinGesture final : public Gesture {
 public:
  UnjoinGesture(const Workbench& bench, Point start) : bench_(bench), cell_(start) {}

  void move(Point cell, Modifiers) override {
    any_ |= remove_joints_under(bench_.history, Stroke{std::exchange(cell_, cell), cell, radius()});
  }
  void finish() override {
    if (!any_) bench_.explain("There is no hinge or rope there to remove");
  }

  void show(Preview& preview) const override {
    const BodyState& state = *bench_.world().bodies();
    preview.erasing = true;
    preview.brush = Stroke{cell_, cell_, radius()};
    for (const std::size_t index : joints_under(state, *preview.brush)) {
      const Link link = links_of_joints(state)[index];
      if (const std::optional<float> length = state.joints[index].length) {
        preview.path = rope_path(link, *length);
      } else {
        preview.rings.push_back(link.from);
      }
    }
  }

 private:
  [[nodiscard]] int radius() const { return bench_.reach * 2 / 3; }

  Workbench bench_;
  Point cell_;
  bool any_ = false;
};

}  // namespace

std::unique_ptr<Gesture> hinge_gesture(const Workbench& bench, Point start, std::optional<Motor> motor) {
  return std::make_unique<HingeGesture>(bench, start, motor);
}

std::unique_ptr<Gesture> rope_gesture(const Workbench& bench, Point start, int slack_percent) {
  return std::make_unique<RopeGesture>(bench, start, slack_percent);
}

std::unique_ptr<Gesture> unjoin_gesture(const Workbench& bench, Point start) {
  return std::make_unique<UnjoinGesture>(bench, start);
}

}  // namespace talus
