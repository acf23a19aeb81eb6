#include "app/input/cell_states.hpp"

#include <cstddef>
#include <cstdlib>

#include "audio/notes.hpp"
#include "engine/circuits/notes.hpp"
#include "engine/grid/material_flood.hpp"
#include "engine/life/creature_cell.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/machine_parts.hpp"

namespace talus {
namespace {

std::string note_at(const World& world, Point cell, MaterialId material) {
  const Bitmap part(cells_joined_to(world.grid(), cell));
  const NoteEvent played = circuits::note_of(world.materials(), material, part.box, world.bounds().height());
  const ParticleSettings& settings = world.particles()->settings;
  if (played.midi_key >= 0) return "MIDI key " + std::to_string(played.midi_key);
  return key_name(key_of(played.degree, settings.scale, settings.root));
}

}  // namespace

std::vector<std::string> states_at(const World& world, Point cell) {
  const Grid& grid = world.state_within({cell.x, cell.y, cell.x + 1, cell.y + 1}).grid;
  const MaterialTable& table = world.materials();
  const Cell found = grid.at(cell.x, cell.y);
  std::vector<std::string> states;
  if (const MaterialId door = grid.row(Grid::kDoorPlane, cell.y)[cell.x]; is_matter(door) && door != found.material) {
    states.push_back("open " + table.definition(door).name);
  }
  if (!is_matter(found.material)) return states;

  const Material& material = table.definition(found.material);
  const Electric& electric = material.electric;
  if (electric.role == ElectricRole::kSwitch) states.emplace_back((found.grain & kClosed) != 0 ? "closed" : "open");
  if (electric.role != ElectricRole::kNone) {
    const bool live = (found.grain & kLive) != 0;
    if (live || is_machine_part(material)) states.emplace_back(live ? "live" : "dead");
    if (electric.note.voice != NoteVoice::kNone) states.push_back("plays " + note_at(world, cell, found.material));
  }
  if (material.clones > 0) {
    const bool taught = is_matter(found.life) && found.life < table.count();
    states.push_back(taught ? "makes " + table.definition(found.life).name : "untaught");
  }
  if (material.creature.gait != Gait::kNone) {
    states.push_back("energy " + std::to_string((found.life * 100 + 254) / 255) + "%");
    const auto cargo = static_cast<std::size_t>(life::cargo_of(found));
    if (cargo > 0 && cargo <= material.creature.digs.size()) {
      states.push_back("carries " + material.creature.digs[cargo - 1]);
    }
  }
  return states;
}

Point creature_over(const World& world, Point cell) {
  Point nearest = cell;
  int least = kLargestCreature;
  for (const Point place : world.creatures()) {
    const int distance = std::abs(place.x - cell.x) + std::abs(place.y - cell.y);
    if (distance >= least) continue;
    const MaterialId material = world.state_within({}).grid.at(place.x, place.y).material;
    if (2 * distance > world.materials().definition(material).creature.size) continue;
    least = distance;
    nearest = place;
  }
  return nearest;
}

}  // namespace talus
