// Puts texels before their backdrop, in the light. The shaders take their numbers from here.
#pragma once

#include "render/cpu/light/cover.hpp"
#include "render/cpu/light/light_map.hpp"
#include "render/cpu/plane.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// Gases and the halos of what glows are gathered in squares of texels, blurred, and laid over everything as mist.
inline constexpr int kMistLevel = 2;
inline constexpr float kMistDensity = 5.5F;  // how fast a gas hides what is behind it
inline constexpr float kHalo = 0.13F;
inline constexpr float kMistOffMatter = 0.75F;  // the share that does not show over a solid or a liquid

inline constexpr float kSelfLit = 2;  // a texel needs no light from an emission of 1 / this

// The edges of solids are lit from above, and liquids have a bright surface.
inline constexpr float kTopLight = 0.2F;
inline constexpr float kUnderShade = 0.26F;
inline constexpr float kSideLight = 0.09F;
inline constexpr float kEdgeOpacity = 0.8F;
inline constexpr float kSurfaceShine = 0.42F;

// A texel looks as it would in the whole world if those this near to it are held.
inline constexpr int kShadingReach = 3 << kMistLevel;

// What the texels in view are made of. The planes have the same area.
struct LightStage {
  const Plane<Swatch>& swatches;
  const Plane<Cover>& covers;
  const Plane<Pixel>& backdrop;
  const LightMap& light;
  int level;   // of the texels
  float halo;  // from halo_of()
};

[[nodiscard]] inline float halo_of(const PictureOptions& options) {
  return options.glows() ? kHalo * options.bloom_strength : 0;
}

// The mist of the texels in view, before it is blurred.
class Mist {
 public:
  // Takes in a part of the texels, and returns those whose mist may now differ.
  Rectangle update(const LightStage& stage, const Rectangle& part);

  // As it is drawn, with its colour multiplied by its opacity. It is empty if none reaches these texels.
  [[nodiscard]] Plane<Light> over(const Rectangle& part) const;

 private:
  Plane<Light> gathered_;
};

void shade_texels(const LightStage& stage, const Mist& mist, const Rectangle& part, Plane<Pixel>& lit);

}  // namespace talus
