#include "engine/materials/agent_table.hpp"

#include <algorithm>
#include <type_traits>

#include "engine/hasher.hpp"
#include "engine/life/creature_cell.hpp"
#include "engine/materials/requirements.hpp"
#include "engine/particles/items.hpp"

namespace talus {
namespace {

bool remembers(ElectricRole role) {
  return role == ElectricRole::kSwitch || role == ElectricRole::kTouchSensor || role == ElectricRole::kToggle ||
         role == ElectricRole::kDelay;
}

// What is alive has other uses for the bits of a memory and of a note, and is only a source or a conductor.
ElectricRole role_of(const Material& material) {
  const ElectricRole role = material.electric.role;
  require(role <= ElectricRole::kDelay, "the electric role is unknown");
  return is_alive(material) && role != ElectricRole::kNone && role != ElectricRole::kSource ? ElectricRole::kConductor
                                                                                            : role;
}

bool plays(const Material& material) {
  return role_of(material) != ElectricRole::kNone && !is_alive(material) &&
         material.electric.note.voice != NoteVoice::kNone;
}

std::uint32_t optional_tag(const MaterialTable& table, const std::string& name) {
  return name.empty() ? 0 : table.tag_bit(name);
}

MaterialId id_or(const MaterialTable& table, const std::string& name, MaterialId otherwise) {
  return name.empty() ? otherwise : table.id_of(name);
}

int thousandths(double value, double least, double most, const char* problem) {
  require(value >= least && value <= most, problem);
  return static_cast<int>(std::llround(value * Wiring::kUnit));
}

Wiring wiring_of(const MaterialTable& table, const Material& material) {
  const Electric& electric = material.electric;
  Wiring wiring;
  wiring.role = role_of(material);
  if (wiring.role == ElectricRole::kNone) return wiring;
  wiring.beats = thousandths(electric.beats, kLeastBeats, kMostBeats, "beats is out of range");
  if (electric.above) wiring.above = thousandths(*electric.above, kColdest, kHottest, "above is out of range");
  if (electric.below) wiring.below = thousandths(*electric.below, kColdest, kHottest, "below is out of range");
  wiring.senses = optional_tag(table, electric.senses);
  wiring.attracts = optional_tag(table, electric.attracts);
  wiring.reach = in_range(electric.reach, 1, kLongestPull, "reach");
  if (electric.temperature) wiring.heat = heat_at(in_range(*electric.temperature, kColdest, kHottest, "a temperature"));
  wiring.drives = electric.drives;
  wiring.opens = opens(material);
  wiring.plays = plays(material);

  const PartNote& note = electric.note;
  in_range(note.midi_channel, 1, 16, "midi_channel");
  if (note.degree) wiring.degree = in_range(*note.degree, 0, kHighestNote, "degree");
  require(note.midi_keys.size() <= kMostMidiKeys, "midi_keys passes the limit of 16");
  for (const std::uint8_t key : note.midi_keys) wiring.keys[wiring.key_count++] = in_range(key, 0, 127, "a MIDI key");
  return wiring;
}

Conduit conduit_of(const MaterialTable& table, const Material& material) {
  if (!conveys(material)) return {};
  const Passage& passes = material.passes;
  require(passes.what <= kAllPhases && passes.towards <= kAllSides, "passes has an unknown value");
  const MaterialId exit = id_or(table, passes.to, kNoMaterial);
  return {passes.what, passes.towards, exit == kAir ? kNoMaterial : exit, percentage(passes.chance),
          percentage(material.clones)};
}

Habits habits_of(const MaterialTable& table, const Material& material) {
  const Creature& creature = material.creature;
  require(creature.gait <= Gait::kBurrow, "the gait is unknown");
  require(creature.digs.size() <= kMostDug, "digs passes the limit of 3 materials");
  Habits habits{in_range(creature.speed, 1, kTopCreatureSpeed, "speed"),
                in_range(creature.sight, 0, kFarthestSight, "sight"),
                in_range(creature.size, 1, kLargestCreature, "size"),
                in_range(creature.stamina, 0, kLongestLife, "stamina"),
                in_range(creature.breath, 0, kLongestLife, "breath"),
                in_range(creature.lifetime, 0, kLongestLife, "lifetime"),
                creature.crowd,
                millionths(creature.breed_chance),
                optional_tag(table, creature.flees),
                creature.gait,
                creature.habitat.empty() ? kAir : table.id_of(creature.habitat[0]),
                id_or(table, creature.remains, kAir),
                id_or(table, creature.young, table.id_of(material.name))};
  for (std::size_t index = 0; index < creature.digs.size(); ++index) {
    habits.dug[index + 1] = table.id_of(creature.digs[index]);
  }
  return habits;
}

bool is_food(const MaterialTable& table, const Food& food, int id) {
  if (food.target_type == TargetType::kMaterial) return table.id_of(food.target) == id;
  require(food.target_type == TargetType::kTag, "a food is neither a material nor a tag");
  static_cast<void>(table.tag_bit(food.target));
  const auto& tags = table.definition(static_cast<MaterialId>(id)).tags;
  const auto found = tags.find(food.target);
  return found != tags.end() && found->second > 0;
}

std::vector<Regard> regards_of(const MaterialTable& table, const Creature& creature, const Habits& habits) {
  std::vector<Regard> regards(256);
  regards[habits.home].enters = true;
  for (const std::string& name : creature.habitat) regards[table.id_of(name)].enters = true;
  for (const Food& food : creature.eats) {
    const MaterialId leaves = id_or(table, food.leaves, kAir);
    for (int id = 0; id < table.count(); ++id) {
      if (!is_food(table, food, id) || regards[id].eats) continue;
      regards[id] = {regards[id].enters, true, food.energy, leaves};
    }
  }
  for (std::uint8_t cargo = 1; cargo <= kMostDug; ++cargo) {
    if (habits.dug[cargo] != kAir) regards[habits.dug[cargo]].cargo = cargo;
  }
  return regards;
}

Branching branching_of(const MaterialTable& table, const Growth& growth) {
  return {in_range(growth.length, 1, kLongestGrowth, "length"),
          in_range(growth.speed, 1, kTopGrowthSpeed, "speed"),
          optional_tag(table, growth.seeks),
          in_range(growth.crown_radius, 0, kWidestCrown, "crown_radius"),
          in_range(growth.width, 1, kWidestStem, "width"),
          growth.forks,
          percentage(growth.wander),
          table.id_of(growth.stem),
          id_or(table, growth.crown, kNoMaterial)};
}

std::vector<Regard> regards_of(const MaterialTable& table, const Growth& growth, const Branching& branching) {
  std::vector<Regard> regards(256);
  regards[kAir].enters = true;
  regards[branching.crown].enters = branching.crown != kNoMaterial;
  for (const std::string& name : growth.through) regards[table.id_of(name)].enters = true;
  return regards;
}

template <typename Plain>
void add_plain(Hasher& hasher, const Plain* first, std::size_t count = 1) {
  static_assert(std::has_unique_object_representations_v<Plain>);
  hasher.add_bytes(first, count * sizeof(Plain));
}

}  // namespace

void AgentTable::add(const MaterialTable& table, const Material& material) {
  Entry entry{wiring_of(table, material), conduit_of(table, material), {}, {}, {}};
  if (is_creature(material)) {
    entry.habits = habits_of(table, material);
    entry.regards = regards_of(table, material.creature, entry.habits);
  } else if (is_alive(material)) {
    entry.branching = branching_of(table, material.growth);
    entry.regards = regards_of(table, material.growth, entry.branching);
  }
  entries_.push_back(std::move(entry));
}

void AgentTable::add_to(Hasher& hasher, int id) const {
  const Entry& entry = entries_[id];
  if (entry.wiring.role != ElectricRole::kNone) add_plain(hasher, &entry.wiring);
  if (entry.conduit.passes != 0 || entry.conduit.clones > 0) add_plain(hasher, &entry.conduit);
  if (entry.regards.empty()) return;
  add_plain(hasher, &entry.habits);
  add_plain(hasher, &entry.branching);
  add_plain(hasher, entry.regards.data(), entry.regards.size());
}

void compile_agency(const Material& material, Behaviour& behaviour) {
  const ElectricRole role = behaviour.role = role_of(material);
  if (role != ElectricRole::kNone) {
    behaviour.agency |= kElectric;
    if (role >= ElectricRole::kSource) behaviour.agency |= kGivesCurrent;
    if (material.electric.drives) behaviour.agency |= kDrives;
    behaviour.shades &= ~(kLive | (remembers(role) ? kMemory : 0) | (plays(material) ? kNoteDue : 0));
  }
  if (conveys(material)) behaviour.agency |= kConveys;
  behaviour.clones = conveys(material) && material.clones > 0;
  if (!is_alive(material)) return;
  behaviour.agency |= kRoams;
  behaviour.shades =
      is_creature(material) ? life::kHeadingBits : 0;  // a new creature heads any way, and a new tip straight
}

}  // namespace talus
