// The fields that make a material a part of a machine. docs/machines.md explains them. A *part* is a connected piece
// of one such material, and it is *live* while current reaches it or comes from it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/materials/color.hpp"

namespace talus {

// A bit for each of a cell's neighbours.
using Sides = std::uint8_t;
inline constexpr Sides kSideUp = 1;
inline constexpr Sides kSideDown = 2;
inline constexpr Sides kSideLeft = 4;
inline constexpr Sides kSideRight = 8;
inline constexpr Sides kAllSides = 15;

enum class ElectricRole : std::uint8_t {
  kNone,
  kConductor,
  kOutlet,    // a conductor that marks where a diode or a gate gives its current
  kSwitch,    // conducts while it is closed
  kCrossing,  // joins left to right and top to bottom, apart
  kDiode,     // conducts one way

  // These give current, and take none.
  kSource,
  kClock,
  kTouchSensor,
  kHeatSensor,
  kPressureSensor,

  // The gates. Each gives in one tick what its inputs called for in the tick before.
  kAnd,
  kOr,
  kNot,
  kXor,
  kToggle,  // changes over whenever an input comes on
  kDelay,   // repeats its input one step of `beats` later
};

// kWorld is the timbre of the world's wall chimes. The rest follow Timbre.
enum class NoteVoice : std::uint8_t { kNone, kWorld, kChime, kMarimba, kPluck, kDrum, kBell };

inline constexpr int kMostMidiKeys = 16;

// What a part plays as it becomes live. The higher it lies in the world, the higher its degree, or the later its key.
struct PartNote {
  NoteVoice voice = NoteVoice::kNone;
  std::optional<int> degree{};  // of the world's scale, up to kHighestNote, wherever it lies
  std::uint8_t midi_channel = 1;
  std::vector<std::uint8_t> midi_keys{};  // sent in place of the degree's key

  bool operator==(const PartNote&) const = default;
};

inline constexpr double kLeastBeats = 0.125;
inline constexpr double kMostBeats = 256;
inline constexpr int kLongestPull = 128;

// Without a role the other members count for nothing.
struct Electric {
  ElectricRole role = ElectricRole::kNone;
  std::optional<Color> color{};  // while it is live
  std::uint8_t emission = 0;     // likewise

  double beats = 1;               // a clock's period, or a delay's step; to a thousandth
  std::optional<double> above{};  // a heat sensor is live above so many °C, and a pressure sensor above so many
  std::optional<double> below{};  // atmospheres over the sky's; or below these. Both are to a thousandth
  std::string senses{};           // the only tag that a touch sensor feels, or empty

  // What it does while it is live.
  bool drives = false;               // a fan or a motor that it touches runs only then
  bool opens = false;                // its cells make way, and come back afterwards
  std::optional<int> temperature{};  // it heats or cools itself to this
  std::string attracts{};            // a tag, or empty
  std::uint8_t reach = 32;           // of that pull, from 1 to kLongestPull
  PartNote note{};

  bool operator==(const Electric&) const = default;
};

// A bit for each kind of loose cell.
using Phases = std::uint8_t;
inline constexpr Phases kPowders = 1;
inline constexpr Phases kLiquids = 2;
inline constexpr Phases kGases = 4;
inline constexpr Phases kCreatures = 8;
inline constexpr Phases kAllPhases = 15;

// A solid that loose cells get through: a filter, a pump or a portal. One with an electric role works only while live.
struct Passage {
  Phases what = 0;
  Sides towards = 0;  // it forces them that way; with none they go as they would fall, rise or spread
  std::string to{};   // the material at which they come out, anywhere in the world; or empty
  std::uint8_t chance = 100;

  bool operator==(const Passage&) const = default;
};

}  // namespace talus
