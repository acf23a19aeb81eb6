// The one declaration of each particle setting. Flags, preset keys, sliders and the manual follow from it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/particles/settings.hpp"

namespace talus {

// Every value is a double here: 0 or 1 for a flag, and the index of its word for a choice.
struct ParticleOption {
  enum class Kind : std::uint8_t { kFlag, kInteger, kNumber, kChoice };
  enum class Group : std::uint8_t { kPhysics, kStart, kRhythm, kLook, kSound };

  struct Range {
    double least = 0;
    double most = 1;
    double step = 1;            // of a key or a slider's detent
    std::string_view unit{};    // to follow a figure
    std::string_view zero{};    // what 0 means, if it is special; it is then allowed even below `least`
    bool power_of_two = false;  // only those are allowed
  };

  std::string_view name;   // the flag without its dashes, and the preset's key
  std::string_view label;  // for a panel
  std::string_view help;   // one sentence, without the range or the default
  Group group;
  Kind kind;
  Range range;
  std::vector<std::string_view> choices;
  double (*get)(const ParticleSettings&);
  void (*set)(ParticleSettings&, double);  // the value must be one that accepts() allows

  [[nodiscard]] double default_value() const { return get({}); }
  [[nodiscard]] bool accepts(double value) const;
  // What accepts() allows, to follow "must be": "a whole number from 0 to 16".
  [[nodiscard]] std::string expectation() const;
};

// In the order of a panel or a manual. Saved worlds hold the values in this order, so a new option goes last.
[[nodiscard]] const std::vector<ParticleOption>& particle_options();

// By exact name, or null.
[[nodiscard]] const ParticleOption* find_particle_option(std::string_view name);

// Throws std::invalid_argument, naming the option and its range.
void check_settings(const ParticleSettings& settings);

}  // namespace talus
