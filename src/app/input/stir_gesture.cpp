// The Stir and Wind tools, which give liquid or air the pointer's velocity.
#include <utility>

#include "app/input/gestures.hpp"
#include "app/input/pace.hpp"
#include "engine/liquids/motion.hpp"

namespace talus {
namespace {

class StirGesture final : public Gesture {
 public:
  StirGesture(Ink ink, Point start, bool blows) : ink_(ink), reached_(start), cell_(start), blows_(blows) {}

  void move(Point cell, Modifiers) override { cell_ = cell; }

  void pass_time(double seconds, double speed) override {
    speed_ = speed;
    if (seconds <= 0) return;
    pace_.follow(reached_, cell_, seconds);
    sweep();
  }

  // A flick may begin and end between two frames.
  void finish() override { pace_.above(kLeastPace) ? sweep() : pass_time(Pace::kUsualFrame, speed_); }

  [[nodiscard]] bool pours() const override { return true; }
  void pour() override { stir(cell_, cell_); }
  void show(Preview& preview) const override { preview.brush = Stroke{cell_, cell_, ink_.brush.radius()}; }

 private:
  static constexpr double kLeastPace = 4;  // in cells a real second: a pointer at rest lets the liquid go

  void sweep() {
    if (reached_ != cell_) stir(std::exchange(reached_, cell_), cell_);
  }

  void stir(Point from, Point to) const {
    if (!pace_.above(kLeastPace)) return;
    const Point velocity = pace_.in_world(speed_, blows_ ? kTopWind : liquids::kTopSpeed);
    const Stroke stroke{from, to, ink_.brush.radius()};
    ink_.history.apply(blows_ ? Command(Blow{stroke, velocity.x, velocity.y}) : Stir{stroke, velocity.x, velocity.y});
  }

  Ink ink_;
  Point reached_;  // at the last frame
  Point cell_;
  bool blows_;
  Pace pace_;
  double speed_ = 1;
};

}  // namespace

std::unique_ptr<Gesture> stir_gesture(Ink ink, Point start) { return std::make_unique<StirGesture>(ink, start, false); }
std::unique_ptr<Gesture> wind_gesture(Ink ink, Point start) { return std::make_unique<StirGesture>(ink, start, true); }

}  // namespace talus
