#include "engine/particles/landings.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "engine/particles/births.hpp"
#include "engine/particles/strikes.hpp"
#include "engine/particles/terrain.hpp"
#include "engine/particles/wall_map.hpp"
#include "engine/rule/dice.hpp"

namespace talus::physics {
namespace {

constexpr int kThickestFilm = 4;  // a deeper heap or pool damps the wall
constexpr int kLeastDrop = 3;     // a cell that is lower than this may only be sliding along
constexpr int kMostDrop = 16;
constexpr std::uint64_t kWallRestTicks = 48;
constexpr std::uint64_t kLeastGapTicks = 20;  // between two notes, with no tempo

// Cells fall a row a tick, so one that is `kLeastDrop` to `reach` rows above the wall's film is about to land.
bool falls_on(const Arena& arena, int x, int wall_y, int reach) {
  arena.need({x, wall_y - reach - kThickestFilm, x + 1, wall_y});
  int film = 0;
  for (int y = wall_y - 1; y >= 0 && wall_y - y - film <= reach; --y) {
    const MaterialId material = arena.grid.material_row(y)[x];
    if (material == kAir) continue;
    const Behaviour& behaviour = arena.materials[material];
    const Ground ground = ground_of(behaviour);
    if (ground == Ground::kOpen) continue;
    if (ground == Ground::kFixed || behaviour.heading < 0 || behaviour.anchor_tag != 0) return false;
    if ((arena.grid.grain_row(y)[x] & kAirborne) == 0) {
      film = wall_y - y;
      if (film > kThickestFilm) return false;
    } else if (wall_y - y - film >= kLeastDrop) {
      return true;
    }
  }
  return false;
}

struct Landing {
  Wall* wall = nullptr;
  int cells = 0;
  Vector2 sum{};  // of their places
  std::uint32_t roll = 0;
};

Landing landing_on(const Arena& arena, Wall& wall, const std::vector<Point>& struck, int reach) {
  Landing landing{&wall};
  for_each_wall_cell(wall, arena.grid.bounds(), [&](int x, int y) {
    if (!falls_on(arena, x, y, reach) && std::find(struck.begin(), struck.end(), Point{x, y}) == struck.end()) return;
    ++landing.cells;
    landing.sum = landing.sum + Vector2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
  });
  return landing;
}

// How a tick may be played.
struct Turn {
  std::size_t notes = 1;
  float accent = 0;            // of energy
  int reach = kLeastDrop + 1;  // a cell that veers towards a slope comes two rows nearer in a tick
};

// With a tempo, a beat takes up to two notes, and the steps between beats are the likelier to rest the weaker they are.
std::optional<Turn> turn_of(const Arena& arena, std::uint32_t roll) {
  const ParticleSettings& settings = arena.state.settings;
  if (settings.bpm == 0) {
    const std::vector<Wall>& walls = arena.state.scene.walls;
    const bool crowded = std::any_of(walls.begin(), walls.end(), [&](const Wall& wall) {
      return wall.rung_at && arena.tick - *wall.rung_at < kLeastGapTicks;
    });
    return crowded ? std::nullopt : std::optional(Turn{});
  }
  if (!on_beat(settings, arena.tick)) return std::nullopt;
  const double step = steps_by(settings, arena.tick + 1);
  if (std::fmod(step, settings.beat_div) == 0) return Turn{2, 160, kMostDrop};
  const bool half_beat = std::fmod(2 * step, settings.beat_div) == 0;
  if (below(roll, 100) >= (half_beat ? 85 : 50)) return std::nullopt;
  return Turn{1, half_beat ? 60.0F : 0.0F, kMostDrop};
}

// The more cells, the better a wall's chance. Neighbours in the scale would clash, so they never sound together.
void choose_landings(const Arena& arena, std::vector<Landing>& landings, std::size_t most) {
  const auto claim = [](const Landing& landing) { return landing.cells * (1 + below(landing.roll, 64)); };
  const auto note = [&](const Landing& one) { return note_of(*one.wall, arena.grid.width(), arena.grid.height()); };
  std::stable_sort(landings.begin(), landings.end(), [&](const auto& a, const auto& b) { return claim(a) > claim(b); });
  if (landings.size() > 1) {
    const auto clashes = [&, first = note(landings[0])](const Landing& one) {
      return std::abs(note(one) - first) == 1;
    };
    std::erase_if(landings, clashes);
  }
  landings.resize(std::min(landings.size(), most));
}

}  // namespace

bool ring_under_cells(const Arena& arena, const std::vector<Point>& struck, ParticleEvents& events) {
  if (!arena.state.settings.wall_chimes) return false;
  const std::uint32_t key = mix(mix(static_cast<std::uint32_t>(arena.seed)) + static_cast<std::uint32_t>(arena.tick));
  const std::optional<Turn> turn = turn_of(arena, key);
  if (!turn) return false;

  std::vector<Landing> landings;
  for (Wall& wall : arena.state.scene.walls) {
    const std::uint32_t roll = mix(key + wall.id);
    // A rest of uneven length keeps a steady stream from sounding like a machine.
    const std::uint64_t rung = wall.rung_at.value_or(0);
    const std::uint64_t rest = kWallRestTicks + below(mix(static_cast<std::uint32_t>(rung) + wall.id), kWallRestTicks);
    if (wall.silent || (wall.rung_at && arena.tick - rung < rest)) continue;
    Landing landing = landing_on(arena, wall, struck, turn->reach);
    landing.roll = roll;
    if (landing.cells > 0) landings.push_back(landing);
  }
  choose_landings(arena, landings, std::min(turn->notes, ParticleEvents::kMostChimes - events.chimes.size()));

  for (const auto& [wall, cells, sum, roll] : landings) {
    const auto count = static_cast<float>(cells);
    const float energy =
        40 + 50 * std::sqrt(std::min(count, 36.0F)) + turn->accent + static_cast<float>(below(mix(roll), 120));
    const auto softer = std::find_if(events.chimes.begin(), events.chimes.end(),
                                     [energy](const ChimeEvent& chime) { return chime.energy < energy; });
    events.chimes.insert(softer, ring(arena, *wall, sum * (1 / count), energy));
  }
  return !landings.empty();
}

}  // namespace talus::physics
