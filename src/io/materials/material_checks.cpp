#include "io/materials/material_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/materials/idle_fields.hpp"

namespace talus::fields {
namespace {

bool can_draw(const std::vector<Transition>& outcomes) {
  return std::any_of(outcomes.begin(), outcomes.end(), [](const Transition& one) { return one.weight > 0; });
}

// Where a list's item is written; or the list's own place, if it is inherited.
JsonField item_of(const JsonField& list, std::size_t index) {
  JsonField found = list;
  std::size_t next = 0;
  for_one_or_each(list, [&](const JsonField& item) {
    if (next++ == index) found = item;
  });
  return found;
}

// For outcomes of a change that must happen, and that has no other cell in it.
void check_certain(const JsonField& field, std::vector<Transition>& outcomes, const std::string& harm,
                   const std::string& when) {
  const auto check_one = [&](const JsonField& item, Transition& outcome) {
    if (outcome.stays()) item.fail("no_transition " + harm + "; name a material");
    if (outcome.copy == CopyOf::kTarget) item.fail("there is no target to copy " + when + "; name a material");
    if (outcome.lifespan_base == LifespanBase::kInitial) return;
    item.warn("lifespan_base is ignored: " + when + " it can only be \"initial\"");
    outcome.lifespan_base = LifespanBase::kInitial;
  };
  std::size_t next = 0;
  for_one_or_each(field, [&](const JsonField& item) {
    if (next < outcomes.size()) check_one(item, outcomes[next++]);
  });
  while (next < outcomes.size()) check_one(field, outcomes[next++]);
}

// Outside a reaction, the engine knows only names.
void name_copies(Material& material) {
  for (auto* outcomes : {&material.lifespan.on_death, &material.heat.above.becomes, &material.heat.below.becomes}) {
    for (Transition& outcome : *outcomes) {
      if (outcome.copy == CopyOf::kSelf) outcome.material = material.name;
      outcome.copy = CopyOf::kNone;
    }
  }
}

void check_creature(JsonObject& object, Material& material) {
  const Movement counts = movement_that_counts(material);
  if (counts == material.movement) return;
  JsonObject movement = object[kMovement.name].object();
  for_each_field(Of<Movement>{}, [&](auto member, auto /*kind*/, const Key& key) {
    if (material.movement.*member == counts.*member || !movement[key.name].present()) return;
    movement[key.name].warn(R"(it has no effect: a creature moves by its "gait", and only its density counts here)");
  });
  material.movement = counts;
}

void check_part(JsonObject& object, const Material& material) {
  const Electric& electric = material.electric;
  if (electric.role == ElectricRole::kNone || is_fixed_part(material)) return;
  const auto refuse = [&](std::string_view key, const std::string& what) {
    object["electric"].object()[key].fail(what + " must be a solid, which neither moves, grows nor is a fluid");
  };
  if (electric.role != ElectricRole::kConductor && electric.role != ElectricRole::kSource) {
    refuse(kRole.name, "a part that is neither a conductor nor a source");
  } else if (electric.opens) {
    refuse("opens", "a door");
  } else if (electric.note.voice != NoteVoice::kNone && (has_gait(material) || grows(material))) {
    refuse("note", "what plays a note");
  }
}

void check_power(JsonObject& object, const Material& material) {
  if (material.electric.role != ElectricRole::kNone) return;
  const std::vector<Reaction>& all = material.reactions;
  const auto found = std::find_if(all.rbegin(), all.rend(), [](const Reaction& one) { return one.powered; });
  if (found == all.rend()) return;
  // Those that are written here come after those that are inherited.
  const JsonField list = object[kReactions.name];
  const std::size_t written = list.present() ? list.value().size() : 0;
  const auto later = static_cast<std::size_t>(found - all.rbegin());
  const JsonField place = later < written ? item_of(list, written - 1 - later).object()[kPowered.name] : list;
  place.fail(R"(no current reaches a material without an electric "role", so a reaction cannot be "powered")");
}

}  // namespace

void for_one_or_each(const JsonField& field, const std::function<void(const JsonField&)>& visit) {
  if (!field.present()) return;
  field.value().type() == JsonType::kArray ? field.for_each_item(visit) : visit(field);
}

void check(JsonObject& object, Transition& outcome) {
  if (outcome.copy == CopyOf::kNone) return;
  if (!outcome.material.empty() || object[kNoTransition.name].value().boolean()) {
    object[kCopy.name].fail(R"(an outcome takes only one of "material", "copy" and no_transition)");
  }
}

void check(JsonObject& object, Reaction& reaction) {
  if (reaction.self_transitions.empty() && reaction.target_transitions.empty()) {
    object.field().fail("a reaction needs an outcome in self_transitions or target_transitions");
  }
  if (reaction.sides == 0) object[kReactionSides.name].fail("a reaction needs at least one side");
  if (reaction.hotter_than && reaction.colder_than && *reaction.hotter_than >= *reaction.colder_than) {
    object[kColderThan.name].warn(fmt::format("it never fires: no cell is both hotter than {} °C and colder than {} °C",
                                              *reaction.hotter_than, *reaction.colder_than));
  }
}

void check(JsonObject& object, Lifespan& lifespan) {
  if (lifespan.tick == 0) return;
  if (lifespan.chance == 0 && object.present()) object[kAgeingChance.name].warn("with a chance of 0 it never ages");
  const JsonField field = object[kOnDeath.name];
  if (!can_draw(lifespan.on_death)) field.fail("a material that ages needs an outcome here, with a weight above 0");
  check_certain(field, lifespan.on_death, "would leave the cell dead", "at death");
}

void check(JsonObject& object, Threshold& threshold) {
  const JsonField field = object[kBecomes.name];
  if (!can_draw(threshold.becomes) && object.present()) {
    field.warn("without an outcome here, nothing happens at this temperature");
  }
  check_certain(field, threshold.becomes, "would leave the cell past its threshold", "at a threshold");
}

void check(JsonObject& object, Heat& heat) {
  if (can_draw(heat.above.becomes) && can_draw(heat.below.becomes) && heat.below.temperature > heat.above.temperature) {
    object[kBelow.name].fail("its temperature is higher than that of \"above\"");
    return;
  }
  if (!object.present()) return;
  const auto warn_of_start = [&](const Key& key, const Threshold& threshold) {
    object[key.name].warn(fmt::format(
        R"(a new cell is at {} °C, which is {} {} °C, so it starts to change at once; set "heat.temperature")",
        heat.temperature, key.name, threshold.temperature));
  };
  if (can_draw(heat.below.becomes) && heat.temperature < heat.below.temperature) warn_of_start(kBelow, heat.below);
  if (can_draw(heat.above.becomes) && heat.temperature > heat.above.temperature) warn_of_start(kAbove, heat.above);
}

void check(JsonObject& object, Electric& electric) {
  const bool measures = why_idle(electric, "above").empty();
  if (measures && !electric.above && !electric.below) {
    object[kRole.name].fail(R"(this sensor needs a limit, in "above" or "below")");
  }
}

void check(JsonObject& object, Material& material) {
  name_copies(material);
  check_creature(object, material);
  reset_idle(material, [&](const Key& key, std::string_view why) {
    if (object[key.name].present()) object[key.name].warn("it has no effect: " + std::string(why));
  });
  check_part(object, material);
  check_power(object, material);
  if (material.movement.inertia && !material.anchor.empty()) {
    object[kAnchor.name].warn(R"(while it has an anchor, its "inertia" is ignored)");
  }
  if (material.smothered == material.name && object[kSmothered.name].present()) {
    object[kSmothered.name].warn("it names the material itself, which so uses air up but never goes out");
  }
}

}  // namespace talus::fields
