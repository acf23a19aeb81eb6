// The material file's keys and values as the editor words them. One that is not listed reads as it is written, with
// spaces for its underscores, so a new field needs nothing here.
#pragma once

#include <string>
#include <string_view>

#include "io/files/problem.hpp"
#include "io/materials/material_fields.hpp"

namespace talus {

// The key of the object that a field lies in, where its words may differ from those of a namesake.
template <class Owner>
inline constexpr std::string_view kScope{};
template <>
inline constexpr std::string_view kScope<Threshold> = "threshold";
template <>
inline constexpr std::string_view kScope<Electric> = "electric";
template <>
inline constexpr std::string_view kScope<Passage> = "passes";
template <>
inline constexpr std::string_view kScope<Creature> = "creature";
template <>
inline constexpr std::string_view kScope<Food> = "eats";

struct FieldWords {
  std::string label;
  std::string help;
  std::string unit;  // may be empty
};

[[nodiscard]] std::string label_of(std::string_view key, std::string_view scope = {});
[[nodiscard]] std::string tag_label(std::string tag);  // which is the player's word, and no key
[[nodiscard]] FieldWords words_of(const fields::Key& key, std::string_view scope = {});

// A draft's problem as a sentence: "Reactions 2, Target: ...".
[[nodiscard]] std::string sentence_for(const Problem& problem);

}  // namespace talus
