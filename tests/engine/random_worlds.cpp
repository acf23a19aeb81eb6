#include "engine/random_worlds.hpp"

#include <algorithm>
#include <string>

#include "engine/grid/chunks.hpp"
#include "engine/limits.hpp"

namespace talus {
namespace {

Movement random_movement(Random& random) {
  Movement movement;
  movement.density = random.chance(10) ? random.byte(0, 255) : static_cast<std::uint8_t>(random.from(0, 6) * 40);
  movement.scatter_chance = random.chance(40) ? random.byte(0, 1) * 100 : random.byte(0, 100);
  if (random.chance(25)) movement.cascade_chance = random.byte(1, 100);
  if (random.chance(25)) movement.spread_rate = random.byte(1, 100);
  const int kind = random.from(0, 9);
  if (kind < 2) return movement;
  if (kind == 9) {
    return {random.chance(50) ? 1 : -1, movement.density,  movement.scatter_chance, random.chance(70),
            random.chance(50),          random.chance(50), random.chance(50)};
  }
  movement.can_fall = movement.can_cascade = true;
  movement.is_fluid = movement.is_liquid = kind >= 4;
  if (random.chance(60)) movement.angle_of_repose = random.byte(kGentlestRepose, kSteepestRepose);
  if (kind >= 7) {
    movement.y_direction = -1;
    movement.density /= 20;
  }
  return movement;
}

class ChemistryMaker {
 public:
  ChemistryMaker(Random& random, const MaterialSet& set) : random_(random), set_(set) {}

  void add_to(Material& material, int percent) {
    material.lifespan.initial = random_.byte(0, 60);
    if (random_.chance(percent / 2)) {
      material.lifespan.tick = random_.byte(1, 9);
      material.lifespan.chance = random_.byte(0, 100);
      material.lifespan.on_death = transitions();
    }
    while (random_.chance(percent)) {
      const bool by_tag = random_.chance(40);
      material.reactions.push_back({by_tag ? TargetType::kTag : TargetType::kMaterial, by_tag ? tag() : name(),
                                    static_cast<double>(random_.chance(50) ? random_.byte(0, 3) : random_.byte(0, 100)),
                                    random_.chance(50) ? ScanSample::kAll : ScanSample::kFirstToReact,
                                    random_.chance(50), transitions(), transitions()});
    }
  }

  // Half of the values are near room temperature, where heat comes to rest, and some are at the limits.
  void add_heat_to(Material& material, bool starts_any) {
    Heat& heat = material.heat;
    if (random_.chance(70)) heat.conductivity = random_.chance(80) ? random_.byte(0, 255) : random_.byte(0, 1) * 255;
    if (random_.chance(70)) heat.capacity = random_.byte(1, kMostHeatCapacity);
    if (starts_any && random_.chance(30)) heat.temperature = degrees();
    if (starts_any && random_.chance(15)) heat.output = random_.from(-kMostHeatOutput, kMostHeatOutput);
    for (Threshold* threshold : {&heat.above, &heat.below}) {
      if (random_.chance(60)) continue;
      *threshold = {degrees(), random_.chance(20) ? kMostLatentHeat : random_.from(0, 1) * random_.from(0, 40),
                    transitions()};
      std::erase_if(threshold->becomes, [](const Transition& outcome) { return outcome.material.empty(); });
    }
    if (heat.below.temperature > heat.above.temperature) std::swap(heat.below.temperature, heat.above.temperature);
    if (!starts_any) heat.below.temperature = std::min(heat.below.temperature, kRoomTemperature);
    if (!starts_any) heat.above.temperature = std::max(heat.above.temperature, kRoomTemperature);
  }

  std::string tag() { return set_.tags[random_.from(0, static_cast<int>(set_.tags.size()) - 1)]; }

 private:
  int degrees() {
    if (random_.chance(15)) return random_.chance(50) ? kColdest : kHottest;
    return random_.chance(60) ? random_.from(10, 30) : random_.from(kColdest, kHottest);
  }

  std::string name() { return set_.materials[random_.from(0, static_cast<int>(set_.materials.size()) - 1)].name; }

  std::vector<Transition> transitions() {
    std::vector<Transition> list(random_.from(0, 3));
    for (Transition& transition : list) {
      // The first material is fixed, so that many changes must wait for a landing.
      const std::string& solid = set_.materials[1].name;
      transition = {random_.chance(25)   ? ""
                    : random_.chance(20) ? solid
                                         : name(),
                    random_.byte(0, 9), static_cast<LifespanBase>(random_.from(0, 2))};
    }
    return list;
  }

  Random& random_;
  const MaterialSet& set_;
};

}  // namespace

std::shared_ptr<const MaterialTable> random_materials(Random& random, bool inertia) {
  constexpr int kCounts[] = {4, 6, 9, 12, 16, 17, 40, 127, 128, 129, kMaxMaterials};
  const int count = kCounts[random.chance(70) ? random.from(0, 5) : random.from(6, 10)];
  MaterialSet set;
  for (int tag = random.chance(80) ? 3 : kMaxTags; tag > 0; --tag) set.tags.push_back("tag " + std::to_string(tag));
  set.materials.resize(count);
  for (int id = 1; id < count; ++id) set.materials[id].name = "Material " + std::to_string(id);

  ChemistryMaker chemistry(random, set);
  const int reactive = random.from(0, 2) * 30;
  const bool starts_heat = random.chance(50);
  for (int id = 1; id < count; ++id) {
    Material& material = set.materials[id];
    if (id > 1) material.movement = random_movement(random);  // there is always something to build with
    if (inertia && id == 2) material.movement = {1, random.byte(1, 255), 10, true, true, true, true};
    if (inertia && id > 1) material.movement.inertia = id == 2 || random.chance(75);
    while (random.chance(50)) {
      const std::string tag = chemistry.tag();
      material.tags[tag] = random.byte(0, 100);
    }
    if (random.chance(15)) material.anchor = chemistry.tag();
    if (random.chance(15)) material.blast = random.byte(1, 6);
    chemistry.add_to(material, reactive);
    chemistry.add_heat_to(material, starts_heat);
  }
  return std::make_shared<const MaterialTable>(set);
}

Paint random_paint(Random& random, const Rectangle& bounds, int material_count, int most_radius) {
  const auto place = [&](int size, int chunk) {
    const int anywhere = random.from(-2, size + 1);
    return random.chance(50) ? anywhere : anywhere / chunk * chunk + random.from(-3, 2);
  };
  const Point from{place(bounds.right, kChunkWidth), place(bounds.bottom, kChunkHeight)};
  const Point to{from.x + random.from(-most_radius, most_radius) * 3, from.y + random.from(-most_radius, most_radius)};

  Paint paint;
  if (random.chance(50)) {
    paint.shape = Rectangle{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x) + 1,
                            std::max(from.y, to.y) + 1};
  } else {
    paint.shape = Stroke{from, to, random.from(0, most_radius / 8)};
  }
  paint.material = random.chance(25) ? random.byte(0, 1) : random.byte(0, material_count - 1);
  paint.over = random.chance(70) ? PaintOver::kEverything : PaintOver::kAirOnly;
  paint.coverage = random.chance(75) ? 100 : random.from(1, 99);
  return paint;
}

WorldState random_world(Random& random, int width, int height, bool inertia) {
  World world({random_materials(random, inertia), Grid(width, height),
               static_cast<std::uint64_t>(random.from(0, 1 << 30)) << 9,
               static_cast<std::uint64_t>(random.from(0, 99))});
  const int count = world.materials().count();
  // Level layers sleep at once, and give later edits something asleep to disturb.
  for (int bottom = height; random.chance(70);) {
    const int top = bottom - random.from(1, height / 2 + 1);
    const int gap = random.chance(50) ? random.from(0, width) : 0;
    world.apply(Paint{Rectangle{gap, top, width, bottom}, random.byte(1, count - 1)});
    bottom = top;
  }
  for (int shapes = random.from(1, 12); shapes > 0; --shapes) {
    world.apply(random_paint(random, world.grid().bounds(), count, 60));
  }
  for (int pools = inertia ? 3 : 0; pools > 0; --pools) {
    world.apply(Paint{random_paint(random, world.bounds(), count, 60).shape, 2, PaintOver::kEverything});
  }
  return world.state();
}

}  // namespace talus
