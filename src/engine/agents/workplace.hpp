// What a world lends to its agents, and the few ways in which they change its cells.
#pragma once

#include <array>
#include <functional>

#include "engine/bodies/commands.hpp"
#include "engine/grid/one_cell.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/rule/chemistry.hpp"
#include "engine/rule/stepper.hpp"
#include "engine/world/fixtures.hpp"

namespace talus {

inline Point operator+(Point place, Point step) { return {place.x + step.x, place.y + step.y}; }
inline Point operator-(Point place, Point step) { return {place.x - step.x, place.y - step.y}; }
inline Point operator*(Point step, int times) { return {step.x * times, step.y * times}; }

// In the order of the bits of Sides.
inline constexpr std::array<Point, 4> kSideSteps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

// As many rolls as one cell needs in one tick.
class Rolls {
 public:
  Rolls(const Dice& dice, Purpose purpose, Point place) : number_(dice.row(purpose, place.y).roll(place.x)) {}

  std::uint32_t next() { return mix(++number_); }
  int below(int limit) { return talus::below(next(), limit); }
  bool one_in(int count) { return below(count) == 0; }
  bool percent(int chance) { return below(100) < chance; }
  int sign() { return one_in(2) ? 1 : -1; }

  // A quotient that is rounded up or down so as to be right on average.
  int share(int amount, int parts) { return (amount + below(parts)) / parts; }

 private:
  std::uint32_t number_;
};

// No cell is out of date while it lasts.
struct Workplace : Tick {
  using Listener = std::function<void(const Rectangle&)>;

  Stepper::Reach reach;

  // One of these must be told of every cell that is altered.
  Listener changed;
  Listener shuffled;  // no material and no field is new to the world

  std::function<BodyId(Point)> body_at;
  Edges edges;

  [[nodiscard]] bool inside(Point place) const { return grid.bounds().contains(place.x, place.y); }

  // These two read anywhere.
  [[nodiscard]] MaterialId material(Point place) const {
    return inside(place) ? grid.material_row(place.y)[place.x] : kOutsideWorld;
  }
  [[nodiscard]] const Behaviour& behaviour(Point place) const { return materials[material(place)]; }

  [[nodiscard]] Cell at(Point place) const { return grid.at(place.x, place.y); }

  // Air or a gas.
  [[nodiscard]] bool open(Point place) const { return material(place) == kAir || behaviour(place).gaseous; }

  // Whether the cell at `from` sinks into the one at `to`. Anything loose goes into Air.
  [[nodiscard]] bool displaces(Point from, Point to) const {
    return material(to) == kAir || behaviour(from).displaces(behaviour(to));
  }

  // Nothing passes diagonally between two fixed cells.
  [[nodiscard]] bool walled(Point from, Point step) const {
    return step.x != 0 && step.y != 0 && behaviour({from.x + step.x, from.y}).fixed() &&
           behaviour({from.x, from.y + step.y}).fixed();
  }

  void swap(Point first, Point second) const {
    const Cell leaving = liquids::shifted(at(first));
    grid.set(first.x, first.y, liquids::shifted(at(second)));
    grid.set(second.x, second.y, leaving);
    shuffled(just(first));
    shuffled(just(second));
  }

  // As a reaction would: the new cell is as warm as the old, and what held something up is cut.
  void turn(Point place, MaterialId into, std::uint32_t roll) const {
    transform(*this, place.x, place.y, into, roll);
    changed(just(place));
  }

  void put(Point place, Cell cell) const {
    grid.set(place.x, place.y, cell);
    changed(just(place));
  }
};

}  // namespace talus
