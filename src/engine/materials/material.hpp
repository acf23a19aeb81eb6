// Materials as people define them: plain values that refer to each other by name. Defaults are those of a material
// file that leaves the field out. Chances are percentages.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/materials/life_fields.hpp"
#include "engine/materials/machine_fields.hpp"

namespace talus {

// Where a transformed cell's lifespan comes from: the new material, the transformed cell, or the other cell.
enum class LifespanBase : std::uint8_t { kInitial, kSelf, kReactor };

// kSelf is the material that has the transition, and kTarget the neighbour's in a reaction.
enum class CopyOf : std::uint8_t { kNone, kSelf, kTarget };

struct Transition {
  std::string material;  // empty: the cell stays as it is, unless it copies
  std::uint8_t weight = 1;
  LifespanBase lifespan_base = LifespanBase::kInitial;
  CopyOf copy = CopyOf::kNone;  // only without a material

  [[nodiscard]] bool stays() const { return material.empty() && copy == CopyOf::kNone; }

  bool operator==(const Transition&) const = default;
};

enum class ScanSample : std::uint8_t { kFirstToReact, kAll };

struct Reaction {
  TargetType target_type = TargetType::kMaterial;
  std::string target;
  double chance = 100;  // to a millionth; for a tag, the neighbour's intensity counts instead
  ScanSample scan_sample = ScanSample::kFirstToReact;
  bool halt_update = false;
  std::vector<Transition> self_transitions;
  std::vector<Transition> target_transitions;
  Sides sides = kAllSides;
  std::optional<int> hotter_than{};  // these three are of the cell itself
  std::optional<int> colder_than{};
  std::optional<bool> powered{};

  bool operator==(const Reaction&) const = default;
};

inline constexpr int kGentlestRepose = 20;
inline constexpr int kSteepestRepose = 45;

struct Movement {
  int y_direction = 1;  // 1 is down, -1 is up
  std::uint8_t density = 0;
  std::uint8_t scatter_chance = 0;
  bool can_fall = false;
  bool can_cascade = false;
  bool is_fluid = false;
  bool is_liquid = false;
  std::uint8_t angle_of_repose = kSteepestRepose;  // of a powder, in degrees
  std::uint8_t cascade_chance = 100;               // of anything but a liquid
  std::uint8_t spread_rate = 100;                  // of a liquid
  bool inertia = false;                            // of a liquid that falls: it keeps its speed
  std::uint8_t drag = 0;  // of a powder or a gas: the percentage of the wind's speed that it takes

  bool operator==(const Movement&) const = default;
};

struct Lifespan {
  std::uint8_t initial = 255;
  std::uint8_t tick = 0;  // 0: lives for ever
  std::uint8_t chance = 100;
  std::vector<Transition> on_death;

  bool operator==(const Lifespan&) const = default;
};

inline constexpr int kMostLatentHeat = 1000;
inline constexpr int kMostHeatCapacity = 16;
inline constexpr int kMostHeatOutput = 100;

// A change of state. With no outcomes there is none.
struct Threshold {
  int temperature = kRoomTemperature;
  int latent_heat = 0;  // in degrees of the material that changes
  std::vector<Transition> becomes;

  bool operator==(const Threshold&) const = default;
};

struct Heat {
  std::uint8_t conductivity = 16;
  std::uint8_t capacity = 8;
  int temperature = kRoomTemperature;  // of a new cell
  int output = 0;                      // degrees a tick
  Threshold above;
  Threshold below;

  bool operator==(const Heat&) const = default;
};

inline constexpr double kLeastMass = 0.001;
inline constexpr double kMostMass = 25;

enum class Pattern : std::uint8_t { kNone, kBricks, kBlocks, kPlanks, kGrain, kStrata, kCobbles, kMottled, kPlates };

inline constexpr int kFinestPattern = 3;
inline constexpr int kCoarsestPattern = 64;
inline constexpr int kLongestRamp = 16;

// With only its name set, this is the inert magenta placeholder that stands in for a rejected material.
struct Material {
  std::string name;
  std::string group;         // the palette's heading for it
  std::string description;   // one line for tooltips and lists
  bool replaceable = false;  // an overlay may define this core material anew
  Color color_min;
  Color color_max;
  std::uint8_t steps = 1;
  bool interpolate_color = false;
  std::uint8_t emission = 0;
  Movement movement;
  Lifespan lifespan;
  Heat heat;
  std::uint8_t blast = 0;     // its radius, in cells
  std::uint8_t strength = 0;  // of a solid; with 0 it never breaks or comes loose
  double mass = 0;            // in g/cm³, to a thousandth; with 0 it follows from the density
  std::string debris;         // what a solid breaks into; empty for grains of itself
  std::uint8_t gas = 0;       // the cells' worth that it gives as it becomes a gas, and takes as a gas becomes it
  std::string smothered;      // what it becomes in spent air; empty if it needs none
  std::map<std::string, std::uint8_t> tags;  // intensity by tag name
  std::string anchor;                        // a tag, or empty
  std::vector<Reaction> reactions;
  std::vector<std::string> synonyms;  // other words by which a search finds it
  bool spare = false;                 // a core material that an overlay may push out, if it needs the room
  std::uint8_t bounce = 0;            // of a solid: the percentage of its speed that a body keeps as it strikes
  Electric electric;
  Passage passes;
  std::uint8_t clones = 0;  // the percent chance a tick, for each side that faces Air
  Creature creature;
  Growth growth;
  std::vector<Color> ramp;     // the colours that the shades pass through, between color_min and color_max
  std::optional<int> opacity;  // a percentage; without it, what suits a solid, a liquid or a gas
  Pattern pattern = Pattern::kNone;
  int pattern_size = 6;  // the height of one course, plank or stone, in cells

  bool operator==(const Material&) const = default;
};

// What an empty cell is.
[[nodiscard]] Material air_material();

struct MaterialSet {
  std::vector<std::string> tags;
  std::vector<Material> materials{air_material()};  // a material's index is its id; the first is always Air
  int core_count = 1;                               // the materials before this index are core, the rest an overlay's
  std::vector<std::string> replaced;                // the names of the core materials that the overlay defined anew
  std::vector<Material> amended;                    // the core materials that it amended, as they were before
  std::vector<std::string> overlay_tags;            // those among `tags` that it declared

  bool operator==(const MaterialSet&) const = default;
};

}  // namespace talus
