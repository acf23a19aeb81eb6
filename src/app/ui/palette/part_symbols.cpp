#include "app/ui/palette/part_symbols.hpp"

#include <array>
#include <cstddef>

#include "render/cpu/machine_parts.hpp"

namespace talus {
namespace {

constexpr auto kRoleSymbols = std::to_array<std::string_view>({
    "", "",
    "0444 o642",                // outlet
    "062662 6686",              // switch
    "0484 4042 4648",           // crossing
    "0424 21276421 6167 6484",  // diode
    "50147438",                 // source
    "o444 424465",              // clock
    "4045 234563 0888",         // touch sensor
    "3034 o362 6181 6383",      // heat sensor
    "o444 4462 2323 4141",      // pressure sensor
    "1141627466471711 7484",    // and
    "014162846647072401",       // or
    "01075401 o741",            // not
    "o444 4048 0484",           // xor
    "062622626686",             // toggle
    "1070187810",               // delay
});
static_assert(kRoleSymbols.size() == static_cast<std::size_t>(ElectricRole::kDelay) + 1);

std::string_view symbol_of_passage(const Passage& passage) {
  if (!passage.to.empty()) return "o444 o442";
  if (passage.towards == 0) return "0414 3454 7484 2121 6161 4747";
  if ((passage.towards & kSideUp) != 0) return "4840 134073";
  if ((passage.towards & kSideDown) != 0) return "4048 154875";
  return (passage.towards & kSideRight) != 0 ? "0484 518457" : "8404 310437";
}

std::string_view symbol_of_load(const Electric& electric) {
  if (electric.note.voice == NoteVoice::kDrum) return "0484870704 2042 7052";
  if (electric.note.voice != NoteVoice::kNone) return "o371 474072";
  if (electric.opens) return "18107078 5555";
  if (!electric.attracts.empty()) return "1015273858677570 0222 6282";
  if (electric.temperature) return "041137517784";
  if (electric.drives) return "06363282";
  return is_lamp(electric) ? "o433 3858" : "";
}

}  // namespace

std::string_view symbol_of(const Material& material) {
  if (!material.growth.stem.empty()) return material.movement.y_direction < 0 ? "4840 4613 4471" : "50235438 5477";
  if (material.movement.can_fall) return "";
  if (material.clones > 0) return "0050550500 3383883833";
  if (material.passes.what != 0) return symbol_of_passage(material.passes);
  if (material.electric.role == ElectricRole::kConductor) return symbol_of_load(material.electric);
  return kRoleSymbols[static_cast<std::size_t>(material.electric.role)];
}

}  // namespace talus
