#pragma once

#include <vector>

#include "render/cpu/framing.hpp"
#include "render/cpu/particle_look.hpp"
#include "render/cpu/particle_raster.hpp"

namespace talus {

// Draws a world's particles, marks and trails over a picture of its cells, again and again, and works only where
// something is or was. The kaleidoscope is left to the caller.
class ParticleLayer {
 public:
  ParticleLayer(const Placement& placement, bool glows) : placement_(placement), glows_(glows) {}

  // Within the placement's canvas, `pixels` becomes `cells` with the particles over it. `changed` covers where `cells`
  // differs from the last call, which at first is everywhere. Returns rectangles that cover the pixels that it changed.
  std::vector<Rectangle> paint(const WorldState& state, std::span<const Point> creatures, const Palette& palette,
                               float between, const Plane<Pixel>& cells, const std::vector<Rectangle>& changed,
                               Plane<Pixel>& pixels);

  // For a pan that has moved the pixels by so much, within the same canvas.
  void scroll(const Placement& placement, Point by);

 private:
  [[nodiscard]] Vector2 pixel_at(Vector2 place) const;
  [[nodiscard]] Disc in_pixels(const Disc& disc) const;
  void fade_trails(float kept, Damage& left);
  void lay_trails(const std::vector<Disc>& discs, bool wanted);

  Placement placement_;
  bool glows_;
  DiscWatch watch_;
  Plane<TrailPixel> trails_;
  std::vector<Rectangle> trailed_;  // outside these, no trail is left
  std::vector<Rectangle> covered_;  // by the last call's marks and discs
};

// The top left quarter of an area, with its middle row and column if it has them.
[[nodiscard]] inline Rectangle first_quarter(const Rectangle& area) {
  return {area.left, area.top, area.right - area.width() / 2, area.bottom - area.height() / 2};
}

// Copies parts of an area's first quarter to the other three, and adds the copies to `parts`.
void mirror_quarter(const Rectangle& area, std::vector<Rectangle>& parts, Plane<Pixel>& pixels);

}  // namespace talus
