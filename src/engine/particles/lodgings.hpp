// A grain that finds no Air in sight stops hopping, and lodges. It stays a grain until there is Air that it can reach.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/grid/chunk_set.hpp"
#include "engine/particles/arena.hpp"

namespace talus::physics {

inline constexpr std::uint8_t kLodged = kAirborne;  // a grain has no other use for this bit of its cell

[[nodiscard]] inline bool lodged(const FlyingGrain& grain) { return (grain.cell.grain & kLodged) != 0; }

// Remembers which vessels are full, so that one is searched again only when it or its walls have changed.
class Lodgings {
 public:
  explicit Lodgings(const Rectangle& bounds) : stale_(bounds) {}

  // Must be told of every change that is made to the cells.
  void notice(const Rectangle& cells) {
    if (!marks_.empty()) stale_.add(cells);
  }
  void notice(const ChunkSet& chunks) {
    if (!marks_.empty()) stale_.add_all(chunks);
  }

  // Lands the first lodged grain that can reach Air, and returns whether there was one. A search may be long, so the
  // others wait for the next tick.
  bool release_one(const Arena& arena);

 private:
  void forget();
  void forget_if_changed(const Arena& arena);
  [[nodiscard]] std::optional<Point> nearest_air(const Arena& arena, Point start);

  std::vector<std::uint8_t> marks_;  // for each cell, what the searches found there; empty while no grain is lodged
  Rectangle searched_;
  ChunkSet stale_;
};

}  // namespace talus::physics
