#include "app/ui/material_words.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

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
    {"ramp", "Shades between", "Colours on the way from the first shade to the last."},
    {"opacity", "Own opacity", "Otherwise a liquid has 80, a gas 60 and the rest 100."},
    {"pattern_size", "Pattern size", "The height of one course, plank or stone.", "cells"},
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
    {"target_type", "Reacts with", "One material, all that carry a tag, or anything but Air and itself."},
    {"scan_sample", "Neighbours"},
    {"first_to_react", "First to react"},
    {"halt_update", "Skip later reactions"},
    {"self_transitions", "This cell becomes", "One outcome is drawn, by weight."},
    {"target_transitions", "The neighbour becomes", "One outcome is drawn, by weight."},
    {"lifespan_base", "Lifespan"},
    {"no_transition", "No change"},
    {"threshold.temperature", "Changes at", "It stays at this temperature until the change is complete.", "°C"},
    {"synonyms", "Also found by", "Other words for the palette's search."},
    {"bounce", "Bounce", "How much of its speed a loose piece keeps as it strikes."},
    {"any", "Anything"},
    {"hotter_than", "Only above", "It reacts only while it is hotter than this.", "°C"},
    {"colder_than", "Only below", "It reacts only while it is colder than this.", "°C"},
    {"powered", "Current", "Whether it must be live to react."},

    {"role", "Role in a circuit", "What it does with current."},
    {"electric.none", "Insulator"},
    {"electric.source", "Battery"},
    {"electric.and", "And gate"},
    {"electric.or", "Or gate"},
    {"electric.not", "Not gate"},
    {"electric.xor", "Xor gate"},
    {"beats", "Beats", "A clock's period, or a delay's step, at the world's tempo."},
    {"electric.above", "Live above", "In °C, or in atmospheres over the sky's."},
    {"electric.below", "Live below", "In °C, or in atmospheres over the sky's."},
    {"senses", "Feels"},
    {"electric.color", "Colour while live", "Otherwise it keeps its own."},
    {"electric.emission", "Glow while live", "At 200 and more it is a lamp."},
    {"drives", "Drives fans and motors", "Those that it touches run only while it is live."},
    {"electric.temperature", "Heats or cools to", "While it is live.", "°C"},
    {"reach", "Reach", "How far it pulls.", "cells"},
    {"voice", "Plays", "A note, as it becomes live."},
    {"world", "As the walls do"},
    {"degree", "Fixed pitch", "Otherwise, the higher it lies the higher it plays."},
    {"midi_channel", "MIDI channel", "Drums are on 10."},
    {"midi_keys", "MIDI keys", "In place of its pitch, from the floor upwards."},
    {"what", "Lets through", "As a filter, a pump or a portal does."},
    {"towards", "Forces them", "With no direction, they go as they would fall, rise or spread."},
    {"passes.to", "They come out at", "Another material makes this a portal."},
    {"passes.chance", "Flow", "The chance a tick that a cell gets through."},
    {"clones", "Clones", "How fast it makes more of whatever first touched it."},

    {"gait", "Creature", "How it gets about."},
    {"creature.none", "No creature"},
    {"walk", "Walks"},
    {"swim", "Swims"},
    {"fly", "Flies"},
    {"burrow", "Burrows"},
    {"speed", "Speed", "In cells a second."},
    {"size", "Size", "How long it is drawn.", "cells"},
    {"habitat", "Lives in", "With none, Air. Elsewhere it falls."},
    {"sight", "Sight", "How far it sees food, danger and its own kind.", "cells"},
    {"eats.target_type", "Chosen by", "One material, or all that carry a tag."},
    {"eats.target", "Food"},
    {"stamina", "Starves in", "From full. With 0 it needs no food.", "s"},
    {"breath", "Suffocates in", "Out of what it lives in. With 0 it never does.", "s"},
    {"lifetime", "Lives for", "On average. With 0 it never grows old.", "s"},
    {"remains", "Remains", "What a dead one becomes."},
    {"breed_chance", "Breeding", "The chance a second, while it is well fed."},
    {"crowd", "Crowd", "It does not breed with so many of its kind in sight."},
    {"young", "Young", "What it bears."},
    {"stem", "Grows a stem of", "It is then the tip of a tree, a root or a bolt."},
    {"length", "Length", "How far it grows.", "cells"},
    {"width", "Width", "Of the stem at its foot.", "cells"},
    {"through", "Grows through", "Besides Air, gases and its own crown."},
    {"crown_radius", "Crown radius", "Of the ball at each tip.", "cells"},
};

const Wording* wording_of(std::string_view key, std::string_view scope) {
  const std::string scoped = std::string(scope).append(".").append(key);
  const Wording* found = nullptr;
  for (const Wording& wording : kWordings) {
    if (wording.key == scoped) return &wording;
    if (wording.key == key) found = &wording;
  }
  return found;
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

std::string label_of(std::string_view key, std::string_view scope) {
  if (const Wording* wording = wording_of(key, scope)) return std::string(wording->label);
  return tag_label(std::string(key));
}

std::string tag_label(std::string tag) {
  std::replace(tag.begin(), tag.end(), '_', ' ');
  return capitalized(tag);
}

FieldWords words_of(const fields::Key& key, std::string_view scope) {
  const Wording* wording = wording_of(key.name, scope);
  const bool has_help = wording != nullptr && !wording->help.empty();
  return {label_of(key.name, scope), has_help ? std::string(wording->help) : in_words(std::string(key.help)),
          std::string(wording != nullptr ? wording->unit : "")};
}

std::string sentence_for(const Problem& problem) {
  std::string sentence;
  std::string_view scope;
  for (std::string_view rest = problem.place; !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find('.'));
    rest.remove_prefix(std::min(rest.size(), step.size() + 1));
    const std::size_t bracket = step.find('[');
    sentence += label_of(step.substr(0, bracket), std::exchange(scope, step));
    if (bracket != std::string::npos) {
      sentence.append(" ").append(std::to_string(std::stoi(std::string(step.substr(bracket + 1))) + 1));
    }
    sentence += rest.empty() ? ": " : ", ";
  }
  return capitalized(sentence + in_words(problem.cause)) + ".";
}

}  // namespace talus
