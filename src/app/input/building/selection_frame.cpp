#include "app/input/building/selection_frame.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

// To a multiple of `step` if it is within `pull` of one, or else to a whole number.
int drawn_to(float value, int step, float pull) {
  const int multiple = step * static_cast<int>(std::lround(value / static_cast<float>(step)));
  return std::abs(value - static_cast<float>(multiple)) <= pull ? multiple : static_cast<int>(std::lround(value));
}

class GripGesture final : public Gesture {
 public:
  GripGesture(Clipboard& clipboard, const World& world, const Aids& aids, const SelectionFrame& frame, Point start)
      : clipboard_(clipboard),
        world_(world),
        aids_(aids),
        grip_(frame.grip_at(start).value_or(SelectionFrame::Grip::kWhole)),
        middle_(frame.middle()),
        start_(start),
        was_lifted_(clipboard.lifted()),
        transform_(clipboard.transform()),
        box_(clipboard.destination()) {}

  void move(Point cell, Modifiers modifiers) override {
    if (cell == start_ && !moved_) return;
    moved_ = true;
    clipboard_.lift(world_);
    const bool stepped = modifiers.shift || aids_.snapping;
    const Vector2 from = middle_of_cell(start_) - middle_;
    const Vector2 to = middle_of_cell(cell) - middle_;
    if (grip_ == SelectionFrame::Grip::kKnob) {
      const float turn = (std::atan2(to.y, to.x) - std::atan2(from.y, from.x)) * 180 / std::numbers::pi_v<float>;
      const float degrees = static_cast<float>(transform_.degrees) + turn;
      clipboard_.set_transform(
          transform_.turned((stepped ? drawn_to(degrees, 15, 15) : drawn_to(degrees, 90, 3)) - transform_.degrees));
    } else if (grip_ == SelectionFrame::Grip::kCorner) {
      const float percent =
          static_cast<float>(transform_.percent) * physics::length(to) / std::max(0.5F, physics::length(from));
      clipboard_.set_transform(transform_.scaled_to(stepped ? drawn_to(percent, 25, 25) : drawn_to(percent, 100, 4)));
    } else {
      Point by{cell.x - start_.x, cell.y - start_.y};
      if (modifiers.shift) (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
      clipboard_.move_to(aids_.on_grid(Point{box_.left + by.x, box_.top + by.y}));
    }
  }

  // A click within a selection that has not been lifted ends it, as one outside does.
  void finish() override {
    if (!moved_ && !clipboard_.lifted() && grip_ == SelectionFrame::Grip::kWhole) clipboard_.deselect();
  }
  void abandon() override {
    if (!was_lifted_) return clipboard_.drop();
    clipboard_.set_transform(transform_);
    clipboard_.move_to({box_.left, box_.top});
  }
  void show(Preview& preview) const override { preview.grips = true; }

 private:
  Clipboard& clipboard_;
  const World& world_;
  Aids aids_;
  SelectionFrame::Grip grip_;
  Vector2 middle_;
  Point start_;
  bool moved_ = false;
  // As they were at the press.
  bool was_lifted_;
  Transform transform_;
  Rectangle box_;
};

class CarryGesture final : public Gesture {
 public:
  explicit CarryGesture(std::function<void()> place) : place_(std::move(place)) {}

  void move(Point /*cell*/, Modifiers) override {}
  void finish() override { place_(); }
  void show(Preview& /*preview*/) const override {}

 private:
  std::function<void()> place_;
};

}  // namespace

SelectionFrame::SelectionFrame(const Clipboard& clipboard, float reach) : reach_(reach) {
  const int width = clipboard.selection()->width();
  const int height = clipboard.selection()->height();
  const Mapping mapping(clipboard.transform(), width, height);
  const Rectangle box = clipboard.destination();
  const auto at = [&](Point corner) { return mapping.place(corner_at(corner)) + corner_at({box.left, box.top}); };
  corners_ = {at({0, 0}), at({width, 0}), at({width, height}), at({0, height})};
  knob_ = (corners_[0] + corners_[1]) * 0.5F + mapping.way({0, -2.2F * reach});
}

// Within a small selection the corners reach less far, so that there is still a middle to drag.
std::optional<SelectionFrame::Grip> SelectionFrame::grip_at(Point cell) const {
  const Vector2 place = middle_of_cell(cell);
  const Vector2 across = corners_[1] - corners_[0];
  const Vector2 down = corners_[3] - corners_[0];
  const auto within = [&](Vector2 side) {
    return std::abs(physics::dot(place - middle(), side)) <= physics::square(side) / 2;
  };
  const bool inside = within(across) && within(down);
  const float shorter = std::min(physics::length(across), physics::length(down));
  const auto near = [&](Vector2 handle) {
    return physics::length(place - handle) <= (inside ? std::min(reach_, shorter / 4) : std::max(reach_, 0.75F));
  };
  if (near(knob_)) return Grip::kKnob;
  if (std::any_of(corners_.begin(), corners_.end(), near)) return Grip::kCorner;
  return inside ? std::optional(Grip::kWhole) : std::nullopt;
}

void SelectionFrame::show(Preview& preview) const {
  const Vector2 top = (corners_[0] + corners_[1]) * 0.5F;
  preview.rings.assign(corners_.begin(), corners_.end());
  preview.rings.push_back(knob_);
  preview.path = {knob_, top};
  if (preview.paste) preview.path.insert(preview.path.end(), {corners_[1], corners_[2], corners_[3], corners_[0], top});
}

std::unique_ptr<Gesture> grip_gesture(Clipboard& clipboard, const World& world, const Aids& aids,
                                      const SelectionFrame& frame, Point start) {
  return std::make_unique<GripGesture>(clipboard, world, aids, frame, start);
}

std::unique_ptr<Gesture> carry_gesture(std::function<void()> place) {
  return std::make_unique<CarryGesture>(std::move(place));
}

}  // namespace talus
