#pragma once

#include <cstdint>

namespace talus {

// The usual look, or one of the views.
enum class Coloring : std::uint8_t { kUsual, kHeat, kFlow, kPressure };

// Where a picture lets what is behind it show: nowhere, where its sky would show, or wherever there is air.
enum class Clearness : std::uint8_t { kNone, kSky, kAllAir };

// How a world looks. The CPU and the GPU give each of these the same meaning.
struct PictureOptions {
  static constexpr float kMostBloomStrength = 3;

  bool bloom = true;
  float bloom_strength = 1;    // from 0 to kMostBloomStrength
  bool dithered_air = true;    // off: Air is one flat colour, and glow has no grain
  bool tone_mapping = true;    // glow eases towards white; off: it adds up and clips
  bool vignette = false;       // darkens the corners of what is shown of the world
  bool heat_view = false;      // colours cells and the air by their temperature, and nothing glows
  bool flow_view = false;      // colours the wind, and what moves with a liquid, by its velocity, likewise
  bool pressure_view = false;  // colours the air by its pressure, likewise
  bool legend = false;         // the CPU draws the view's legend into the picture
  bool light = true;           // off: the flat look, with no sky, shadows or translucency

  // These two are only for a Painter, in the light. With a clearness a pixel's fourth byte is its opacity, by which the
  // rest are already multiplied.
  Clearness clear = Clearness::kNone;
  bool shadows = true;  // off: the light is even

  // The one that shows, if several are on.
  [[nodiscard]] Coloring view() const {
    return flow_view       ? Coloring::kFlow
           : pressure_view ? Coloring::kPressure
           : heat_view     ? Coloring::kHeat
                           : Coloring::kUsual;
  }
  [[nodiscard]] bool lit() const { return light && view() == Coloring::kUsual; }
  [[nodiscard]] bool glows() const { return bloom && bloom_strength > 0 && view() == Coloring::kUsual; }

  bool operator==(const PictureOptions&) const = default;
};

}  // namespace talus
