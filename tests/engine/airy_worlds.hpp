// Worlds whose materials move with the air, heat it and add to it.
#pragma once

#include "engine/air/air_state.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {

// These follow the materials of solid_world().
inline constexpr MaterialId kMote = kSlab + 1;  // hangs where it is until the air moves it
inline constexpr MaterialId kDust = kSlab + 2;
inline constexpr MaterialId kStove = kSlab + 3;    // stays at 1,500 degrees
inline constexpr MaterialId kChiller = kSlab + 4;  // and this at -150
inline constexpr MaterialId kSpirit = kSlab + 5;   // a liquid that boils to Fume
inline constexpr MaterialId kFume = kSlab + 6;
inline constexpr MaterialId kCordite = kSlab + 7;  // Flash lights it, and it gives gas
inline constexpr MaterialId kCoals = kSlab + 8;    // glow until their air is spent
inline constexpr MaterialId kSilk = kSlab + 9;     // a very light solid
inline constexpr MaterialId kWisp = kSlab + 10;    // a Mote that lasts 100 ticks

inline std::vector<Material> airy_materials(double slab_mass = 1) {
  Material mote = named("Mote", {1, 1, 0, false, false, true});
  mote.movement.drag = 100;
  Material wisp = named("Wisp", mote.movement);
  wisp.lifespan = {100, 1, 100, {{"Air"}}};
  Material dust = named("Dust", {1, 80, 40, true, true});
  dust.movement.drag = 12;
  dust.movement.angle_of_repose = 33;
  Material stove = named("Stove");
  stove.heat = {255, 16, 1500, 100, {}, {}};
  Material chiller = named("Chiller");
  chiller.heat = {255, 16, -150, -50, {}, {}};
  Material spirit = flowing("Spirit", 30, 100);
  spirit.heat = {90, 16, 20, 0, {100, 250, {{"Fume"}}}, {}};
  spirit.gas = 4;
  Material fume = named("Fume", {-1, 10, 90, true, true, true, true});
  fume.movement.drag = 100;
  fume.heat = {2, 4, 110, -1, {}, {100, 1000, {{"Spirit"}}}};
  Material cordite = named("Cordite", {1, 56, 25, true, true});
  cordite.gas = 12;
  cordite.reactions.push_back({TargetType::kMaterial, "Flash", 100, ScanSample::kAll, false, {{"Flash"}}, {}});
  Material coals = named("Coals");
  coals.heat = {4, 2, 600, 10, {}, {}};
  coals.smothered = "Rock";
  Material silk = solid("Silk", 30, 0.1);
  silk.heat.conductivity = 0;
  std::vector<Material> materials = solid_materials(slab_mass);
  materials[kPetard - kExtra].gas = 60;
  materials.insert(materials.end(), {mote, dust, stove, chiller, spirit, fume, cordite, coals, silk, wisp});
  return materials;
}

inline World airy_world(int width, int height, double slab_mass = 1, std::uint64_t seed = 1) {
  return drawn(
      width, height, [](int, int) { return kAir; }, airy_materials(slab_mass), seed);
}

inline void add_fan(World& world, const Fan& fan) {
  Fixtures fixtures = world.fixtures();
  fixtures.fans.push_back(fan);
  world.apply(SetFixtures{fixtures});
}

inline void set_wind(World& world, int wind) {
  Fixtures fixtures = world.fixtures();
  fixtures.wind = wind;
  world.apply(SetFixtures{fixtures});
}

// Walls of a thickness around an empty inside.
inline void paint_box(World& world, MaterialId material, const Rectangle& outside, int thickness) {
  paint(world, material, outside);
  paint(world, kAir, outside.grown(-thickness));
}

inline AirSample air_at(const World& world, int x, int y) { return air_at(*world.air(), x, y); }

}  // namespace talus
