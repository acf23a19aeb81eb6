#include "engine/particles/strikes.hpp"

#include "engine/particles/grains.hpp"
#include "engine/particles/terrain.hpp"

namespace talus::physics {
namespace {

constexpr std::uint64_t kChimeRestTicks = 29;  // 120 ms
constexpr float kLeastCrater = 150;

}  // namespace

ChimeEvent ring(const Arena& arena, Wall& wall, Vector2 position, float energy) {
  wall.rung_at = arena.tick;
  const int note = note_of(wall, arena.grid.width(), arena.grid.height());
  return {position, energy, wall.id, note, wall.midi_note, wall.midi_channel};
}

void ring_walls(const Arena& arena, std::vector<WallStrike>& strikes, ParticleEvents& events) {
  std::vector<ParticleMemory::Chime>& recent = arena.state.memory.chimes;
  std::erase_if(recent, [&](const ParticleMemory::Chime& chime) { return arena.tick - chime.tick >= kChimeRestTicks; });
  std::stable_sort(strikes.begin(), strikes.end(),
                   [](const WallStrike& a, const WallStrike& b) { return a.energy > b.energy; });
  for (const WallStrike& strike : strikes) {
    if (events.chimes.size() == ParticleEvents::kMostChimes) break;
    Wall& wall = arena.state.scene.walls[strike.wall];
    const bool resting = std::any_of(recent.begin(), recent.end(), [&](const ParticleMemory::Chime& chime) {
      return chime.particle == strike.particle && chime.wall == wall.id;
    });
    if (resting) continue;
    recent.push_back({strike.particle, wall.id, arena.tick});
    events.chimes.push_back(ring(arena, wall, strike.position, strike.energy));
  }
}

bool ring_wall_near(const Arena& arena, Vector2 position, float energy, ParticleEvents& events) {
  constexpr float kNear = 10;  // a fast body is stopped this far ahead
  Wall* nearest = nullptr;
  float least = square(kNear);
  for (Wall& wall : arena.state.scene.walls) {
    for (std::size_t index = 1; index < wall.points.size(); ++index) {
      const float apart = square(Segment{wall.points[index - 1], wall.points[index]}.nearest_to(position) - position);
      if (apart >= least) continue;
      least = apart;
      nearest = &wall;
    }
  }
  if (nearest == nullptr || nearest->silent || events.chimes.size() == ParticleEvents::kMostChimes) return false;
  if (nearest->rung_at && arena.tick - *nearest->rung_at < kChimeRestTicks) return false;
  const auto softer = std::find_if(events.chimes.begin(), events.chimes.end(),
                                   [energy](const ChimeEvent& chime) { return chime.energy < energy; });
  events.chimes.insert(softer, ring(arena, *nearest, position, energy));
  return true;
}

void disturb_cells(const Arena& arena, const std::vector<CellStrike>& strikes, ParticleEvents& events) {
  for (const CellStrike& strike : strikes) {
    if (strike.energy > events.hardest_impact.value_or(ImpactEvent{}).energy) {
      events.hardest_impact = {strike.position, strike.energy, strike.material};
    }
    const Ground ground = ground_of(arena.materials[strike.material]);
    if (ground == Ground::kFixed || (ground == Ground::kPowder && strike.energy < kLeastCrater)) continue;
    const float energy = std::min(strike.energy, 2000.0F);
    const float radius = strike.radius * (0.5F + std::sqrt(energy / kLeastCrater));
    throw_cells(arena, strike.position, std::min(radius, strike.radius + 40), 14 * std::sqrt(energy), strike.normal);
  }
}

}  // namespace talus::physics
