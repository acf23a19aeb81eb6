// Fusion and fission. Both keep mass and momentum.
#include <unordered_map>

#include "engine/particles/births.hpp"
#include "engine/particles/vacancies.hpp"

namespace talus::physics {
namespace {

class Matter {
 public:
  Matter(const Arena& arena, const WallMap& walls)
      : arena_(arena),
        particles_(arena.state.particles),
        vacancies_(arena, walls),
        least_mass_(square(arena.particle_size() / 2)),
        most_mass_(square(6 * arena.particle_size())) {}

  // One at its greatest size takes only what fits, and leaves the other no less than the least.
  bool fuse(std::size_t taker, std::size_t giver) {
    if (mass(giver) > mass(taker)) std::swap(taker, giver);
    const bool whole = mass(taker) + mass(giver) <= most_mass_;
    const float given = whole ? mass(giver) : std::min(most_mass_ - mass(taker), mass(giver) - least_mass_);
    if (given < least_mass_ / 100 || (whole && particles_.size() - gone_.size() <= 2)) return false;

    const float total = mass(taker) + given;
    const float share = given / total;
    const Vector2 from = particles_.position(taker);
    const Vector2 place = confined(from + (particles_.position(giver) - from) * share, std::sqrt(total), arena_.size());
    if (!vacancies_.joined(from, particles_.position(giver)) || !vacancies_.joined(from, place)) return false;

    particles_.set_position(taker, place);
    particles_.set_velocity(
        taker, particles_.velocity(taker) + (particles_.velocity(giver) - particles_.velocity(taker)) * share);
    particles_.radius[taker] = std::sqrt(total);
    for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
      std::uint8_t& own = particles_.traits[taker].color.*channel;
      own = static_cast<std::uint8_t>(
          own + static_cast<int>(static_cast<float>(particles_.traits[giver].color.*channel - own) * share));
    }
    if (whole) {
      gone_.push_back(giver);
    } else {
      particles_.radius[giver] = std::max(std::sqrt(mass(giver) - given), kLeastParticleRadius);
    }
    return true;
  }

  // The halves part across the line of the blow.
  bool split(std::size_t index, const ParticleMemory::Contact& contact) {
    const float radius = std::sqrt(mass(index) / 2);
    if (mass(index) / 2 < 0.999F * least_mass_ || radius < kLeastParticleRadius || arena_.population() >= arena_.cap())
      return false;
    const Vector2 side = perpendicular(contact.normal);
    const Vector2 from = particles_.position(index);
    const Vector2 one = confined(from + side * (radius * 1.01F), radius, arena_.size());
    const Vector2 other = confined(from - side * (radius * 1.01F), radius, arena_.size());
    if (!vacancies_.joined(from, one) || !vacancies_.joined(from, other)) return false;

    const Vector2 velocity = particles_.velocity(index);
    const Vector2 kick = side * (0.3F * contact.energy);
    particles_.set_position(index, one);
    particles_.set_velocity(index, limited(velocity + kick, kMaxParticleSpeed));
    particles_.radius[index] = radius;
    const Color color = particles_.traits[index].color;
    arena_.add(other, limited(velocity - kick, kMaxParticleSpeed), radius).color = color;
    return true;
  }

  void remove_absorbed() {
    if (gone_.empty()) return;
    std::vector<bool> goes(particles_.size());
    for (const std::size_t index : gone_) goes[index] = true;
    arena_.remove_if([&goes](std::size_t index) -> bool { return goes[index]; });
  }

 private:
  [[nodiscard]] float mass(std::size_t index) const { return square(particles_.radius[index]); }

  const Arena& arena_;
  Particles& particles_;
  Vacancies vacancies_;  // only for what lies between places, as particles move here
  float least_mass_;
  float most_mass_;
  std::vector<std::size_t> gone_;
};

// The indices, by id, of the particles that have a part in these contacts.
std::unordered_map<std::uint32_t, std::size_t> find_parties(const std::vector<ParticleMemory::Contact>& contacts,
                                                            const Particles& particles) {
  std::size_t mask = 1023;
  while (mask < 4 * particles.size()) mask = 2 * mask + 1;
  std::vector<bool> likely(mask + 1);
  for (const ParticleMemory::Contact& contact : contacts) {
    likely[contact.first & mask] = true;
    likely[contact.second & mask] = true;
  }
  std::unordered_map<std::uint32_t, std::size_t> indices(2 * contacts.size());
  for (std::size_t index = 0; index < particles.size(); ++index) {
    if (likely[particles.traits[index].id & mask]) indices.emplace(particles.traits[index].id, index);
  }
  return indices;
}

}  // namespace

void change_matter(const Arena& arena, const WallMap& walls, const Fertility& fertility, std::vector<Vector2>& born) {
  std::vector<ParticleMemory::Contact> contacts;
  for (const ParticleMemory::Contact& contact : arena.state.memory.contacts) {
    if (fertility.fuses(contact.energy) || fertility.splits(contact.energy)) contacts.push_back(contact);
  }
  if (contacts.empty()) return;

  // A particle changes once at most: then it is struck off.
  std::unordered_map<std::uint32_t, std::size_t> indices = find_parties(contacts, arena.state.particles);
  Matter matter(arena, walls);
  for (const ParticleMemory::Contact& contact : contacts) {
    const auto first = indices.find(contact.first);
    const auto second = indices.find(contact.second);
    if (first == indices.end() || second == indices.end()) continue;
    if (fertility.splits(contact.energy)) {
      for (const std::size_t index : {first->second, second->second}) {
        if (matter.split(index, contact)) born.push_back(contact.position);
      }
    } else if (!matter.fuse(first->second, second->second)) {
      continue;
    }
    indices.erase(first);
    indices.erase(second);
  }
  matter.remove_absorbed();
}

}  // namespace talus::physics
