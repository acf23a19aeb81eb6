// What a material does and what is done to it, in plain words made from its fields and from those of all the others.
#pragma once

#include <string>
#include <vector>

#include "engine/materials/material_table.hpp"

namespace talus {

struct CardPhrase {
  std::string text;
  MaterialId material = kAir;  // if it is the name of another one, which can be picked
};

using CardLine = std::vector<CardPhrase>;

struct CardSection {
  std::string heading;
  std::vector<CardLine> lines;  // never empty
};

// What follows its name and its description.
[[nodiscard]] std::vector<CardSection> material_card(const MaterialTable& table, MaterialId id);

// The card that shows under the pointer cannot scroll. Returns whether it has lost any lines.
bool shorten_card(std::vector<CardSection>& card);

inline constexpr const char* kShortenedCardNote = "For the rest, choose it and press the ? button.";

}  // namespace talus
