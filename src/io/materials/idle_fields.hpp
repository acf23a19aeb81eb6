// A field is idle where the rest of its object leaves it nothing to do, as `strength` is on a liquid. A file's reader
// warns of it, and the editor hides it. Both put it back to its default, so the engine never meets it.
#pragma once

#include <string_view>
#include <type_traits>

#include "io/materials/material_fields.hpp"

namespace talus::fields {

// Why the field with this key is idle; empty if it is not.
template <class Owner>
[[nodiscard]] std::string_view why_idle(const Owner& /*owner*/, std::string_view /*key*/) {
  return {};
}
[[nodiscard]] std::string_view why_idle(const Material& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Movement& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Reaction& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Electric& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const PartNote& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Passage& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Creature& owner, std::string_view key);
[[nodiscard]] std::string_view why_idle(const Growth& owner, std::string_view key);

inline bool has_gait(const Material& material) { return material.creature.gait != Gait::kNone; }
inline bool grows(const Material& material) { return !has_gait(material) && !material.growth.stem.empty(); }
// Whether it can be a switch, a gate, a door, a pump and the like.
inline bool is_fixed_part(const Material& material) {
  return stays_put(material.movement) && !has_gait(material) && !grows(material);
}

// What is left of a material's movement once it is a creature.
[[nodiscard]] Movement movement_that_counts(const Material& material);

// Calls tell(key, why) for each idle field that had a value. It does not look into the object's own objects.
template <class Owner, class Tell>
void reset_idle(Owner& owner, const Tell& tell) {
  static const Owner defaults;
  for_each_field(Of<Owner>{}, [&](auto member, auto /*kind*/, const Key& key) {
    if (owner.*member == defaults.*member) return;
    const std::string_view why = why_idle(owner, key.name);
    if (why.empty()) return;
    owner.*member = defaults.*member;
    tell(key, why);
  });
}

// The same for all of a material, without a word.
void reset_all_idle(Material& material);

}  // namespace talus::fields
