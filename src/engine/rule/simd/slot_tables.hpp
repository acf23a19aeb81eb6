#pragma once

#include <array>
#include <cstdint>

#include "engine/rule/simd/byte_tables.hpp"

namespace talus::tuned {

// The bits of SlotTables::ways, which the move reads.
inline constexpr std::uint8_t kWayFluid = 128;
inline constexpr std::uint8_t kWayDrop = 64;
inline constexpr std::uint8_t kWaySlide = 32;
inline constexpr std::uint8_t kWayRise = 16;
inline constexpr std::uint8_t kWayClimb = 8;
inline constexpr std::uint8_t kWayInertia = 4;
inline constexpr std::uint8_t kWayAnchor = 2;
inline constexpr std::uint8_t kWayStick = 1;

// The bits of SlotTables::concerns, beside kFlows and kHeaps.
inline constexpr std::uint8_t kAges = 1;
inline constexpr std::uint8_t kSeeks = 2;
inline constexpr std::uint8_t kFlowsUp = 4;
inline constexpr std::uint8_t kRolls = 8;  // its grains roll further than they slide

// A density with this bit flipped compares as a signed byte.
inline constexpr std::uint8_t kSignBit = 0x80;

// A number of 16 bits.
struct WordTable {
  ByteTable low{};
  ByteTable high{};
};

// A chance in percent, as the bytes of the dice that meet it: those below `bound`, which is one less on a row whose
// dither is above `slack`. A byte of 255 counts as 254, so that certainty fits.
struct OddsTable {
  ByteTable bound{};
  ByteTable slack{};
};

// The members of Thermal.
struct HeatTables {
  ByteTable conductivity{};
  ByteTable capacity{};
  ByteTable lightness{};
  ByteTable active{};  // 1 or 0
  WordTable output;
  WordTable output_limit;
  WordTable low;
  WordTable high;
  WordTable lowest;
  WordTable highest;

  // A cell whose heat has a signed high byte in this range feels as warm as it is, and gives off nothing.
  ByteTable plain_from{};
  ByteTable plain_to{};
};

// What the vector kernels look up. A lookup costs a shuffle for each sixteen entries, and a world's few materials are
// scattered among many ids. So each sixteen ids are shifted into the gaps that the others leave, and the place where a
// material ends up is its slot. Zero describes kNoMaterial.
struct SlotTables {
  SlotTables() = default;
  SlotTables(const MaterialTable& materials, const ByteTables& by_id);

  [[nodiscard]] std::uint8_t slot_of(int id) const { return static_cast<std::uint8_t>(id + shifts[id / 16]); }

  alignas(64) ByteTable ways{};
  ByteTable signed_density{};
  ByteTable signed_density_by_id{};
  ByteTable airborne_bit{};  // kAirborne if the material can have it
  OddsTable scatter;
  OddsTable stickiness;  // 100 less its mobility

  ByteTable concerns{};  // why the survey must look at it
  ByteTable density{};
  ByteTable buoyancy{};
  OddsTable ageing;
  ByteTable ageing_step{};
  ByteTable seeks{};
  ByteTable offers{};

  HeatTables heat;

  std::array<std::uint8_t, 16> shifts{};  // for each sixteen ids
  bool shifted = false;
  int count = 1;  // no material has this slot or a higher one
};

}  // namespace talus::tuned
