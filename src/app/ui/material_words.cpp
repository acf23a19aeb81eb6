#include "app/ui/material_words.hpp"

#include <algorithm>
#include <cctype>

namespace talus {
namespace {

struct Wording {
  std::string_view key;
  std::string_view label;
  std::string_view help{};  // where the file's own would not fit the control
  std::string_view unit{};
};

constexpr Wording kWordings[] = {
    {"color_min", "First shade", "Each grain takes a shade between the two."},
    {"color_max", "Last shade", "With Fade with age, the colour of a new cell."},
    {"steps", "Shades", "How many, from the first to the last."},
    {"interpolate_color", "Fade with age", "From the last shade when new to the first at death."},
    {"y_direction", "Direction", "The way that it moves."},
    {"scatter_chance", "Scatter"},
    {"can_fall", "Moves", "It falls or rises by itself."},
    {"can_cascade", "Slides"},
    {"is_fluid", "Fluid"},
    {"is_liquid", "Liquid"},
    {"angle_of_repose", "Angle of repose", "The slope of a heap at rest.", "°"},
    {"cascade_chance", "Slide chance", "With less, it clings and creeps."},
    {"inertia", "Inertia", "It keeps its speed, so it sloshes, splashes and arcs."},
    {"drag", "Drag", "How much of the wind it takes: sand 12, snow 50 and smoke 100."},
    {"mass", "Mass", "What floats: water is 1000. With 0 it follows from the density.", "kg/m³"},
    {"strength", "Strength", "Glass is 10 and metal 200. With 0 it never moves."},
    {"debris", "Breaks into", "What a blast or a hard blow leaves of it."},
    {"temperature", "Temperature", "That of a new cell. The air is at 20 °C.", "°C"},
    {"capacity", "Heat capacity"},
    {"output", "Heat output", "It warms or cools itself towards its temperature.", "°C a tick"},
    {"above", "When heated", "It melts, boils or catches fire."},
    {"below", "When cooled", "It freezes, sets or condenses."},
    {"latent_heat", "Latent heat", "The change takes or gives as much heat as this many degrees would.", "°C"},
    {"becomes", "Becomes", "One outcome is drawn, by weight."},
    {"blast", "Blast radius", "How far it throws loose cells and breaks solids when it catches fire.", "cells"},
    {"gas", "Gas given off", "As it boils or burns: water 4, gunpowder 12 and TNT 16.", "cells"},
    {"smothered", "Without air", "What it becomes, while hot, once the air around it is spent."},
    {"on_death", "On death"},
    {"target_type", "Reacts with", "One material, or all that carry a tag."},
    {"scan_sample", "Neighbours"},
    {"first_to_react", "First to react"},
    {"halt_update", "Skip later reactions"},
    {"self_transitions", "This cell becomes", "One outcome is drawn, by weight."},
    {"target_transitions", "The neighbour becomes", "One outcome is drawn, by weight."},
    {"lifespan_base", "Lifespan"},
    {"no_transition", "No change"},
};

const Wording* wording_of(std::string_view key) {
  for (const Wording& wording : kWordings) {
    if (wording.key == key) return &wording;
  }
  return nullptr;
}

std::string capitalized(std::string text) {
  if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  return text;
}

// Puts labels in place of the keys that a text names.
std::string in_words(std::string text) {
  for (const Wording& wording : kWordings) {
    const std::size_t at = text.find(wording.key);
    if (at == std::string::npos) continue;
    const bool quoted = at > 0 && text[at - 1] == '"' && text[at + wording.key.size()] == '"';
    if (!quoted && wording.key.find('_') == std::string::npos) continue;
    const std::size_t quotes = quoted ? 1 : 0;
    text.replace(at - quotes, wording.key.size() + 2 * quotes, std::string("“").append(wording.label).append("”"));
  }
  return text;
}

}  // namespace

std::string label_of(std::string_view key) {
  if (const Wording* wording = wording_of(key)) return std::string(wording->label);
  std::string label(key);
  std::replace(label.begin(), label.end(), '_', ' ');
  return capitalized(label);
}

std::string help_of(const fields::Key& key) {
  const Wording* wording = wording_of(key.name);
  return wording != nullptr && !wording->help.empty() ? std::string(wording->help) : in_words(std::string(key.help));
}

std::string unit_of(std::string_view key) {
  const Wording* wording = wording_of(key);
  return std::string(wording != nullptr ? wording->unit : "");
}

std::string sentence_for(const Problem& problem) {
  std::string sentence;
  for (std::string_view rest = problem.place; !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), step.size() + 1));
    const std::size_t bracket = step.find('[');
    sentence += label_of(step.substr(0, bracket));
    if (bracket != std::string::npos) {
      sentence.append(" ").append(std::to_string(std::stoi(std::string(step.substr(bracket + 1))) + 1));
    }
    sentence += rest.empty() ? ": " : ", ";
  }
  return capitalized(sentence + in_words(problem.cause)) + ".";
}

}  // namespace talus
