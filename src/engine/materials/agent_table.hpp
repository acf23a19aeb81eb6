// The fields of machines and of living things, compiled. Materials are ids, with kNoMaterial for none, and tags are
// bits. The structs have no padding, so that their bytes can be hashed.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "engine/materials/material_table.hpp"

namespace talus {

class Hasher;

struct Wiring {
  static constexpr int kUnit = 1000;  // of the beats and the limits

  int beats = 0;
  int above = std::numeric_limits<int>::max();
  int below = std::numeric_limits<int>::min();
  std::uint32_t senses = 0;
  std::uint32_t attracts = 0;
  int reach = 0;
  int heat = 0;     // to which it takes itself; 0 if it does not
  int degree = -1;  // -1 if it goes by height
  ElectricRole role = ElectricRole::kNone;
  bool drives = false;
  bool opens = false;
  bool plays = false;
  int key_count = 0;
  std::array<std::uint8_t, kMostMidiKeys> keys{};
};

struct Conduit {
  Phases passes = 0;
  Sides towards = 0;
  MaterialId exit = kNoMaterial;
  std::uint8_t chance = 0;
  std::uint8_t clones = 0;
};

// What a creature or a growing tip makes of a material.
struct Regard {
  bool enters = false;
  bool eats = false;
  std::uint8_t energy = 0;
  MaterialId leaves = kAir;
  std::uint8_t cargo = 0;  // from 1, if it digs it
};

struct Habits {
  int speed = 0;
  int sight = 0;
  int size = 0;
  int stamina = 0;
  int breath = 0;
  int lifetime = 0;
  int crowd = 0;
  std::uint32_t breeding = 0;  // in millionths of a percent a second
  std::uint32_t flees = 0;
  Gait gait = Gait::kNone;
  MaterialId home = kAir;  // the first of its habitat
  MaterialId remains = kAir;
  MaterialId young = kAir;
  std::array<MaterialId, kMostDug + 1> dug{};  // by cargo; Air for none
};

struct Branching {
  int length = 0;
  int speed = 0;
  std::uint32_t seeks = 0;
  int crown_radius = 0;
  int width = 0;
  std::uint8_t forks = 0;
  std::uint8_t wander = 0;
  MaterialId stem = kNoMaterial;
  MaterialId crown = kNoMaterial;
};

class AgentTable {
 public:
  // Takes a table's materials in order, while that is being built. Throws as MaterialTable does.
  void add(const MaterialTable& table, const Material& material);

  // For the id of a material.
  [[nodiscard]] const Wiring& wiring(int id) const { return entries_[id].wiring; }
  [[nodiscard]] const Conduit& conduit(int id) const { return entries_[id].conduit; }
  [[nodiscard]] const Habits& habits(int id) const { return entries_[id].habits; }
  [[nodiscard]] const Branching& branching(int id) const { return entries_[id].branching; }

  // For a material that roams: one for each of the 256 ids.
  [[nodiscard]] const Regard* regards(int id) const { return entries_[id].regards.data(); }

  // A material that has none of these fields adds nothing.
  void add_to(Hasher& hasher, int id) const;

 private:
  struct Entry {
    Wiring wiring;
    Conduit conduit;
    Habits habits;
    Branching branching;
    std::vector<Regard> regards;
  };

  std::vector<Entry> entries_;
};

// A material is a creature, or else a tip, or else a conduit: the fields of the later kinds then count for nothing.
[[nodiscard]] inline bool is_creature(const Material& material) { return material.creature.gait != Gait::kNone; }
[[nodiscard]] inline bool is_alive(const Material& material) {
  return is_creature(material) || !material.growth.stem.empty();
}
[[nodiscard]] inline bool conveys(const Material& material) {
  return !is_alive(material) && (material.clones > 0 || material.passes.what != 0);
}
[[nodiscard]] inline bool opens(const Material& material) {
  return !is_alive(material) && material.electric.role != ElectricRole::kNone && material.electric.opens;
}

// Sets the members from `shades` to `clones`, but for the phase.
void compile_agency(const Material& material, Behaviour& behaviour);

}  // namespace talus
