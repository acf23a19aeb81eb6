// How a cell's temperature changes its colour: as a glow, or in the heat view as a place on a scale. Like the palette,
// these are flat tables that the CPU indexes and a shader reads as RGBA8 textures.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/materials/material_table.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// The temperatures that the heat view's legend spaces evenly. Between two of them, colour changes in step with degrees.
inline constexpr std::array kHeatScale{kColdest, -100, -20,  0,    kRoomTemperature, 50, 100,
                                       250,      500,  1000, 2000, kHottest};

inline constexpr int kDimmestGlow = 420;  // degrees
inline constexpr int kLeastGlowingHeat = heat_at(kDimmestGlow);

// A share of each channel is kept, so that a material's texture shows at any temperature.
struct HeatTint {
  Swatch kept{{255, 255, 255}, 255};
  Swatch added{{0, 0, 0}, 0};

  [[nodiscard]] Swatch on(Swatch own) const {
    const auto channel = [](int value, int share, int more) {
      return static_cast<std::uint8_t>(std::min(255, (value * share + 127) / 255 + more));
    };
    return {{channel(own.color.red, kept.color.red, added.color.red),
             channel(own.color.green, kept.color.green, added.color.green),
             channel(own.color.blue, kept.color.blue, added.color.blue)},
            channel(own.emission, kept.emission, added.emission)};
  }

  bool operator==(const HeatTint&) const = default;
};

class HeatLook {
 public:
  static constexpr int kTintsInRow = 128;
  static constexpr int kRows = (kHottest - kColdest) / kTintsInRow + 1;

  // The tints that a material's cells can have. Beyond its thresholds a cell's temperature stands still.
  struct Range {
    std::uint16_t first = kRoomTemperature - kColdest;
    std::uint16_t last = first;
  };

  HeatLook();  // it tints nothing
  HeatLook(const MaterialTable& materials, bool heat_view);

  // One for each degree from kColdest, in whole rows.
  [[nodiscard]] std::span<const HeatTint> tints() const { return tints_; }
  [[nodiscard]] std::span<const Range> ranges() const { return ranges_; }

  // Whether any cell with a heat of 0 is tinted. If not, what is at room temperature can be passed over.
  [[nodiscard]] bool tints_unheated() const { return tints_unheated_; }
  // In the usual view, whether a material glows however cold it is.
  [[nodiscard]] bool tints_unheated(MaterialId material) const {
    return ranges_[material].first > kDimmestGlow - kColdest;
  }

  [[nodiscard]] const HeatTint& tint(MaterialId material, int heat) const {
    const Range range = ranges_[material];
    return tints_[std::clamp<int>((heat - heat_at(kColdest)) / kHeatPerDegree, range.first, range.last)];
  }

 private:
  std::span<const HeatTint> tints_;
  std::array<Range, 256> ranges_{};
  bool tints_unheated_ = false;
};

static_assert(sizeof(HeatTint) == 8 && sizeof(HeatLook::Range) == 4, "they are whole RGBA8 texels");

// What the heat view makes of a material's colour before it tints it.
[[nodiscard]] Color heat_view_grey(Color color);

// The heat view's colour for a material of middling brightness.
[[nodiscard]] Color heat_view_color(int degrees);
// The part of that which comes of the temperature: black at 20 degrees.
[[nodiscard]] Color heat_view_light(int degrees);

}  // namespace talus
