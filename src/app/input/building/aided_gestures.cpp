#include "app/input/building/aided_gestures.hpp"

#include <utility>

namespace talus {
namespace {

// Several gestures, each of which sees the pointer in a way of its own. The first is the player's.
class ChorusGesture final : public Gesture {
 public:
  using Sight = std::function<Point(Point)>;

  ChorusGesture(const GestureMaker& make, const std::vector<Sight>& sights, Point start) {
    for (const Sight& sight : sights) {
      std::unique_ptr<Gesture> gesture = make(sight(start));
      if (!gesture) continue;
      if (const auto* reflection = sight.target<Reflection>()) gesture->reflect(*reflection);
      voices_.push_back({sight, std::move(gesture)});
    }
  }

  void move(Point cell, Modifiers modifiers) override {
    for (const Voice& voice : voices_) voice.gesture->move(voice.sight(cell), modifiers);
  }
  void finish() override {
    for (const Voice& voice : voices_) voice.gesture->finish();
  }
  void abandon() override {
    for (const Voice& voice : voices_) voice.gesture->abandon();
  }
  [[nodiscard]] bool pours() const override { return !voices_.empty() && voices_.front().gesture->pours(); }
  void pour() override {
    for (const Voice& voice : voices_) voice.gesture->pour();
  }
  void pass_time(double seconds, double speed) override {
    for (const Voice& voice : voices_) voice.gesture->pass_time(seconds, speed);
  }
  void show(Preview& preview) const override {
    for (const Voice& voice : voices_) {
      if (&voice == &voices_.front()) {
        voice.gesture->show(preview);
        continue;
      }
      Preview echo;
      voice.gesture->show(echo);
      preview.echoes.push_back({echo.brush, echo.line, echo.rectangle});
    }
  }

 private:
  struct Voice {
    Sight sight;
    std::unique_ptr<Gesture> gesture;
  };

  std::vector<Voice> voices_;
};

// Which corner of the first square the box starts at depends on the way of the drag, so each move begins it anew.
class SquaresGesture final : public Gesture {
 public:
  SquaresGesture(GestureMaker make, const Aids& aids, bool needs_drag, Point start)
      : make_(std::move(make)), aids_(aids), needs_drag_(needs_drag), start_(start), gesture_(make_(start)) {}

  void move(Point cell, Modifiers modifiers) override {
    const Rectangle box = needs_drag_ && cell == start_ ? between(cell, cell) : aids_.on_grid(between(start_, cell));
    Point from{box.left, box.top};
    Point to{box.right - 1, box.bottom - 1};
    if (cell.x < start_.x) std::swap(from.x, to.x);
    if (cell.y < start_.y) std::swap(from.y, to.y);
    gesture_ = make_(from);
    gesture_->move(to, modifiers);
  }
  void finish() override { gesture_->finish(); }
  void show(Preview& preview) const override { gesture_->show(preview); }

 private:
  GestureMaker make_;
  Aids aids_;
  bool needs_drag_;
  Point start_;
  std::unique_ptr<Gesture> gesture_;
};

GestureMaker in_chorus(GestureMaker make, std::vector<ChorusGesture::Sight> sights) {
  return [make = std::move(make), sights = std::move(sights)](Point start) {
    return std::make_unique<ChorusGesture>(make, sights, start);
  };
}

}  // namespace

GestureMaker mirrored(GestureMaker make, std::vector<Reflection> reflections) {
  if (reflections.size() == 1) return make;
  return in_chorus(std::move(make), {reflections.begin(), reflections.end()});
}

GestureMaker from_crossing_to_crossing(GestureMaker make, const Aids& aids) {
  if (!aids.snapping) return make;
  return in_chorus(std::move(make), {[aids](Point cell) { return aids.on_grid(cell); }});
}

GestureMaker by_squares(GestureMaker make, const Aids& aids, bool needs_drag) {
  if (!aids.snapping) return make;
  return [make = std::move(make), aids, needs_drag](Point start) {
    return std::make_unique<SquaresGesture>(make, aids, needs_drag, start);
  };
}

}  // namespace talus
