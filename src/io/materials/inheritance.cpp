#include "io/materials/inheritance.hpp"

#include <algorithm>
#include <type_traits>
#include <vector>

#include "io/materials/idle_fields.hpp"
#include "io/materials/material_references.hpp"

namespace talus {
namespace fields {
namespace {

template <class Owner>
std::string reset_at(Owner& owner, std::string_view path, const NameIndex& tags) {
  const std::string_view step = path.substr(0, path.find('.'));
  const std::string_view rest = path.substr(std::min(path.size(), step.size() + 1));
  std::vector<std::string> keys;
  for_each_field(Of<Owner>{}, [&](auto /*member*/, auto /*kind*/, const Key& key) { keys.emplace_back(key.name); });
  const std::optional<std::size_t> index = find_name(step, keys);
  if (!index) return "unknown field " + quote(step) + did_you_mean(step, keys);

  static const Owner defaults;
  std::string fault;
  for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
    if (key.name != keys[*index]) return;
    if (rest.empty()) {
      owner.*member = defaults.*member;
    } else if constexpr (std::is_same_v<decltype(kind), Group>) {
      fault = reset_at(owner.*member, rest, tags);
    } else if constexpr (std::is_same_v<decltype(kind), Intensities>) {
      const std::optional<std::size_t> tag = tags.find(rest);
      if (tag) (owner.*member).erase(tags.names()[*tag]);
      if (!tag) fault = "unknown tag " + quote(rest) + did_you_mean(rest, tags.names());
    } else {
      fault = quote(key.name) + " can only be left out as a whole";
    }
  });
  return fault;
}

template <class Value, class Kind>
void change_alike(const Value& /*original*/, const Value& amended, Value& base, Kind /*kind*/) {
  base = amended;
}

void change_alike(const std::map<std::string, std::uint8_t>& original,
                  const std::map<std::string, std::uint8_t>& amended, std::map<std::string, std::uint8_t>& base,
                  Intensities /*kind*/) {
  std::erase_if(base, [&](const auto& tag) { return original.contains(tag.first) && !amended.contains(tag.first); });
  for (const auto& [tag, intensity] : amended) {
    if (!original.contains(tag) || original.at(tag) != intensity) base[tag] = intensity;
  }
}

void change_alike(const std::vector<Reaction>& original, const std::vector<Reaction>& amended,
                  std::vector<Reaction>& base, List /*kind*/) {
  const auto [lost, added] = std::mismatch(original.begin(), original.end(), amended.begin(), amended.end());
  if (lost != original.end()) base.clear();
  base.insert(base.end(), lost == original.end() ? added : amended.begin(), amended.end());
}

template <class Owner>
void change_alike(const Owner& original, const Owner& amended, Owner& base, Group /*kind*/) {
  for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& /*key*/) {
    if (original.*member != amended.*member) change_alike(original.*member, amended.*member, base.*member, kind);
  });
}

}  // namespace
}  // namespace fields

Material likeness_of(Material model, const std::string& name) {
  rename_references(model, model.name, name);
  model.name = name;
  model.description.clear();
  model.synonyms.clear();
  model.replaceable = model.spare = false;
  return model;
}

Color moved_along(Color color, Color from, Color to) {
  for (const auto channel : {&Color::red, &Color::green, &Color::blue}) {
    color.*channel = static_cast<std::uint8_t>(std::clamp(color.*channel + to.*channel - from.*channel, 0, 255));
  }
  return color;
}

std::string reset_field(Material& material, std::string_view path, const NameIndex& tags) {
  if (fold_name(path) == fields::kName.name) return "a material keeps its name";
  return fields::reset_at(material, path, tags);
}

Material amended_alike(const Material& original, const Material& amended, Material base) {
  fields::change_alike(original, amended, base, fields::Group{});
  // Each was sound, but the mixture may not be.
  const Heat& heat = base.heat;
  if (!heat.above.becomes.empty() && !heat.below.becomes.empty() && heat.below.temperature > heat.above.temperature) {
    base.heat = amended.heat;
  }
  if (base.lifespan.tick > 0 && base.lifespan.on_death.empty()) base.lifespan = amended.lifespan;
  fields::reset_all_idle(base);
  return base;
}

}  // namespace talus
