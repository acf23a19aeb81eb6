// Each field of a material file, declared once: its member, its kind and range, its key and its help. Its default is
// the member's initial value in material.hpp. The reader, the writer and the JSON Schema all follow from this.
//
// for_each_field(Of<Movement>{}, visit) calls visit(member_pointer, kind, key) for each field, in the file's order.
#pragma once

#include <array>
#include <string_view>
#include <type_traits>

#include "engine/materials/material.hpp"

namespace talus::fields {

template <class Owner>
using Of = std::type_identity<Owner>;

struct Key {
  std::string_view name;
  std::string_view help;
  bool required = false;
};

inline constexpr bool kRequired = true;

// The kinds of field.
struct Flag {};
struct Line {};  // one line of text
struct Number {
  int least;
  int most;
};
struct Decimal {  // 0 stands for one that is left out
  double least;
  double most;
};
struct Direction {};  // 1 or -1
struct Rgb {};
template <std::size_t kCount>
struct Choice {
  std::array<std::string_view, kCount> names;  // in the enumeration's order
};
struct Group {};          // an object with fields of its own
struct List {};           // a list of such objects
struct Intensities {};    // a percentage for each of some tags
struct Tag {};            // a tag's name, or empty
struct Target {};         // the name of a material or a tag, as target_type says
struct Outcome {};        // a material's name; empty is written as kNoTransition
struct Remains {          // a material's name, or empty
  std::string_view none;  // what that means, in an editor's words
};

inline constexpr Number kByte{0, 255};
inline constexpr Number kPercent{0, 100};
inline constexpr Number kRate{1, 100};
inline constexpr Number kDegrees{kColdest, kHottest};

inline constexpr Key kName{"name", "The name by which reactions, canvases and scenes refer to it.", kRequired};
inline constexpr Key kNoTransition{"no_transition", "Leave the cell as it is, instead of naming a material."};
inline constexpr Key kOnDeath{"on_death", "What the cell becomes at 0. Required when tick is above 0."};
inline constexpr Key kBecomes{"becomes", "What the cell becomes. Without this, nothing happens."};
inline constexpr Key kAbove{"above", "Melting, boiling or catching fire."};
inline constexpr Key kBelow{"below", "Freezing or condensing."};
inline constexpr Key kInertia{"inertia", "A liquid that falls keeps its speed, so it sloshes, splashes and arcs."};
inline constexpr Key kAnchor{"anchor", "It stays still beside a cell that has this tag."};
inline constexpr Key kStrength{"strength", "What a solid withstands. With 0 it never breaks or comes loose."};
inline constexpr Key kMass{"mass",
                           "In g/cm³, for floating and pushing. Without this, density / 30, or 1 if that is 0."};
inline constexpr Key kDebris{"debris", "What a solid with a strength breaks into. Without this, grains of itself."};
inline constexpr Key kDrag{"drag", "The percentage of the wind's speed that a powder or a gas takes."};
inline constexpr Key kGas{
    "gas", "The cells' worth of gas that it gives off as it boils or burns, and takes back as it condenses."};
inline constexpr Key kSmothered{
    "smothered", "What a hot cell becomes when the air around it is spent. Without this it needs no air."};
inline constexpr Key kAgeingChance{"chance", "The percentage of ticks on which it ages."};
inline constexpr Key kReactionChance{"chance", "The percent chance a tick. For a tag, its intensity counts instead."};

// The keys of the file itself. The last two are a snapshot's only.
inline constexpr Key kSchema{"$schema", "Where an editor finds this schema."};
inline constexpr Key kTags{"tags", "The tags that materials may carry. An overlay uses the core file's."};
inline constexpr Key kMaterials{"materials", "The materials, in the palette's order. Air is built in.", kRequired};
inline constexpr std::string_view kCoreCount = "core_count";
inline constexpr std::string_view kReplaced = "replaced";

// Whether `inertia` can count.
constexpr bool is_falling_liquid(const Movement& movement) {
  return movement.is_liquid && movement.is_fluid && movement.can_fall && movement.y_direction > 0;
}

// Whether `strength` can count.
constexpr bool stays_put(const Movement& movement) {
  return !movement.is_fluid && (movement.density == 0 || (!movement.can_fall && !movement.can_cascade));
}

// Whether `drag` can count.
constexpr bool can_be_blown(const Movement& movement) {
  return !movement.inertia && (movement.is_fluid || (movement.can_fall && movement.density > 0));
}

// A gas or a flame, whose own `gas` never counts.
constexpr bool is_gas(const Movement& movement) {
  const bool pools = is_falling_liquid(movement) && movement.density > 0;
  return movement.is_fluid && (!pools || (movement.drag > 0 && !movement.inertia));
}

template <class Visit>
void for_each_field(Of<Transition> /*owner*/, const Visit& visit) {
  visit(&Transition::material, Outcome{}, Key{"material", "The material that the cell becomes."});
  visit(&Transition::weight, kByte, Key{"weight", "Its share among the outcomes of this list.", kRequired});
  visit(&Transition::lifespan_base, Choice<3>{{"initial", "self", "reactor"}},
        Key{"lifespan_base", "Whose lifespan the cell gets: the new material's, its own, or the other cell's."});
}

template <class Visit>
void for_each_field(Of<Reaction> /*owner*/, const Visit& visit) {
  visit(&Reaction::target_type, Choice<2>{{"material", "tag"}}, Key{"target_type", "What target names.", kRequired});
  visit(&Reaction::target, Target{}, Key{"target", "The material or tag of the neighbour.", kRequired});
  visit(&Reaction::chance, kPercent, kReactionChance);
  visit(&Reaction::scan_sample, Choice<2>{{"first_to_react", "all"}},
        Key{"scan_sample", "Whether to stop at the first neighbour that reacts, or try all four."});
  visit(&Reaction::halt_update, Flag{}, Key{"halt_update", "Once this fires, skip the later reactions for the tick."});
  visit(&Reaction::self_transitions, List{}, Key{"self_transitions", "What this cell becomes."});
  visit(&Reaction::target_transitions, List{}, Key{"target_transitions", "What the neighbour becomes."});
}

template <class Visit>
void for_each_field(Of<Movement> /*owner*/, const Visit& visit) {
  visit(&Movement::y_direction, Direction{}, Key{"y_direction", "1 falls and -1 rises."});
  visit(&Movement::density, kByte, Key{"density", "It displaces fluids of a lower density. Air's is 0."});
  visit(&Movement::scatter_chance, kPercent, Key{"scatter_chance", "The percent chance of veering as it falls."});
  visit(&Movement::can_fall, Flag{}, Key{"can_fall", "It moves along y_direction."});
  visit(&Movement::can_cascade, Flag{}, Key{"can_cascade", "It slides diagonally, and so forms slopes."});
  visit(&Movement::is_fluid, Flag{}, Key{"is_fluid", "Denser materials pass through it."});
  visit(&Movement::is_liquid, Flag{}, Key{"is_liquid", "It spreads sideways until it is level."});
  visit(&Movement::angle_of_repose, Number{kGentlestRepose, kSteepestRepose},
        Key{"angle_of_repose", "The slope, in degrees, at which a heap of this powder comes to rest."});
  visit(&Movement::cascade_chance, kRate,
        Key{"cascade_chance", "The percent chance a tick that a powder slides. Low values cling and creep."});
  visit(&Movement::spread_rate, kRate, Key{"spread_rate", "How fast a liquid spreads: 100 runs, and 1 oozes."});
  visit(&Movement::inertia, Flag{}, kInertia);
  visit(&Movement::drag, kPercent, kDrag);
}

template <class Visit>
void for_each_field(Of<Lifespan> /*owner*/, const Visit& visit) {
  visit(&Lifespan::initial, kByte, Key{"initial", "The lifespan of a new cell."});
  visit(&Lifespan::tick, kByte, Key{"tick", "What it loses each time it ages. With 0 it lives for ever."});
  visit(&Lifespan::chance, kPercent, kAgeingChance);
  visit(&Lifespan::on_death, List{}, kOnDeath);
}

template <class Visit>
void for_each_field(Of<Threshold> /*owner*/, const Visit& visit) {
  visit(&Threshold::temperature, kDegrees, Key{"temperature", "Where it changes, in degrees Celsius.", kRequired});
  visit(&Threshold::latent_heat, Number{0, kMostLatentHeat},
        Key{"latent_heat", "The heat that the change takes or gives, in degrees of this material."});
  visit(&Threshold::becomes, List{}, kBecomes);
}

template <class Visit>
void for_each_field(Of<Heat> /*owner*/, const Visit& visit) {
  visit(&Heat::temperature, kDegrees, Key{"temperature", "Of a new cell, in degrees Celsius."});
  visit(&Heat::conductivity, kByte, Key{"conductivity", "How fast heat passes through it. 0 insulates perfectly."});
  visit(&Heat::capacity, Number{1, kMostHeatCapacity}, Key{"capacity", "The heat that warms it by one degree."});
  visit(&Heat::output, Number{-kMostHeatOutput, kMostHeatOutput},
        Key{"output", "Degrees a tick that it gains or loses, until it is at its temperature."});
  visit(&Heat::above, Group{}, kAbove);
  visit(&Heat::below, Group{}, kBelow);
}

template <class Visit>
void for_each_field(Of<Material> /*owner*/, const Visit& visit) {
  visit(&Material::name, Line{}, kName);
  visit(&Material::group, Line{}, Key{"group", "The palette's heading for it."});
  visit(&Material::description, Line{}, Key{"description", "One line for tooltips and lists."});
  visit(&Material::replaceable, Flag{}, Key{"replaceable", "An overlay may define this core material anew."});
  visit(&Material::color_min, Rgb{}, Key{"color_min", "The first shade, as red, green and blue."});
  visit(&Material::color_max, Rgb{}, Key{"color_max", "The last shade, as red, green and blue."});
  visit(&Material::steps, Number{1, 255}, Key{"steps", "The number of shades. With 1, every cell is color_min."});
  visit(&Material::interpolate_color, Flag{},
        Key{"interpolate_color", "Fade from color_max when new to color_min at death, instead."});
  visit(&Material::emission, kByte, Key{"emission", "How brightly it glows."});
  visit(&Material::movement, Group{}, Key{"movement", "How it moves. Without this it is fixed."});
  visit(&Material::mass, Decimal{kLeastMass, kMostMass}, kMass);
  visit(&Material::strength, kByte, kStrength);
  visit(&Material::debris, Remains{"Grains of itself"}, kDebris);
  visit(&Material::lifespan, Group{}, Key{"lifespan", "How it ages. Without this it lives for ever."});
  visit(&Material::heat, Group{}, Key{"heat", "How it takes heat. Without this it only warms and cools."});
  visit(&Material::blast, kByte,
        Key{"blast", "The radius of its blast, when it turns into something with a heat output."});
  visit(&Material::gas, kByte, kGas);
  visit(&Material::smothered, Remains{"It needs no air"}, kSmothered);
  visit(&Material::tags, Intensities{},
        Key{"tags", "For each tag, the percent chance a tick that a reaction with that tag fires on it."});
  visit(&Material::anchor, Tag{}, kAnchor);
  visit(&Material::reactions, List{}, Key{"reactions", "Tried in order against the four neighbours."});
}

}  // namespace talus::fields
