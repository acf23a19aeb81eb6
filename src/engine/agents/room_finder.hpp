#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/agents/workplace.hpp"

namespace talus {

// Finds where loose cells meet Air, through as many of them as lie in the way. It tries the highest first. A search
// goes on from where it stopped, and gives each cell of Air once, so that many cells come out as a layer.
class RoomFinder {
 public:
  using Passable = std::function<bool(Point)>;

  struct Edge {
    Point last;  // that was passed
    Point air;
  };

  explicit RoomFinder(const Rectangle& world) : width_(world.right), owners_(cells_in(world)) {}

  // Ends all searches.
  void forget();

  // The search that has passed a cell, or else a new one from there.
  [[nodiscard]] int search_from(Point start);
  // A new one from all these, none of which any has passed.
  [[nodiscard]] int search_from(const std::vector<Point>& starts);

  // None once it has passed some thousands of cells, or all that it can.
  [[nodiscard]] std::optional<Edge> next(int search, const Workplace& place, const Passable& passable);

 private:
  struct Search {
    std::vector<Point> frontier;  // a heap
    int budget = 0;
  };

  static std::size_t cells_in(const Rectangle& world) { return static_cast<std::size_t>(world.right) * world.bottom; }
  [[nodiscard]] std::uint8_t& owner(Point place) {
    return owners_[static_cast<std::size_t>(place.y) * width_ + place.x];
  }
  void claim(Point place, int search);

  int width_;
  std::vector<std::uint8_t, PlaneAllocator<std::uint8_t>> owners_;  // one more than the search
  std::vector<Point> claimed_;
  std::vector<Search> searches_;
};

}  // namespace talus
