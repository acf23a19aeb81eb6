// The numbers of shading.hpp, which the shaders take from here too.
#pragma once

#include "render/cpu/picture_options.hpp"

namespace talus {

// Gases and the halos of what glows are gathered in squares of texels, blurred, and laid over everything as mist.
inline constexpr int kMistLevel = 2;
inline constexpr float kMistDensity = 5.5F;     // how fast a gas hides what is behind it
inline constexpr float kMistOffMatter = 0.75F;  // the share that does not show over a solid or a liquid
inline constexpr float kFlameGain = 1.35F;      // the heart of a flame passes full red, and so turns yellow

[[nodiscard]] inline float halo_of(const PictureOptions& options) {
  return options.glows() ? 0.17F * options.bloom_strength : 0;
}

inline constexpr float kSelfLit = 2;  // a texel needs no light from an emission of 1 / this

// The edges of solids are lit from above, and liquids have a bright surface.
inline constexpr float kTopLight = 0.2F;
inline constexpr float kUnderShade = 0.26F;
inline constexpr float kSideLight = 0.09F;
inline constexpr float kEdgeOpacity = 0.8F;
inline constexpr float kSurfaceShine = 0.42F;

// A texel looks as it would in the whole world if those this near to it are held.
inline constexpr int kShadingReach = 3 << kMistLevel;

}  // namespace talus
