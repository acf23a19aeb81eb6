// What a material's card says of current, and of what it lets through or copies.
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <cstddef>

#include "app/input/heat_facts.hpp"
#include "app/ui/palette/card_writer.hpp"
#include "render/cpu/machine_parts.hpp"

namespace talus {
namespace {

// By ElectricRole. The empty ones depend on other fields.
constexpr auto kRoleFacts = std::to_array<std::string_view>({
    "",
    "Conducts current.",
    "Conducts current. A diode or a gate that touches it gives its current there.",
    "Conducts while it is closed. Click or tap it to close or open it.",
    "Joins left to right and top to bottom, and keeps the two apart.",
    "Conducts one way only.",
    "Gives current to all that conducts. No way back is needed.",
    "",
    "",
    "",
    "",
    "Gives current while it has two or more inputs, and all are live.",
    "Gives current while any input is live.",
    "Gives current while no input is live.",
    "Gives current while an odd number of its inputs are live.",
    "Turns on or off each time that an input comes on.",
    "",
});
static_assert(kRoleFacts.size() == static_cast<std::size_t>(ElectricRole::kDelay) + 1);

std::string as_beats(double beats) { return beats == 1 ? "beat" : fmt::format("{:g} beats", beats); }

std::string sensed_range(const Electric& electric) {
  const auto amount = [&](double value) {
    return electric.role == ElectricRole::kHeatSensor ? as_degrees(static_cast<int>(std::lround(value)))
                                                      : fmt::format("{:+g} atm", value);
  };
  std::string range = electric.above ? " above " + amount(*electric.above) : "";
  if (electric.below) range += (electric.above ? " or below " : " below ") + amount(*electric.below);
  return range;
}

// The names of the bits that are set, from the lowest.
std::string listed_bits(unsigned bits, const std::array<const char*, 4>& names) {
  std::string text;
  for (const char* name : names) {
    if ((bits & 1) != 0) text.append(text.empty() ? "" : bits == 1 ? " and " : ", ").append(name);
    bits >>= 1;
  }
  return text;
}

void write_role(CardWriter& card, const Electric& electric) {
  const ElectricRole role = electric.role;
  if (role == ElectricRole::kClock) {
    card.say("Gives a pulse of current every ", as_beats(electric.beats), ".");
  } else if (role == ElectricRole::kDelay) {
    card.say("Passes its input on at the next step. It takes a step every ", as_beats(electric.beats), ".");
  } else if (role == ElectricRole::kHeatSensor || role == ElectricRole::kPressureSensor) {
    card.say("Gives current", sensed_range(electric), ".");
  } else if (role == ElectricRole::kTouchSensor) {
    card.say("Gives current when it is clicked or tapped.");
    electric.senses.empty() ? card.say("It also feels powders, liquids, creatures, bodies and particles.")
                            : card.say("It also feels ", card.tagged(electric.senses), ".");
  } else {
    card.say(kRoleFacts[static_cast<std::size_t>(role)]);
  }
  if (role != ElectricRole::kDiode && role < ElectricRole::kAnd) return;
  card.say("Its output is on its right, and all its other contacts are inputs.");
  const auto is_outlet = [](const Material& other) { return other.electric.role == ElectricRole::kOutlet; };
  card.say("To face it another way, put ", card.all_that(is_outlet, " or "), " where the output should be.");
}

void write_effects(CardWriter& card, const Electric& electric) {
  if (is_lamp(electric)) card.say("Shines while it is live.");
  if (electric.drives) card.say("A fan or a motor that it touches runs only while it is live.");
  if (electric.opens) card.say("Makes way while it is live, and closes again afterwards.");
  if (electric.temperature) {
    card.say(*electric.temperature < kRoomTemperature ? "Cools" : "Heats", " itself to ",
             as_degrees(*electric.temperature), " while it is live.");
  }
  if (!electric.attracts.empty()) card.say("While it is live, it pulls ", card.tagged(electric.attracts), ".");
  if (electric.note.voice == NoteVoice::kNone) return;
  card.say("Plays as current reaches it.", electric.note.degree ? "" : " Its height in the world picks the note.");
}

void write_passage(CardWriter& card, const Passage& passage) {
  const std::string what = listed_bits(passage.what, {"powders", "liquids", "gases", "creatures"});
  const char* end = card.own().electric.role != ElectricRole::kNone ? " while it is live." : ".";
  if (!passage.to.empty()) return card.say("Sends ", what, " to ", card.id_of(passage.to), end);
  if (passage.towards == 0) return card.say("Lets ", what, " through", end);
  card.say("Drives ", what, " ", listed_bits(passage.towards, {"up", "down", "left", "right"}), end);
}

}  // namespace

void write_machine_facts(CardWriter& card) {
  const Material& own = card.own();
  card.begin("In a machine");
  if (own.electric.role != ElectricRole::kNone) {
    write_role(card, own.electric);
    write_effects(card, own.electric);
  }
  if (own.passes.what != 0) write_passage(card, own.passes);
  if (own.clones > 0) card.say("Learns the first loose material that touches it, and then makes more.");
  card.say("What enters ", card.all_that([&](const Material& other) { return other.passes.to == own.name; }, " or "),
           " comes out here.");
  card.say("Is pulled by ", card.all_that([&](const Material& other) { return has_tag(own, other.electric.attracts); }),
           ".");
}

}  // namespace talus
