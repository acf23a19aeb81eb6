#include "engine/air/flow.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include "engine/circuits/drive.hpp"

namespace talus::air {
namespace {

// At the world's rim the sky takes this share of the pressure in each tick. With all of it, or none, a wave would echo.
constexpr float kVented = 0.6F;
constexpr float kAired = 0.9F;  // the share of its warmth and staleness that stays there

constexpr std::array<Point, 4> kSides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

int touching(unsigned own, unsigned other, Point side) {
  if (side.x != 0) return side.x < 0 ? touching_across(other, own) : touching_across(own, other);
  return side.y < 0 ? touching_down(other, own) : touching_down(own, other);
}

}  // namespace

Flow::Flow(AirState& state, const Rectangle& world, const Kernels& kernels, WorkSharer sharer)
    : state_(state),
      world_(world),
      kernels_(kernels),
      sharer_(std::move(sharer)),
      spare_(kSpares, state.columns * kTileWidth, state.rows * kTileHeight),
      awake_(world),
      warm_(world),
      around_(world),
      versions_(state.tiles.size()) {
  take_stock();
}

void Flow::take_stock(ChunkSet* kept) {
  awake_.for_each([this](int column, int row) { end_surge({column, row}); });
  awake_.clear();
  warm_.clear();
  any_awake_ = false;
  kept_ = 0;
  for (int row = 0; row < state_.rows; ++row) {
    for (int column = 0; column < state_.columns; ++column) {
      if (state_.blank(column, row)) continue;
      ++kept_;
      versions_[state_.index_of(column, row)] = 0;
      if (kept != nullptr) kept->add_one(column, row);
      if (state_.tiles[state_.index_of(column, row)] != AirState::Tile::kAwake) continue;
      awake_.assign(column, row, true);
      any_awake_ = true;
      for (int block = 0; block < kTileWidth * kTileHeight; ++block) {
        const Point place{column * kTileWidth + block % kTileWidth, row * kTileHeight + block / kTileWidth};
        if (std::abs(at(AirState::kWarmth, place)) > kLeastWarmth) warm_.add_one(column, row);
      }
    }
  }
}

void Flow::end_surge(Tile tile) {
  for (int y = 0; y < kTileHeight; ++y) std::fill_n(spare_.at(kSurge, tile.left(), tile.top() + y), kTileWidth, 0.0F);
}

void Flow::set(Layout& layout, Tile tile, AirState::Tile kind) {
  const std::size_t index = state_.index_of(tile.column, tile.row);
  const AirState::Tile before = std::exchange(state_.tiles[index], kind);
  any_awake_ = any_awake_ || kind == AirState::Tile::kAwake;
  if (before == kind) return;
  awake_.assign(tile.column, tile.row, kind == AirState::Tile::kAwake);
  if (kind == AirState::Tile::kBlank) --kept_;
  if (before != AirState::Tile::kBlank) return;
  ++kept_;
  state_.seen[index] = layout.seen(tile);
}

void Flow::wake(Layout& layout, Tile tile) { set(layout, tile, AirState::Tile::kAwake); }

void Flow::add_pressure(Layout& layout, Point block, float atmospheres) {
  wake_block(layout, block);
  float& pressure = at(AirState::kPressure, block);
  pressure =
      rounded(std::clamp<float>(pressure + atmospheres, std::min(pressure, -1.0F), kMostPressure), AirState::kPressure);
}

void Flow::hold(Layout& layout, const Rectangle& cells, Point velocity) {
  const auto speed = [](int along) {
    return rounded(speed_of(static_cast<float>(std::clamp(along, -kTopWind, kTopWind))), AirState::kAcross);
  };
  const Rectangle blocks{cells.left / kBlock, cells.top / kBlock, (cells.right - 1) / kBlock + 1,
                         (cells.bottom - 1) / kBlock + 1};
  for (int y = blocks.top; y <= blocks.bottom; ++y) {
    for (int x = blocks.left; x <= blocks.right; ++x) {
      const unsigned room = layout.room_of({x, y});
      const bool across = y < blocks.bottom && touching_across(layout.room_of({x - 1, y}), room) > 0;
      const bool down = x < blocks.right && touching_down(layout.room_of({x, y - 1}), room) > 0;
      if (across || down) wake_block(layout, {x, y});
      if (across) at(AirState::kAcross, {x, y}) = speed(velocity.x);
      if (down) at(AirState::kDown, {x, y}) = speed(velocity.y);
    }
  }
}

// New air has no pressure, so that what a piston leaves is filled from behind it. It is as warm and as stale as the air
// that it touches.
void Flow::fill_block(Layout& layout, Point block) {
  for (const Point side : kSides) {
    const Point beyond{block.x + side.x, block.y + side.y};
    if (touching(layout.room_of(block), layout.room_of(beyond), side) == 0) continue;
    for (const AirState::Plane plane : {AirState::kWarmth, AirState::kSpent}) {
      if (std::abs(at(plane, beyond)) > std::abs(at(plane, block))) at(plane, block) = at(plane, beyond);
    }
  }
}

// Air that has gone leaves any excess of pressure to the air that it touched.
void Flow::empty_block(Layout& layout, Point block, unsigned before) {
  const float pressure = std::exchange(at(AirState::kPressure, block), 0);
  at(AirState::kWarmth, block) = at(AirState::kSpent, block) = 0;
  emptied_.push_back(block);
  const std::size_t first_gift = gifts_.size();
  for (const Point side : kSides) {
    const Point beyond{block.x + side.x, block.y + side.y};
    if (pressure > 0 && touching(before, layout.room_of(beyond), side) > 0) gifts_.push_back({beyond, pressure});
  }
  for (std::size_t gift = first_gift; gift < gifts_.size(); ++gift)
    gifts_[gift].pressure /= static_cast<float>(gifts_.size() - first_gift);
}

void Flow::follow_cells(Layout& layout, const ChunkSet& changed) {
  if (kept_ == 0) return;
  around_.clear();
  around_.add_around(changed);
  around_.for_each([&](int column, int row) {
    if (state_.blank(column, row)) return;
    const Tile tile{column, row};
    AirState::Seen& seen = state_.seen[state_.index_of(column, row)];
    const std::uint32_t version = layout.version_around(tile);
    if (std::exchange(versions_[state_.index_of(column, row)], version) == version) return;
    const AirState::Seen now = layout.seen(tile);
    if (now == seen) return;
    wake(layout, tile);
    for (int index = 0; index < kTileWidth * kTileHeight; ++index) {
      if (seen.rooms[index] == now.rooms[index] || (seen.rooms[index] & now.rooms[index]) != 0) continue;
      empty_block(layout, {tile.left() + index % kTileWidth, tile.top() + index / kTileWidth}, seen.rooms[index]);
    }
    seen = now;
  });
  for (const auto& [block, pressure] : gifts_) add_pressure(layout, block, pressure);
  for (const Point block : emptied_) fill_block(layout, block);
  gifts_.clear();
  emptied_.clear();
}

// The sides and the top are open sky, through which the wind comes and goes.
void Flow::open_to_sky(Layout& layout, Tile tile, Vector2 wind) {
  const auto vent = [&](Point block, unsigned edge, float inflow) {
    if ((layout.room_of(block) & edge) == 0) return;
    float& pressure = at(AirState::kPressure, block);
    pressure = rounded(std::max((pressure + inflow) * (1 - kVented), -1.0F), AirState::kPressure);
    *spare_.at(kSurge, block.x, block.y) = 0;
    for (const AirState::Plane plane : {AirState::kWarmth, AirState::kSpent})
      at(plane, block) = rounded(at(plane, block) * kAired, plane);
  };
  const int last = world_.right - 1;
  for (int y = tile.top(); y < tile.top() + kTileHeight; ++y) {
    if (tile.column == 0) vent({0, y}, 0x1111, wind.x);
    if (tile.column == state_.columns - 1) vent({last / kBlock, y}, 0x1111U << last % kBlock, -wind.x);
  }
  for (int x = tile.left(); tile.row == 0 && x < tile.left() + kTileWidth; ++x) vent({x, 0}, 15, 0);
}

void Flow::hold_fans(Layout& layout, const Host& host) {
  for (const Fan& fan : host.fixtures.fans) {
    if (!fan.timing.includes(host.dice.tick())) continue;
    const bool wired = (host.reach.agency & kDrives) != 0;
    if (!wired || !circuits::is_cut_off(fan, host.grid, host.materials, host.fetch)) {
      hold(layout, fan.area, {fan.across, fan.down});
    }
  }
  const int wind = host.fixtures.wind;
  if (wind == 0) return;
  const int upwind = wind > 0 ? 0 : world_.right - 1;
  hold(layout, {upwind, 0, upwind + 1, world_.bottom}, {wind, 0});
}

// `cost` is of one tile, in rough nanoseconds.
template <typename Work>
void Flow::for_each_run(int cost, const Work& work) {
  sharer_.share(runs_.size(), tiles_.size() * cost, [&](std::size_t index) { work(runs_[index]); });
}

void Flow::step(Layout& layout, const Host& host) {
  hold_fans(layout, host);
  tiles_.clear();
  strained_.clear();
  if (!any_awake_) return;
  around_.clear();
  around_.add_around(awake_);
  if (host.fixtures.wind != 0) around_.add(world_);
  runs_.clear();
  around_.for_each([this](int column, int row) {
    if (tiles_.empty() || tiles_.back().row != row || tiles_.back().column != column - 1)
      runs_.push_back({{column, row}});
    ++runs_.back().count;
    tiles_.push_back({column, row});
  });
  for (const Tile tile : tiles_) layout.open_faces(tile, spare_);

  FloatPlanes& planes = state_.planes;
  if (host.dice.tick() % kAdvectionPeriod == 0) {
    for_each_run(150, [&](Run run) { kernels_.advect(planes, spare_, run); });
    for_each_run(20, [&](Run run) { kernels_.adopt(planes, spare_, run); });
  }
  for_each_run(30, [&](Run run) { kernels_.compress(planes, spare_, run); });
  const Vector2 wind{speed_of(static_cast<float>(host.fixtures.wind)), 0};
  for (const Tile tile : tiles_) {
    if (tile.row == 0 || tile.column == 0 || tile.column == state_.columns - 1) open_to_sky(layout, tile, wind);
  }

  // The wind makes up for what its own speed would lose.
  const Vector2 push{wind.x * kDrag + std::clamp(wind.x, -kFriction, kFriction), 0};
  const float strain = least_strain(host.materials.least_strength());
  found_.resize(state_.tiles.size());
  for_each_run(60, [&](Run run) {
    kernels_.accelerate(planes, spare_, run, push);
    for (Tile tile = run.first; tile.column < run.first.column + run.count; ++tile.column) {
      found_[state_.index_of(tile.column, tile.row)] =
          static_cast<std::uint8_t>(kernels_.review(planes, spare_, tile, strain));
    }
  });

  any_awake_ = false;
  for (const Tile tile : tiles_) {
    const int found = found_[state_.index_of(tile.column, tile.row)];
    warm_.assign(tile.column, tile.row, (found & kWarms) != 0);
    if ((found & kStrains) != 0) strained_.push_back(tile);
    if ((found & kStirs) != 0) {
      wake(layout, tile);
      continue;
    }
    set(layout, tile, (found & kPresses) != 0 ? AirState::Tile::kAsleep : AirState::Tile::kBlank);
    end_surge(tile);
  }
}

}  // namespace talus::air
