#include "app/input/palette_groups.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "io/text/text.hpp"

namespace talus {
namespace {

// From the best down.
enum class Match : std::uint8_t { kNameBegins, kInName, kSynonym, kInSynonym, kMentioned, kNone };
constexpr std::array kMatchHeadings{"By name", "By name", "By another name", "By another name", "Related"};

std::string heading_of(const MaterialTable& materials, MaterialId id) {
  const std::string& group = materials.definition(id).group;
  return !group.empty() ? group : id < materials.set().core_count ? "Materials" : "Custom";
}

// Both are folded, so single spaces part the words.
bool has_words(const std::string& text, std::string_view words) {
  while (!words.empty()) {
    const std::size_t length = std::min(words.find(' '), words.size());
    if (text.find(words.substr(0, length)) == std::string::npos) return false;
    words.remove_prefix(std::min(length + 1, words.size()));
  }
  return true;
}

Match match_of(const Material& material, const std::string& heading, const std::string& words) {
  std::string text = fold_name(material.name);
  if (has_words(text, words)) return text.starts_with(words) ? Match::kNameBegins : Match::kInName;
  for (const std::string& synonym : material.synonyms) {
    const std::string folded = fold_name(synonym);
    if (folded == words) return Match::kSynonym;
    text.append(" ").append(folded);
  }
  if (has_words(text, words)) return Match::kInSynonym;
  text.append(" ").append(heading).append(" ").append(material.description);
  for (const auto& [tag, intensity] : material.tags) text.append(" ").append(tag);
  return has_words(fold_name(text), words) ? Match::kMentioned : Match::kNone;
}

void add_under(const std::string& heading, MaterialId id, std::vector<PaletteGroup>& groups) {
  auto group = std::find_if(groups.begin(), groups.end(), [&](const auto& old) { return old.heading == heading; });
  if (group == groups.end()) group = groups.insert(group, {heading, {}});
  group->materials.push_back(id);
}

}  // namespace

std::vector<PaletteGroup> palette_groups(const MaterialTable& materials, std::string_view search) {
  const std::string words = fold_name(search);
  std::vector<PaletteGroup> groups;
  std::vector<std::tuple<Match, std::size_t, MaterialId>> found;  // of two names that begin so, the shorter is better
  for (int index = 1; index < materials.count(); ++index) {
    const auto id = static_cast<MaterialId>(index);
    const Material& material = materials.definition(id);
    if (words.empty()) {
      add_under(heading_of(materials, id), id, groups);
    } else if (const Match match = match_of(material, heading_of(materials, id), words); match != Match::kNone) {
      found.emplace_back(match, match == Match::kNameBegins ? material.name.size() : 0, id);
    }
  }
  std::sort(found.begin(), found.end());
  for (const auto& [match, length, id] : found) add_under(kMatchHeadings[static_cast<std::size_t>(match)], id, groups);
  return groups;
}

std::optional<MaterialId> best_match(const MaterialTable& table, const std::string& search) {
  const std::vector<PaletteGroup> groups = palette_groups(table, search);
  return groups.empty() ? std::nullopt : std::optional(groups.front().materials.front());
}

}  // namespace talus
