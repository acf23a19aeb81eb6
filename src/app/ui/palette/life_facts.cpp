// What a material's card says of moving, eating, being eaten and growing.
#include <algorithm>
#include <array>
#include <cstddef>

#include "app/ui/palette/card_writer.hpp"

namespace talus {
namespace {

bool feeds_on(const Material& eater, const Material& food) {
  const Creature& creature = eater.creature;
  return creature.gait != Gait::kNone && std::any_of(creature.eats.begin(), creature.eats.end(), [&](const Food& one) {
           return is_target(one.target_type, one.target, food);
         });
}

void write_creature(CardWriter& card, const Creature& creature) {
  constexpr std::array kVerbs{"", "Walks and climbs", "Swims", "Flies", "Burrows"};  // by Gait
  const char* verb = kVerbs[static_cast<std::size_t>(creature.gait)];
  if (creature.habitat.empty()) {
    card.say(verb, ".");
  } else {
    card.say(verb, " in ", card.named(creature.habitat), creature.breath > 0 ? ", and dies out of it." : ".");
  }
  card.say("Eats ", card.all_that([&](const Material& food) { return feeds_on(card.own(), food); }),
           creature.stamina > 0 ? ", or starves." : ".");
  card.say("Digs in ", card.named(creature.digs, " and "), ".");
  card.say("Flees from ", card.tagged(creature.flees), ".");
  if (creature.breed_chance > 0) {
    creature.young.empty() ? card.say("Breeds when it is well fed.")
                           : card.say("Brings forth ", card.id_of(creature.young), " when it is well fed.");
  }
  if (!creature.remains.empty()) card.say("Leaves ", card.id_of(creature.remains), " when it dies.");
}

void write_growth(CardWriter& card, const Growth& growth) {
  const char* way = card.own().movement.y_direction < 0 ? "Grows up as " : "Grows down as ";
  growth.crown.empty() ? card.say(way, card.id_of(growth.stem), ".")
                       : card.say(way, card.id_of(growth.stem), ", and ends in ", card.id_of(growth.crown), ".");
  card.say("Turns towards ", card.tagged(growth.seeks), ".");
}

}  // namespace

void write_life_facts(CardWriter& card) {
  const Material& own = card.own();
  const bool grows = !own.growth.stem.empty();
  card.begin(grows ? "Growth" : "Life");
  if (own.creature.gait != Gait::kNone) write_creature(card, own.creature);
  if (grows) write_growth(card, own.growth);
  card.say("Is eaten by ", card.all_that([&](const Material& eater) { return feeds_on(eater, own); }), ".");
  const auto lives_here = [&](const Material& other) {
    const auto& habitat = other.creature.habitat;
    return other.creature.gait != Gait::kNone && std::find(habitat.begin(), habitat.end(), own.name) != habitat.end();
  };
  card.say("Is home to ", card.all_that(lives_here), ".");
}

}  // namespace talus
