#include "engine/world/world_state.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "engine/particles/particle_check.hpp"
#include "engine/particles/wall_map.hpp"

namespace talus {
namespace {

bool lies_within(const Rectangle& area, const Grid& grid) {
  return !area.empty() && area.clipped_to(grid.bounds()) == area;
}

void check_place_and_time(const std::string& name, const Rectangle& area, const Timing& timing, const Grid& grid) {
  if (!lies_within(area, grid)) throw std::invalid_argument(name + " does not lie within the world");
  if (timing.start < 0 || timing.duration < 0 || timing.period < 0) {
    throw std::invalid_argument(name + " has a negative time");
  }
}

void check_currents(const WorldState& state) {
  int number = 0;
  for (const Current& current : state.fixtures.currents) {
    const std::string name = "current " + std::to_string(++number);
    check_place_and_time(name, current.area, current.timing, state.grid);
    const auto too_long = [](int hop) { return hop < -Current::kLongestHop || hop > Current::kLongestHop; };
    if (too_long(current.across) || too_long(current.down) || too_long(current.spread) || current.spread < 0) {
      throw std::invalid_argument(name + " has a hop out of range");
    }
    if (current.chance < 0 || current.chance > 100) throw std::invalid_argument(name + " has a chance out of range");
  }
}

void check_fixtures(const WorldState& state) {
  int number = 0;
  for (const Spawner& spawner : state.fixtures.spawners) {
    const std::string name = "spawner " + std::to_string(++number);
    check_place_and_time(name, spawner.area, spawner.timing, state.grid);
    if (spawner.material == kAir || spawner.material >= state.materials->count()) {
      throw std::invalid_argument(name + " has an unknown material");
    }
    if (spawner.chance < 0 || spawner.chance > Spawner::kCertain) {
      throw std::invalid_argument(name + " has a chance out of range");
    }
  }
  check_currents(state);
  if (state.fixtures.block && !lies_within(*state.fixtures.block, state.grid)) {
    throw std::invalid_argument("the block does not lie within the world");
  }
}

// The cells under walls, as y * width + x, that are kEdge, in order.
std::vector<int> wall_cells(const WorldState& state) {
  std::vector<int> cells;
  for (const Wall& wall : state.particles->scene.walls) {
    physics::for_each_wall_cell(wall, state.grid.bounds(), [&](int x, int y) {
      if (state.grid.at(x, y) == Cell{kEdge}) cells.push_back(y * state.grid.width() + x);
    });
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

}  // namespace

void check_state(const WorldState& state) {
  if (!state.materials) throw std::invalid_argument("a world needs materials");
  check_fixtures(state);
  if (state.particles.used()) physics::check_particles(*state.particles, state.grid, *state.materials);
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
    if (id == kAir) continue;
    least[id] = behaviour.thermal.bounded(INT16_MIN);
    most[id] = behaviour.thermal.bounded(INT16_MAX);
  }
  forbidden[kAir] = 0xffff;

  const Rectangle block = state.fixtures.block.value_or(Rectangle{});
  for (int y = 0; y < state.grid.height(); ++y) {
    const bool crosses_block = y >= block.top && y < block.bottom;
    for (int x = 0; x < state.grid.width(); ++x) {
      const Cell cell = state.grid.at(x, y);
      std::uint32_t wrong = forbidden[cell.material] & (kUnknown | cell.grain << 8 | cell.life);
      if (cell.heat < least[cell.material] || cell.heat > most[cell.material]) wrong |= 1;
      if (crosses_block && block.contains(x, y)) wrong = cell == Cell{kEdge, 0, 0} ? 0 : 1;
      if (wrong == 0 || std::binary_search(walled.begin(), walled.end(), y * state.grid.width() + x)) continue;
      throw std::invalid_argument("the cell at " + std::to_string(x) + ", " + std::to_string(y) +
                                  (wrong >= kUnknown ? " has an unknown material" : " has an impossible state"));
    }
  }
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
  counts.resize(state.materials->count());
  return counts;
}

Clipping copy_of(const WorldState& state, const Rectangle& area) {
  const Rectangle inside = area.clipped_to(state.grid.bounds());
  if (inside.empty()) return {0, 0, {}, state.materials};
  Clipping clipping{inside.width(), inside.height(), {}, state.materials};
  clipping.cells.reserve(static_cast<std::size_t>(inside.width()) * inside.height());
  for (int y = inside.top; y < inside.bottom; ++y) {
    for (int x = inside.left; x < inside.right; ++x) {
      const Cell cell = state.grid.at(x, y);
      clipping.cells.push_back(cell.material == kEdge ? Cell{} : cell);
    }
  }
  return clipping;
}

}  // namespace talus
