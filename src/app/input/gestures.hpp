// What each tool does between a press and its release.
#pragma once

#include <algorithm>
#include <memory>

#include "app/input/toolbox.hpp"

namespace talus {

// The toolbox calls move() with the pressed cell first. It ends with finish(), or else abandon().
class Gesture {
 public:
  virtual ~Gesture() = default;

  virtual void move(Point cell, Modifiers modifiers) = 0;
  // Before its first move, if it is the image of another in a mirror.
  virtual void reflect(const Reflection& /*reflection*/) {}
  virtual void finish() {}
  virtual void abandon() {}
  [[nodiscard]] virtual bool pours() const { return false; }
  virtual void pour() {}
  virtual void pass_time(double /*seconds*/, double /*speed*/) {}
  virtual void show(Preview& preview) const = 0;
};

// What a gesture paints with. The brush and the selected material are read anew each time, so the wheel and the
// digits work in the middle of a stroke.
struct Ink {
  History& history;
  const Hotbar& hotbar;
  const Brush& brush;
  bool erasing = false;
  bool covering = false;        // paints over everything, and not only Air
  FreshPaint* fresh = nullptr;  // notes what is painted, if that is to come loose
  Reflection reflection{};      // in which it sees the pointer

  [[nodiscard]] MaterialId material() const { return erasing ? kAir : hotbar.selected(history.world().materials()); }
  // Creatures and growing tips are put down a few at a time, and a held brush waits between them.
  [[nodiscard]] bool scatters() const { return history.world().materials()[material()].roams(); }
  [[nodiscard]] bool waits() const;
  // To erase also removes the joints and fans that the shape touches.
  void paint(Shape shape) const;
  void fill(Point start) const;
};

// Both cells are inside.
[[nodiscard]] inline Rectangle between(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x) + 1, std::max(a.y, b.y) + 1};
}

// The material nearest to `from` on the line to `to`, other than Air and `passed`.
[[nodiscard]] std::optional<MaterialId> first_met(const World& world, Point from, Point to, MaterialId passed = kAir);

[[nodiscard]] std::unique_ptr<Gesture> brush_gesture(Ink ink, Point start, BrushTip tip);
[[nodiscard]] std::unique_ptr<Gesture> replace_gesture(Ink ink, Point start);
[[nodiscard]] std::unique_ptr<Gesture> heat_gesture(Ink ink, Point start, bool cooling);
[[nodiscard]] std::unique_ptr<Gesture> stir_gesture(Ink ink, Point start);
[[nodiscard]] std::unique_ptr<Gesture> wind_gesture(Ink ink, Point start);
[[nodiscard]] std::unique_ptr<Gesture> pump_gesture(Ink ink, Point start, bool emptying);
[[nodiscard]] std::unique_ptr<Gesture> line_gesture(Ink ink, Point start);
[[nodiscard]] std::unique_ptr<Gesture> rectangle_gesture(Ink ink, Point start);
[[nodiscard]] std::unique_ptr<Gesture> select_gesture(Clipboard& clipboard, const Rectangle& world, Point start);
// The world must have a block for as long as this lives.
[[nodiscard]] std::unique_ptr<Gesture> block_gesture(History& history, Point start);

}  // namespace talus
