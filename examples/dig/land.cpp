#include "land.hpp"

#include <iterator>

#include "sights.hpp"

namespace dig {
namespace {

constexpr TalusPoint kWindow{6, 4};  // in tiles
constexpr int kSlack = 100;          // in cells; over half a tile, so that pacing to and fro scrolls nothing

talus::World empty_world(const talus::Materials& materials, TalusPoint tiles, std::uint32_t seed) {
  TalusWorldDef def = talus_default_world_def();
  def.width = tiles.x * kTile;
  def.height = tiles.y * kTile;
  def.seed = seed;
  def.materials = materials.get();
  return talus::World(def);
}

// Calls visit(place) for each tile of the window that would lie outside it if it were moved so far.
template <typename Visit>
void for_each_tile_beyond(TalusPoint moved, const Visit& visit) {
  for (int row = 0; row < kWindow.y; ++row) {
    for (int column = 0; column < kWindow.x; ++column) {
      const TalusPoint to{column + moved.x, row + moved.y};
      if (to.x < 0 || to.x >= kWindow.x || to.y < 0 || to.y >= kWindow.y) visit(TalusPoint{column, row});
    }
  }
}

}  // namespace

Land::Land(std::uint32_t seed)
    : seed_(seed), materials_(game_materials()), world_(empty_world(materials_, kWindow, seed)) {
  for_each_tile_beyond(kWindow, [&](TalusPoint place) { bring_in(place, *kept_); });
}

void Land::follow(TalusPoint cell) {
  const auto way = [](int from_middle) { return from_middle > kSlack ? 1 : from_middle < -kSlack ? -1 : 0; };
  const TalusPoint tiles{way(cell.x - world_.width() / 2), way(cell.y - world_.height() / 2)};
  if (tiles.x != 0 || tiles.y != 0) scroll(tiles);
  make_one_ahead();
}

void Land::scroll(TalusPoint tiles) {
  auto kept = std::make_shared<Tiles>(*kept_);
  for_each_tile_beyond({-tiles.x, -tiles.y}, [&](TalusPoint place) {
    (*kept)[{first_tile_.x + place.x, first_tile_.y + place.y}] =
        world_.copy_region({place.x * kTile, place.y * kTile, kTile, kTile}).snapshot();
  });
  world_.scroll(tiles.x * kTile, tiles.y * kTile);
  first_tile_ = {first_tile_.x + tiles.x, first_tile_.y + tiles.y};
  for_each_tile_beyond(tiles, [&](TalusPoint place) { bring_in(place, *kept); });
  kept_ = std::move(kept);
}

void Land::bring_in(TalusPoint place, const Tiles& kept) {
  const TalusPoint tile{first_tile_.x + place.x, first_tile_.y + place.y};
  const auto old = kept.find({tile.x, tile.y});
  if (old == kept.end()) return world_.put_region(untouched(tile), place.x * kTile, place.y * kTile);
  talus::World region = empty_world(materials_, {1, 1}, seed_);
  region.restore(old->second);
  world_.put_region(region, place.x * kTile, place.y * kTile);
}

void Land::make_one_ahead() {
  const auto within = [&](int column, int row, int margin) {
    return column >= first_tile_.x - margin && column < first_tile_.x + kWindow.x + margin &&
           row >= first_tile_.y - margin && row < first_tile_.y + kWindow.y + margin;
  };
  for (auto made = untouched_.begin(); made != untouched_.end();) {
    const auto [column, row] = made->first;
    made = within(column, row, 1) && !within(column, row, 0) ? std::next(made) : untouched_.erase(made);
  }
  for (int row = first_tile_.y - 1; row <= first_tile_.y + kWindow.y; ++row) {
    for (int column = first_tile_.x - 1; column <= first_tile_.x + kWindow.x; ++column) {
      if (within(column, row, 0) || kept_->count({column, row}) + untouched_.count({column, row}) > 0) continue;
      untouched({column, row});
      return;
    }
  }
}

const talus::World& Land::untouched(TalusPoint tile) {
  auto made = untouched_.find({tile.x, tile.y});
  if (made != untouched_.end()) return made->second;
  made = untouched_.emplace(std::pair(tile.x, tile.y), make_ground(materials_, tile, seed_)).first;
  add_sights(made->second, tile, seed_);
  return made->second;
}

void Land::go_back_to(const Moment& moment) {
  world_.restore(moment.window);
  first_tile_ = moment.first_tile;
  kept_ = moment.kept;
}

}  // namespace dig
