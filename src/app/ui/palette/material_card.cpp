#include "app/ui/palette/material_card.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "app/ui/palette/card_writer.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostListedNames = 8;
constexpr std::size_t kMostShortLines = 4;  // in a section

}  // namespace

bool has_tag(const Material& material, const std::string& tag) {
  const auto found = material.tags.find(tag);
  return found != material.tags.end() && found->second > 0;
}

bool is_target(TargetType type, const std::string& target, const Material& material) {
  if (type == TargetType::kTag) return has_tag(material, target);
  return type == TargetType::kAny || material.name == target;
}

NameList CardWriter::named(const std::vector<std::string>& names, const char* last_joint) const {
  NameList list{{}, last_joint};
  for (const std::string& name : names) list.ids.push_back(id_of(name));
  return list;
}

NameList CardWriter::tagged(const std::string& tag, const char* last_joint) const {
  return all_that([&](const Material& material) { return has_tag(material, tag); }, last_joint);
}

std::vector<CardSection> CardWriter::take() {
  std::erase_if(sections_, [](const CardSection& section) { return section.lines.empty(); });
  return std::move(sections_);
}

bool CardWriter::append(CardLine& line, std::string_view text) {
  if (line.empty() || line.back().material != kAir) line.emplace_back();
  line.back().text += text;
  return true;
}

bool CardWriter::append(CardLine& line, MaterialId id) const {
  const std::string& name = table_.definition(id).name;
  if (id == kAir || id == id_) return append(line, name);
  line.push_back({name, id});
  return true;
}

bool CardWriter::append(CardLine& line, const NameList& list) const {
  const std::size_t count = list.ids.size();
  if (count > kMostListedNames && 3 * static_cast<int>(count) > 2 * table_.count()) {
    return append(line, "almost anything");
  }
  const std::size_t shown = count > kMostListedNames ? kMostListedNames - 2 : count;
  for (std::size_t index = 0; index < shown; ++index) {
    if (index > 0) append(line, index + 1 == count ? list.last_joint : ", ");
    append(line, list.ids[index]);
  }
  if (shown < count) append(line, list.last_joint + std::to_string(count - shown) + " more");
  return count > 0;
}

std::vector<CardSection> material_card(const MaterialTable& table, MaterialId id) {
  if (id == kAir) return {};
  CardWriter card(table, id);
  write_machine_facts(card);
  write_life_facts(card);
  write_change_facts(card);
  return card.take();
}

bool shorten_card(std::vector<CardSection>& card) {
  bool shortened = false;
  for (CardSection& section : card) {
    // What defines a part or a creature is in the first section.
    const std::size_t most = &section == card.data() ? 2 * kMostShortLines : kMostShortLines;
    if (section.lines.size() <= most) continue;
    section.lines.resize(most);
    shortened = true;
  }
  return shortened;
}

}  // namespace talus
