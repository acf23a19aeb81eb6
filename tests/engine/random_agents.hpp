// Random worlds with circuits, conduits, living things and choosy reactions, and random things to do to them.
#pragma once

#include "engine/machine_worlds.hpp"
#include "engine/random_air.hpp"

namespace talus {

// Any material may get any of the fields, whether or not they suit it.
class AgentMaker {
 public:
  AgentMaker(Random& random, const MaterialSet& set) : random_(random), set_(set) {}

  void add_to(Material& material) {
    for (Reaction& reaction : material.reactions) make_choosy(reaction);
    if (random_.chance(50)) wire(material.electric);
    if (random_.chance(8)) material.clones = random_.byte(1, 100);
    if (random_.chance(15)) {
      material.passes = {random_.byte(1, kAllPhases), random_.chance(50) ? random_.byte(1, kAllSides) : Sides{0},
                         name_or_none(), random_.chance(50) ? random_.byte(1, 100) : std::uint8_t{100}};
    }
    if (random_.chance(12)) enliven(material.creature);
    if (random_.chance(6)) {
      material.growth = {name(),
                         random_.from(1, 80),
                         random_.byte(1, 5),
                         random_.from(1, 400),
                         random_.byte(0, 6),
                         random_.byte(0, 100),
                         {name()},
                         tag_or_none(),
                         name_or_none(),
                         random_.byte(0, 6)};
    }
    if (random_.chance(20)) material.bounce = random_.byte(1, 100);
  }

 private:
  std::string name() { return set_.materials[random_.from(0, static_cast<int>(set_.materials.size()) - 1)].name; }
  std::string name_or_none() { return random_.chance(50) ? name() : ""; }
  std::string tag_or_none() { return random_.chance(40) ? set_.tags[0] : ""; }

  void make_choosy(Reaction& reaction) {
    if (random_.chance(20)) reaction.target_type = TargetType::kAny;
    if (random_.chance(30)) reaction.chance = random_.from(1, 3000) / 100.0;
    if (random_.chance(30)) reaction.sides = random_.byte(0, kAllSides);
    if (random_.chance(25)) reaction.hotter_than = random_.from(10, 60);
    if (random_.chance(15)) reaction.colder_than = random_.from(10, 60);
    if (random_.chance(25)) reaction.powered = random_.chance(70);
    for (std::vector<Transition>* list : {&reaction.self_transitions, &reaction.target_transitions}) {
      if (random_.chance(20)) list->push_back({.material = "", .copy = static_cast<CopyOf>(random_.from(1, 2))});
    }
  }

  void wire(Electric& electric) {
    electric.role =
        static_cast<ElectricRole>(random_.chance(40) ? 1 : random_.from(1, static_cast<int>(ElectricRole::kDelay)));
    electric.beats = random_.from(1, 3) * kLeastBeats;
    electric.above = random_.chance(50) ? 25 : 0.02;
    electric.senses = tag_or_none();
    electric.drives = random_.chance(30);
    electric.opens = random_.chance(15);
    if (random_.chance(15)) electric.temperature = random_.from(-100, 400);
    if (random_.chance(15)) electric.attracts = set_.tags[0];
    if (random_.chance(30)) electric.note.voice = NoteVoice::kBell;
  }

  void enliven(Creature& creature) {
    creature = {static_cast<Gait>(random_.from(1, 4)), random_.from(1, kTopCreatureSpeed), random_.byte(1, 8)};
    while (random_.chance(50)) creature.habitat.push_back(name());
    while (random_.chance(50)) creature.eats.push_back({TargetType::kMaterial, name(), random_.byte(0, 255), name()});
    while (random_.chance(40) && creature.digs.size() < kMostDug) creature.digs.push_back(name());
    creature.flees = tag_or_none();
    creature.stamina = random_.from(0, 3);
    creature.breath = random_.from(0, 2);
    creature.lifetime = random_.from(0, 4);
    creature.remains = name_or_none();
    creature.breed_chance = random_.from(0, 100);
    creature.crowd = random_.byte(0, 255);
    creature.young = name_or_none();
  }

  Random& random_;
  const MaterialSet& set_;
};

inline std::shared_ptr<const MaterialTable> with_agents(const MaterialTable& materials, Random& random) {
  MaterialSet set = materials.set();
  AgentMaker maker(random, materials.set());
  for (std::size_t id = 2; id < set.materials.size(); ++id) maker.add_to(set.materials[id]);
  return std::make_shared<const MaterialTable>(std::move(set));
}

// Half have any fields at all. Half have machine_materials(), and few enough of them that the world may sleep.
inline WorldState random_agent_world(Random& random, int width, int height) {
  if (random.chance(50)) {
    World world(random_airy_world(random, width, height));
    world.apply(SetMaterials{with_agents(world.materials(), random)});
    return world.state();
  }
  World world = drawn(
      width, height, [](int, int) { return kAir; }, machine_materials());
  std::vector<MaterialId> chosen{letter(world, '-'), letter(world, '-'), kIron};
  while (chosen.size() < 10) chosen.push_back(random.byte(1, world.materials().count() - 1));
  for (int count = 0; count < 50; ++count) {
    const MaterialId material = chosen[count % chosen.size()];
    paint(world, material, random_paint(random, world.bounds(), 2, world.materials()[material].roams() ? 1 : 10).shape);
  }
  return world.state();
}

// Before one tick: mostly nothing.
inline std::vector<Command> random_edits_with_agents(Random& random, const World& world) {
  const auto anywhere = [&] {
    const int x = random.from(0, world.bounds().right - 1);
    return Point{x, random.from(0, world.bounds().bottom - 1)};
  };
  if (random.chance(20)) return {Flip{anywhere()}};
  if (random.chance(2)) {
    const auto [x, y] = anywhere();
    return {Paste{std::make_shared<Clipping>(copy_of(world.state(), {x, y, x + 30, y + 20})), anywhere()}};
  }
  if (random.from(0, 300) == 0) return {SetMaterials{with_agents(world.materials(), random)}};
  return random.chance(40) ? random_edits_with_air(random, world) : std::vector<Command>{};
}

}  // namespace talus
