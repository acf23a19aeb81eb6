// The fields that make a material alive. docs/life.md explains them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

// Only a reaction may have kAny: every neighbour but Air and the material itself.
enum class TargetType : std::uint8_t { kMaterial, kTag, kAny };

enum class Gait : std::uint8_t { kNone, kWalk, kSwim, kFly, kBurrow };

struct Food {
  TargetType target_type = TargetType::kMaterial;
  std::string target{};
  std::uint8_t energy = 40;
  std::string leaves{};  // what the eaten cell becomes; empty for Air

  bool operator==(const Food&) const = default;
};

inline constexpr int kTopCreatureSpeed = 240;
inline constexpr int kLargestCreature = 16;
inline constexpr int kFarthestSight = 64;
inline constexpr int kMostDug = 3;
inline constexpr int kLongestLife = 86400;

// A cell that moves by itself. Its life is its energy, of which a new one has `lifespan.initial`. Of its `movement`
// only the density counts. Without a gait the other members count for nothing.
struct Creature {
  Gait gait = Gait::kNone;
  int speed = 20;                      // in cells a second, from 1
  std::uint8_t size = 4;               // how long it is drawn, in cells, from 1
  std::vector<std::string> habitat{};  // the materials that it moves through; with none, Air
  std::uint8_t sight = 16;             // in cells
  std::vector<Food> eats{};
  std::string flees{};              // a tag, or empty
  std::vector<std::string> digs{};  // it carries these, a solid as its debris, up into the open

  // In seconds, where 0 is for ever.
  int stamina = 0;        // from full to starved
  int breath = 0;         // the same, out of its habitat
  int lifetime = 0;       // on average, if nothing else kills it
  std::string remains{};  // empty for Air

  double breed_chance = 0;  // the percent chance a second, while it is well fed; to a millionth
  std::uint8_t crowd = 4;   // it does not breed with so many of its kind in sight
  std::string young{};      // empty for its own kind

  bool operator==(const Creature&) const = default;
};

inline constexpr int kTopGrowthSpeed = 2400;
inline constexpr int kLongestGrowth = 2000;
inline constexpr int kWidestStem = 16;
inline constexpr int kWidestCrown = 32;

// The tip of something that branches as it grows along `movement.y_direction`, as a tree or a bolt of lightning does.
// Without a stem the other members count for nothing.
struct Growth {
  std::string stem{};                  // what it leaves behind
  int length = 40;                     // in cells, from 1
  std::uint8_t width = 1;              // of the stem at its foot, from 1
  int speed = 8;                       // in cells a second, from 1
  std::uint8_t forks = 0;              // how often a way from foot to tip forks, on average
  std::uint8_t wander = 10;            // the percent chance, for each cell, that it turns
  std::vector<std::string> through{};  // what it grows into, besides Air, gases and its own crown
  std::string seeks{};                 // a tag towards which it turns, or empty
  std::string crown{};                 // what each tip ends in, or empty
  std::uint8_t crown_radius = 0;

  bool operator==(const Growth&) const = default;
};

}  // namespace talus
