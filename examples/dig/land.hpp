// The endless land. One world is a window on it, and the tiles that have left that are kept as snapshots of regions.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <talus/talus.hpp>
#include <utility>

#include "terrain.hpp"

namespace dig {

class Land {
 public:
  using Tiles = std::map<std::pair<int, int>, talus::Snapshot>;

  // All of it at one moment. What has not changed is shared with other moments.
  struct Moment {
    talus::Snapshot window;
    TalusPoint first_tile;
    std::shared_ptr<const Tiles> kept;
  };

  explicit Land(std::uint32_t seed);

  [[nodiscard]] talus::World& world() { return world_; }
  [[nodiscard]] const talus::World& world() const { return world_; }
  [[nodiscard]] std::uint32_t seed() const { return seed_; }

  // Where the world's top left cell lies in the land.
  [[nodiscard]] TalusPoint origin() const { return {first_tile_.x * kTile, first_tile_.y * kTile}; }

  // Scrolls by a tile if this cell of the world is far from its middle.
  void follow(TalusPoint cell);

  [[nodiscard]] Moment moment() { return {world_.snapshot(), first_tile_, kept_}; }
  void go_back_to(const Moment& moment);

 private:
  void scroll(TalusPoint tiles);
  void bring_in(TalusPoint place, const Tiles& kept);
  void make_one_ahead();
  const talus::World& untouched(TalusPoint tile);

  std::uint32_t seed_;
  talus::Materials materials_;
  talus::World world_;
  TalusPoint first_tile_{-3, -1};
  std::shared_ptr<const Tiles> kept_ = std::make_shared<Tiles>();
  std::map<std::pair<int, int>, talus::World> untouched_;  // those around the window, so that a scroll need make none
};

}  // namespace dig
