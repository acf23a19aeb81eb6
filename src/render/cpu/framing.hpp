// What part of a world a canvas shows, and how finely.
//
// A world is drawn by way of texels. Close up, a texel is a cell; from afar it is the mean of a square of cells, and
// between half a pixel and one pixel wide. So the work and the memory follow the size of the canvas, not of the world.
#pragma once

#include "engine/grid/rectangle.hpp"

namespace talus {

// How far the vignette darkens the middle of each side.
inline constexpr float kVignette = 0.2F;

// Where a world lies on a canvas, in pixels.
struct Placement {
  Rectangle canvas;
  double left = 0;  // of cell (0, 0)
  double top = 0;
  double scale = 1;  // pixels along a cell
};

struct Framing {
  Rectangle shown;  // the pixels that show the world; may be empty
  int level = 0;    // a texel is 2^level cells along
  Rectangle held;   // the texels that those pixels need, with all whose glow reaches them

  // The top left corner of `shown`, in texels from the top left corner of `held`.
  float left = 0;
  float top = 0;
  float step = 1;       // texels along a pixel; at most 2
  float footprint = 1;  // a pixel is the mean of a square of this many texels along; at most 2

  // The same, exactly: the pixel of cell (0, 0), and the texels along a pixel.
  double origin_x = 0;
  double origin_y = 0;
  double exact_step = 1;

  // No side of `held` is longer than `most_texels`, which must be 1024 or more.
  [[nodiscard]] static Framing of(const Rectangle& world, const Placement& placement, bool glows,
                                  int most_texels = 1 << 16);

  bool operator==(const Framing&) const = default;
};

// The placement that a framing shows: its canvas is the shown pixels.
[[nodiscard]] Placement placement_of(const Framing& framing);

// The cells that reach a placement's canvas. They may lie outside the world.
[[nodiscard]] inline Rectangle cells_shown_by(const Placement& placement) {
  const auto cell = [&](int pixel, double origin) { return static_cast<int>((pixel - origin) / placement.scale); };
  const Rectangle& canvas = placement.canvas;
  return {cell(canvas.left, placement.left), cell(canvas.top, placement.top), cell(canvas.right, placement.left) + 1,
          cell(canvas.bottom, placement.top) + 1};
}

// What the vignette leaves of a colour, this share of the way across; the same holds downwards, and the two multiply.
inline float vignette_at(float share) {
  const float off_centre = 2 * share - 1;
  const float square = off_centre * off_centre;
  return 1 - kVignette * square * (0.4F + 0.6F * square);
}

}  // namespace talus
