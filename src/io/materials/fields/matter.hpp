// The fields of how a material moves, ages, takes heat and reacts.
#pragma once

#include "engine/materials/material.hpp"
#include "io/materials/fields/kinds.hpp"

namespace talus::fields {

inline constexpr Key kNoTransition{"no_transition", "Leave the cell as it is, instead of naming a material."};
inline constexpr Key kWeight{"weight", "Its share among the outcomes of this list. A lone outcome needs none."};
inline constexpr Key kCopy{"copy", "Instead of a material: this cell's own, or in a reaction the neighbour's."};
inline constexpr Key kOnDeath{"on_death", "What the cell becomes at 0. Required when tick is above 0."};
inline constexpr Key kBecomes{"becomes", "What the cell becomes. Without this, nothing happens."};
inline constexpr Key kAbove{"above", "Melting, boiling or catching fire."};
inline constexpr Key kBelow{"below", "Freezing or condensing."};
inline constexpr Key kInertia{"inertia", "A liquid that falls keeps its speed, so it sloshes, splashes and arcs."};
inline constexpr Key kDrag{"drag", "The percentage of the wind's speed that a powder or a gas takes."};
inline constexpr Key kAgeingChance{"chance", "The percentage of ticks on which it ages."};
inline constexpr Key kReactionChance{"chance", "The percent chance a tick. For a tag, its intensity counts instead."};
inline constexpr Key kReactionSides{"sides", "The neighbours that it tries."};
inline constexpr Key kColderThan{"colder_than", "Only while this cell is colder, in degrees Celsius."};
inline constexpr Key kPowered{"powered", "Only while current reaches this cell, or with false only while none does."};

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
  visit(&Transition::copy, Choice<3>{{"none", "self", "target"}}, kCopy);
  visit(&Transition::weight, kByte, kWeight);
  visit(&Transition::lifespan_base, Choice<3>{{"initial", "self", "reactor"}},
        Key{"lifespan_base", "Whose lifespan the cell gets: the new material's, its own, or the other cell's."});
}

template <class Visit>
void for_each_field(Of<Reaction> /*owner*/, const Visit& visit) {
  visit(&Reaction::target_type, Choice<3>{{"material", "tag", "any"}},
        Key{"target_type", "What target names. With any, it is every neighbour but Air and its own kind.", kRequired});
  visit(&Reaction::target, Target{}, Key{"target", "The material or tag of the neighbour."});
  visit(&Reaction::chance, kFinePercent, kReactionChance);
  visit(&Reaction::sides, kSides, kReactionSides);
  visit(&Reaction::hotter_than, kDegrees, Key{"hotter_than", "Only while this cell is hotter, in degrees Celsius."});
  visit(&Reaction::colder_than, kDegrees, kColderThan);
  visit(&Reaction::powered, Flag{}, kPowered);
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

}  // namespace talus::fields
