// The JSON text of a field's value, by its kind. The schema's defaults are written with these too.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/materials/material_fields.hpp"
#include "io/text/json.hpp"

namespace talus::fields {

inline std::string write(bool value, Flag /*kind*/) { return value ? "true" : "false"; }
inline std::string write(int value, Number /*kind*/) { return std::to_string(value); }
std::string write(double value, Decimal kind);
inline std::string write(int value, Direction /*kind*/) { return std::to_string(value); }

inline std::string write(Color color, Rgb /*kind*/) {
  return json_array({write(color.red, kByte), write(color.green, kByte), write(color.blue, kByte)});
}

template <class Kind>
std::string write(const std::string& text, Kind /*kind*/) {
  return json_string(text);
}

template <class Enumeration, std::size_t kCount>
std::string write(Enumeration value, const Choice<kCount>& choice) {
  return json_string(choice.names.at(static_cast<std::size_t>(value)));
}

inline std::string write(std::uint8_t value, const Bits& bits) {
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < bits.names.size(); ++bit) {
    if ((value >> bit & 1) != 0) names.push_back(json_string(bits.names.at(bit)));
  }
  return json_array(names);
}

template <class Value, class Kind>
std::string write(const std::optional<Value>& value, Kind kind) {
  return value ? write(*value, kind) : "null";
}

template <class Value, class Kind>
std::string write(const std::vector<Value>& values, Several<Kind> several) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Value& value : values) texts.push_back(write(value, several.each));
  return json_array(texts);
}

inline std::string write(const std::map<std::string, std::uint8_t>& tags, Intensities /*kind*/) {
  JsonMembers members;
  for (const auto& [tag, intensity] : tags) members.emplace_back(tag, write(intensity, kPercent));
  return json_object(members);
}

// Fields at their defaults are left out, but for those that Scree requires.
template <class Owner>
std::string write(const Owner& owner, Group /*kind*/) {
  const Owner defaults;
  JsonMembers members;
  for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
    if (key.required || key.name == kWeight.name || owner.*member != defaults.*member) {
      members.emplace_back(key.name, write(owner.*member, kind));
    } else if constexpr (std::is_same_v<Owner, Transition>) {
      if (std::is_same_v<decltype(kind), Outcome> && owner.stays()) members.emplace_back(kNoTransition.name, "true");
    }
  });
  return json_object(members);
}

template <class Item>
std::string write(const std::vector<Item>& items, List /*kind*/) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const Item& item : items) texts.push_back(write(item, Group{}));
  return json_array(texts);
}

}  // namespace talus::fields
