#pragma once

#include "engine/air/host.hpp"
#include "engine/air/layout.hpp"
#include "engine/work_sharer.hpp"

namespace talus::air {

// Moves the air itself: that of the tiles that are awake, and of those around them.
class Flow {
 public:
  Flow(AirState& state, const Rectangle& world, const Kernels& kernels, WorkSharer sharer);

  [[nodiscard]] float& at(AirState::Plane plane, Point block) { return *state_.planes.at(plane, block.x, block.y); }

  [[nodiscard]] const FloatPlanes& planes() const { return state_.planes; }

  // Learns from the state which tiles are awake, and adds those that are not blank to `kept`.
  void take_stock(ChunkSet* kept = nullptr);

  // Call this before changing a block.
  void wake(Layout& layout, Tile tile);
  void wake_block(Layout& layout, Point block) {
    const Tile tile{block.x / kTileWidth, block.y / kTileHeight};
    if (state_.tiles[state_.index_of(tile.column, tile.row)] != AirState::Tile::kAwake) wake(layout, tile);
  }

  void add_pressure(Layout& layout, Point block, float atmospheres);

  // Sets the speed through each face of the blocks that a span of cells lies in, in cells a second.
  void hold(Layout& layout, const Rectangle& cells, Point velocity);

  // Lets the air follow what has happened to the cells of these chunks.
  void follow_cells(Layout& layout, const ChunkSet& changed);

  void step(Layout& layout, const Host& host);

  [[nodiscard]] const ChunkSet& awake() const { return awake_; }
  [[nodiscard]] const ChunkSet& warm() const { return warm_; }  // or cold, by more than kLeastWarmth
  [[nodiscard]] bool any_awake() const { return any_awake_; }

  // Of the last step: the tiles that it took in hand, and those in which the pressure could break a wall.
  [[nodiscard]] const std::vector<Tile>& stepped() const { return tiles_; }
  [[nodiscard]] const std::vector<Tile>& strained() const { return strained_; }

 private:
  struct Gift {
    Point block;
    float pressure = 0;
  };

  void set(Layout& layout, Tile tile, AirState::Tile kind);
  void end_surge(Tile tile);
  void empty_block(Layout& layout, Point block, unsigned before);
  void fill_block(Layout& layout, Point block);
  void open_to_sky(Layout& layout, Tile tile, Vector2 wind);
  void hold_fans(Layout& layout, const Host& host);

  template <typename Work>
  void for_each_run(int cost, const Work& work);

  AirState& state_;
  Rectangle world_;
  Kernels kernels_;
  WorkSharer sharer_;
  FloatPlanes spare_;
  ChunkSet awake_;
  ChunkSet warm_;
  ChunkSet around_;
  bool any_awake_ = false;
  int kept_ = 0;
  std::vector<std::uint32_t> versions_;  // of the layout around each tile, when it was last compared
  std::vector<Tile> tiles_;
  std::vector<Run> runs_;
  std::vector<std::uint8_t> found_;
  std::vector<Tile> strained_;
  std::vector<Gift> gifts_;
  std::vector<Point> emptied_;
};

}  // namespace talus::air
