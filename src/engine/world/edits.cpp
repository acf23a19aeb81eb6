#include "engine/world/edits.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/bodies/body_state.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/rule/dice.hpp"

namespace talus {
namespace {

void require_material(const WorldState& state, MaterialId material) {
  if (material >= state.materials->count()) {
    throw std::invalid_argument("there is no material " + std::to_string(material) + " to paint with");
  }
}

// The material is part of the roll, so that two sparse paints in one tick choose different cells.
std::uint32_t paint_roll(const RowDice& dice, int x, MaterialId material) { return dice.roll(x + material * 65536); }

RowDice paint_dice(const WorldState& state, int y) { return Dice(state.seed, state.tick).row(Purpose::kPaint, y); }

// For each id of one table, the id of the same name in another, or kAir.
std::array<MaterialId, 256> match_by_name(const MaterialTable& from, const MaterialTable& to) {
  std::array<MaterialId, 256> matches{};
  for (int id = 0; id < from.count(); ++id) {
    matches[id] = to.find(from.definition(static_cast<MaterialId>(id)).name).value_or(kAir);
  }
  return matches;
}

using Matches = std::array<MaterialId, 256>;

// A cell of one table as its match in another. It stops if nothing there would move it, and forgets any state that
// would mean something else there.
Cell carried_over(const MaterialTable& from, const MaterialTable& to, Cell cell, const Matches& matches) {
  const Behaviour& before = from[cell.material];
  cell.material = matches[cell.material];
  const Behaviour& after = to[cell.material];
  if (before.role != after.role || before.shades != after.shades) cell.grain &= after.shades | ~kShadeMask;
  if (!after.falls) cell.grain &= kShadeMask;
  if (before.clones || after.clones) {
    const bool taught = before.clones && after.clones && is_matter(matches[cell.life]);
    cell.life = taught ? matches[cell.life] : after.initial_life;
  }
  cell.heat = after.thermal.bounded(cell.heat);
  const bool stops = before.inertia != after.inertia || from.any_inertia() != to.any_inertia();
  return stops ? liquids::stopped(cell) : cell;
}

void carry_over_waiting_cells(WorldState& state, const MaterialTable& next, const Matches& matches) {
  for (Body& body : state.bodies.edit().bodies) {
    for (Stray& stray : body.strays) {
      if (!stray.place) stray.waiting = carried_over(*state.materials, next, stray.waiting, matches);
    }
  }
}

// An open door that can no longer open comes back, if its place is free.
void carry_over_door(Grid& grid, Point place, const MaterialTable& next, const Matches& matches) {
  const MaterialId old = grid.door(place.x, place.y);
  if (old == kAir) return;
  const MaterialId door = matches[old];
  const bool still_opens = next.agents().wiring(door).opens;
  grid.row(Grid::kDoorPlane, place.y)[place.x] = still_opens ? door : kAir;
  if (!still_opens && grid.material_row(place.y)[place.x] == kAir) grid.set(place.x, place.y, next.create(door, 0, 0));
}

void remove_door(Grid& grid, int x, int y) {
  if (grid.door(x, y) != kAir) grid.row(Grid::kDoorPlane, y)[x] = kAir;
}

bool covers_door(const Paint& paint, MaterialId door) {
  const MaterialId only = paint.over == PaintOver::kOneMaterial ? paint.replaced : kAir;
  return door != kAir && (paint.over == PaintOver::kEverything || door == only);
}

bool takes_paint(const Grid& grid, const Paint& paint, Point place, const RowDice& dice) {
  const MaterialId only = paint.over == PaintOver::kOneMaterial ? paint.replaced : kAir;
  const MaterialId old = grid.material_row(place.y)[place.x];
  const bool over_door = covers_door(paint, grid.door(place.x, place.y));
  if (old == kNoMaterial || (old == kAir && paint.material == kAir && !over_door)) return false;
  if (paint.over != PaintOver::kEverything && old != only && !(over_door && old == kAir)) return false;
  return below(paint_roll(dice, place.x, paint.material), 100) < paint.coverage;
}

Point corner_of(const Paste& paste) {
  return {std::clamp(paste.top_left.x, -kMaxCoordinate, kMaxCoordinate),
          std::clamp(paste.top_left.y, -kMaxCoordinate, kMaxCoordinate)};
}

}  // namespace

Rectangle area_of(const Paste& paste, const Rectangle& world) {
  const auto [left, top] = corner_of(paste);
  return Rectangle{left, top, left + std::clamp(paste.clipping->width, 0, kMaxCoordinate),
                   top + std::clamp(paste.clipping->height, 0, kMaxCoordinate)}
      .clipped_to(world);
}

bool takes_paint(const WorldState& state, const Paint& paint, Point place) {
  return takes_paint(state.grid, paint, place, paint_dice(state, place.y));
}

void perform(const Paint& paint, WorldState& state, const ChangeListener& changed) {
  require_material(state, paint.material);
  for_each_span(paint.shape, state.grid.bounds(), [&](int y, int left, int right) {
    const RowDice dice = paint_dice(state, y);
    bool painted = false;
    for (int x = left; x < right; ++x) {
      if (!takes_paint(state.grid, paint, {x, y}, dice)) continue;
      const std::uint32_t roll = paint_roll(dice, x, paint.material);
      state.grid.set(x, y, state.materials->create_at(x, y, paint.material, 0, roll));
      if (covers_door(paint, state.grid.door(x, y))) remove_door(state.grid, x, y);
      painted = true;
    }
    if (painted) changed({left, y, right, y + 1});
  });
}

void perform(const Fill& fill, WorldState& state, const ChangeListener& changed) {
  require_material(state, fill.material);
  Grid& grid = state.grid;
  if (!grid.bounds().contains(fill.start.x, fill.start.y)) return;
  const MaterialId old = grid.at(fill.start.x, fill.start.y).material;
  if (old == fill.material || old == kNoMaterial) return;

  for (std::vector<Point> seeds{fill.start}; !seeds.empty();) {
    const auto [start, y] = seeds.back();
    seeds.pop_back();
    const MaterialId* row = grid.material_row(y);
    if (row[start] != old) continue;
    int left = start;
    int right = start + 1;
    while (row[left - 1] == old) --left;
    while (row[right] == old) ++right;

    const RowDice dice = paint_dice(state, y);
    for (int x = left; x < right; ++x) {
      grid.set(x, y, state.materials->create_at(x, y, fill.material, 0, paint_roll(dice, x, fill.material)));
      for (const int next : {y - 1, y + 1}) {
        const MaterialId* beside = grid.material_row(next);
        if (beside[x] == old && (x == left || beside[x - 1] != old)) seeds.push_back({x, next});
      }
    }
    changed({left, y, right, y + 1});
  }
}

void perform(const Warm& warm, WorldState& state, const ChangeListener& changed) {
  const int heat = std::clamp(warm.degrees, -2 * kHottest, 2 * kHottest) * kHeatPerDegree;
  for_each_span(warm.shape, state.grid.bounds(), [&](int y, int left, int right) {
    bool warmed = false;
    for (int x = left; x < right; ++x) {
      Cell cell = state.grid.at(x, y);
      if (!is_matter(cell.material)) continue;
      const std::int16_t before = cell.heat;
      cell.heat = (*state.materials)[cell.material].thermal.bounded(before + heat);
      state.grid.set(x, y, cell);
      warmed |= cell.heat != before;
    }
    if (warmed) changed({left, y, right, y + 1});
  });
}

void perform(const Recolor& recolor, WorldState& state, const ChangeListener& changed) {
  for_each_span(recolor.shape, state.grid.bounds(), [&](int y, int left, int right) {
    bool recolored = false;
    for (int x = left; x < right; ++x) {
      Cell cell = state.grid.at(x, y);
      if (!is_matter(cell.material) || (recolor.only != kAir && cell.material != recolor.only)) continue;
      recolored |= std::exchange(cell.tint, recolor.tint) != recolor.tint;
      state.grid.set(x, y, cell);
    }
    if (recolored) changed({left, y, right, y + 1});
  });
}

void perform(const Stir& stir, WorldState& state, const ChangeListener& changed) {
  const auto velocity = [](int speed) {
    return liquids::velocity_of(std::clamp(speed, -liquids::kTopSpeed, liquids::kTopSpeed));
  };
  for_each_span(stir.shape, state.grid.bounds(), [&](int y, int left, int right) {
    const Rectangle span{left, y, right, y + 1};
    if (liquids::drag_within(state.grid, *state.materials, span, velocity(stir.across), velocity(stir.down))) {
      changed(span);
    }
  });
}

void perform(const Paste& paste, WorldState& state, const ChangeListener& changed) {
  const Clipping* clipping = paste.clipping.get();
  if (clipping == nullptr || !clipping->materials || clipping->width < 0 || clipping->height < 0 ||
      clipping->cells.size() != static_cast<std::size_t>(clipping->width) * clipping->height) {
    throw std::invalid_argument("a clipping needs its materials, and one cell for each place");
  }
  const std::array<MaterialId, 256> matches = match_by_name(*clipping->materials, *state.materials);
  const auto [left, top] = corner_of(paste);
  const Rectangle area = area_of(paste, state.grid.bounds());
  if (area.empty()) return;
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      Cell cell = clipping->cells[static_cast<std::size_t>(y - top) * clipping->width + (x - left)];
      if (matches[cell.material] == kAir || state.grid.at(x, y).material == kNoMaterial) continue;
      cell = carried_over(*clipping->materials, *state.materials, cell, matches);
      const Cell fresh = state.materials->create(cell.material, cell.life, 0);
      cell.life = fresh.life;
      cell.grain = fresh.grain | cell.shade();
      state.grid.set(x, y, cell);
      remove_door(state.grid, x, y);
    }
  }
  changed(area);
}

void perform(const Clear& /*clear*/, WorldState& state, const ChangeListener& changed) {
  state.grid.clear();
  state.fixtures = {.spawners = {}, .block = {}, .sky = state.fixtures.sky, .edges = state.fixtures.edges};
  state.air = {};
  if (state.bodies.used()) state.bodies.edit() = {.last_id = state.bodies->last_id};
  if (state.particles.used()) {
    ParticleState emptied;
    emptied.settings = state.particles->settings;
    emptied.next_item = state.particles->next_item;
    emptied.memory.next_particle = state.particles->memory.next_particle;
    state.particles.edit() = emptied;
  }
  changed(state.grid.bounds());
}

void perform(const SetFixtures& change, WorldState& state, const ChangeListener& /*changed*/) {
  Fixtures fixtures = change.fixtures;
  fixtures.block = state.fixtures.block;
  fixtures.actors = state.fixtures.actors;
  fixtures.check(state.grid.bounds(), state.materials->count());
  state.fixtures = std::move(fixtures);
}

void perform(const SetMaterials& change, WorldState& state, const ChangeListener& changed) {
  if (!change.materials) throw std::invalid_argument("a world needs materials");
  const MaterialTable& next = *change.materials;
  std::array<MaterialId, 256> matches = match_by_name(*state.materials, next);
  for (const auto& [old_name, new_name] : change.renamed) {
    if (const auto id = state.materials->find(old_name)) matches[*id] = next.find(new_name).value_or(kAir);
  }
  matches[kAir] = kAir;
  matches[kNoMaterial] = kNoMaterial;

  Grid& grid = state.grid;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Cell cell = carried_over(*state.materials, next, grid.at(x, y), matches);
      grid.set(x, y, cell.material == kAir ? Cell{} : cell);
      carry_over_door(grid, {x, y}, next, matches);
    }
  }
  std::vector<Spawner>& spawners = state.fixtures.spawners;
  for (Spawner& spawner : spawners) spawner.material = matches[spawner.material];
  std::erase_if(spawners, [](const Spawner& spawner) { return spawner.material == kAir; });
  if (state.particles.used()) {
    std::vector<FlyingGrain>& grains = state.particles.edit().grains;
    for (FlyingGrain& grain : grains) grain.cell = carried_over(*state.materials, next, grain.cell, matches);
    std::erase_if(grains, [](const FlyingGrain& grain) { return grain.cell.material == kAir; });
  }
  if (state.bodies.used()) carry_over_waiting_cells(state, next, matches);
  state.materials = change.materials;
  changed(grid.bounds());
}

}  // namespace talus
