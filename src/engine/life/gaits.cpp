// How a creature gets about.
#include <cstdlib>
#include <limits>

#include "engine/life/animal.hpp"
#include "engine/life/life_stepper.hpp"
#include "engine/world/edges.hpp"

namespace talus::life {
namespace {

constexpr int kFallPerStep = 3;
constexpr int kLeastFlocking = 5;  // in size

bool has_footing(const Animal& animal, Point cell) {
  const Point under = cell + Animal::step_of(kDown);
  const Behaviour& beneath = animal.place.behaviour(under);
  const bool floats = beneath.phase == kLiquids && !animal.place.materials[animal.kind].displaces(beneath);
  return floats || Animal::any_around(cell, [&](Point other) { return animal.is_ground(other); });
}

bool is_held(const Animal& animal, bool at_home) {
  const Point under = animal.at + Animal::step_of(kDown);
  switch (animal.habits.gait) {
    case Gait::kWalk:
      return has_footing(animal, animal.at);
    case Gait::kFly:
      return at_home;
    default:
      return at_home && (!animal.place.open(under) || animal.is_habitat(under));
  }
}

// Returns whether it fell.
bool fall(Animal& animal, bool at_home) {
  const Workplace& place = animal.place;
  const Point start = animal.at;
  for (int fallen = 0; fallen < kFallPerStep && !is_held(animal, at_home); ++fallen) {
    const Point under = animal.at + Animal::step_of(kDown);
    if (!place.open(under) && !(place.displaces(animal.at, under) && fallen == 0)) break;
    animal.go(under);
  }
  return animal.at != start;
}

// Out of its habitat it flops about, or climbs through what has buried it.
void struggle(Animal& animal) {
  const Workplace& place = animal.place;
  if (!animal.rolls.one_in(6)) return;
  animal.heading = kUp + animal.rolls.below(5) - 2;
  const Point step = Animal::step_of(animal.heading);
  const Point to = animal.at + step;
  if (!place.behaviour(to).fixed() && !place.walled(animal.at, step)) animal.go(to);
}

// It sees along its eight headings, through its habitat and the air. Returns whether it saw a reason to turn.
bool look(Animal& animal) {
  const bool hungry = animal.energy < Animal::kHungryBelow;
  if (!hungry && animal.habits.flees == 0) return false;
  int nearest = animal.habits.sight + 1;
  bool seen = false;
  for (int way = animal.heading, last = way + 8; way < last; ++way) {
    Point cell = animal.at;
    for (int distance = 1; distance <= animal.habits.sight; ++distance) {
      cell = cell + Animal::step_of(way);
      if ((animal.place.behaviour(cell).tags & animal.habits.flees) != 0) {
        animal.heading = (way + 4) & 7;
        return true;
      }
      if (hungry && animal.regard(cell).eats && distance < nearest) {
        nearest = distance;
        animal.heading = way & 7;
        seen = true;
      }
      if (!animal.is_habitat(cell) && !animal.place.open(cell)) break;
    }
  }
  return seen;
}

// One eighth of a turn nearer to a heading.
void turn_towards(Animal& animal, int goal) {
  const int apart = (goal - animal.heading) & 7;
  if (apart != 0) animal.heading += apart == 4 ? animal.rolls.sign() : apart < 4 ? 1 : -1;
}

// It goes the same way as the nearest of its kind, and makes for its height. So they shoal and flock.
void follow_fellow(Animal& animal) {
  std::optional<Point> nearest;
  int least = std::numeric_limits<int>::max();
  animal.for_each_fellow(animal.habits.sight, [&](Point other) {
    const int distance = std::abs(other.x - animal.at.x) + std::abs(other.y - animal.at.y);
    if (distance >= least) return;
    least = distance;
    nearest = other;
  });
  if (!nearest || least <= animal.habits.size) return;
  const int level = heading_of(animal.place.at(*nearest));
  const int side = Animal::step_of(level).x;
  if (side == 0) return;
  const int rise = nearest->y - animal.at.y;
  const int slant = std::abs(rise) > animal.habits.size ? (rise > 0 ? 1 : -1) : 0;
  animal.heading = (side > 0 ? slant : 4 - slant) & 7;
}

// What swims or flies mostly keeps level, and turns before it reaches a wall.
void cruise(Animal& animal) {
  Rolls& rolls = animal.rolls;
  const Point step = Animal::step_of(animal.heading);
  const auto room = [&](int way) {
    int free = 0;
    while (free <= animal.habits.size && animal.is_habitat(animal.at + Animal::step_of(way) * (free + 1))) ++free;
    return free;
  };
  if (room(animal.heading) <= animal.habits.size && rolls.one_in(2)) {
    const int side = rolls.sign();
    const int turn = room(animal.heading + side) >= room(animal.heading - side) ? side : -side;
    animal.heading += step.y == 0 && room(animal.heading + turn) <= animal.habits.size ? 4 : turn;
  } else if (animal.habits.size >= kLeastFlocking && rolls.one_in(40)) {
    follow_fellow(animal);
  } else if (step.y != 0 && rolls.one_in(8)) {
    turn_towards(animal, step.x > 0 || (step.x == 0 && rolls.one_in(2)) ? 0 : 4);
  } else if (rolls.one_in(16)) {
    animal.heading += rolls.one_in(24) ? 4 : rolls.sign();
  }
}

void wander(Animal& animal) {
  Rolls& rolls = animal.rolls;
  const int odds = animal.habits.gait == Gait::kBurrow ? 4 : animal.digs() ? 100 : 12;
  if (rolls.one_in(odds)) animal.heading += rolls.one_in(12) ? 4 : rolls.sign();
}

// Walkers pass each other, or they would block a tunnel.
bool can_enter(const Animal& animal, Point step) {
  const Point to = animal.at + step;
  const bool walks = animal.habits.gait == Gait::kWalk;
  if (!animal.is_habitat(to) && !(walks && animal.place.material(to) == animal.kind)) return false;
  const bool corner = step.x != 0 && step.y != 0;
  if (corner && !animal.is_habitat({to.x, animal.at.y}) && !animal.is_habitat({animal.at.x, to.y})) return false;
  return !walks || Animal::any_around(to, [&](Point other) { return animal.is_ground(other); }) ||
         (has_footing(animal, to) && !animal.is_ground(animal.at + Animal::step_of(kDown)) &&
          !Animal::any_around(animal.at, [&](Point other) { return animal.is_ground(other); }));
}

// A digger bears off towards its goal where it can, and so finds the mouths of tunnels. It seldom turns back.
void run_errand(Animal& animal) {
  const std::optional<int> goal = animal.rolls.percent(90) ? errand_of(animal) : std::nullopt;
  if (!goal) return;
  const int heading = animal.heading;
  if (const int apart = (*goal - heading) & 7; apart >= 3 && apart <= 5) {
    if (animal.rolls.one_in(animal.cargo != 0 ? 8 : 30)) animal.heading = *goal;
    return;
  }
  turn_towards(animal, *goal);
  if (!can_enter(animal, Animal::step_of(animal.heading))) animal.heading = heading;
}

// It does not turn before an edge that it can pass, and on the rim it waits to be taken over. Returns whether it has
// such an edge just ahead.
bool make_for_edge(Animal& animal) {
  const Workplace& place = animal.place;
  if (place.edges == Edges{}) return false;
  const Point step = Animal::step_of(animal.heading);
  Point ahead = animal.at + step;
  for (int free = 0; free <= animal.habits.size && animal.is_habitat(ahead); ++free) ahead = ahead + step;
  if (place.inside(ahead) || edge_towards(place.edges, place.grid.bounds(), ahead) == Edge::kWall) return false;
  if (ahead == animal.at + step) return !animal.rolls.one_in(8);  // or it would wait for ever where a loop is shut
  if (!can_enter(animal, step)) return false;
  animal.go(animal.at + step);
  return true;
}

void advance(Animal& animal) {
  if (make_for_edge(animal)) return;
  const bool cruises = animal.habits.gait == Gait::kSwim || animal.habits.gait == Gait::kFly;
  if (!(animal.rolls.one_in(2) && look(animal))) cruises ? cruise(animal) : wander(animal);
  if (animal.digs()) {
    if (dig(animal)) return;
    run_errand(animal);
  }
  const int side = animal.rolls.sign();
  for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
    const Point step = Animal::step_of(animal.heading + turn * side);
    if (!can_enter(animal, step)) continue;
    animal.heading = (animal.heading + turn * side) & 7;
    animal.go(animal.at + step);
    return unload(animal, animal.at - step);
  }
}

}  // namespace

void move(Animal& animal, bool at_home) {
  if (fall(animal, at_home)) return;
  if (!at_home) return struggle(animal);
  for (int steps = animal.rolls.share(animal.habits.speed, kStepsPerSecond); steps > 0; --steps) advance(animal);
}

}  // namespace talus::life
