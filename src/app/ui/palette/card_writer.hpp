// What the parts of a material's card are written with.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/ui/palette/material_card.hpp"

namespace talus {

// Materials to be named in a sentence. A long list is cut short.
struct NameList {
  std::vector<MaterialId> ids;
  const char* last_joint = " or ";
};

class CardWriter {
 public:
  CardWriter(const MaterialTable& table, MaterialId id) : table_(table), id_(id) {}

  [[nodiscard]] const MaterialTable& table() const { return table_; }
  [[nodiscard]] MaterialId id() const { return id_; }
  [[nodiscard]] const Material& own() const { return table_.definition(id_); }

  // An empty name is Air's.
  [[nodiscard]] MaterialId id_of(const std::string& name) const { return table_.find(name).value_or(kAir); }
  [[nodiscard]] NameList named(const std::vector<std::string>& names, const char* last_joint = " or ") const;
  // Those whose definition passes a test, but for Air.
  template <typename Test>
  [[nodiscard]] NameList all_that(const Test& test, const char* last_joint = " and ") const {
    NameList list{{}, last_joint};
    for (int id = 1; id < table_.count(); ++id) {
      if (test(table_.definition(static_cast<MaterialId>(id)))) list.ids.push_back(static_cast<MaterialId>(id));
    }
    return list;
  }
  [[nodiscard]] NameList tagged(const std::string& tag, const char* last_joint = " and ") const;

  void begin(std::string heading) { sections_.push_back({std::move(heading), {}}); }

  // A sentence of texts, ids and lists. It is left out if a list is empty.
  template <typename... Parts>
  void say(const Parts&... parts) {
    CardLine line;
    if ((append(line, parts) && ...)) sections_.back().lines.push_back(std::move(line));
  }

  // Those that have a line.
  [[nodiscard]] std::vector<CardSection> take();

 private:
  static bool append(CardLine& line, std::string_view text);
  bool append(CardLine& line, MaterialId id) const;
  bool append(CardLine& line, const NameList& list) const;

  const MaterialTable& table_;
  MaterialId id_;
  std::vector<CardSection> sections_;
};

[[nodiscard]] bool has_tag(const Material& material, const std::string& tag);
// Whether a reaction's or a food's target takes in this material.
[[nodiscard]] bool is_target(TargetType type, const std::string& target, const Material& material);

// Each writes its sections, in the file of its name.
void write_machine_facts(CardWriter& card);
void write_life_facts(CardWriter& card);
void write_change_facts(CardWriter& card);

}  // namespace talus
