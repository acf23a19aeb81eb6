#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/grid/cell.hpp"
#include "engine/materials/material.hpp"

namespace talus {

class AgentTable;

using MaterialBits = std::bitset<256>;  // one bit for each material id

// Weighted outcomes, compiled. Outcomes of weight 0 are left out.
struct Lottery {
  struct Outcome {
    std::uint32_t below = 0;  // wins the tickets from the previous outcome's `below` up to this
    MaterialId material = kAir;
    bool stays = false;  // no transition
    LifespanBase lifespan_base = LifespanBase::kInitial;
    bool sets = false;    // it waits while its cell is in flight: see mark_setting_outcomes()
    bool copies = false;  // it is the material of the neighbour in a reaction, and not `material`
  };
  std::vector<Outcome> outcomes;
};

struct CompiledReaction {
  std::array<std::uint8_t, 256> chance{};  // by the neighbour's material; rounded up
  std::uint32_t misses = 0;                // of 2^32 tries that succeed, to make up for that rounding
  Sides sides = kAllSides;
  int least_heat = INT16_MIN;  // as it is felt
  int most_heat = INT16_MAX;
  std::uint8_t tested_grain = 0;  // these bits of the cell's grain must equal the next
  std::uint8_t wanted_grain = 0;
  bool every_neighbour = false;
  bool halts = false;
  bool transforms = false;  // false if no outcome changes either cell
  Lottery self;
  Lottery target;

  [[nodiscard]] bool feels_heat() const { return least_heat > INT16_MIN || most_heat < INT16_MAX; }
  [[nodiscard]] bool conditional() const { return sides != kAllSides || feels_heat() || tested_grain != 0; }
};

// How a material takes part in the flow of heat, in the units of Cell::heat.
//
// Beyond a threshold a cell's temperature stands still, and its heat counts the latent heat. It changes state when
// that is complete.
struct Thermal {
  // How far an edit may push a cell beyond the point at which it changes. One tick more still fits in 16 bits.
  static constexpr int kOvershoot = 50 * kHeatPerDegree;

  std::uint8_t conductivity = 0;
  std::uint8_t capacity = 1;     // Air's is 0: it takes and gives any amount, and stays as it is
  std::uint8_t lightness = 255;  // the inverse of the capacity, which spares the rule a division; Air's is 0
  int initial = 0;
  int output = 0;        // for each tick
  int output_limit = 0;  // the temperature at which the output stops
  int low = heat_at(kColdest);
  int high = heat_at(kHottest);
  int lowest = low;  // the thresholds with their latent heat
  int highest = high;
  Lottery cooled;
  Lottery heated;

  // The temperature that a cell's neighbours, and a thermometer, feel.
  [[nodiscard]] int felt(int heat) const { return std::clamp(heat, low, high); }

  // The nearest heat that a cell may have between ticks.
  [[nodiscard]] std::int16_t bounded(int heat) const {
    return static_cast<std::int16_t>(std::clamp(heat, lowest - (cooled.outcomes.empty() ? 0 : kOvershoot),
                                                highest + (heated.outcomes.empty() ? 0 : kOvershoot)));
  }

  // Whether a cell with a heat of 0 can start any to flow.
  [[nodiscard]] bool active() const { return output != 0 || felt(0) != 0; }
};

// What a material gives the agents to do: see engine/agents.
using Agency = std::uint8_t;
inline constexpr Agency kElectric = 1;
inline constexpr Agency kGivesCurrent = 2;
inline constexpr Agency kDrives = 4;
inline constexpr Agency kConveys = 8;  // it clones, or passes cells, or they come out at it
inline constexpr Agency kRoams = 16;   // a creature or a growing tip, which the rule leaves where it is

// All that the rule needs to know about a material. The defaults describe kNoMaterial.
struct Behaviour {
  int heading = 1;  // the way it falls: 1 is down, -1 is up
  std::uint8_t density = 0;
  std::uint8_t scatter = 0;
  bool fluid = false;
  bool falls = false;  // this and the next two are false where a density of 0 leaves nothing to displace
  bool cascades = false;
  bool flows = false;    // a liquid that falls
  bool heaps = false;    // a powder that falls, cascades and has no anchor
  bool inertia = false;  // while it is airborne, the rule leaves it where it is and engine/liquids moves it
  int roll_reach = 0;    // how much further than a slide its grains roll, on average, in 256ths of a cell
  int mobility = 100;    // the percentage of ticks on which it spreads, as a liquid, or else cascades
  bool anchors = false;
  int blast = 0;              // the radius of the blast when it turns into something that gives off heat
  bool holds = false;         // a solid, in a set where some have a strength: it can be part of a body, or hold one up
  std::uint8_t strength = 0;  // 0 unless it holds
  MaterialId debris = kAir;
  float mass = 0;  // in g/cm³
  std::uint8_t drag = 0;
  bool gaseous = false;  // a fluid that does not pool, other than Air
  int gas = 0;
  bool breathes = false;
  MaterialId smothered = kAir;
  std::uint8_t initial_life = 0;
  std::uint8_t ageing_step = 0;
  std::uint8_t ageing_chance = 0;  // 0 if it never ages
  std::uint32_t tags = 0;          // one bit for each tag it carries
  std::uint32_t anchor_tag = 0;
  Lottery on_death;
  std::vector<CompiledReaction> reactions;
  Thermal thermal;
  bool picky = false;                // some reaction is conditional
  std::uint8_t shades = kShadeMask;  // the bits of a new cell's shade that may be set; the others hold state
  ElectricRole role = ElectricRole::kNone;
  Phases phase = 0;  // none for Air and for what is fixed
  Agency agency = 0;
  bool clones = false;  // its life is the id of what it makes, or kNoMaterial
  float bounce = 0;

  [[nodiscard]] bool displaces(const Behaviour& other) const { return other.fluid && other.density < density; }
  [[nodiscard]] bool stands() const { return !fluid && !falls; }  // the rule never moves it
  [[nodiscard]] bool fixed() const { return stands() && !roams(); }
  [[nodiscard]] bool roams() const { return (agency & kRoams) != 0; }
  [[nodiscard]] bool pools() const { return flows && heading > 0; }
};

// A material set, checked and compiled to flat tables. It never changes, so worlds share it.
class MaterialTable {
 public:
  // Throws std::invalid_argument if the set passes a limit, does not begin with Air, repeats a name, refers to a
  // material or tag that it lacks, or holds a value out of range.
  explicit MaterialTable(MaterialSet set);

  [[nodiscard]] const MaterialSet& set() const { return set_; }
  [[nodiscard]] int count() const { return static_cast<int>(set_.materials.size()); }
  [[nodiscard]] const Material& definition(MaterialId id) const { return set_.materials.at(id); }
  [[nodiscard]] std::optional<MaterialId> find(std::string_view name) const;
  [[nodiscard]] bool any_inertia() const { return any_inertia_; }
  [[nodiscard]] bool any_strength() const { return least_strength_ > 0; }
  [[nodiscard]] int least_strength() const { return least_strength_; }

  // Without any drag, gas or breathing, the cells leave the air alone.
  [[nodiscard]] bool any_air() const { return any_air_; }

  [[nodiscard]] bool any_bounce() const { return any_bounce_; }
  [[nodiscard]] Agency agency() const { return agency_; }  // of all its materials
  [[nodiscard]] const AgentTable& agents() const { return *agents_; }

  // These two throw std::invalid_argument for a name that the set lacks.
  [[nodiscard]] MaterialId id_of(const std::string& name) const;
  [[nodiscard]] std::uint32_t tag_bit(const std::string& name) const;

  // Defined for all 256 ids: those with no material behave as kNoMaterial.
  [[nodiscard]] const Behaviour& operator[](MaterialId id) const { return behaviours_[id]; }

  // A new cell of a material. Life 0 means the material's initial lifespan; the low bits of `roll` choose the shade.
  [[nodiscard]] Cell create(MaterialId id, std::uint8_t life, std::uint32_t roll) const {
    if (id == kAir) return {};
    const Behaviour& behaviour = behaviours_[id];
    return {id, life != 0 ? life : behaviour.initial_life,
            static_cast<std::uint8_t>((roll & behaviour.shades) | (behaviour.falls ? kAirborne : 0)),
            static_cast<std::int16_t>(behaviour.thermal.initial)};
  }

  // As it is painted at a place: a material with a pattern takes its shade from that, and not from `roll`.
  [[nodiscard]] Cell create_at(int x, int y, MaterialId id, std::uint8_t life, std::uint32_t roll) const;

 private:
  MaterialSet set_;
  std::array<Behaviour, 256> behaviours_;
  bool any_inertia_ = false;
  int least_strength_ = 0;
  bool any_air_ = false;
  bool any_bounce_ = false;
  Agency agency_ = 0;
  std::shared_ptr<const AgentTable> agents_;
};

}  // namespace talus
