// What a part remembers, in the bits kMemory of each of its cells. A part has a bit if any of its cells has.
#pragma once

#include "engine/grid/cell.hpp"

namespace talus::circuits {

// A toggle, a delay, and a conductor that plays a note. A switch has kClosed instead.
inline constexpr std::uint8_t kWasFed = 0x02;   // an input was live in the last tick
inline constexpr std::uint8_t kPending = 0x04;  // one has come on since the last step of the beat

// A touch sensor counts down from a press, by one step every so many ticks.
inline constexpr std::uint8_t kFreshPress = kMemory;
inline constexpr std::uint8_t kPressStep = 0x02;
inline constexpr int kPressTicks = 32;

}  // namespace talus::circuits
