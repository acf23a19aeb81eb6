// A ParticleState as bytes, for a file and for the hash.
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/archive.hpp"
#include "engine/grid/cell_fields.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/state_box_members.hpp"

namespace talus {
namespace {

struct ParticleMembers {
  static constexpr const char* kCutShort = "the particles are cut short";

  template <typename Archive, typename Value>
  static void visit(Archive& archive, Value& v);
};

template <typename Archive, typename Value>
void ParticleMembers::visit(Archive& archive, Value& v) {
  if constexpr (kIs<Value, Vector2>) {
    archive(v.x, v.y);
  } else if constexpr (kIs<Value, ParticleTraits>) {
    archive(v.id, v.emitter, v.color.red, v.color.green, v.color.blue, v.note, v.doomed);
  } else if constexpr (kIs<Value, Particles>) {
    archive(v.x, v.y, v.velocity_x, v.velocity_y, v.radius, v.traits);
  } else if constexpr (kIs<Value, FlyingGrain>) {
    archive(v.position, v.velocity, v.cell.material, v.cell.life, v.cell.grain, v.cell.heat);
  } else if constexpr (kIs<Value, Wall>) {
    archive(v.points, v.note, v.silent, v.gate, v.pass_note, v.midi_note, v.midi_channel, v.id, v.strikes, v.rung_at);
  } else if constexpr (kIs<Value, Well>) {
    archive(v.position, v.repels, v.id);
  } else if constexpr (kIs<Value, Emitter>) {
    archive(v.position, v.angle, v.rate, v.cap, v.note, v.id, v.charge);
  } else if constexpr (kIs<Value, ParticleScene>) {
    archive(v.walls, v.wells, v.emitters);
  } else if constexpr (kIs<Value, Ring>) {
    archive(v.center, v.radius);
  } else if constexpr (kIs<Value, ParticleMemory::Passage>) {
    archive(v.particle, v.wall, v.touched_at);
  } else if constexpr (kIs<Value, ParticleMemory::Chime>) {
    archive(v.particle, v.wall, v.tick);
  } else if constexpr (kIs<Value, ParticleMemory::Births>) {
    archive(v.tick, v.count, v.position);
  } else if constexpr (kIs<Value, ParticleMemory::Contact>) {
    archive(v.first, v.second, v.position, v.normal, v.energy);
  } else if constexpr (kIs<Value, ParticleMemory>) {
    archive(v.next_particle, v.rolls, v.still_ticks, v.surroundings, v.crowded_ticks, v.exploded_at, v.passages,
            v.chimes, v.births, v.contacts);
  } else {
    archive(v.particles, v.grains, v.scene, v.home, v.next_item, v.held_well, v.held_ticks, v.ring, v.stopped,
            v.memory);
  }
}

// The flying grains' fields after heat follow the state: each byte that some grain uses, as its plane and a byte for
// each grain. So a new field changes no world's hash. Calls visit(plane, the byte's offset in a Cell).
template <typename Visit>
void for_each_later_byte(const Visit& visit) {
  for (const CellField& field : kCellFields) {
    const int first = plane_of(field.name);
    if (!field.travels() || first <= plane_of("heat")) continue;
    for (int byte = 0; byte < field.width; ++byte) visit(static_cast<std::uint8_t>(first + byte), field.offset + byte);
  }
}

}  // namespace

std::string pack(const ParticleState& state) {
  std::vector<double> settings;
  for (const ParticleOption& option : particle_options()) settings.push_back(option.get(state.settings));
  // Later options are left out while they have their defaults, so that adding one changes no world's hash.
  constexpr std::size_t kAlwaysPacked = 24;
  while (settings.size() > kAlwaysPacked && settings.back() == particle_options()[settings.size() - 1].default_value())
    settings.pop_back();
  Packer<ParticleMembers> packer;
  packer.bytes.reserve(1024 + state.particles.size() * 33);
  packer(settings, state);
  for_each_later_byte([&](std::uint8_t plane, int offset) {
    std::string bytes;
    for (const FlyingGrain& grain : state.grains) bytes += reinterpret_cast<const char*>(&grain.cell)[offset];
    if (bytes.find_first_not_of('\0') != std::string::npos) packer.bytes += static_cast<char>(plane) + bytes;
  });
  return std::move(packer.bytes);
}

ParticleState unpack_particles(std::string_view bytes) {
  ParticleState state;
  std::vector<double> settings;
  Unpacker<ParticleMembers> unpacker(bytes);
  unpacker(settings, state);
  for_each_later_byte([&](std::uint8_t plane, int offset) {
    if (!unpacker.skip(plane)) return;
    for (FlyingGrain& grain : state.grains) unpacker(reinterpret_cast<char*>(&grain.cell)[offset]);
  });
  if (!unpacker.finished()) throw std::invalid_argument("the particles are followed by stray bytes");
  if (settings.size() > particle_options().size()) throw std::invalid_argument("the particles have unknown settings");
  for (std::size_t index = 0; index < settings.size(); ++index) {
    const ParticleOption& option = particle_options()[index];
    if (!option.accepts(settings[index])) {
      throw std::invalid_argument(std::string(option.name) + " must be " + option.expectation());
    }
    option.set(state.settings, settings[index]);
  }
  state.particles.previous_x = state.particles.x;
  state.particles.previous_y = state.particles.y;
  for (FlyingGrain& grain : state.grains) grain.previous = grain.position;
  return state;
}

template class StateBox<ParticleState>;

}  // namespace talus
