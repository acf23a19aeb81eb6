// The material editor's pages: which fields of material_fields.hpp each shows, and what goes with a change to them.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "app/session/materials/material_draft.hpp"
#include "app/ui/material_words.hpp"

namespace talus {

inline constexpr std::string_view kFirstPage = "Name and look";
inline constexpr std::string_view kHeatPage = "Heat";

// Each group or list of a material has a page, and so do its tags. Its blast, its gas and what smothers it are with
// its heat, its mass, strength and debris are with its movement, and the rest are on the first.
[[nodiscard]] std::vector<std::string> form_pages();
[[nodiscard]] std::string page_of(const Problem& problem);

template <class Kind>
std::string page_for(Kind /*kind*/, const fields::Key& key) {
  if (key.name == "blast" || key.name == fields::kGas.name || key.name == fields::kSmothered.name)
    return std::string(kHeatPage);
  for (const fields::Key& bodily : {fields::kMass, fields::kStrength, fields::kDebris}) {
    if (key.name == bodily.name) return label_of("movement");
  }
  if (std::is_same_v<Kind, fields::Group> || std::is_same_v<Kind, fields::List>) return label_of(key.name);
  return std::is_same_v<Kind, fields::Intensities> || std::is_same_v<Kind, fields::Tag> ? "Tags"
                                                                                        : std::string(kFirstPage);
}

// A field's label and help.
template <class Owner>
std::pair<std::string, std::string> words_of(const fields::Key& key) {
  if (std::is_same_v<Owner, Threshold> && key.required)
    return {"Changes at", "It stays at this temperature until the change is complete."};
  return {label_of(key.name), help_of(key)};
}

// Fields that would mean nothing are left out.
template <class Owner>
[[nodiscard]] bool applies(const MaterialDraft& /*draft*/, const Owner& /*owner*/, const fields::Key& /*key*/) {
  return true;
}
[[nodiscard]] bool applies(const MaterialDraft& draft, const Material& owner, const fields::Key& key);
[[nodiscard]] bool applies(const MaterialDraft& draft, const Movement& owner, const fields::Key& key);
[[nodiscard]] bool applies(const MaterialDraft& draft, const Reaction& owner, const fields::Key& key);

// One change may call for another.
template <class Value>
void follow_change(const MaterialSet& /*set*/, const Value& /*before*/, Value& /*value*/) {}
void follow_change(const MaterialSet& set, const Material& before, Material& material);
void follow_change(const MaterialSet& set, const Movement& before, Movement& movement);
void follow_change(const MaterialSet& set, const Lifespan& before, Lifespan& lifespan);
void follow_change(const MaterialSet& set, const Reaction& before, Reaction& reaction);

// Beyond the new cell's temperature and the other threshold, so that it is sound and nothing changes at once.
[[nodiscard]] Threshold first_threshold(const MaterialSet& set, const Heat& heat, bool above);
[[nodiscard]] Reaction first_reaction(const MaterialDraft& draft);

// The worst, and of those the first; on one page, if one is named.
[[nodiscard]] const Problem* chief_problem(const MaterialDraft& draft, const std::string& page = {});

[[nodiscard]] const char* title_of(const MaterialDraft& draft);
[[nodiscard]] std::string status_of(const MaterialDraft& draft);
[[nodiscard]] std::string seekers_of(const MaterialSet& set, const std::string& tag);
[[nodiscard]] std::string odds_text(int weight, int total);
// What deleting a material would do.
[[nodiscard]] std::string fate_of(const World& world, MaterialId id);

}  // namespace talus
