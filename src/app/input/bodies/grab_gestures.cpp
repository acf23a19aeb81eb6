// The Grab tool.
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/input/bodies/body_gestures.hpp"
#include "app/input/pace.hpp"
#include "engine/bodies/mechanics.hpp"

namespace talus {
namespace {

// The cell of a body that a press takes hold of.
std::optional<Point> take_hold(const Workbench& bench, Point start) {
  const std::optional<Point> cell = bench.solid_near(start);
  if (!cell) bench.explain("There is no solid there to grab");
  return cell && bench.free(*cell, false) != kNoBody ? cell : std::nullopt;
}

class GrabGesture final : public Gesture {
 public:
  GrabGesture(const Workbench& bench, Point start, Point grip)
      : history_(bench.history), miss_{grip.x - start.x, grip.y - start.y}, reached_(start), cell_(start) {
    history_.apply(Grab{bodies::middle_of(grip)});
  }

  void move(Point cell, Modifiers) override { cell_ = cell; }

  void pass_time(double seconds, double speed) override {
    speed_ = speed;
    if (seconds > 0) pace_.follow(std::exchange(reached_, cell_), cell_, seconds);
  }

  // The hold is renewed only as it runs out, so that a hand at rest does not fill the history.
  [[nodiscard]] bool pours() const override { return true; }
  void pour() override {
    const std::optional<Hand>& hand = state().hand;
    const auto within = [](int along) { return std::clamp(along, -kMaxSide, 2 * kMaxSide); };
    const Vector2 goal = bodies::middle_of({within(cell_.x + miss_.x), within(cell_.y + miss_.y)});
    if (hand && (hand->goal != goal || hand->ticks < kHoldTicks / 2)) history_.apply(Pull{goal, kHoldTicks});
  }

  // The body lags behind the hand, so a throw takes the pointer's velocity. A flick may lie between two frames.
  void finish() override {
    if (reached_ != cell_) pass_time(Pace::kUsualFrame, speed_);
    const Body* body = state().hand ? state().find(state().hand->grip.body) : nullptr;
    if (body != nullptr && pace_.above(kLeastThrow)) {
      const Point velocity = pace_.in_world(speed_, kTopBodySpeed);
      const float spin = std::clamp<float>(body->spin / bodies::kRadiansPerDegree, -kTopSpin, kTopSpin);
      history_.apply(SetMotion{body->id, {static_cast<float>(velocity.x), static_cast<float>(velocity.y)}, spin});
    }
    abandon();
  }
  void abandon() override { history_.apply(LetGo{}); }

  void show(Preview& preview) const override {
    if (state().hand) preview.bodies.push_back(state().hand->grip.body);
  }

 private:
  static constexpr int kHoldTicks = kTicksPerSecond / 2;
  static constexpr double kLeastThrow = 40;  // in cells a real second

  [[nodiscard]] const BodyState& state() const { return *history_.world().bodies(); }

  History& history_;
  Point miss_;     // from the pointer to the grip
  Point reached_;  // at the last frame
  Point cell_;
  Pace pace_;
  double speed_ = 1;
};

class AimGesture final : public Gesture {
 public:
  AimGesture(const Workbench& bench, Point start, BodyId body)
      : bench_(bench), body_(body), start_(start), end_(start) {}

  void move(Point cell, Modifiers) override { end_ = cell; }

  void finish() override {
    if (bench_.is_click(start_, end_))
      return bench_.explain("Time is stopped. Drag to aim a throw, or play to carry it");
    bench_.history.apply(SetMotion{body_, velocity()});
    bench_.explain("It will set off at " + std::to_string(std::lround(bodies::length(velocity()))) +
                   " cells/s when time runs");
  }

  // Its flight, were nothing in the way.
  void show(Preview& preview) const override {
    const Body* body = bench_.world().bodies()->find(body_);
    if (body == nullptr) return;
    preview.bodies.push_back(body_);
    if (bench_.is_click(start_, end_)) return;
    for (int step = 0; step <= kShownSteps; ++step) {
      const float seconds = kShownSeconds * static_cast<float>(step) / kShownSteps;
      preview.path.push_back(body->pose.position + (velocity() + Vector2{0, bodies::kGravity * seconds / 2}) * seconds);
    }
  }

 private:
  static constexpr float kSpeedForEachCell = 4;
  static constexpr float kShownSeconds = 0.8F;
  static constexpr int kShownSteps = 24;

  [[nodiscard]] Vector2 velocity() const {
    return bodies::limited((bodies::middle_of(end_) - bodies::middle_of(start_)) * kSpeedForEachCell,
                           kTopBodySpeed - 0.1F);
  }

  Workbench bench_;
  BodyId body_;
  Point start_;
  Point end_;
};

}  // namespace

std::unique_ptr<Gesture> grab_gesture(const Workbench& bench, Point start) {
  const std::optional<Point> grip = take_hold(bench, start);
  return grip ? std::make_unique<GrabGesture>(bench, start, *grip) : nullptr;
}

std::unique_ptr<Gesture> aim_gesture(const Workbench& bench, Point start) {
  const std::optional<Point> grip = take_hold(bench, start);
  return grip ? std::make_unique<AimGesture>(bench, start, bench.world().body_at(*grip)) : nullptr;
}

}  // namespace talus
