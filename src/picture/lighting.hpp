// How emission becomes glow, and how glow tints a cell. The shaders take their numbers from here.
//
// Light is the square of a colour value: close enough to sRGB, and cheap to undo.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "picture/palette.hpp"

namespace talus {

// The emitted light is halved in size again and again, and the glow is the weighted sum of the halvings. The first
// gives a spark its tight halo, and the last lights the room.
inline constexpr std::array<float, 6> kBloomWeights{0.34F, 0.26F, 0.24F, 0.26F, 0.30F, 0.40F};

inline constexpr float kHaze = 0.7F;         // the share of the glow that shows over black
inline constexpr float kReflection = 6.0F;   // what a white surface adds to that
inline constexpr float kSelfShading = 1.8F;  // emitters take less glow, so that a lake of lava keeps its texture

struct Light {
  float red = 0;
  float green = 0;
  float blue = 0;

  friend Light operator+(Light a, Light b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
  friend Light operator*(Light a, float scale) { return {a.red * scale, a.green * scale, a.blue * scale}; }
};

inline float unit(std::uint8_t value) { return static_cast<float>(value) * (1.0F / 255); }

// Cubed rather than squared, so that a halo is deeper in colour than its source.
inline Light emitted(Swatch swatch) {
  const auto cube = [](float value) { return value * value * value; };
  return Light{cube(unit(swatch.color.red)), cube(unit(swatch.color.green)), cube(unit(swatch.color.blue))} *
         unit(swatch.emission);
}

// Glow fills a share of the room that is left below white, so it never clips, and with none the colour is unchanged.
// `noise` is the place's speckle, which hides the bands of a faint halo.
inline Color lit(Swatch swatch, Light glow, std::uint32_t noise) {
  const float shading = 1 + kSelfShading * unit(swatch.emission);
  const float exposure = 1 / (shading * shading * shading);
  const float rounding = 0.05F + 0.9F * unit(static_cast<std::uint8_t>(noise >> 24));
  const auto channel = [&](std::uint8_t value, float light) {
    const float own = unit(value) * unit(value);
    const float added = light * exposure * (kHaze + kReflection * own);
    return static_cast<std::uint8_t>(std::sqrt((own + added) / (1 + added)) * 255 + rounding);
  };
  return {channel(swatch.color.red, glow.red), channel(swatch.color.green, glow.green),
          channel(swatch.color.blue, glow.blue)};
}

}  // namespace talus
