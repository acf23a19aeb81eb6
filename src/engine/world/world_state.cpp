#include "engine/world/world_state.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <string>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/particles/particle_check.hpp"
#include "engine/particles/wall_map.hpp"
#include "engine/rule/dice.hpp"

namespace talus {
namespace {

// The cells under walls, as y * width + x, that are kUnderWall, in order.
std::vector<int> wall_cells(const WorldState& state) {
  std::vector<int> cells;
  for (const Wall& wall : state.particles->scene.walls) {
    physics::for_each_wall_cell(wall, state.grid.bounds(), [&](int x, int y) {
      if (state.grid.at(x, y) == Cell{kUnderWall}) cells.push_back(y * state.grid.width() + x);
    });
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

void check_cells(const WorldState& state) {
  const std::vector<int> walled = wall_cells(state);

  // For each material, the bits of life (low byte) and grain (next byte) that must be clear.
  constexpr std::uint32_t kUnknown = 1U << 16;
  std::array<std::uint32_t, 256> forbidden{};
  forbidden.fill(kUnknown);
  std::array<std::int16_t, 256> least{};  // heat
  std::array<std::int16_t, 256> most{};
  for (int id = 0; id < state.materials->count(); ++id) {
    const Behaviour& behaviour = (*state.materials)[static_cast<MaterialId>(id)];
    forbidden[id] = (kChanged | (behaviour.falls ? 0U : kAirborne)) << 8;
    least[id] = behaviour.thermal.bounded(INT16_MIN);
    most[id] = behaviour.thermal.bounded(INT16_MAX);
  }

  const Rectangle block = state.fixtures.block.value_or(Rectangle{});
  for (int y = 0; y < state.grid.height(); ++y) {
    const bool crosses_block = y >= block.top && y < block.bottom;
    for (int x = 0; x < state.grid.width(); ++x) {
      const Cell cell = state.grid.at(x, y);
      std::uint32_t wrong = forbidden[cell.material] & (kUnknown | cell.grain << 8 | cell.life);
      if (cell.heat < least[cell.material] || cell.heat > most[cell.material]) wrong |= 1;
      if (cell.material == kAir) wrong = static_cast<std::uint32_t>(cell != Cell{});
      if (crosses_block && block.contains(x, y)) wrong = static_cast<std::uint32_t>(cell != Cell{kInBlock});
      if (wrong == 0 || std::binary_search(walled.begin(), walled.end(), y * state.grid.width() + x)) continue;
      throw std::invalid_argument("the cell at " + std::to_string(x) + ", " + std::to_string(y) +
                                  (wrong >= kUnknown ? " has an unknown material" : " has an impossible state"));
    }
  }
}

void check_doors(const WorldState& state) {
  for (int y = 0; y < state.grid.height(); ++y) {
    const MaterialId* row = state.grid.row(Grid::kDoorPlane, y);
    if (std::accumulate(row, row + state.grid.width(), kAir, std::bit_or<>()) == kAir) continue;
    for (int x = 0; x < state.grid.width(); ++x) {
      if (row[x] == kAir || (row[x] < state.materials->count() && state.materials->agents().wiring(row[x]).opens))
        continue;
      throw std::invalid_argument("the door at " + std::to_string(x) + ", " + std::to_string(y) +
                                  " is of no material that opens");
    }
  }
}

}  // namespace

void check_state(const WorldState& state) {
  if (!state.materials) throw std::invalid_argument("a world needs materials");
  state.fixtures.check(state.grid.bounds(), state.materials->count());
  if (state.particles.used()) physics::check_particles(*state.particles, state.grid, *state.materials);
  check_cells(state);
  check_doors(state);
  check_air(*state.air, state.grid.bounds());
  check_bodies(*state.bodies, state.grid, *state.materials);
}

std::vector<std::int64_t> census(const WorldState& state) {
  std::vector<std::int64_t> counts(256);
  for (int y = 0; y < state.grid.height(); ++y) {
    const MaterialId* row = state.grid.material_row(y);
    // Run by run: adding to one count cell after cell would make each addition wait for the last.
    for (int x = 0; x < state.grid.width();) {
      const int start = x;
      while (x < state.grid.width() && row[x] == row[start]) ++x;
      counts[row[start]] += x - start;
    }
  }
  for (const FlyingGrain& grain : state.particles->grains) ++counts[grain.cell.material];
  count_waiting_cells(*state.bodies, counts);
  counts.resize(state.materials->count());
  return counts;
}

Clipping copy_of(const WorldState& state, const Rectangle& area) {
  const Rectangle inside = area.clipped_to(state.grid.bounds());
  if (inside.empty()) return {0, 0, {}, state.materials};
  Clipping clipping{inside.width(), inside.height(), {}, state.materials, recipe_of(*state.bodies, inside)};
  clipping.cells.reserve(static_cast<std::size_t>(inside.width()) * inside.height());
  for (int y = inside.top; y < inside.bottom; ++y) {
    for (int x = inside.left; x < inside.right; ++x) {
      const MaterialId door = state.grid.door(x, y);
      const Cell cell = door != kAir ? state.materials->create(door, 0, mix(x + y * kMaxSide)) : state.grid.at(x, y);
      clipping.cells.push_back(is_matter(cell.material) ? cell : Cell{});
    }
  }
  return clipping;
}

}  // namespace talus
