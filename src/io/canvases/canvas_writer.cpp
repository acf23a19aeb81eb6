#include <array>
#include <charconv>
#include <string>
#include <vector>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/text/json.hpp"

namespace talus {
namespace {

constexpr std::size_t kPieceSize = 1U << 16;

void append(std::string& text, std::int64_t number, char after) {
  std::array<char, 24> digits{};
  text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  text += after;
}

// To a reader 0 means the initial lifespan, so a cell at the very end of its life is written as 1. A cloner's life is
// an id, which another set would take for another material.
std::uint8_t written_life(const MaterialTable& materials, Cell cell) {
  if (materials[cell.material].clones) return materials[cell.material].initial_life;
  return cell.life == 0 && cell.material != kAir && materials[cell.material].initial_life != 0 ? 1 : cell.life;
}

MaterialId block_stand_in(const MaterialTable& materials) {
  const MaterialId stone = materials.find("Stone").value_or(kAir);
  return materials[stone].fixed() ? stone : kAir;
}

bool has_changed_temperature(const WorldState& state) {
  for (int y = 0; y < state.grid.height(); ++y) {
    const MaterialId* row = state.grid.material_row(y);
    for (int x = 0; x < state.grid.width(); ++x) {
      if (state.grid.heat(x, y) != (*state.materials)[row[x]].thermal.initial) return true;
    }
  }
  return false;
}

// A current is not among these: it comes back by itself.
bool has_memory(const WorldState& state) {
  for (int y = 0; y < state.grid.height() && state.materials->agency() != 0; ++y) {
    for (int x = 0; x < state.grid.width(); ++x) {
      const Cell cell = state.grid.at(x, y);
      const Behaviour& behaviour = (*state.materials)[cell.material];
      const int kept = behaviour.shades | (behaviour.role == ElectricRole::kToggle ? 0 : kLive);
      if ((cell.shade() & ~kept) != 0 || written_life(*state.materials, cell) > std::max<int>(cell.life, 1))
        return true;
    }
  }
  return false;
}

// An open door is written as shut.
Cell written_cell(const WorldState& state, int x, int y, Cell stand_in) {
  if (state.grid.door(x, y) != kAir) return state.materials->create(state.grid.door(x, y), 0, 0);
  return state.grid.material_row(y)[x] == kNoMaterial ? stand_in : state.grid.at(x, y);
}

bool has_moved_air(const AirState& air) {
  return std::any_of(air.tiles.begin(), air.tiles.end(), [](auto tile) { return tile != AirState::Tile::kBlank; });
}

}  // namespace

Problems canvas_losses(const WorldState& state, const std::string& file) {
  Problems losses;
  const auto lose = [&](std::string what, bool stands_in) {
    if (stands_in) what += " " + state.materials->definition(block_stand_in(*state.materials)).name;
    losses.push_back({Severity::kWarning, file, "", "a canvas does not keep " + what + "; a .talus file keeps them"});
  };
  const Fixtures& fixtures = state.fixtures;
  if (fixtures != Fixtures{.spawners = {},
                           .block = {},
                           .sky = fixtures.sky,
                           .signs = fixtures.signs,
                           .edges = fixtures.edges,
                           .actors = fixtures.actors}) {
    const bool block = fixtures.block.has_value();
    lose(std::string("spawners, currents, fans, the wind or the block") + (block ? ", which becomes" : ""), block);
  }
  if (!fixtures.actors.empty()) lose("actors, which become", true);
  if (fixtures.sky != Sky{}) lose("the backdrop or the time of day", false);
  if (!fixtures.signs.empty()) lose("signs", false);
  if (fixtures.edges != Edges{}) lose("open or looping edges", false);
  if (has_plane(state.grid.planes_in_use(state.grid.bounds()), Grid::kTintPlane)) lose("tints", false);
  const ParticleState& particles = *state.particles;
  if (!particles.particles.empty() || !particles.grains.empty() || particles.scene != ParticleScene{}) {
    const bool walls = !particles.scene.walls.empty();
    lose(std::string("particles, flying grains, wells, emitters or walls") + (walls ? ", which become" : ""), walls);
  }
  if (!state.bodies->bodies.empty()) lose("bodies or their joints, so loose solids become fixed", false);
  if (has_moved_air(*state.air)) lose("the air's wind, pressure or heat", false);
  if (has_changed_temperature(state)) lose("temperatures", false);
  if (has_memory(state)) lose("the states of switches, gates, cloners and creatures", false);
  return losses;
}

void write_canvas(const WorldState& state, const ByteSink& sink) {
  const Grid& grid = state.grid;
  const MaterialTable& materials = *state.materials;
  std::string text = R"({"version":1,"width":)" + std::to_string(grid.width()) + R"(,"height":)" +
                     std::to_string(grid.height()) + R"(,"palette":[)";

  const Cell stand_in = materials.create(block_stand_in(materials), 0, 0);
  std::vector<std::int64_t> counts = census(state);
  if (state.fixtures.block || !state.fixtures.actors.empty() || !state.particles->scene.walls.empty())
    ++counts[stand_in.material];
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) counts[grid.door(x, y)] += grid.door(x, y) != kAir ? 1 : 0;
  }
  std::array<int, 256> palette_index{};
  int palette_size = 0;
  for (int id = 0; id < materials.count(); ++id) {
    if (counts[id] == 0) continue;
    if (palette_size > 0) text += ',';
    text += json_string(materials.definition(static_cast<MaterialId>(id)).name);
    palette_index[id] = palette_size++;
  }
  text += R"(],"runs":[)";

  Cell run;
  std::int64_t length = 0;
  const auto end_run = [&] {
    text += '[';
    append(text, palette_index[run.material], ',');
    append(text, run.life, ',');
    append(text, length, ']');
    length = 0;
  };
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Cell held = written_cell(state, x, y, stand_in);
      const Cell cell{held.material, written_life(materials, held), 0};
      if (length > 0 && cell != run) {
        end_run();
        text += ',';
      }
      run = cell;
      ++length;
    }
    if (text.size() >= kPieceSize) {
      sink(text);
      text.clear();
    }
  }
  end_run();
  sink(text + "]}\n");
}

void save_canvas(const WorldState& state, const std::filesystem::path& path) {
  stream_to_file(path, [&](const ByteSink& sink) { write_canvas(state, sink); });
}

}  // namespace talus
