#pragma once

#include "engine/world/sky.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// What lies behind the texels in view, kept from frame to frame. Both the CPU and OpenGL draw from it.
class BackdropTexels {
 public:
  // Returns whether any texel is new. See framing.hpp for the level.
  bool update(const Sky& sky, const Rectangle& world, int level, const Rectangle& held, bool dithered);

  // Whether that would keep the texels that it has already.
  [[nodiscard]] bool suits(const Sky& sky, const Rectangle& world, int level, bool dithered) const {
    return setting_ == Setting{sky, world, level, dithered};
  }

  // The sky and the land. The fourth byte is the texture of the wall that shows where the sky does not, about 128.
  [[nodiscard]] const Plane<Pixel>& texels() const { return texels_; }

 private:
  struct Setting {
    Sky sky;
    Rectangle world;
    int level = 0;
    bool dithered = false;

    bool operator==(const Setting&) const = default;
  };

  Setting setting_;
  Plane<Pixel> texels_;
};

}  // namespace talus
