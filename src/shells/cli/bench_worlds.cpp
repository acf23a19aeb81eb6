#include "shells/cli/bench_worlds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/limits.hpp"
#include "engine/particles/particles.hpp"
#include "engine/rule/dice.hpp"
#include "shells/cli/console.hpp"

namespace talus {
namespace {

MaterialId needed(const MaterialTable& materials, const std::string& name) {
  const std::optional<MaterialId> id = materials.find(name);
  if (!id) refuse("--core-materials", "the benchmark's worlds need a material named " + name);
  return *id;
}

std::shared_ptr<const MaterialTable> without_forces(const MaterialTable& materials) {
  MaterialSet set = materials.set();
  for (Material& material : set.materials) {
    material.movement.inertia = false;
    material.strength = 0;
    material.movement.drag = 0;
    material.gas = 0;
    material.smothered.clear();
  }
  return std::make_shared<const MaterialTable>(std::move(set));
}

// quarter_of(y, roll) is 0 or 1 for Air, 2 for Water and 3 for Sand.
template <typename QuarterOf>
WorldState world_of_quarters(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed,
                             QuarterOf quarter_of) {
  const std::array<MaterialId, 4> quarters{kAir, kAir, needed(*materials, "Water"), needed(*materials, "Sand")};
  WorldState state{std::move(materials), Grid(width, height), seed};
  for (int y = 0; y < height; ++y) {
    const RowDice dice = Dice(seed, 0).row(Purpose::kPaint, y);
    for (int x = 0; x < width; ++x) {
      const std::uint32_t roll = dice.roll(x);
      state.grid.set(x, y, state.materials->create(quarters[quarter_of(y, roll)], 0, roll));
    }
  }
  return state;
}

}  // namespace

WorldState slurry_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  return world_of_quarters(std::move(materials), width, height, seed,
                           [](int /*y*/, std::uint32_t roll) { return below(roll, 4); });
}

WorldState busy_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  materials = without_forces(*materials);
  return slurry_world(std::move(materials), width, height, seed);
}

WorldState warm_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  WorldState state = busy_world(std::move(materials), width, height, seed);
  for (int y = 0; y < height; ++y) {
    const RowDice dice = Dice(seed, 0).row(Purpose::kConduct, y);
    for (int x = 0; x < width; ++x) {
      Cell cell = state.grid.at(x, y);
      if (cell.material == kAir) continue;
      cell.heat = (*state.materials)[cell.material].thermal.bounded(below(dice.roll(x), 64 * kHeatPerDegree));
      state.grid.set(x, y, cell);
    }
  }
  return state;
}

WorldState chemistry_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  materials = without_forces(*materials);
  std::vector<MaterialId> choices;
  for (int index = 1; index < materials->count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    if ((*materials)[id].blast == 0 && !materials->definition(id).spare) choices.push_back(id);
  }
  choices.resize(2 * choices.size() + 1, kAir);
  WorldState state{std::move(materials), Grid(width, height), seed};
  for (int y = 0; y < height; ++y) {
    const RowDice dice = Dice(seed, 0).row(Purpose::kPaint, y);
    for (int x = 0; x < width; ++x) {
      const std::uint32_t roll = dice.roll(x);
      state.grid.set(x, y, state.materials->create(choices[below(roll, static_cast<int>(choices.size()))], 0, roll));
    }
  }
  return state;
}

WorldState sloshing_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  const MaterialId water = needed(*materials, "Water");
  WorldState state{std::move(materials), Grid(width, height), seed};
  const Dice dice(seed, 0);
  for (int x = 0; x < width; ++x) {
    const double rise = height / 6.0 * std::cos(std::numbers::pi * (x + 0.5) / width);
    for (int y = height / 2 - static_cast<int>(std::lround(rise)); y < height; ++y) {
      state.grid.set(x, y, state.materials->create(water, 0, dice.row(Purpose::kPaint, y).roll(x)));
    }
  }
  return state;
}

WorldState settled_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  WorldState state = world_of_quarters(std::move(materials), width, height, seed,
                                       [height](int y, std::uint32_t /*roll*/) { return 4 * y / height; });
  // A new cell is airborne, and so Water would take seconds to calm down.
  for (int y = 0; y < height; ++y) {
    std::for_each_n(state.grid.grain_row(y), width, [](std::uint8_t& grain) { grain &= kShadeMask; });
  }
  return state;
}

WorldState tumbling_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  constexpr int kSide = 16;
  constexpr int kPitch = 40;
  const MaterialId metal = needed(*materials, "Metal");
  World world({std::move(materials), Grid(width, height), seed});
  const int columns = width / kPitch;
  const int count = std::min({500 * width / kDefaultWidth, columns * (height / kPitch), kMaxBodies});
  for (int index = 0; index < count; ++index) {
    const RowDice dice = Dice(seed, 0).row(Purpose::kPaint, index);
    const auto within = [&](int roll, int most) {
      return static_cast<float>(below(dice.roll(roll), 2 * most + 1) - most);
    };
    const Point corner{index % columns * kPitch + 8 + below(dice.roll(0), 8), index / columns * kPitch + 8};
    const Rectangle box{corner.x, corner.y, corner.x + kSide, corner.y + kSide};
    world.apply(Paint{box, metal});
    world.apply(Loosen{{box}, metal, {within(1, 200), within(2, 200)}, within(3, 360)});
  }
  return world.state();
}

WorldState piled_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  World world(tumbling_world(std::move(materials), width, height, seed));
  while (!world.at_rest() && world.tick() < 20 * kTicksPerSecond) world.step();
  return world.state();
}

WorldState windy_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  const MaterialId stone = needed(*materials, "Stone");
  World world({std::move(materials), Grid(width, height), seed});
  for (int y = 120; y < height; y += 240) {
    for (int x = 150; x < width; x += 300) {
      const Point middle{x, y + x / 300 % 2 * 40};
      world.apply(Paint{Stroke{middle, middle, 24}, stone});
    }
  }
  world.apply(SetFixtures{{.spawners = {}, .block = {}, .wind = 200}});
  return world.state();
}

WorldState particle_world(std::shared_ptr<const MaterialTable> materials, int width, int height, std::uint64_t seed) {
  ParticleSettings settings{.spawn_mode = SpawnMode::kOff, .explosion_threshold = 0};
  const double count = 0.1 * width * height / (std::numbers::pi * settings.particle_size * settings.particle_size);
  settings.particles = std::clamp(static_cast<int>(count), 1, kMaxParticles);
  World world({std::move(materials), Grid(width, height), seed});
  world.apply(StartParticles{settings});
  return world.state();
}

}  // namespace talus
