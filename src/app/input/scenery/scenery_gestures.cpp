#include "app/input/scenery/scenery_gestures.hpp"

#include <cstdlib>
#include <string>
#include <utility>

#include "engine/grid/one_cell.hpp"
#include "engine/grid/tint.hpp"
#include "render/cpu/palette.hpp"

namespace talus {
namespace {

class TintGesture final : public Gesture {
 public:
  TintGesture(Ink ink, const Recoloring& settings, Point start)
      : ink_(ink),
        settings_(settings),
        cell_(start),
        removing_(ink.erasing || settings.job == Recoloring::Job::kRemove) {}

  void move(Point cell, Modifiers) override {
    const World& world = ink_.history.world();
    const Stroke stroke{std::exchange(cell_, cell), cell, ink_.brush.radius()};
    if (settings_.one_material && only_ == kAir) only_ = first_met(world, stroke.from, stroke.to).value_or(kAir);
    if (settings_.one_material && only_ == kAir) return;
    ink_.history.apply(Recolor{ink_.reflection.true_image(stroke, world.bounds()),
                               removing_ ? Tint{} : tint_of(settings_.color), only_});
  }
  void reflect(const Reflection& reflection) override { ink_.reflection = reflection; }

  // So that a stream can be dyed as it passes.
  [[nodiscard]] bool pours() const override { return true; }
  void pour() override { move(cell_, {}); }

  void show(Preview& preview) const override {
    preview.brush = Stroke{cell_, cell_, ink_.brush.radius()};
    preview.erasing = removing_;
  }

 private:
  Ink ink_;
  const Recoloring& settings_;
  Point cell_;
  bool removing_;
  MaterialId only_ = kAir;
};

// A miss leaves it picking, for another try.
class PickGesture final : public Gesture {
 public:
  PickGesture(const History& history, Recoloring& settings) : history_(history), settings_(settings) {}

  void move(Point place, Modifiers) override {
    const World& world = history_.world();
    if (!world.bounds().contains(place.x, place.y)) return;
    const Cell cell = world.state_within(just(place)).grid.at(place.x, place.y);
    if (!is_matter(cell.material)) return;
    settings_.color = cell.tinted() ? color_of_tint(cell.tint) : swatch_of(world.materials(), cell).color;
    picked_ = true;
  }
  void finish() override {
    if (picked_) settings_.job = Recoloring::Job::kTint;
  }
  void show(Preview& /*preview*/) const override {}

 private:
  const History& history_;
  Recoloring& settings_;
  bool picked_ = false;
};

class NewSignGesture final : public Gesture {
 public:
  explicit NewSignGesture(SignEditor& editor) : editor_(editor) {}

  void move(Point cell, Modifiers) override { cell_ = cell; }
  void finish() override { editor_.add(cell_); }
  void show(Preview& preview) const override { preview.rings.push_back({cell_.x + 0.5F, cell_.y + 0.5F}); }

 private:
  SignEditor& editor_;
  Point cell_;
};

// The sign keeps the pointer's grip on it.
class MoveSignGesture final : public Gesture {
 public:
  MoveSignGesture(SignEditor& editor, Sign sign, Point start)
      : editor_(editor), sign_(std::move(sign)), start_(start) {}

  void move(Point cell, Modifiers) override {
    constexpr float kSlop = 5;  // in pixels: a click may move so far
    const Point moved{cell.x - start_.x, cell.y - start_.y};
    dragged_ = dragged_ || static_cast<float>(std::max(std::abs(moved.x), std::abs(moved.y))) * editor_.scale() > kSlop;
    if (dragged_) editor_.change_selected({sign_.x + moved.x, sign_.y + moved.y, sign_.text, sign_.size});
  }
  void abandon() override { editor_.change_selected(sign_); }
  void show(Preview& preview) const override { preview.grips = true; }

 private:
  SignEditor& editor_;
  Sign sign_;
  Point start_;
  bool dragged_ = false;
};

}  // namespace

std::unique_ptr<Gesture> recolor_gesture(const Ink& ink, Recoloring& settings, Point start) {
  if (!ink.erasing && (ink.covering || settings.job == Recoloring::Job::kPick))
    return std::make_unique<PickGesture>(ink.history, settings);
  return std::make_unique<TintGesture>(ink, settings, start);
}

// A press beside a sign that is being written only puts that down. It goes if it was left blank.
std::unique_ptr<Gesture> sign_gesture(SignEditor& editor, const Ink& ink, Point start, const Explain& explain) {
  const std::optional<Sign> former = editor.selected();
  if (former && former->text.empty() && !editor.is_selected_at(start)) editor.remove_selected();
  editor.select_at(start);
  const std::optional<Sign> sign = editor.selected();
  if (sign && !ink.erasing) return std::make_unique<MoveSignGesture>(editor, *sign, start);
  if (sign) {
    editor.remove_selected();
  } else if (ink.erasing) {
    explain("There is no sign there to remove");
  } else if (!former && ink.history.world().fixtures().signs.size() == kMostSigns) {
    explain("A world can have at most " + std::to_string(kMostSigns) + " signs");
  } else if (!former) {
    return std::make_unique<NewSignGesture>(editor);
  }
  return nullptr;
}

}  // namespace talus
