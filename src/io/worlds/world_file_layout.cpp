#include "io/worlds/world_file_layout.hpp"

#include <stdexcept>

#include <mutex>

#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/materials/material_file.hpp"
#include "io/text/text.hpp"

namespace talus::world_layout {
namespace {

void read_fixtures_into(std::string_view bytes, WorldState& state) {
  state.fixtures = unpack_fixtures(bytes);
  for (int number = 1; const Sign& sign : state.fixtures.signs) {
    if (!is_utf8(sign.text))
      throw std::invalid_argument("the text of sign " + std::to_string(number) + " is not UTF-8");
    ++number;
  }
}

}  // namespace

std::string snapshot_of(const std::shared_ptr<const MaterialTable>& materials) {
  static std::mutex mutex;
  static std::weak_ptr<const MaterialTable> latest;
  static std::string snapshot;
  const std::scoped_lock lock(mutex);
  if (latest.lock() != materials) {
    snapshot = write_material_snapshot(materials->set());
    latest = materials;
  }
  return snapshot;
}

std::vector<Section> sections() {
  std::vector<Section> all;
  all.push_back({"FIXT", true, 0, "fixtures", 1 << 20,
                 [](const WorldState& state) { return state.fixtures != Fixtures{} ? pack(state.fixtures) : ""; },
                 read_fixtures_into});
  for (const CellField& field : kCellFields) {
    if (field.section != all.back().tag) all.push_back({field.section, field.optional()});
    all.back().planes |= planes_of(field);
  }
  all.push_back({"PART", true, 0, "particles", kMostPackedParticleBytes,
                 [](const WorldState& state) { return state.particles.used() ? pack(*state.particles) : ""; },
                 [](std::string_view bytes, WorldState& state) { state.particles.edit() = unpack_particles(bytes); }});
  all.push_back({"BODY", true, 0, "bodies", kMostPackedBodyBytes,
                 [](const WorldState& state) { return state.bodies->last_id != kNoBody ? pack(*state.bodies) : ""; },
                 [](std::string_view bytes, WorldState& state) { state.bodies.edit() = unpack_bodies(bytes); }});
  all.push_back(
      {"WIND", true, 0, "air", kMostPackedAirBytes,
       [](const WorldState& state) {
         const std::string bytes = pack(*state.air);
         return bytes != pack(AirState{}) ? bytes : "";
       },
       [](std::string_view bytes, WorldState& state) { state.air.edit() = unpack_air(bytes, state.grid.bounds()); }});
  all.push_back({"DONE"});
  return all;
}

}  // namespace talus::world_layout
