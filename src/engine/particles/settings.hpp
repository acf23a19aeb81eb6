#pragma once

#include <cstdint>

namespace talus {

enum class SpawnMode : std::uint8_t { kCenter, kCollision, kOff };
enum class ColorMode : std::uint8_t { kSolid, kVelocity };
enum class Timbre : std::uint8_t { kChime, kMarimba, kPluck, kDrum, kBell };
enum class Scale : std::uint8_t {
  kPentatonic,
  kMinorPentatonic,
  kMajor,
  kMinor,
  kDorian,
  kBlues,
  kHirajoshi,
  kWholeTone
};
enum class Root : std::uint8_t { kC, kCSharp, kD, kDSharp, kE, kF, kFSharp, kG, kGSharp, kA, kASharp, kB };

// How a world's particles move, look and sound. options.hpp gives each member its name, range and help.
// Lengths are in cells, and times in seconds.
struct ParticleSettings {
  int gravity = 100;  // cells a second squared, downwards
  double wall_elasticity = 1;
  double particle_elasticity = 1;
  bool matter = false;
  bool flow = false;
  bool self_gravity = false;
  SpawnMode spawn_mode = SpawnMode::kCenter;
  int explosion_threshold = 30;
  bool bullet_time = false;

  // These shape what is made from now on, and leave the living as they are.
  int min_particles = 0;  // 0: by the world's area
  int particles = 0;      // above 0, it takes the place of min_particles
  double particle_size = 1.5;
  double initial_speed = 600;
  int wells = 0;
  bool start_empty = false;

  double bpm = 0;
  int beat_div = 4;
  bool recycle = false;

  // The physics reads none of the rest.
  ColorMode color_mode = ColorMode::kSolid;
  bool trails = false;
  bool kaleidoscope = false;

  bool mute = false;
  bool music = false;
  bool wall_chimes = false;
  int ping_volume = 100;
  Timbre chime_timbre = Timbre::kChime;
  Scale scale = Scale::kPentatonic;
  Root root = Root::kC;

  bool operator==(const ParticleSettings&) const = default;
};

}  // namespace talus
