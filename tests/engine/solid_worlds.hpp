// Worlds of solids with a strength, and ways to build in them.
#pragma once

#include <cmath>
#include <numbers>

#include "engine/bodies/body_state.hpp"
#include "engine/flowing_worlds.hpp"

namespace talus {

// Rock has no strength. Water and Oil are those of flowing_world().
inline constexpr MaterialId kTimber = kExtra + 2;
inline constexpr MaterialId kIron = kExtra + 3;
inline constexpr MaterialId kPane = kExtra + 4;
inline constexpr MaterialId kMasonry = kExtra + 5;
inline constexpr MaterialId kChips = kExtra + 6;   // the debris of them all
inline constexpr MaterialId kProp = kExtra + 7;    // vanishes after 20 ticks
inline constexpr MaterialId kPetard = kExtra + 8;  // goes off at 200 degrees
inline constexpr MaterialId kFlash = kExtra + 9;
inline constexpr MaterialId kRot = kExtra + 10;   // spreads through Timber, and then vanishes
inline constexpr MaterialId kSlab = kExtra + 11;  // never breaks, and has the mass that a test gives it

inline Material solid(const char* name, std::uint8_t strength, double mass) {
  Material material = named(name, {1, 100});
  material.strength = strength;
  material.mass = mass;
  material.debris = "Chips";
  return material;
}

inline std::vector<Material> solid_materials(double slab_mass = 1) {
  Material prop = solid("Prop", 50, 1);
  prop.lifespan = {20, 1, 100, {{"Air"}}};
  Material charge = solid("Charge", 20, 1.6);
  charge.blast = 48;
  charge.debris = "Flash";
  charge.heat.above = {200, 0, {{"Flash"}}};
  Material flash = named("Flash", {1, 2, 0, false, false, true});
  flash.heat.temperature = 900;
  flash.heat.output = 100;
  flash.lifespan = {10, 1, 100, {{"Air"}}};
  flash.reactions.push_back({TargetType::kMaterial, "Charge", 100, ScanSample::kAll, false, {}, {{"Flash"}}});
  Material rot = solid("Rot", 20, 0.5);
  rot.lifespan = {12, 1, 8, {{"Air"}}};
  rot.reactions.push_back({TargetType::kMaterial, "Timber", 4, ScanSample::kAll, false, {}, {{"Rot"}}});
  return {flowing("Water", 30, 100),
          flowing("Oil", 20, 60),
          solid("Timber", 30, 0.6),
          solid("Iron", 200, 7.8),
          solid("Pane", 10, 2.5),
          solid("Masonry", 50, 1.9),
          named("Chips", {1, 70, 20, true, true}),
          prop,
          charge,
          flash,
          rot,
          solid("Slab", 255, slab_mass)};
}

inline World solid_world(int width, int height, double slab_mass = 1, std::uint64_t seed = 1) {
  return drawn(
      width, height, [](int, int) { return kAir; }, solid_materials(slab_mass), seed);
}

inline void paint(World& world, MaterialId material, const Shape& shape) {
  world.apply(Paint{shape, material, PaintOver::kEverything});
}

inline Shape disc(int x, int y, int radius) { return Stroke{{x, y}, {x, y}, radius}; }

// Returns the body.
inline BodyId drop(World& world, MaterialId material, const Shape& shape, Vector2 velocity = {}, float spin = 0) {
  paint(world, material, shape);
  world.apply(Loosen{{shape}, material, velocity, spin});
  return world.bodies()->last_id;
}

inline const Body& body_of(const World& world, BodyId id) {
  const Body* body = world.bodies()->find(id);
  if (body == nullptr) throw std::runtime_error("body " + std::to_string(id) + " has gone");
  return *body;
}

inline double degrees_of(const Body& body) {
  return std::atan2(body.pose.turn.y, body.pose.turn.x) * 180 / std::numbers::pi;
}

inline int cells_in_grid(const World& world, MaterialId material) {
  return static_cast<int>(places_of(world, material).size());
}

}  // namespace talus
