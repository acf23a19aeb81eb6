// No shipped material multiplies, however it is dissolved, boiled, condensed, frozen or melted.
//
// Each substance has a ledger of how much of it every material holds. The tests read every change that the file
// declares: none may raise a ledger, and every material that can come back to itself must be in one. Sources are left
// out, and so are living things, which grow.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "io/materials/material_file.hpp"

namespace talus::shipped_cycles_test {
namespace {

using Ledger = std::map<std::string, double>;

std::vector<Ledger> ledgers() {
  return {{{"Water", 1},
           {"Steam", 1},
           {"Ice", 1},
           {"Snow", 1},
           {"Dirty Water", 1},
           {"Mud", 1},
           {"Salt Water", 0.5},
           {"Vapour", 1},
           {"Wet Sponge", 1},
           {"Wash", 0.5},
           {"Hydrogen", 2.0 / 3},
           {"Oxygen", 1}},
          {{"Salt", 1}, {"Salt Water", 0.5}, {"Crystal", 1}},
          {{"Alcohol", 1}, {"Alcohol Vapour", 1}, {"Wash", 0.5}, {"Sugar", 1}, {"Honey", 1}},
          {{"Sponge", 1}, {"Wet Sponge", 1}},
          {{"Coal", 1}, {"Burning Coal", 1}},
          {{"Dirt", 1}, {"Mud", 1}},
          {{"Stone", 1}, {"Hot Stone", 1}, {"Lava", 1}, {"Obsidian", 1}, {"Scoria", 1}, {"Gravel", 1}, {"Cinder", 1}},
          {{"Glass", 1}, {"Molten Glass", 1}},
          {{"Metal", 1}, {"Molten Metal", 1}, {"Iron Filings", 1}, {"Rust", 1}},
          {{"Gold", 1}, {"Molten Gold", 1}},
          {{"Wax", 1}, {"Molten Wax", 1}},
          {{"Charcoal", 1}, {"Burning Wood", 1}}};
}

// What may become of one cell. A reaction is two of these at once.
struct Fate {
  std::string from;
  std::vector<Transition> outcomes;
};
using Change = std::vector<Fate>;

bool seeks(const Material& material, const Reaction& reaction, const Material& other) {
  if (reaction.target_type == TargetType::kAny) return other.name != "Air" && other.name != material.name;
  return reaction.target_type == TargetType::kTag ? other.tags.contains(reaction.target)
                                                  : other.name == reaction.target;
}

// There is no end of these, as flames spread into the air. What turns into one is gone.
bool is_free(const std::string& name) { return name == "Air" || name == "Fire" || name == "Blue Flame"; }

class Chemistry {
 public:
  explicit Chemistry(const MaterialSet& set) {
    for (const Material& material : set.materials) {
      if (material.group == "Sources" || material.group == "Life" || material.name == "Storm Cloud") continue;
      add_changes_of(material, set);
    }
    for (const Change& change : changes_) {
      for (const Fate& fate : change) {
        for (const Transition& outcome : fate.outcomes) link(fate.from, outcome.material);
      }
    }
    for (const auto& [middle, onward] : leads_to_) {
      for (auto& [from, reached] : leads_to_) {
        if (from != middle && reached.contains(middle)) reached.insert(onward.begin(), onward.end());
      }
    }
  }

  [[nodiscard]] std::set<std::string> in_cycles() const {
    std::set<std::string> names;
    for (const auto& [name, reached] : leads_to_) {
      if (reached.contains(name)) names.insert(name);
    }
    return names;
  }

  // The changes that raise a ledger on average, by the materials that take part.
  [[nodiscard]] std::set<std::string> multipliers() const {
    std::set<std::string> found;
    for (const Ledger& ledger : ledgers()) {
      for (const Change& change : changes_) {
        double total = 0;
        for (const Fate& fate : change) total += gain(ledger, fate);
        if (total > 1e-9) found.insert(change.front().from + (change.size() > 1 ? " + " + change.back().from : ""));
      }
    }
    return found;
  }

 private:
  void add_changes_of(const Material& material, const MaterialSet& set) {
    for (const auto& outcomes :
         {material.lifespan.on_death, material.heat.above.becomes, material.heat.below.becomes}) {
      changes_.push_back({{material.name, outcomes}});
    }
    for (const Reaction& reaction : material.reactions) {
      for (const Material& other : set.materials) {
        if (!seeks(material, reaction, other)) continue;
        changes_.push_back({{material.name, reaction.self_transitions}, {other.name, reaction.target_transitions}});
      }
    }
  }

  void link(const std::string& from, const std::string& to) {
    if (!is_free(from) && !is_free(to) && !to.empty() && to != from) leads_to_[from].insert(to);
  }

  [[nodiscard]] bool leads(const std::string& from, const std::string& to) const {
    return leads_to_.contains(from) && leads_to_.at(from).contains(to);
  }

  // A raw material that cannot be got back, as Sand from Glass, is used up and so multiplies nothing.
  [[nodiscard]] double gain(const Ledger& ledger, const Fate& fate) const {
    const auto held = [&](const std::string& name) { return ledger.contains(name) ? ledger.at(name) : 0; };
    double sum = 0;
    double weights = 0;
    for (const Transition& outcome : fate.outcomes) {
      weights += outcome.weight;
      const bool raw = held(fate.from) == 0 && !is_free(fate.from) && !leads(outcome.material, fate.from);
      if (!outcome.material.empty() && !raw) sum += outcome.weight * (held(outcome.material) - held(fate.from));
    }
    return weights > 0 ? sum / weights : 0;
  }

  std::vector<Change> changes_;
  std::map<std::string, std::set<std::string>> leads_to_;
};

TEST(ShippedCycles, EveryMaterialThatCanComeBackIsInALedger) {
  std::set<std::string> cyclic = Chemistry(shipped_materials()).in_cycles();
  EXPECT_EQ(cyclic.count("Water"), 1U);
  for (const Ledger& ledger : ledgers()) {
    for (const auto& [name, amount] : ledger) cyclic.erase(name);
  }
  EXPECT_EQ(cyclic, std::set<std::string>{});
}

TEST(ShippedCycles, NoChangeRaisesALedger) {
  EXPECT_EQ(Chemistry(shipped_materials()).multipliers(), std::set<std::string>{});
}

TEST(ShippedCycles, BrineThatBoiledWhollyToSaltWouldBeCaught) {
  MaterialSet set = shipped_materials();
  const auto brine = std::find_if(set.materials.begin(), set.materials.end(),
                                  [](const Material& material) { return material.name == "Salt Water"; });
  brine->heat.above.becomes = {{"Salt"}};
  EXPECT_EQ(Chemistry(set).multipliers(), std::set<std::string>{"Salt Water"});
}

}  // namespace
}  // namespace talus::shipped_cycles_test
