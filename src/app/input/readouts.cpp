#include "app/input/readouts.hpp"

#include <cmath>
#include <cstddef>

#include "app/input/cell_states.hpp"
#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/rule/remote_stepper.hpp"

namespace talus {
namespace {

std::uint16_t cells_in(const Grid& grid, const Rectangle& chunk) {
  std::uint16_t count = 0;
  for (int y = chunk.top; y < chunk.bottom; ++y) {
    // A whole chunk's width may be read, as the world has a border, and a fixed length makes vector code.
    const MaterialId* row = grid.material_row(y) + chunk.left;
    std::uint8_t in_row = 0;
    for (int x = 0; x < kChunkWidth; ++x) in_row += is_matter(row[x]) ? 1 : 0;
    count += in_row;
  }
  return count;
}

// A particle is named only where there is nothing else to name.
std::string name_of(const WorldState& state, Point cell, MaterialId material) {
  if (meets_any(state.fixtures.actors, {cell.x, cell.y, cell.x + 1, cell.y + 1})) return "Actor";
  if (material == kNoMaterial)
    return state.fixtures.block.value_or(Rectangle{}).contains(cell.x, cell.y) ? "Block" : "Wall";
  const Particles& particles = state.particles->particles;
  for (std::size_t index = 0; material == kAir && index < particles.size(); ++index) {
    const Vector2 offset = particles.position(index) - Vector2{cell.x + 0.5F, cell.y + 0.5F};
    if (physics::square(offset) > physics::square(particles.radius[index] + 1)) continue;
    return "Particle · " + std::to_string(std::lround(physics::length(particles.velocity(index)))) + " px/s";
  }
  return state.materials->definition(material).name;
}

std::optional<BodyReadout> read_body(const World& world, Point cell) {
  const BodyId id = world.body_at(cell);
  const Body* body = id != kNoBody ? world.bodies()->find(id) : nullptr;
  if (body == nullptr) return std::nullopt;
  const auto speed = static_cast<int>(std::lround(physics::length(body->velocity)));
  return BodyReadout{body->mass, body->asleep() ? std::nullopt : std::optional(speed)};
}

}  // namespace

std::optional<CellReadout> read_cell(const World& world, Point cell) {
  if (!world.bounds().contains(cell.x, cell.y)) return std::nullopt;
  cell = creature_over(world, cell);
  const WorldState& state = world.state_within({cell.x, cell.y, cell.x + 1, cell.y + 1});
  const Cell found = state.grid.at(cell.x, cell.y);
  const MaterialTable& materials = *state.materials;
  std::optional<int> degrees;
  if (is_matter(found.material)) {
    degrees = static_cast<int>(std::lround(degrees_of(materials[found.material].thermal.felt(found.heat))));
  }
  std::optional<int> speed;
  if (found.stir != 0) {
    speed = static_cast<int>(
        std::lround(std::hypot(liquids::speed_of(found.velocity.x), liquids::speed_of(found.velocity.y))));
  }
  std::optional<AirReadout> air;
  if (found.material == kAir || (materials[found.material].fluid && !materials[found.material].pools())) {
    const AirSample sample = air_at(*state.air, cell.x, cell.y);
    const auto whole = [](float value) { return static_cast<int>(std::lround(value)); };
    const AirReadout read{whole(physics::length(sample.wind)), whole(100 * sample.pressure)};
    if (read != AirReadout{}) air = read;
    if (found.material == kAir && (air || whole(sample.degrees) != kRoomTemperature)) degrees = whole(sample.degrees);
  }
  return CellReadout{cell,
                     found.material,
                     name_of(state, cell, found.material),
                     materials[found.material].ageing_chance > 0 ? std::optional<int>(found.life) : std::nullopt,
                     found.airborne(),
                     degrees,
                     speed,
                     read_body(world, cell),
                     air,
                     states_at(world, cell)};
}

const Counts& LiveCounts::of(const World& world) {
  if (world.revision() == revision_ && world.tick() == tick_) return counts_;
  if (RemoteStepper* remote = world.remote_stepper()) {
    const Grid& grid = world.state_within({}).grid;
    counts_.chunks = chunk_columns(grid.width()) * chunk_rows(grid.height());
    counts_.cells = remote->count_filled(grid);
    bounds_ = {};
  } else {
    count_changed_chunks(world);
  }
  counts_.materials = world.materials().count() - 1;
  counts_.awake_chunks = static_cast<int>(world.awake_chunks().size());
  revision_ = world.revision();
  tick_ = world.tick();
  return counts_;
}

void LiveCounts::count_changed_chunks(const World& world) {
  const Grid& grid = world.grid();
  const int columns = chunk_columns(grid.width());
  const int rows = chunk_rows(grid.height());
  if (grid.bounds() != bounds_) {
    revision_ = 0;
    bounds_ = grid.bounds();
    counts_ = {.chunks = columns * rows};
    cells_by_chunk_.assign(counts_.chunks, 0);
  }
  for (const Rectangle& changed : world.changed_since(revision_)) {
    const int row = changed.top / kChunkHeight;
    for (int column = changed.left / kChunkWidth; column * kChunkWidth < changed.right; ++column) {
      std::uint16_t& cells = cells_by_chunk_[static_cast<std::size_t>(row) * columns + column];
      counts_.cells -= cells;
      cells = cells_in(grid, chunk_cells(column, row, bounds_));
      counts_.cells += cells;
    }
  }
}

}  // namespace talus
