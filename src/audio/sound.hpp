// What there is to hear, as plain values.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/particles/vector2.hpp"

namespace talus {

// The first five are the timbres, in the order of Timbre. Those from kKnock are the bodies', and those from kKick
// a drum kit's.
enum class Voice : std::uint8_t {
  kChime,
  kMarimba,
  kPluck,
  kDrum,
  kBell,
  kPing,
  kRumble,
  kThud,
  kPlop,
  kKnock,
  kClack,
  kClang,
  kClink,
  kSplash,
  kCrash,
  kTinkle,
  kKick,
  kSnare,
  kClap,
  kHiHat,
  kCymbal,
};
inline constexpr int kVoiceCount = static_cast<int>(Voice::kCymbal) + 1;

// It is struck once, and dies away by itself.
struct Sound {
  Voice voice = Voice::kChime;
  float hertz = 440;
  float gain = 1;   // from 0 to 1
  float pan = 0;    // from -1, left, to 1
  Vector2 place{};  // in the world, if a Listener heard it

  bool operator==(const Sound&) const = default;
};

// A wall's chime, a body's impact or a part's note: what the synthesizer plays, and what MIDI sends.
struct Note {
  Sound sound{};
  int key = 60;
  int channel = 1;  // from 1 to 16
  int velocity = 127;
  float early = 0;  // the share of its tick, under 1, by which it comes before the end

  bool operator==(const Note&) const = default;
};

// The sandbox's own sounds, which last for as long as their causes do.
enum class Bed : std::uint8_t { kPouring, kSplashing, kFire, kSteam };
inline constexpr std::size_t kBedCount = 4;

struct Ambience {
  struct Level {
    float level = 0;  // from 0 to 1
    float pan = 0;

    bool operator==(const Level&) const = default;
  };
  std::array<Level, kBedCount> beds{};

  [[nodiscard]] const Level& operator[](Bed bed) const { return beds[static_cast<std::size_t>(bed)]; }
  [[nodiscard]] Level& operator[](Bed bed) { return beds[static_cast<std::size_t>(bed)]; }
  bool operator==(const Ambience&) const = default;
};

// What one tick sounded like.
struct Heard {
  std::vector<Note> notes{};           // in order of time
  std::vector<Sound> effects{};        // pings, rumbles and the like, which are not sent as MIDI
  std::optional<Ambience> ambience{};  // if it has changed
};

}  // namespace talus
