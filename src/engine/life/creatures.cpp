// How a creature lives: it tires, dies, eats and breeds.
#include "engine/life/animal.hpp"
#include "engine/life/life_stepper.hpp"

namespace talus::life {
namespace {

constexpr int kStepsToBite = 4;  // on average

// Returns whether it lives on.
bool survive(Animal& animal, bool at_home) {
  const Habits& habits = animal.habits;
  for (const int seconds : {habits.stamina, at_home ? 0 : habits.breath}) {
    if (seconds > 0) animal.energy -= animal.rolls.share(Animal::kFull, seconds * kStepsPerSecond);
  }
  return animal.energy > 0 && (habits.lifetime == 0 || !animal.rolls.one_in(habits.lifetime * kStepsPerSecond));
}

// What it carries is put down beside it, or else takes the place of its remains.
void perish(Animal& animal) {
  const Workplace& place = animal.place;
  for (const Point step : kHeadings) {
    if (animal.cargo == 0 || place.material(animal.at + step) != kAir || place.walled(animal.at, step)) continue;
    place.turn(animal.at + step, load_of(animal), animal.rolls.next());
    animal.cargo = 0;
  }
  place.turn(animal.at, animal.cargo != 0 ? load_of(animal) : animal.habits.remains, animal.rolls.next());
}

// The first of its neighbours, from the one ahead, that it can reach and that passes the test.
template <typename Test>
std::optional<Point> neighbour(const Animal& animal, const Test& test) {
  for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4}) {
    const Point step = Animal::step_of(animal.heading + turn);
    if (test(animal.at + step) && !animal.place.walled(animal.at, step)) return animal.at + step;
  }
  return std::nullopt;
}

// Returns whether it has food before it.
bool eat(Animal& animal) {
  if (animal.energy >= Animal::kHungryBelow) return false;
  const std::optional<Point> food = neighbour(animal, [&](Point cell) { return animal.regard(cell).eats; });
  if (!food) return false;
  if (animal.rolls.one_in(kStepsToBite)) {
    const Regard& meal = animal.regard(*food);
    animal.energy = std::min(animal.energy + meal.energy, Animal::kFull);
    animal.place.turn(*food, meal.leaves, animal.rolls.next());
  }
  return true;
}

bool is_crowded(const Animal& animal) {
  int others = 0;
  animal.for_each_fellow(animal.habits.sight, [&](Point /*other*/) { ++others; });
  return others >= animal.habits.crowd;
}

// One that never tires is always well fed, and gives up nothing.
void breed(Animal& animal) {
  constexpr int kCertain = 100'000'000;
  const Habits& habits = animal.habits;
  const bool tires = habits.stamina > 0;
  if (habits.breeding == 0 || (tires && animal.energy < Animal::kBreedsFrom)) return;
  if (!animal.rolls.one_in(kStepsPerSecond) || animal.rolls.below(kCertain) >= static_cast<int>(habits.breeding))
    return;
  const Workplace& place = animal.place;
  const std::optional<Point> nest =
      neighbour(animal, [&](Point cell) { return place.material(cell) == habits.home && animal.is_habitat(cell); });
  if (!nest || is_crowded(animal)) return;
  place.turn(*nest, habits.young, animal.rolls.next());
  if (!tires) return;
  animal.energy /= 2;
  if (habits.young == animal.kind) place.grid.life_row(nest->y)[nest->x] = static_cast<std::uint8_t>(animal.energy);
}

}  // namespace

void run_creature(const Workplace& place, Point cell) {
  Animal animal(place, cell);
  const bool at_home = neighbour(animal, [&](Point other) { return animal.is_habitat(other); }).has_value();
  if (!survive(animal, at_home)) return perish(animal);
  breed(animal);
  if (!eat(animal)) move(animal, at_home);
  animal.store(animal.at);
}

}  // namespace talus::life
