// The fields of creatures, and of the tips of things that grow.
#pragma once

#include "engine/materials/life_fields.hpp"
#include "io/materials/fields/kinds.hpp"

namespace talus::fields {

inline constexpr Number kSeconds{0, kLongestLife};

template <class Visit>
void for_each_field(Of<Food> /*owner*/, const Visit& visit) {
  visit(&Food::target_type, Choice<2>{{"material", "tag"}}, Key{"target_type", "What target names."});
  visit(&Food::target, Target{}, Key{"target", "The material or tag of the food.", kRequired});
  visit(&Food::energy, kByte, Key{"energy", "What one cell of it gives. A creature is full at 255."});
  visit(&Food::leaves, MaterialName{"Nothing"}, Key{"leaves", "What the eaten cell becomes. Without this, Air."});
}

template <class Visit>
void for_each_field(Of<Creature> /*owner*/, const Visit& visit) {
  visit(&Creature::gait, Choice<5>{{"none", "walk", "swim", "fly", "burrow"}}, Key{"gait", "How it gets about."});
  visit(&Creature::speed, Number{1, kTopCreatureSpeed}, Key{"speed", "In cells a second."});
  visit(&Creature::size, Number{1, kLargestCreature}, Key{"size", "How long it is drawn, in cells."});
  visit(&Creature::habitat, kMaterialNames, Key{"habitat", "The materials that it moves through. Without this, Air."});
  visit(&Creature::sight, Number{0, kFarthestSight}, Key{"sight", "How far it sees food, danger and its own kind."});
  visit(&Creature::eats, List{}, Key{"eats", "What it goes towards and eats when it is hungry."});
  visit(&Creature::flees, Tag{"Nothing"}, Key{"flees", "It keeps away from what has this tag."});
  visit(&Creature::digs, Several<MaterialName>{{}, kMostDug},
        Key{"digs", "The materials that it tunnels through, and carries up into the open."});
  visit(&Creature::stamina, kSeconds, Key{"stamina", "The seconds from full to starved. With 0 it needs no food."});
  visit(&Creature::breath, kSeconds, Key{"breath", "The seconds that it lasts out of its habitat. 0 is for ever."});
  visit(&Creature::lifetime, kSeconds, Key{"lifetime", "The seconds that it lives on average. 0 is for ever."});
  visit(&Creature::remains, MaterialName{"Nothing"}, Key{"remains", "What a dead one becomes. Without this, Air."});
  visit(&Creature::breed_chance, kFinePercent,
        Key{"breed_chance", "The percent chance a second that it breeds, while it is well fed."});
  visit(&Creature::crowd, Number{1, 255}, Key{"crowd", "It does not breed with so many of its kind in sight."});
  visit(&Creature::young, MaterialName{"Its own kind"}, Key{"young", "What it bears. Without this, its own kind."});
}

template <class Visit>
void for_each_field(Of<Growth> /*owner*/, const Visit& visit) {
  visit(&Growth::stem, MaterialName{"It does not grow"}, Key{"stem", "What it leaves behind as it grows."});
  visit(&Growth::length, Number{1, kLongestGrowth}, Key{"length", "How far it grows, in cells."});
  visit(&Growth::width, Number{1, kWidestStem}, Key{"width", "Of the stem at its foot, in cells."});
  visit(&Growth::speed, Number{1, kTopGrowthSpeed}, Key{"speed", "In cells a second."});
  visit(&Growth::forks, kByte, Key{"forks", "How often a way from foot to tip forks, on average."});
  visit(&Growth::wander, kPercent, Key{"wander", "The percent chance, for each cell, that it turns."});
  visit(&Growth::through, kMaterialNames, Key{"through", "What it grows into, besides Air, gases and its own crown."});
  visit(&Growth::seeks, Tag{"Nothing"}, Key{"seeks", "It turns towards what has this tag."});
  visit(&Growth::crown, MaterialName{"Nothing"}, Key{"crown", "What each tip ends in."});
  visit(&Growth::crown_radius, Number{0, kWidestCrown}, Key{"crown_radius", "In cells."});
}

}  // namespace talus::fields
