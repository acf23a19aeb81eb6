// How a digger makes tunnels, and a mound of what it takes out of them.
#include "engine/life/animal.hpp"

namespace talus::life {
namespace {

constexpr int kOddsOfNewTunnel = 150;  // against, each time that it faces a wall or the ground
constexpr int kOpenSky = 24;           // the cells of Air above a place where it unloads
constexpr int kOddsOfUnloading = 12;
constexpr int kOddsOfGivingUp = 3000;

int radius_of(const Animal& animal) { return animal.habits.size / 2 + 1; }

int room_around(const Animal& animal, Point cell) {
  const int radius = radius_of(animal);
  int room = 0;
  for (int y = cell.y - radius; y <= cell.y + radius; ++y) {
    for (int x = cell.x - radius; x <= cell.x + radius; ++x) {
      room += animal.place.open({x, y}) || animal.place.behaviour({x, y}).roams() ? 1 : 0;
    }
  }
  return room;
}

}  // namespace

MaterialId load_of(const Animal& animal) {
  const MaterialId dug = animal.habits.dug[animal.cargo];
  const Behaviour& behaviour = animal.place.materials[dug];
  return behaviour.fixed() ? behaviour.debris : dug;
}

// There is less room around the end of a tunnel than beside it, so tunnels grow long and not wide.
bool dig(Animal& animal) {
  if (animal.cargo != 0 || animal.habits.dug[1] == kAir) return false;
  const int way = animal.heading + (animal.heading % 2 != 0 ? animal.rolls.sign() : 2 * (animal.rolls.below(3) - 1));
  const Point cell = animal.at + Animal::step_of(way);
  if (animal.regard(cell).cargo == 0) return false;
  const int radius = radius_of(animal);
  const bool narrow = room_around(animal, cell) <= (2 * radius + 1) * (radius - 1) + 1;
  if (!animal.rolls.one_in(narrow ? 2 : kOddsOfNewTunnel)) return false;
  animal.cargo = animal.regard(cell).cargo;
  animal.place.turn(cell, kAir, 0);
  animal.heading += 4;
  return true;
}

void unload(Animal& animal, Point behind) {
  const Workplace& place = animal.place;
  if (animal.cargo == 0 || place.material(behind) != kAir) return;
  if (!animal.rolls.one_in(kOddsOfGivingUp)) {
    if (!animal.rolls.one_in(kOddsOfUnloading)) return;
    for (int up = 1; up <= std::min(kOpenSky, behind.y); ++up) {
      if (place.behaviour({behind.x, behind.y - up}).stands() || animal.is_ground({behind.x, behind.y - up})) return;
    }
    const int radius = radius_of(animal);
    if (room_around(animal, behind) < (2 * radius + 1) * radius) return;
  }
  place.turn(behind, load_of(animal), animal.rolls.next());
  animal.cargo = 0;
}

}  // namespace talus::life
