#include "arranging/regions.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "arranging/piece.hpp"
#include "engine/air/air_state.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/world/difference.hpp"
#include "engine/world/room.hpp"

namespace talus {
namespace {

// Its pockets are found again within a few ticks, by the pressure that they still have.
AirState scrolled_air(const AirState& air, const Rectangle& world, Point tiles) {
  AirState moved(world);
  for (int row = std::max(0, -tiles.y); row < std::min(air.rows, air.rows - tiles.y); ++row) {
    for (int column = std::max(0, -tiles.x); column < std::min(air.columns, air.columns - tiles.x); ++column) {
      const Point from{column + tiles.x, row + tiles.y};
      if (air.blank(from.x, from.y)) continue;
      moved.tiles[moved.index_of(column, row)] = air.tiles[air.index_of(from.x, from.y)];
      moved.seen[moved.index_of(column, row)] = air.seen[air.index_of(from.x, from.y)];
      for (int plane = 0; plane < AirState::kPlanes; ++plane) {
        for (int y = 0; y < AirState::kTileHeight; ++y) {
          std::copy_n(air.planes.at(plane, from.x * AirState::kTileWidth, from.y * AirState::kTileHeight + y),
                      AirState::kTileWidth,
                      moved.planes.at(plane, column * AirState::kTileWidth, row * AirState::kTileHeight + y));
        }
      }
    }
  }
  return moved;
}

// In the nearest Air, and of that in the lowest. Returns whether there was any.
bool land_in(Clipping& clipping, Cell grain, Point start) {
  const Rectangle bounds{0, 0, clipping.width, clipping.height};
  for (int reach = 0; reach <= std::max(clipping.width, clipping.height); ++reach) {
    for (int y = start.y + reach; y >= start.y - reach; --y) {
      const int stride = std::abs(y - start.y) == reach ? 1 : 2 * reach;
      for (int x = start.x - reach; x <= start.x + reach; x += stride) {
        if (!bounds.contains(x, y)) continue;
        Cell& cell = clipping.cells[static_cast<std::size_t>(y) * clipping.width + x];
        if (cell.material != kAir) continue;
        cell = grain;
        return true;
      }
    }
  }
  return false;
}

// The region's flying grains land, and its loose cells make way for the block and the actors that stand there.
// Returns those for which it has no Air.
std::vector<Cell> settle(Clipping& clipping, const WorldState& region, const Fixtures& fixtures, Point top_left) {
  std::vector<Rectangle> covered{fixtures.block.value_or(Rectangle{})};
  for (const Actor& actor : fixtures.actors) covered.push_back(actor.area);
  std::vector<std::pair<Cell, Point>> homeless;
  for (const Rectangle& area : covered) {
    const Rectangle part = shifted(area, {-top_left.x, -top_left.y}).clipped_to(region.grid.bounds());
    for (int y = part.top; y < part.bottom; ++y) {
      for (int x = part.left; x < part.right; ++x) {
        const Cell cell =
            std::exchange(clipping.cells[static_cast<std::size_t>(y) * clipping.width + x], Cell{kNoMaterial});
        if (cell.material != kAir && !(*region.materials)[cell.material].fixed())
          homeless.emplace_back(cell, Point{x, y});
      }
    }
  }
  for (const FlyingGrain& grain : region.particles->grains) {
    homeless.emplace_back(grain.cell, Point{static_cast<int>(grain.position.x), static_cast<int>(grain.position.y)});
  }
  std::vector<Cell> left_over;
  for (const auto& [cell, place] : homeless) {
    if (!left_over.empty() || !land_in(clipping, cell, place)) left_over.push_back(cell);
  }
  return left_over;
}

// Puts a region's cells in the nearest Air round its area.
std::vector<Command> commands_to_spill(std::vector<Cell> cells, const WorldState& region, const Rectangle& area,
                                       const World& world) {
  std::erase_if(cells,
                [&](Cell cell) { return !world.materials().find(region.materials->definition(cell.material).name); });
  if (cells.empty()) return {};
  const std::vector<Point> room =
      nearest_room(world.state(), area, area, cells.size(), {.lowest_first = true, .in_doorways = false});
  if (room.size() < cells.size()) {
    throw std::invalid_argument("neither the region nor the world round it has Air for the cells that must make way");
  }
  std::vector<Command> commands;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Clipping one{1, 1, {cells[index]}, region.materials};
    commands.emplace_back(Paste{std::make_shared<const Clipping>(one), room[index]});
  }
  return commands;
}

// The parts of `whole` that lie above, below and to each side of an area which it meets.
std::vector<Rectangle> parts_around(const Rectangle& area, const Rectangle& whole) {
  const Rectangle hole = area.clipped_to(whole);
  std::vector<Rectangle> parts{{whole.left, whole.top, whole.right, hole.top},
                               {whole.left, hole.bottom, whole.right, whole.bottom},
                               {whole.left, hole.top, hole.left, hole.bottom},
                               {hole.right, hole.top, whole.right, hole.bottom}};
  std::erase_if(parts, [](const Rectangle& part) { return part.empty(); });
  return parts;
}

// Its spawners, currents and fans keep only what lies outside the area.
Fixtures cut_back(Fixtures fixtures, const Rectangle& area) {
  for_each_list(fixtures, [&](auto& list) {
    for (auto fixture : std::exchange(list, {})) {
      const Rectangle whole = fixture.area;
      for (const Rectangle& part : whole.meets(area) ? parts_around(area, whole) : std::vector{whole}) {
        fixture.area = part;
        list.push_back(fixture);
      }
    }
  });
  return fixtures;
}

// Likewise for the walls.
std::vector<Command> commands_to_cut_walls(const World& world, const Rectangle& area) {
  std::vector<Command> commands;
  for (const Wall& wall : world.particles()->scene.walls) {
    ParticleScene alone;
    alone.walls.push_back(wall);
    if (shifted_within(alone, {}, area).walls.empty()) continue;
    commands.emplace_back(RemoveItem{wall.id});
    for (const Rectangle& part : parts_around(area, world.bounds())) {
      for (Wall stretch : shifted_within(alone, {}, part).walls) {
        stretch.id = 0;
        commands.emplace_back(PutWall{std::move(stretch)});
      }
    }
  }
  return commands;
}

// The world's, but with the region's discs in place of all that flies in the area. Nothing if they would be the same.
std::optional<ParticleBox> with_discs_of(const ParticleState& region, const Rectangle& area, const World& world) {
  const auto inside = [&](Vector2 place) { return owns(area, place, world.bounds()); };
  const ParticleState& old = *world.particles();
  Particles discs;
  for (std::size_t index = 0; index < old.particles.size(); ++index) {
    if (!inside(old.particles.position(index))) add_disc(discs, old.particles, index, {});
  }
  const auto grain_inside = [&](const FlyingGrain& grain) { return inside(grain.position); };
  if (region.particles.empty() && discs.size() == old.particles.size() &&
      std::none_of(old.grains.begin(), old.grains.end(), grain_inside)) {
    return std::nullopt;
  }
  if (discs.size() + region.particles.size() > kMaxParticles) {
    throw std::invalid_argument("a world has at most " + std::to_string(kMaxParticles) + " particles");
  }

  ParticleBox box = world.particles();
  ParticleState& state = box.edit();
  for (std::size_t index = 0; index < region.particles.size(); ++index) {
    add_disc(discs, region.particles, index, corner_at({area.left, area.top}));
    discs.traits.back().id = state.memory.next_particle++;
    discs.traits.back().emitter = 0;
    discs.traits.back().doomed = false;
  }
  state.particles = std::move(discs);
  std::erase_if(state.grains, grain_inside);
  state.memory.contacts.clear();
  state.memory.still_ticks = 0;
  state.stopped = false;
  return box;
}

}  // namespace

ResizedWorld scrolled(const WorldState& state, Point by) {
  const Rectangle bounds = state.grid.bounds();
  ResizedWorld result = resized(state, shifted(bounds, by));
  if (!state.air->tiles.empty() && by.x % kChunkWidth == 0 && by.y % kChunkHeight == 0) {
    result.state.air.edit() = scrolled_air(*state.air, bounds, {by.x / kChunkWidth, by.y / kChunkHeight});
  }
  return result;
}

void put_region(World& world, const WorldState& region, Point top_left, std::size_t most_fixtures) {
  const Rectangle area = shifted(region.grid.bounds(), top_left);
  Piece piece = piece_of(region, region.grid.bounds());
  const auto clipping = std::make_shared<Clipping>(*piece.clipping);
  piece.clipping = clipping;
  const std::vector<Command> spills =
      commands_to_spill(settle(*clipping, region, world.fixtures(), top_left), region, area, world);
  const Fixtures kept = cut_back(world.fixtures(), area);
  const Fixtures& added = piece.fixtures;
  if (std::max({kept.spawners.size() + added.spawners.size(), kept.currents.size() + added.currents.size(),
                kept.fans.size() + added.fans.size()}) > most_fixtures) {
    throw std::invalid_argument("a world has at most " + std::to_string(most_fixtures) +
                                " each of spawners, currents and fans");
  }
  const std::vector<Command> cuts = commands_to_cut_walls(world, area);
  edit_whole_or_not(world, piece.is_limited() || !cuts.empty(), [&](World& target) {
    if (std::optional<ParticleBox> discs = with_discs_of(*region.particles, area, target)) {
      target.become({target.state().seed, target.tick(), target.fixtures(), std::move(discs)});
    }
    for (const Command& command : spills) target.apply(command);
    target.apply(SetFixtures{kept});
    for (const Command& command : cuts) target.apply(command);
    for (const Command& command : commands_to_remove(target, area)) target.apply(command);
    for (const Command& command : commands_to_place(target, piece, top_left)) target.apply(command);
  });
}

}  // namespace talus
