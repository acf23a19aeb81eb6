// The block that a player drags through the grains.
#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/liquids/motion.hpp"
#include "engine/world/edits.hpp"
#include "engine/world/room.hpp"

namespace talus {
namespace {

// The liquid around the block takes on its speed, as though the block had come this far in a sixtieth of a second.
void make_waves(WorldState& state, const Rectangle& from, const Rectangle& to, const ChangeListener& changed) {
  constexpr int kReach = 2 * liquids::kBlock;
  static constexpr int kFastestPush = 360;
  const auto velocity = [](int cells) {
    return liquids::velocity_of(std::clamp(60 * cells, -kFastestPush, kFastestPush));
  };
  const Rectangle around = to.grown(kReach).clipped_to(state.grid.bounds());
  bool any = false;
  const auto push_out = [&](Point place, Point way) {
    for (; around.contains(place.x, place.y); place = {place.x + way.x, place.y + way.y}) {
      if ((*state.materials)[state.grid.material_row(place.y)[place.x]].fixed()) return;
      any |= liquids::drag_along(state.grid, *state.materials, place.x, place.y, velocity(to.left - from.left),
                                 velocity(to.top - from.top), 128);
    }
  };
  for (int x = to.left; x < to.right; ++x) {
    push_out({x, to.top - 1}, {0, -1});
    push_out({x, to.bottom}, {0, 1});
  }
  for (int y = to.top; y < to.bottom; ++y) {
    push_out({to.left - 1, y}, {-1, 0});
    push_out({to.right, y}, {1, 0});
  }
  if (any) changed(around);
}

}  // namespace

void place_block(WorldState& state, const Rectangle& block) {
  if (state.fixtures.block) state.grid.fill(*state.fixtures.block, {});
  const Rectangle inside = block.clipped_to(state.grid.bounds());
  state.fixtures.block.reset();
  if (inside.empty()) return;
  state.grid.fill(inside, {kInBlock});
  state.fixtures.block = inside;
}

Rectangle goal_of(const MoveBlock& move, const WorldState& state) {
  TALUS_ASSERT(state.fixtures.block.has_value());
  const Rectangle from = *state.fixtures.block;
  const int left = std::clamp(move.top_left.x, 0, state.grid.width() - from.width());
  const int top = std::clamp(move.top_left.y, 0, state.grid.height() - from.height());
  return {left, top, left + from.width(), top + from.height()};
}

void perform(const MoveBlock& move, WorldState& state, const ChangeListener& changed) {
  if (!state.fixtures.block) return;
  const Rectangle from = *state.fixtures.block;
  const Rectangle to = goal_of(move, state);
  if (to == from || meets_any(state.fixtures.actors, to)) return;

  std::vector<Cell> grains;
  std::vector<Cell> drops;  // of liquids with inertia, which pile up ahead if they can
  for (int y = to.top; y < to.bottom; ++y) {
    for (int x = to.left; x < to.right; ++x) {
      const Cell cell = state.grid.at(x, y);
      if (!is_matter(cell.material)) continue;
      if ((*state.materials)[cell.material].fixed()) return;
      ((*state.materials)[cell.material].inertia ? drops : grains).push_back(cell);
    }
  }
  const std::vector<Point> air = nearest_room(state, from, to, grains.size() + drops.size());
  if (air.size() < grains.size() + drops.size()) return;

  place_block(state, to);
  changed(from);
  changed(to);
  const auto put = [&](const std::vector<Cell>& cells, std::span<const Point> places) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const auto [x, y] = places[index];
      TALUS_ASSERT(state.grid.at(x, y) == Cell{});
      state.grid.set(x, y, cells[index]);
      changed({x, y, x + 1, y + 1});
    }
  };
  put(grains, air);
  if (!drops.empty()) {
    const std::vector<Point> ahead = nearest_room(state, from, to, drops.size(), {.ahead = true});
    put(drops, ahead.size() == drops.size() ? std::span(ahead) : std::span(air).subspan(grains.size()));
  }
  make_waves(state, from, to, changed);
}

}  // namespace talus
