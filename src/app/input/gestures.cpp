#include "app/input/gestures.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/input/bodies/joint_picking.hpp"
#include "app/input/scatter.hpp"
#include "engine/grid/material_flood.hpp"
#include "engine/limits.hpp"

namespace talus {
namespace {

// The cell on a diagonal from `start` that is as far from it as `end` is.
Point squared(Point start, Point end) {
  const int side = std::max(std::abs(end.x - start.x), std::abs(end.y - start.y));
  return {start.x + (end.x < start.x ? -side : side), start.y + (end.y < start.y ? -side : side)};
}

// To the nearest multiple of 45 degrees. The tangent of half that is 5/12.
Point snapped(Point start, Point end) {
  const int across = std::abs(end.x - start.x);
  const int down = std::abs(end.y - start.y);
  if (12 * down < 5 * across) return {end.x, start.y};
  if (12 * across < 5 * down) return {start.x, end.y};
  return squared(start, end);
}

// Each stroke starts where the last one ended, so a fast drag leaves no gaps.
class BrushGesture final : public Gesture {
 public:
  BrushGesture(Ink ink, Point start, BrushTip tip) : ink_(ink), cell_(start), tip_(tip) {}

  void move(Point cell, Modifiers) override {
    ink_.paint(Stroke{std::exchange(cell_, cell), cell, ink_.brush.radius(), tip_});
  }
  void reflect(const Reflection& reflection) override { ink_.reflection = reflection; }
  [[nodiscard]] bool pours() const override { return true; }

  // Covering again what has just been covered would only make it flicker.
  void pour() override {
    if (ink_.waits()) return;
    Ink gentle = ink_;
    gentle.covering = false;
    gentle.paint(tip());
  }

  void show(Preview& preview) const override {
    preview.brush = tip();
    preview.erasing = ink_.erasing;
  }

 private:
  [[nodiscard]] Stroke tip() const { return {cell_, cell_, ink_.brush.radius(), tip_}; }

  Ink ink_;
  Point cell_;
  BrushTip tip_;
};

class ReplaceGesture final : public Gesture {
 public:
  ReplaceGesture(Ink ink, Point start) : ink_(ink), cell_(start) {}

  void move(Point cell, Modifiers) override {
    const Stroke stroke{std::exchange(cell_, cell), cell, ink_.brush.radius()};
    if (!replaced_) replaced_ = first_met(ink_.history.world(), stroke.from, stroke.to, ink_.material());
    if (!replaced_ || replaced_ == ink_.material()) return;
    if (ink_.scatters()) return scatter(ink_.history, ink_.material(), stroke, replaced_);
    ink_.history.apply(Paint{stroke, ink_.material(), PaintOver::kOneMaterial, 100, *replaced_});
  }
  [[nodiscard]] bool pours() const override { return true; }
  void pour() override {
    if (!ink_.waits()) move(cell_, {});
  }

  void show(Preview& preview) const override {
    preview.brush = Stroke{cell_, cell_, ink_.brush.radius()};
    preview.erasing = ink_.erasing;
  }

 private:
  Ink ink_;
  Point cell_;
  std::optional<MaterialId> replaced_;
};

// It gives doses of heat or of air: by the tick where it is held, and by the distance where it is dragged. Neither
// depends on how often the pointer is reported.
class DoseGesture final : public Gesture {
 public:
  using Dose = Command (*)(Stroke, int amount);

  DoseGesture(Ink ink, Point start, Dose dose, bool taking)
      : ink_(ink), reached_(start), cell_(start), dose_(dose), taking_(taking) {
    give(start, start, kSwept / 2);
  }

  void move(Point cell, Modifiers) override {
    cell_ = cell;
    while (distance_left() >= spacing()) {
      const auto along = [&](int from, int to) { return from + (to - from) * spacing() / distance_left(); };
      sweep_to({along(reached_.x, cell.x), along(reached_.y, cell.y)});
    }
  }
  void finish() override {
    if (reached_ != cell_) sweep_to(cell_);
  }
  [[nodiscard]] bool pours() const override { return true; }
  void pour() override { give(cell_, cell_, kHeld); }
  void show(Preview& preview) const override { preview.brush = Stroke{cell_, cell_, ink_.brush.radius()}; }

 private:
  // In degrees, or in hundredths of an atmosphere.
  static constexpr int kHeld = 4;     // in a tick
  static constexpr int kSwept = 100;  // for a cell that the middle of the brush passes over

  [[nodiscard]] int spacing() const { return 2 + ink_.brush.radius() / 4; }
  [[nodiscard]] int distance_left() const {
    return std::max(std::abs(cell_.x - reached_.x), std::abs(cell_.y - reached_.y));
  }

  void sweep_to(Point cell) {
    give(std::exchange(reached_, cell), cell, kSwept * spacing() / (2 * ink_.brush.radius() + 1 + spacing()));
  }

  // There is far less room below the usual temperature and pressure than above, so taking goes at half the pace.
  void give(Point from, Point to, int amount) const {
    ink_.history.apply(dose_(Stroke{from, to, ink_.brush.radius()}, taking_ ? -amount / 2 : amount));
  }

  Ink ink_;
  Point reached_;
  Point cell_;
  Dose dose_;
  bool taking_;
};

class LineGesture final : public Gesture {
 public:
  LineGesture(Ink ink, Point start) : ink_(ink), start_(start), end_(start) {}

  void move(Point cell, Modifiers modifiers) override { end_ = modifiers.shift ? snapped(start_, cell) : cell; }
  void reflect(const Reflection& reflection) override { ink_.reflection = reflection; }
  void finish() override { ink_.paint(line()); }

  void show(Preview& preview) const override {
    preview.line = line();
    preview.erasing = ink_.erasing;
  }

 private:
  [[nodiscard]] Stroke line() const { return {start_, end_, ink_.brush.radius()}; }

  Ink ink_;
  Point start_;
  Point end_;
};

class RectangleGesture final : public Gesture {
 public:
  RectangleGesture(Ink ink, Point start) : ink_(ink), start_(start), end_(start) {}

  void move(Point cell, Modifiers modifiers) override { end_ = modifiers.shift ? squared(start_, cell) : cell; }
  void finish() override { ink_.paint(between(start_, end_)); }

  void show(Preview& preview) const override {
    preview.rectangle = between(start_, end_);
    preview.erasing = ink_.erasing;
  }

 private:
  Ink ink_;
  Point start_;
  Point end_;
};

// A click without a drag selects nothing.
class SelectGesture final : public Gesture {
 public:
  SelectGesture(Clipboard& clipboard, const Rectangle& world, Point start)
      : clipboard_(clipboard), world_(world), start_(start) {}

  void move(Point cell, Modifiers modifiers) override {
    area_ = cell == start_ ? Rectangle{}
                           : between(start_, modifiers.shift ? squared(start_, cell) : cell).clipped_to(world_);
  }
  void finish() override { clipboard_.select(area_, world_); }
  void show(Preview& preview) const override {
    preview.selection = area_.empty() ? std::nullopt : std::optional(area_);
  }

 private:
  Clipboard& clipboard_;
  Rectangle world_;
  Point start_;
  Rectangle area_;
};

// The block keeps the pointer's grip on it. Where it cannot go, it slides along whatever is in the way.
class BlockGesture final : public Gesture {
 public:
  BlockGesture(History& history, Point start) : history_(history), grip_{start.x - corner().x, start.y - corner().y} {}

  void move(Point cell, Modifiers) override {
    const Point from = corner();
    const Point to{cell.x - grip_.x, cell.y - grip_.y};
    for (const Point place : {to, Point{to.x, from.y}, Point{from.x, to.y}}) {
      if (corner() == from) history_.apply(MoveBlock{place});
    }
  }
  void show(Preview& preview) const override { preview.block = block(); }

 private:
  [[nodiscard]] const Rectangle& block() const { return *history_.world().fixtures().block; }
  [[nodiscard]] Point corner() const { return {block().left, block().top}; }

  History& history_;
  Point grip_;
};

}  // namespace

std::optional<MaterialId> first_met(const World& world, Point from, Point to, MaterialId passed) {
  std::optional<MaterialId> found;
  int nearest = 0;
  for_each_span(Stroke{from, to}, world.bounds(), [&](int y, int left, int right) {
    const Grid& grid = world.state_within({left, y, right, y + 1}).grid;
    for (int x = left; x < right; ++x) {
      const MaterialId material = grid.at(x, y).material;
      const int distance = std::abs(x - from.x) + std::abs(y - from.y);
      if (!is_matter(material) || material == passed || (found && distance >= nearest)) continue;
      found = material;
      nearest = distance;
    }
  });
  return found;
}

bool Ink::waits() const { return scatters() && history.world().tick() % (kTicksPerSecond / 4) != 0; }

void Ink::paint(Shape shape) const {
  const MaterialId id = material();
  if (scatters()) return scatter(history, id, shape);
  if (id == kAir) {
    remove_joints_under(history, shape);
    remove_fans_under(history, shape);
  }
  if (const auto* stroke = std::get_if<Stroke>(&shape))
    shape = reflection.true_image(*stroke, history.world().bounds());
  const Paint paint{std::move(shape), id, covering || id == kAir ? PaintOver::kEverything : PaintOver::kAirOnly};
  fresh != nullptr ? fresh->paint(history, paint) : history.apply(paint);
}

void Ink::fill(Point start) const {
  if (scatters() && history.world().bounds().contains(start.x, start.y)) {
    const Grid& grid = history.world().grid();
    const Bitmap region(cells_joined_to(grid, start));
    const auto inside = [&](Point cell) { return region.has(cell.x, cell.y); };
    return scatter(history, material(), start, region.box, inside, grid.at(start.x, start.y).material);
  }
  const Fill fill{start, material()};
  fresh != nullptr ? fresh->fill(history, fill) : history.apply(fill);
}

std::unique_ptr<Gesture> brush_gesture(Ink ink, Point start, BrushTip tip) {
  return std::make_unique<BrushGesture>(ink, start, tip);
}

std::unique_ptr<Gesture> replace_gesture(Ink ink, Point start) { return std::make_unique<ReplaceGesture>(ink, start); }
std::unique_ptr<Gesture> line_gesture(Ink ink, Point start) { return std::make_unique<LineGesture>(ink, start); }

std::unique_ptr<Gesture> heat_gesture(Ink ink, Point start, bool cooling) {
  const auto warm = [](Stroke stroke, int degrees) -> Command { return Warm{stroke, degrees}; };
  return std::make_unique<DoseGesture>(ink, start, warm, cooling);
}

std::unique_ptr<Gesture> pump_gesture(Ink ink, Point start, bool emptying) {
  const auto pump = [](Stroke stroke, int hundredths) -> Command { return Pump{stroke, hundredths}; };
  return std::make_unique<DoseGesture>(ink, start, pump, emptying);
}

std::unique_ptr<Gesture> rectangle_gesture(Ink ink, Point start) {
  return std::make_unique<RectangleGesture>(ink, start);
}

std::unique_ptr<Gesture> select_gesture(Clipboard& clipboard, const Rectangle& world, Point start) {
  return std::make_unique<SelectGesture>(clipboard, world, start);
}

std::unique_ptr<Gesture> block_gesture(History& history, Point start) {
  return std::make_unique<BlockGesture>(history, start);
}

}  // namespace talus
