// Worlds with one material for each kind of part, conduit and living thing, drawn as text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/circuits/events.hpp"
#include "engine/solid_worlds.hpp"

namespace talus {

inline Material part(const char* name, ElectricRole role = ElectricRole::kConductor) {
  Material material = named(name, {1, 100});
  material.electric.role = role;
  return material;
}

inline Material animal(const char* name, Gait gait, std::vector<std::string> habitat = {}) {
  Material material = named(name, {1, 35});
  material.creature = {.gait = gait, .speed = 40, .habitat = std::move(habitat)};
  return material;
}

// Each new name is one letter, which stands for it in a drawing.
inline std::vector<Material> machine_materials() {
  std::vector<Material> all = solid_materials();
  const auto add = [&](Material material) -> Material& { return all.emplace_back(std::move(material)); };
  all[kIron - kExtra].tags["sticky"] = 100;
  add(part("-")).electric.drives = true;
  add(part("B", ElectricRole::kSource));
  add(part("C", ElectricRole::kClock));
  add(part("S", ElectricRole::kSwitch));
  add(part("+", ElectricRole::kCrossing));
  add(part(">", ElectricRole::kDiode));
  add(part("o", ElectricRole::kOutlet));
  add(part("&", ElectricRole::kAnd));
  add(part("|", ElectricRole::kOr));
  add(part("!", ElectricRole::kNot));
  add(part("^", ElectricRole::kXor));
  add(part("T", ElectricRole::kToggle));
  add(part("D", ElectricRole::kDelay)).electric.beats = 0.25;
  add(part("t", ElectricRole::kTouchSensor));
  add(part("h", ElectricRole::kHeatSensor)).electric.above = 60;
  add(part("p", ElectricRole::kPressureSensor)).electric.above = 0.1;
  add(part("L"));
  add(part("N")).electric.note.voice = NoteVoice::kWorld;
  add(part("H")).electric.temperature = 300;
  add(part("G")).electric.opens = true;
  add(part("M")).electric.attracts = "sticky";
  add(part("P")).passes = {kLiquids | kGases, kSideUp | kSideRight};
  add(flowing("s", 32, 100)).electric.role = ElectricRole::kConductor;
  add(named("f", {1, 120, 20, true, true})).tags["sticky"] = 100;
  add(named("K")).clones = 20;
  add(named("F")).passes.what = kLiquids;
  add(named("I")).passes = {kAllPhases, 0, "O"};
  add(named("O"));
  add(solid("R", 200, 1)).bounce = 80;
  add(named("e", {1, 100})).debris = "Grit";
  add(named("g"));
  add(animal("a", Gait::kWalk)).creature.digs = {"e", "Grit"};
  add(animal("w", Gait::kSwim, {"Water"})).creature.breath = 2;
  add(animal("b", Gait::kFly));
  add(animal("m", Gait::kBurrow, {"Grit"}));
  add(named("y", {-1})).growth = {"Timber", 60, 3, 120, 3, 10, {}, "", "g", 4};
  return all;
}

inline MaterialId letter(const MaterialTable& materials, char name) {
  constexpr std::string_view kPlain = " #:";
  if (const std::size_t id = kPlain.find(name); id != std::string_view::npos) return static_cast<MaterialId>(id);
  return name == '~' ? kWater : materials.id_of(std::string(1, name));
}
inline MaterialId letter(const World& world, char name) { return letter(world.materials(), name); }

// Each letter is `scale` cells each way. A space is Air, # Rock, : Grit and ~ Water.
inline World machine(const std::vector<std::string_view>& rows, int scale = 1,
                     const std::vector<Material>& materials = machine_materials()) {
  const MaterialTable table(sandbox_set(materials));
  std::size_t width = 0;
  for (const std::string_view row : rows) width = std::max(width, row.size());
  const Drawing drawing = [&](int x, int y) {
    const std::string_view row = rows[y / scale];
    return static_cast<std::size_t>(x / scale) < row.size() ? letter(table, row[x / scale]) : kAir;
  };
  return drawn(static_cast<int>(width) * scale, static_cast<int>(rows.size()) * scale, drawing, materials);
}

inline Material& material_called(std::vector<Material>& materials, std::string_view name) {
  return *std::find_if(materials.begin(), materials.end(), [&](const Material& one) { return one.name == name; });
}

inline std::vector<Point> cells_of(const World& world, char name) { return places_of(world, letter(world, name)); }
inline int tally(const World& world, char name) { return count_of(world, letter(world, name)); }

// A 1 or a 0 for each cell of a material, row by row.
inline std::string states_of(const World& world, char name) {
  std::string states;
  for (const Point cell : cells_of(world, name))
    states += (world.grid().at(cell.x, cell.y).grain & kLive) != 0 ? '1' : '0';
  return states;
}

// Returns whether it came to rest.
inline bool settles(World& world, int most_ticks = 2000) {
  for (int tick = 0; tick < most_ticks && (tick == 0 || !world.at_rest()); ++tick) world.step();
  return world.at_rest();
}

}  // namespace talus
