#pragma once

#include <algorithm>
#include <optional>

#include "engine/agents/workplace.hpp"
#include "engine/life/creature_cell.hpp"

namespace talus::life {

// Of kHeadings.
inline constexpr int kRight = 0;
inline constexpr int kDown = 2;
inline constexpr int kLeft = 4;
inline constexpr int kUp = 6;

// One creature, for the length of one step. Its cell in the grid has its place; the rest is stored when it is done.
struct Animal {
  static constexpr int kFull = 255;
  static constexpr int kHungryBelow = 192;
  static constexpr int kBreedsFrom = 160;

  Animal(const Workplace& world, Point start)
      : place(world),
        at(start),
        kind(world.material(start)),
        habits(world.materials.agents().habits(kind)),
        regards(world.materials.agents().regards(kind)),
        rolls(world.dice, Purpose::kLife, start),
        energy(world.at(start).life),
        heading(heading_of(world.at(start))),
        cargo(habits.dug[cargo_of(world.at(start))] != kAir ? cargo_of(world.at(start)) : 0) {}

  [[nodiscard]] static Point step_of(int way) { return kHeadings[way & 7]; }
  [[nodiscard]] const Regard& regard(Point cell) const { return regards[place.material(cell)]; }

  [[nodiscard]] bool digs() const { return habits.dug[1] != kAir; }

  // To what lives in Air, a gas is Air too.
  [[nodiscard]] bool is_habitat(Point cell) const {
    const Behaviour& other = place.behaviour(cell);
    if (other.gaseous && regards[kAir].enters) return true;
    return regard(cell).enters && !(other.holds && place.body_at(cell) != kNoBody);
  }

  // What a walker can hold on to.
  [[nodiscard]] bool is_ground(Point cell) const {
    const Behaviour& other = place.behaviour(cell);
    return other.fixed() ? cell.y >= 0 : other.phase == kPowders && !regard(cell).enters && !place.at(cell).airborne();
  }

  template <typename Test>
  [[nodiscard]] static bool any_around(Point cell, const Test& test) {
    return std::any_of(kHeadings.begin(), kHeadings.end(), [&](Point step) { return test(cell + step); });
  }

  // Calls visit(place) for each other of its kind, or of its young's, that is no further away than this.
  template <typename Visit>
  void for_each_fellow(int reach, const Visit& visit) const {
    const Rectangle area = just(at).grown(reach).clipped_to(place.grid.bounds());
    for (int y = area.top; y < area.bottom; ++y) {
      const MaterialId* row = place.grid.material_row(y);
      for (int x = area.left; x < area.right; ++x) {
        if ((row[x] == kind || row[x] == habits.young) && Point{x, y} != at) visit(Point{x, y});
      }
    }
  }

  void go(Point to) {
    place.swap(at, to);
    at = to;
  }

  // Stores its state in the cell at a place.
  void store(Point cell) const {
    std::uint8_t& grain = place.grid.grain_row(cell.y)[cell.x];
    std::uint8_t& life = place.grid.life_row(cell.y)[cell.x];
    const auto next = static_cast<std::uint8_t>((grain & kLive) | (heading & 7) << 1 | cargo << 4);
    if (grain != next || life != energy) place.shuffled(just(cell));
    grain = next;
    life = static_cast<std::uint8_t>(energy);
  }

  const Workplace& place;
  Point at;
  MaterialId kind;
  const Habits& habits;
  const Regard* regards;
  Rolls rolls;
  int energy;
  int heading;
  int cargo;
};

// Lets it fall if nothing holds it, and otherwise go as far as its speed allows.
void move(Animal& animal, bool at_home);

// A digger takes a cell before it that is in the way of a tunnel. Returns whether it did.
bool dig(Animal& animal);

// The heading that a digger tends to: out of the nest with cargo, and into it without. Away from what it digs
// it has none, or it would be stuck at the lowest point of a branch.
[[nodiscard]] std::optional<int> errand_of(const Animal& animal);

// Once it is out in the open, it puts its cargo down in a cell that it has just left.
void unload(Animal& animal, Point behind);

// What its cargo is when it is put down.
[[nodiscard]] MaterialId load_of(const Animal& animal);

}  // namespace talus::life
