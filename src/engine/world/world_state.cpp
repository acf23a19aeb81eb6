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

// The cells of actors, and those under walls that are kUnderWall, as y * width + x and in order.
std::vector<int> wall_cells(const WorldState& state) {
  std::vector<int> cells;
  for (const Actor& actor : state.fixtures.actors) {
    for (int y = actor.area.top; y < actor.area.bottom; ++y) {
      for (int x = actor.area.left; x < actor.area.right; ++x) {
        if (state.grid.at(x, y) != Cell{kInActor}) {
          throw std::invalid_argument("actor " + std::to_string(actor.id) + " lacks its cells");
        }
        cells.push_back(y * state.grid.width() + x);
      }
    }
  }
  for (const Wall& wall : state.particles->scene.walls) {
    physics::for_each_wall_cell(wall, state.grid.bounds(), [&](int x, int y) {
      if (state.grid.at(x, y) == Cell{kUnderWall}) cells.push_back(y * state.grid.width() + x);
    });
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

// What a cell of some material may be.
struct Allowance {
  static constexpr std::uint32_t kUnknown = 1U << 16;

  std::uint32_t forbidden = kUnknown;  // the bits of grain (second byte) that must be clear, or this for no material
  std::int16_t least = 0;              // heat
  std::int16_t most = 0;

  [[nodiscard]] std::uint32_t breach(std::uint8_t grain, std::int16_t heat) const {
    return (forbidden & (kUnknown | grain << 8)) | static_cast<std::uint32_t>(heat < least) |
           static_cast<std::uint32_t>(heat > most);
  }
};
using Allowances = std::array<Allowance, 256>;

// Plane by plane, which is many times quicker than cell by cell. A row with a wall or the block is never plain.
bool is_plainly_sound(const Grid& grid, int y, const Allowances& allowed) {
  const int width = grid.width();
  const MaterialId* materials = grid.material_row(y);
  std::uint8_t in_air = 0;
  for_each_plane(grid.planes_in_use({0, y, width, y + 1}) & kTravellingPlanes, [&](int plane) {
    const std::uint8_t* bytes = grid.row(plane, y);
    for (int x = 0; x < width; ++x) in_air |= bytes[x] & (materials[x] == kAir ? 0xff : 0);
  });
  const std::uint8_t* grains = grid.grain_row(y);
  const std::uint8_t* low = grid.row(Grid::kHeatPlane, y);
  const std::uint8_t* high = grid.row(Grid::kHeatPlane + 1, y);
  std::uint32_t wrong = in_air;
  for (int x = 0; x < width; ++x) {
    if (materials[x] == kAir) continue;
    wrong |= allowed[materials[x]].breach(grains[x], static_cast<std::int16_t>(low[x] | high[x] << 8));
  }
  return wrong == 0;
}

void check_cells(const WorldState& state) {
  const std::vector<int> walled = wall_cells(state);
  Allowances allowed{};
  for (int id = 0; id < state.materials->count(); ++id) {
    const Behaviour& behaviour = (*state.materials)[static_cast<MaterialId>(id)];
    allowed[id] = {(kChanged | (behaviour.falls ? 0U : kAirborne)) << 8, behaviour.thermal.bounded(INT16_MIN),
                   behaviour.thermal.bounded(INT16_MAX)};
  }

  const Rectangle block = state.fixtures.block.value_or(Rectangle{});
  for (int y = 0; y < state.grid.height(); ++y) {
    const bool crosses_block = y >= block.top && y < block.bottom;
    if (!crosses_block && is_plainly_sound(state.grid, y, allowed)) continue;
    for (int x = 0; x < state.grid.width(); ++x) {
      const Cell cell = state.grid.at(x, y);
      std::uint32_t wrong = allowed[cell.material].breach(cell.grain, cell.heat);
      if (cell.material == kAir) wrong = static_cast<std::uint32_t>(cell != Cell{});
      if (crosses_block && block.contains(x, y)) wrong = static_cast<std::uint32_t>(cell != Cell{kInBlock});
      if (wrong == 0 || std::binary_search(walled.begin(), walled.end(), y * state.grid.width() + x)) continue;
      throw std::invalid_argument(
          "the cell at " + std::to_string(x) + ", " + std::to_string(y) +
          (wrong >= Allowance::kUnknown ? " has an unknown material" : " has an impossible state"));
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
