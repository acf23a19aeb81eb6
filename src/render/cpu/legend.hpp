// What the colours of a view mean, and the legend that says so in a picture or a clip.
#pragma once

#include <string>
#include <vector>

#include "render/cpu/picture_options.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// Stops that lie evenly apart, from the least. Between two of them the colours blend.
struct ColorScale {
  struct Stop {
    float value = 0;
    Color color;

    [[nodiscard]] std::string label() const;  // "−0.25"
  };

  const char* title = "";  // "Degrees Celsius"
  const char* unit = "";   // "°C"
  std::vector<Stop> stops;

  // How far along it a value lies, from 0 to 1.
  [[nodiscard]] float share_of(float value) const;
};

// That of the heat view or the pressure view. Any other has no stops.
[[nodiscard]] ColorScale scale_of(Coloring view);

// An opaque card in the top right corner of the picture. It is empty unless the options ask for a legend and have a
// view, and the picture has room.
[[nodiscard]] Plane<Pixel> legend_of(const PictureOptions& options, const Rectangle& picture);

}  // namespace talus
