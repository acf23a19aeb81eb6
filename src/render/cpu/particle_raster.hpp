// The shapes of particle_look.hpp as pixels. Here their places and lengths are in pixels too.
#pragma once

#include "render/cpu/damage.hpp"
#include "render/cpu/particle_look.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

struct TrailPixel {
  Pixel color;
  float opacity = 0;
};

// Each draws only within `clip`, and adds what it may have changed to `touched`.
struct Raster {
  Rectangle clip;
  Damage& touched;

  void mark(const Mark& mark, Plane<Pixel>& pixels) const;
  void halo(Vector2 center, float reach, Pixel color, Plane<Pixel>& pixels) const;
  void disc(const Disc& disc, Plane<Pixel>& pixels) const;
  void trail(const Disc& disc, float kept, Plane<TrailPixel>& trails) const;
};

// `opacity` is from 0 to 1.
inline void mix_in(Pixel& pixel, Pixel color, float opacity) {
  const int share = (static_cast<int>(opacity * 512) + 1) >> 1;
  const auto mixed = [share](int under, int over) {
    return static_cast<std::uint8_t>((under * (256 - share) + over * share + 128) >> 8);
  };
  pixel = {mixed(pixel.red, color.red), mixed(pixel.green, color.green), mixed(pixel.blue, color.blue),
           mixed(pixel.alpha, 255)};
}

}  // namespace talus
