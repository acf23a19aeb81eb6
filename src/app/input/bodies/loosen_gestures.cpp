// The Loosen and Pin tools. A click acts on one thing, and a drag on a box.
#include <cstdint>

#include "app/input/bodies/body_gestures.hpp"

namespace talus {
namespace {

class ClickOrBoxGesture : public Gesture {
 public:
  ClickOrBoxGesture(const Workbench& bench, Point start) : bench_(bench), start_(start), end_(start) {}

  void move(Point cell, Modifiers) final { end_ = cell; }
  void finish() final { bench_.is_click(start_, end_) ? click(bench_, start_) : box(bench_, between(start_, end_)); }

  void show(Preview& preview) const final {
    if (bench_.is_click(start_, end_)) return outline_body_at(bench_.world(), bench_.body_near(start_), preview);
    preview.selection = between(start_, end_);
  }

 private:
  virtual void click(const Workbench& bench, Point cell) const = 0;
  virtual void box(const Workbench& bench, const Rectangle& area) const = 0;

  Workbench bench_;
  Point start_;
  Point end_;
};

class LoosenGesture final : public ClickOrBoxGesture {
 public:
  using ClickOrBoxGesture::ClickOrBoxGesture;

 private:
  void click(const Workbench& bench, Point cell) const override {
    const std::optional<Point> solid = bench.solid_near(cell);
    if (!solid) return bench.explain("There is no solid there to loosen");
    if (bench.world().body_at(*solid) != kNoBody) return bench.explain("That is loose already");
    static_cast<void>(bench.free(*solid, true));
  }
  void box(const Workbench& bench, const Rectangle& area) const override { bench.free({area}); }
};

class PinGesture final : public ClickOrBoxGesture {
 public:
  using ClickOrBoxGesture::ClickOrBoxGesture;

 private:
  void click(const Workbench& bench, Point cell) const override {
    const Point aimed = bench.body_near(cell).value_or(cell);
    box(bench, between(aimed, aimed));
  }
  void box(const Workbench& bench, const Rectangle& area) const override {
    const std::int64_t edits = bench.history.edit_count();
    bench.history.apply(Pin{area});
    if (bench.history.edit_count() == edits) bench.explain("There is no loose body there to pin");
  }
};

}  // namespace

std::unique_ptr<Gesture> loosen_gesture(const Workbench& bench, Point start) {
  return std::make_unique<LoosenGesture>(bench, start);
}

std::unique_ptr<Gesture> pin_gesture(const Workbench& bench, Point start) {
  return std::make_unique<PinGesture>(bench, start);
}

}  // namespace talus
