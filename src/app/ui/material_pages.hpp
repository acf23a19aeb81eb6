// The material editor's pages: which fields of material_fields.hpp each shows, and what goes with a change to them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/session/materials/material_draft.hpp"
#include "app/ui/material_words.hpp"
#include "io/materials/idle_fields.hpp"

namespace talus {

inline constexpr std::string_view kFirstPage = "Name and look";
inline constexpr std::string_view kHeatPage = "Heat";
inline constexpr std::string_view kMachinePage = "Machine";
inline constexpr std::string_view kLifePage = "Life";

[[nodiscard]] std::vector<std::string> form_pages();
// Of one of a material's own keys.
[[nodiscard]] std::string page_for(std::string_view key);
[[nodiscard]] std::string page_of(const Problem& problem);

// Fields that would mean nothing are left out: those that are idle, and those that these find to be of no use.
template <class Owner>
[[nodiscard]] bool applies(const MaterialDraft& /*draft*/, const Owner& /*owner*/, const fields::Key& /*key*/) {
  return true;
}
[[nodiscard]] bool applies(const MaterialDraft& draft, const Material& owner, const fields::Key& key);
[[nodiscard]] bool applies(const MaterialDraft& draft, const Movement& owner, const fields::Key& key);
[[nodiscard]] bool applies(const MaterialDraft& draft, const Reaction& owner, const fields::Key& key);
[[nodiscard]] bool applies(const MaterialDraft& draft, const Electric& owner, const fields::Key& key);

// One change may call for another.
template <class Value>
void follow_change(const MaterialSet& /*set*/, const Value& /*before*/, Value& /*value*/) {}
void follow_change(const MaterialSet& set, const Material& before, Material& material);
void follow_change(const MaterialSet& set, const Lifespan& before, Lifespan& lifespan);
void follow_change(const MaterialSet& set, const Reaction& before, Reaction& reaction);
void follow_change(const MaterialSet& set, const Electric& before, Electric& electric);
void follow_change(const MaterialSet& set, const Food& before, Food& food);
void follow_change(const MaterialSet& set, const Creature& before, Creature& creature);

// A material for a control that has just appeared to start with.
[[nodiscard]] const std::string& first_material(const MaterialSet& set);
// Beyond the new cell's temperature and the other threshold, so that it is sound and nothing changes at once.
[[nodiscard]] Threshold first_threshold(const MaterialSet& set, const Heat& heat, bool above);
[[nodiscard]] Reaction first_reaction(const MaterialDraft& draft);

// The worst, and of those the first; on one page, if one is named.
[[nodiscard]] const Problem* chief_problem(const MaterialDraft& draft, const std::string& page = {});

[[nodiscard]] const char* title_of(const MaterialDraft& draft);
[[nodiscard]] std::string status_of(const MaterialDraft& draft);
[[nodiscard]] std::string fault_in_new_tag(const MaterialSet& set, const std::string& name);  // empty if it has none
[[nodiscard]] std::string seekers_of(const MaterialSet& set, const std::string& tag);
[[nodiscard]] std::string odds_text(int weight, int total);
// What deleting a material would do.
[[nodiscard]] std::string fate_of(const World& world, MaterialId id);

}  // namespace talus
