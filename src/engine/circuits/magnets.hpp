#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/grid/shapes.hpp"

namespace talus {
struct Workplace;
}

namespace talus::circuits {

// The live cells of one material that `attracts`, and the way to the nearest from each place within their reach.
class Magnet {
 public:
  Magnet(MaterialId of, std::uint32_t attracted, int farthest) : material(of), tag(attracted), reach(farthest) {}

  // The cells lie in the world. It does nothing if they are those that it has.
  void follow(const std::vector<Rectangle>& cells, const Rectangle& world);

  [[nodiscard]] const Rectangle& area() const { return area_; }  // around all that it reaches

  [[nodiscard]] std::optional<Point> way_from(Point place) const {
    if (!area_.contains(place.x, place.y)) return std::nullopt;
    const Way way = ways_[index_of(place)];
    return way.across == kUnreached ? std::nullopt : std::optional(Point{way.across, way.down});
  }

  // Moves the loose cells within its reach towards it. Call it after the rule, which has let them fall by one.
  void attract_cells(const Workplace& place) const;

  MaterialId material;
  std::uint32_t tag;
  int reach;

 private:
  static constexpr std::int16_t kUnreached = INT16_MAX;

  struct Way {
    std::int16_t across = kUnreached;
    std::int16_t down = 0;
  };

  [[nodiscard]] std::size_t index_of(Point place) const {
    return static_cast<std::size_t>(place.y - area_.top) * area_.width() + (place.x - area_.left);
  }
  bool hop(const Workplace& place, Point& cell) const;

  std::vector<Rectangle> cells_;
  Rectangle area_;
  std::vector<Way> ways_;
  std::vector<Point> reached_;  // the nearest first
};

}  // namespace talus::circuits
