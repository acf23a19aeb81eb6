#pragma once

#include <vector>

#include "app/input/bodies/workbench.hpp"

namespace talus {

// Paints, and notes just which cells have become solid. So a loose shape takes nothing from what it overlaps.
class FreshPaint {
 public:
  void paint(History& history, const Paint& paint);
  void fill(History& history, const Fill& fill);

  // Makes bodies of them, and forgets them.
  void loosen(const Workbench& bench);

 private:
  void note(const World& world, const Shape& shape, MaterialId material,
            const std::function<bool(Point, MaterialId)>& is_fresh);

  std::vector<Shape> runs_;
};

}  // namespace talus
