#include "engine/particles/collisions.hpp"

#include "engine/particles/births.hpp"
#include "engine/particles/terrain.hpp"

namespace talus::physics {
namespace {

// The tolerance of a contact, as a share of its distance, so that rounding does not make a settled pair touch again.
constexpr float kSnug = 0.998F;
constexpr int kMostLooks = 2;
// How far a pair may part within the substep of its collision, likewise. More would outrun the grid's margin.
constexpr float kMostParting = 0.45F;
constexpr float kLeastCollision = 2;  // a slower pair is only leaning on each other
// How far a crowd keeps its particles apart, in radii, for the square root of its crowding.
constexpr float kCrowdGap = 4;
constexpr float kMostCrowdGap = 12;
constexpr std::size_t kMostContacts = 1 << 17;

class Resolver {
 public:
  Resolver(const Substep& substep, const Paths& paths)
      : arena_(substep.arena),
        obstacles_(substep.obstacles),
        particles_(arena_.state.particles),
        paths_(paths),
        size_(arena_.size()),
        seconds_(substep.seconds),
        rebound_(1 + static_cast<float>(arena_.state.settings.particle_elasticity)),
        fertility_(arena_) {}

  void resolve(const PairList& pairs, Collider::Band& band) const {
    for (std::size_t at = 0; at < pairs.count; ++at) resolve(pairs.firsts[at], pairs.seconds[at], band);
  }

  // Settling one pair may push a particle into a third, so it looks again.
  void review(const PairList& pairs, Collider::Band& band) const {
    const std::uint32_t* firsts = pairs.firsts.data();
    const std::uint32_t* seconds = pairs.seconds.data();
    for (int look = 0, found = 1; look < kMostLooks && found > 0; ++look) {
      found = 0;
      for (std::size_t at = pairs.count; at-- > 0;) {
        const float contact = paths_.radius[firsts[at]] + paths_.radius[seconds[at]];
        if (square(paths_.end(seconds[at]) - paths_.end(firsts[at])) >= square(kSnug * contact)) continue;
        resolve(firsts[at], seconds[at], band);
        ++found;
      }
    }
  }

  // In a crowd, one meeting stands for all that a particle would have had. So the two need only be near each other,
  // and are pushed the farther apart the thicker the crowd is.
  void jostle(std::uint32_t first, std::uint32_t second, float crowding, Collider::Band& band) const {
    const float first_radius = paths_.radius[first];
    const float second_radius = paths_.radius[second];
    const float gap = std::min(first_radius, second_radius) * std::min(kCrowdGap * std::sqrt(crowding), kMostCrowdGap);
    const Vector2 apart = paths_.end(second) - paths_.end(first);
    const float depth = first_radius + second_radius + gap - length(apart);
    if (depth <= 0) return;
    const bool askew = apart.x != 0 && apart.y != 0;
    const Vector2 normal = askew ? unit_or(apart, {1, 0}) : direction_of(static_cast<float>(mix(first) % 360));
    bounce(first, second, normal, depth, band);
  }

 private:
  // The normal is that of the moment when the two first touched, however far they have gone since.
  void resolve(std::uint32_t first, std::uint32_t second, Collider::Band& band) const {
    const Vector2 before = paths_.start(second) - paths_.start(first);
    const Vector2 after = paths_.end(second) - paths_.end(first);
    const float contact = paths_.radius[first] + paths_.radius[second];
    Vector2 normal;
    if (square(before) > square(contact)) {
      const float time = first_touch(before, after - before, contact);
      if (time > 1) return;
      normal = unit_or(before + (after - before) * time, {1, 0});
    } else {
      normal = unit_or(before, unit_or(after, {1, 0}));
    }
    // One that rests exactly on top of another rolls off, or columns would stand against the edges.
    if (normal.x == 0 && square(after - before) < 1e-3F) normal = unit_or({0.01F, normal.y}, normal);
    const float depth = contact - dot(after, normal);
    if (depth > 0) bounce(first, second, normal, depth, band);
  }

  void bounce(std::uint32_t first, std::uint32_t second, Vector2 normal, float depth, Collider::Band& band) const {
    const float first_radius = paths_.radius[first];
    const float second_radius = paths_.radius[second];
    const float first_share = square(second_radius) / (square(first_radius) + square(second_radius));
    const float second_share = 1 - first_share;
    const Vector2 first_velocity = particles_.velocity(first);
    const Vector2 second_velocity = particles_.velocity(second);
    const float energy = dot(first_velocity - second_velocity, normal);

    // For as long as they went into each other, they should have been parting.
    depth += (rebound_ - 1) *
             std::min({std::max(energy * seconds_, 0.0F), depth, kMostParting * (first_radius + second_radius)});
    const Vector2 first_free = paths_.end(first) - normal * (depth * first_share);
    const Vector2 second_free = paths_.end(second) + normal * (depth * second_share);
    Vector2 first_place = confined(first_free, first_radius, size_);
    Vector2 second_place = confined(second_free, second_radius, size_);
    if (obstacles_.any() && hemmed_in(first, second, depth + first_radius + second_radius)) {
      if (parted(first, second)) return;
      first_place = reachable(first, first_place);
      second_place = reachable(second, second_place);
    }
    const float impulse = rebound_ * std::max(energy, 0.0F);
    put(first, first_place, first_velocity - normal * (impulse * first_share), first_place.y - first_free.y);
    put(second, second_place, second_velocity + normal * (impulse * second_share), second_place.y - second_free.y);
    if (energy <= 0 || (energy < kLeastCollision && !fertility_.fuses(energy))) return;

    ++band.collisions;
    if (energy <= band.hardest.energy && !fertility_.cares_for(energy)) return;
    const Vector2 position = confined(first_place + normal * first_radius, 0, size_);
    if (energy > band.hardest.energy) band.hardest = {position, energy};
    if (fertility_.cares_for(energy) && band.contacts.size() < kMostContacts) {
      band.contacts.push_back({particles_.traits[first].id, particles_.traits[second].id, position, normal, energy});
    }
  }

  // One that is kept from the height to which it was pushed makes up for it in speed.
  void put(std::uint32_t index, Vector2 place, Vector2 velocity, float drop) const {
    if (drop != 0 && square(velocity) > 1) {
      const float owed = 2 * static_cast<float>(arena_.state.settings.gravity) * drop;
      velocity = velocity * std::sqrt(std::clamp(1 + owed / square(velocity), 0.0F, 1.1F));
    }
    particles_.set_position(index, place);
    particles_.set_velocity(index, limited(velocity, kMaxParticleSpeed));
  }

  [[nodiscard]] bool hemmed_in(std::uint32_t first, std::uint32_t second, float reach) const {
    return obstacles_.near(cells_around(paths_.end(first), paths_.end(second), reach + 1)) != 0;
  }

  // Nothing acts through a wall or a solid. A particle in a gate is left alone, so that it gets through.
  [[nodiscard]] bool parted(std::uint32_t first, std::uint32_t second) const {
    for (const ParticleMemory::Passage& passage : arena_.state.memory.passages) {
      if (passage.particle == particles_.traits[first].id || passage.particle == particles_.traits[second].id)
        return true;
    }
    return obstacles_.walls().between(paths_.end(first), paths_.end(second)) ||
           Terrain(arena_).between(paths_.end(first), paths_.end(second));
  }

  // As much of a push as the walls and the cells allow.
  [[nodiscard]] Vector2 reachable(std::uint32_t index, Vector2 place) const {
    const Vector2 from = paths_.end(index);
    const float radius = paths_.radius[index];
    const WallMap& walls = obstacles_.walls();
    walls.for_each_near(cells_around(from, place, radius), [&](const WallMap::Piece& piece) {
      const Vector2 nearest = piece.segment.nearest_to(place);
      if (square(place - nearest) >= square(radius) && !piece.segment.blocks({from, place})) return;
      const Vector2 normal = unit_or(from - piece.segment.nearest_to(from), {});
      const float allowed = std::min(radius, length(from - piece.segment.nearest_to(from)));
      place = place + normal * std::max(allowed - dot(place - nearest, normal), 0.0F);
    });
    place = confined(place, radius, size_);
    if ((obstacles_.near(cells_around(from, place, radius)) & Obstacles::kCells) != 0) {
      place = Terrain(arena_).way_out(from, place, radius).value_or(from);
    }
    return walls.between(from, place) ? from : place;
  }

  const Arena& arena_;
  const Obstacles& obstacles_;
  Particles& particles_;
  Paths paths_;
  Vector2 size_;
  float seconds_;
  float rebound_;
  Fertility fertility_;
};

void set_far_pairs_aside(Collider::Band& band, std::uint32_t begin, std::uint32_t end) {
  PairList& pairs = band.pairs;
  std::size_t kept = 0;
  for (std::size_t at = 0; at < pairs.count; ++at) {
    if (pairs.firsts[at] < begin || pairs.seconds[at] >= end) {
      band.far_pairs.add(pairs.firsts[at], pairs.seconds[at]);
    } else {
      pairs.firsts[kept] = pairs.firsts[at];
      pairs.seconds[kept++] = pairs.seconds[at];
    }
  }
  pairs.count = kept;
}

}  // namespace

// A band's pairs lie within it and the next, so the even bands can all be resolved at once, and then the odd. The
// bands depend only on the particles, never on the threads.
void Collider::collide(const Substep& substep, const PairGrid& grid, const Paths& paths, const ParticleKernels& kernels,
                       const WorkSharer& sharer, ParticleEvents& events) {
  const std::uint32_t band_size = std::max<std::uint32_t>(kBatch, 2 * grid.longest_row());
  const std::size_t count = (paths.count + band_size - 1) / band_size;
  if (bands_.size() < count) bands_.resize(count);

  sharer.share(count, 8 * std::size_t{paths.count}, [&](std::size_t index) {
    Band& band = bands_[index];
    const auto begin = static_cast<std::uint32_t>(index * band_size);
    band.far_pairs.count = 0;
    band.collisions = 0;
    band.hardest = {};
    band.contacts.clear();
    grid.find_pairs(paths, kernels, begin, std::min(paths.count, begin + band_size), band.pairs);
    set_far_pairs_aside(band, begin, begin + 2 * band_size);
  });

  std::size_t pairs = grid.crowded() ? paths.count : 0;
  for (std::size_t index = 0; index < count; ++index) pairs += bands_[index].pairs.count;
  const Resolver resolver(substep, paths);
  for (std::size_t index = 0; index < count; ++index) resolver.resolve(bands_[index].far_pairs, bands_[index]);
  for (const std::size_t phase : {0, 1, 2}) {
    sharer.share((count + 1 - phase % 2) / 2, (phase < 2 ? 12 : 3) * pairs, [&](std::size_t half) {
      const std::size_t index = 2 * half + phase % 2;
      Band& band = bands_[index];
      if (phase < 2) {
        const auto begin = static_cast<std::uint32_t>(index * band_size);
        resolver.resolve(band.pairs, band);
        grid.for_each_crowded(begin, std::min(paths.count, begin + band_size),
                              [&](std::uint32_t first, std::uint32_t second, float crowding) {
                                resolver.jostle(first, second, crowding, band);
                              });
      }
      if (phase > 0) resolver.review(band.pairs, band);
    });
  }

  std::vector<ParticleMemory::Contact>& contacts = substep.arena.state.memory.contacts;
  for (std::size_t index = 0; index < count; ++index) {
    Band& band = bands_[index];
    resolver.review(band.far_pairs, band);
    events.collisions += band.collisions;
    if (band.hardest.energy > events.hardest_collision.value_or(CollisionEvent{}).energy)
      events.hardest_collision = band.hardest;
    if (contacts.size() + band.contacts.size() <= kMostContacts)
      contacts.insert(contacts.end(), band.contacts.begin(), band.contacts.end());
  }
}

}  // namespace talus::physics
