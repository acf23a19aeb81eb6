// What there is to draw of a world's particles, and how it looks: all that the CPU and the shaders share.
//
// Over the lit cells come the trails, then the marks in order, then the discs' halos, then the discs. Each is mixed in
// by its opacity, as colour values. The kaleidoscope comes last: it mirrors the top left quarter of the shown pixels.
// Places and lengths are in cells. `between` is how far the moment lies from the tick before (0) to this one (1).
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/particles/vector2.hpp"
#include "engine/world/world_state.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/palette.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// A particle or a flying grain.
struct Disc {
  // One that is smaller on the screen is drawn this many pixels in radius, and fainter by the ratio of the radii.
  static constexpr float kLeastRadius = 0.7F;

  // With glow on, a halo reaches kHaloReach * radius + kHaloMargin from the centre. Its opacity is color.alpha times
  // the cube of 1 - distance / reach.
  static constexpr float kHaloReach = 2.2F;
  static constexpr float kHaloMargin = 6;

  // One of over kFlatRadius pixels is shaded as a ball, fully so from twice that: its colour is darkened by up to
  // kShadow with the square of the distance from the highlight, and whitened by up to kShine near it: see ball_color()
  // in particle_raster.cpp.
  static constexpr float kFlatRadius = 2;
  static constexpr float kHighlight = -0.35F;  // in radii from the centre, on both axes
  static constexpr float kShadow = 0.24F;
  static constexpr float kShine = 0.75F;

  Vector2 center;
  Vector2 tail;  // where its new stretch of trail begins
  float radius = 0;
  Pixel color;
};

// A stretch of trail is a line from tail to centre, kTrailWidth times as wide as its disc. Its opacity is
// kTrailOpacity times the square of a share that runs from sqrt(DiscWatch::kept()) at the tail to 1 at the centre.
// Where trails cross, the more opaque one shows.
inline constexpr float kTrailWidth = 0.8F;
inline constexpr float kTrailOpacity = 0.75F;

// Walls, wells, emitters, joints, fans, creatures and the explosion's ring are all made of these. A mark is the points
// that lie within `half_width` of being `radius` away from a segment: so a line with round ends, a dot, or a circle.
struct Mark {
  static constexpr float kLeastHalfWidth = 0.5F;  // in pixels

  Vector2 from;
  Vector2 to;
  float radius = 0;
  float half_width = 0;
  float feather = 0;  // beyond its edge, it fades out over this length, as a square; 0: within one pixel
  Pixel color;        // the fourth byte is its opacity
};

// Whether there may be anything to draw over the cells. `creatures` are the cells of those in the world, or in view.
[[nodiscard]] bool has_marks_or_discs(const WorldState& state, std::span<const Point> creatures,
                                      Coloring view = Coloring::kUsual);

[[nodiscard]] std::vector<Mark> marks_of(const WorldState& state, float between = 1);
// Those, after the ones that the palette's view and the creatures add to what a placement shows.
[[nodiscard]] std::vector<Mark> marks_in(const Palette& palette, const Placement& placement, const WorldState& state,
                                         std::span<const Point> creatures, float between);

// Follows one world's particles from frame to frame.
class DiscWatch {
 public:
  // The result lasts until the next look. Without trails, each tail is its centre.
  const std::vector<Disc>& look(const WorldState& state, const Palette& palette, float between = 1);

  // What the last look leaves of the trails before it, from 0 to 1: they fade by the world's time, not by frames. It is
  // 0 at the first look and after a jump in time, and each tail then lies far back along its disc's course.
  [[nodiscard]] float kept() const { return kept_; }

  // Makes the next look a first one. Call it when the trails are lost, as on a pan.
  void forget() { moment_.reset(); }

 private:
  struct Sighting {
    std::uint32_t id = 0;
    Vector2 center;
  };

  std::vector<Disc> discs_;
  std::vector<Sighting> sightings_;  // by the low bits of the id
  std::optional<double> moment_;     // in ticks
  float kept_ = 0;
};

// For ColorMode::kVelocity: blue at rest, and red from 1.5 times the initial speed.
[[nodiscard]] Color speed_color(float speed, float initial_speed);

// That of walls and emitters with this note.
[[nodiscard]] Color note_color(int note);

}  // namespace talus
