// A ParticleState as bytes. One list of the members serves both directions.
#include <bit>
#include <cstring>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus {
namespace physics {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are packed as they lie in memory");

template <typename Value, typename Type>
constexpr bool kIs = std::is_same_v<std::remove_const_t<Value>, Type>;

template <typename Archive, typename Value>
void visit_members(Archive& archive, Value& v) {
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

class Packer {
 public:
  explicit Packer(std::vector<std::uint8_t>& bytes) : bytes_(bytes) {}

  template <typename... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }

 private:
  template <typename Value>
  void put(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      bytes_.resize(bytes_.size() + sizeof value);
      std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
    } else {
      visit_members(*this, value);
    }
  }
  template <typename Value>
  void put(const std::optional<Value>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <typename Value>
  void put(const std::vector<Value>& values) {
    put(static_cast<std::uint32_t>(values.size()));
    for (const Value& value : values) put(value);
  }

  std::vector<std::uint8_t>& bytes_;
};

class Unpacker {
 public:
  Unpacker(const std::uint8_t* bytes, std::size_t size) : next_(bytes), left_(size) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  [[nodiscard]] bool finished() const { return left_ == 0; }

 private:
  void need(std::size_t size) const {
    if (size > left_) throw std::invalid_argument("the particles are cut short");
  }
  void get(bool& value) {
    std::uint8_t byte = 0;
    get(byte);
    value = byte != 0;
  }
  template <typename Value>
  void get(Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      need(sizeof value);
      std::memcpy(&value, next_, sizeof value);
      next_ += sizeof value;
      left_ -= sizeof value;
    } else {
      visit_members(*this, value);
    }
  }
  template <typename Value>
  void get(std::optional<Value>& value) {
    bool present = false;
    get(present);
    if (present) get(*(value = Value{}));
  }
  // A list grows only as its elements arrive, so a false count allocates nothing.
  template <typename Value>
  void get(std::vector<Value>& values) {
    std::uint32_t count = 0;
    get(count);
    while (values.size() < count) get(values.emplace_back());
  }

  const std::uint8_t* next_;
  std::size_t left_;
};

}  // namespace
}  // namespace physics

std::vector<std::uint8_t> pack(const ParticleState& state) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(1024 + state.particles.size() * 33);
  std::vector<double> settings;
  for (const ParticleOption& option : particle_options()) settings.push_back(option.get(state.settings));
  // Later options are left out while they have their defaults, so that adding one changes no world's hash.
  constexpr std::size_t kAlwaysPacked = 24;
  while (settings.size() > kAlwaysPacked && settings.back() == particle_options()[settings.size() - 1].default_value())
    settings.pop_back();
  physics::Packer packer(bytes);
  packer(settings, state);
  return bytes;
}

ParticleState unpack_particles(const std::uint8_t* bytes, std::size_t size) {
  ParticleState state;
  std::vector<double> settings;
  physics::Unpacker unpacker(bytes, size);
  unpacker(settings, state);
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

}  // namespace talus
