#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/air/site.hpp"

namespace talus::air {

// The wind moves the light cells of the tiles that are awake.
class Carrier {
 public:
  Carrier(const Rectangle& world, const MaterialTable& materials, const Kernels& kernels);

  void run(const Site& site);

 private:
  // A place in a tile, and above that the length of its step.
  using Move = std::uint16_t;
  static int length_of(Move move) { return move / kTileCells; }
  static Point start_of(Move move, Tile tile) {
    return {tile.column * kChunkWidth + move % kChunkWidth, tile.row * kChunkHeight + move % kTileCells / kChunkWidth};
  }

  // The moves of one tile that go one way.
  struct Batch {
    Tile tile;
    std::size_t first = 0;
    std::size_t end = 0;
    int longest = 0;
    unsigned rows = 0;  // a bit for each in which a move starts
  };
  struct Queue {
    std::vector<Move> moves;
    std::vector<Batch> batches;
  };

  // A move that has been made, between places in a plane.
  struct Hop {
    int from = 0;
    int to = 0;
    std::uint8_t lifted = 0;
  };

  void cover(const MaterialTable& materials, int among);
  void plan(const Site& site, Tile tile, bool across);
  template <int kWay>
  void shift(const Site& site, const Batch& batch, bool across);

  // These two move only the materials. They list what they do from `hop` on, and return the end of that.
  template <int kWay>
  Hop* shift_within(const Site& site, const Batch& batch, bool across, Hop* hop);
  Hop* shift_near_edge(const Site& site, Point from, int length, Point way, Hop* hop);
  void bring_rest(const Site& site, std::span<const Hop> hops) const;

  Kinds drags_;
  Kernels kernels_;
  std::array<std::uint8_t, 256> passes_{};  // 1 for what a cell can go through
  std::array<std::uint8_t, 256> lifted_{};  // what a move adds to the grain
  bool any_anchor_ = false;
  PlaneSet planes_ = 0;          // in which a light cell may have anything
  std::array<Queue, 2> queues_;  // backwards, and forwards
  std::vector<Hop> hops_;
  ChunkSet moved_;
};

}  // namespace talus::air
