// How a digger makes tunnels, and a mound of what it takes out of them.
#include <cstdlib>
#include <vector>

#include "engine/life/animal.hpp"
#include "engine/life/nest_plan.hpp"

namespace talus::life {
namespace {

constexpr int kOpenSky = 24;  // the cells of Air above a place where it unloads
constexpr int kOddsOfUnloading = 12;
constexpr int kOddsOfGivingUp = 5000;
constexpr int kOddsOfSideEntrance = 200;
constexpr int kMouth = 3;    // how far from the shaft it keeps the ground clear, in bores
constexpr int kShoring = 3;  // its reach
constexpr std::size_t kLeastBed = 7;
constexpr int kLining = 2;  // its thickness

NestPlan plan_of(const Animal& animal) { return {animal.habits.size, animal.place.grid.height()}; }

// Under the sky, and not between the walls of a shaft.
bool is_outside(const Animal& animal, const NestPlan& plan) {
  const auto meets_ground = [&](int way, int reach) {
    for (int far = 1; far <= reach; ++far) {
      if (animal.is_ground(animal.at + Animal::step_of(way) * far)) return true;
    }
    return false;
  };
  return !meets_ground(kUp, kOpenSky) && !(meets_ground(kLeft, plan.bore()) && meets_ground(kRight, plan.bore()));
}

// As through grass, which it then treads out of its tunnels and buries under its spoil.
bool wades_in(const Animal& animal, Point cell) {
  return animal.habits.gait == Gait::kWalk && animal.regard(cell).enters &&
         animal.place.behaviour(cell).phase == kPowders;
}

// Whether the solids around a cell hang together without it, so that to dig it out brings nothing down.
bool can_be_spared(const Animal& animal, Point cell) {
  const auto firm = [&](int way) { return animal.place.behaviour(cell + Animal::step_of(way)).fixed(); };
  int gaps = 0;
  for (int way = 0; way < 8; way += 2) gaps += !firm(way) && (firm(way + 1) || firm(way + 2)) ? 1 : 0;
  return gaps <= 1;
}

// From the open ground it digs the shaft, and a gallery only seldom, in case the shaft lies out of reach.
bool is_due(Animal& animal, const NestPlan& plan, Point cell) {
  return std::abs(plan.offset_of(cell)) <= kMouth * plan.bore() || !is_outside(animal, plan) ||
         animal.rolls.one_in(kOddsOfSideEntrance);
}

// It packs a loose wall into the solid that it digs and that crumbles to that.
void line(Animal& animal, Point cell) {
  const Workplace& place = animal.place;
  for (const MaterialId solid : animal.habits.dug) {
    const Behaviour& behaviour = place.materials[solid];
    if (behaviour.fixed() && behaviour.debris == place.material(cell))
      return place.turn(cell, solid, animal.rolls.next());
  }
}

// Before it digs into a bed of powder it packs all that is near, or the bed would run into the hole.
void shore_up(Animal& animal, Point face) {
  const Behaviour& dug = animal.place.behaviour(face);
  const MaterialId powder = dug.fixed() ? dug.debris : animal.place.material(face);
  std::vector<Point> bed;
  for (int y = -kShoring; y <= kShoring; ++y) {
    for (int x = -kShoring; x <= kShoring; ++x) {
      const Point cell = face + Point{x, y};
      if (animal.place.material(cell) == powder && animal.is_ground(cell)) bed.push_back(cell);
    }
  }
  if (bed.size() < kLeastBed || animal.place.materials[powder].fixed()) return;
  for (const Point cell : bed) line(animal, cell);
}

}  // namespace

MaterialId load_of(const Animal& animal) {
  const MaterialId dug = animal.habits.dug[animal.cargo];
  const Behaviour& behaviour = animal.place.materials[dug];
  return behaviour.fixed() ? behaviour.debris : dug;
}

bool dig(Animal& animal) {
  const NestPlan plan = plan_of(animal);
  for (const int turn : {0, 1, -1, 2, -2}) {
    const Point step = Animal::step_of(animal.heading + turn);
    const Point cell = animal.at + step;
    if (wades_in(animal, cell) && plan.has(cell) && !is_outside(animal, plan)) animal.place.turn(cell, kAir, 0);
    if (animal.regard(cell).cargo == 0 || animal.place.walled(animal.at, step)) continue;
    const auto firm = [&] { return animal.place.behaviour(cell).fixed(); };
    if (!plan.has(cell)) {
      if (!firm() && animal.is_ground(cell) && plan.has(cell, kLining)) line(animal, cell);
    } else if (animal.cargo == 0 && is_due(animal, plan, cell)) {
      shore_up(animal, cell);
      if (firm() && !can_be_spared(animal, cell)) continue;
      animal.cargo = animal.regard(cell).cargo;
      animal.place.turn(cell, kAir, 0);
      animal.heading += 4;
      return true;
    }
  }
  return false;
}

std::optional<int> errand_of(const Animal& animal) {
  if (!Animal::any_around(animal.at, [&](Point cell) { return animal.regard(cell).cargo != 0; })) return std::nullopt;
  const NestPlan plan = plan_of(animal);
  const int offset = plan.offset_of(animal.at);
  const bool laden = animal.cargo != 0;
  const bool at_shaft = std::abs(offset) <= plan.bore();
  if (at_shaft && !laden) return kDown;
  if (!is_outside(animal, plan)) {
    if (!laden) return std::nullopt;
    return at_shaft ? kUp : offset < 0 ? kUp + 1 : kUp - 1;
  }
  if (laden) return offset < 0 ? kLeft : kRight;
  if (animal.energy < Animal::kBreedsFrom) return std::nullopt;  // it forages
  return offset < 0 ? kRight : kLeft;
}

void unload(Animal& animal, Point behind) {
  const Workplace& place = animal.place;
  if (animal.cargo == 0 || (place.material(behind) != kAir && !wades_in(animal, behind))) return;
  if (!animal.rolls.one_in(kOddsOfGivingUp)) {
    const NestPlan plan = plan_of(animal);
    if (!animal.rolls.one_in(kOddsOfUnloading) || !is_outside(animal, plan)) return;
    if (std::abs(plan.offset_of(behind)) < kMouth * plan.bore()) return;
  }
  place.turn(behind, load_of(animal), animal.rolls.next());
  animal.cargo = 0;
  animal.heading += 4;
}

}  // namespace talus::life
