// The colour of every cell, as flat tables that the CPU indexes and a shader reads as RGBA8 textures.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/rule/dice.hpp"
#include "render/cpu/flow_look.hpp"
#include "render/cpu/heat_look.hpp"
#include "render/cpu/light/cover.hpp"
#include "render/cpu/picture_options.hpp"
#include "render/cpu/swatch.hpp"

namespace talus {

// What holds for all of a material's cells.
struct Look {
  static constexpr std::uint8_t kFoams = 2;  // a liquid
  static constexpr std::uint8_t kInertia = 4;
  static constexpr int kFrothShift = 3;                    // the bits from here up are its froth_of()
  static constexpr std::uint8_t kAiry = 1 << kFrothShift;  // only in a view, where nothing froths: it shows the air

  Color foam;  // the colour of a bubble in it
  std::uint8_t flags = 0;
};

static_assert(sizeof(Swatch) == 4 && sizeof(Look) == 4, "each is one RGBA8 texel");

// The colour of a cell whose shade is `column`, or whose life is, if the material interpolates its colour.
[[nodiscard]] Color color_in_column(const Material& material, int column);

// Its `color_max`, or its `color_min` if it has only that.
[[nodiscard]] Color second_color_of(const Material& material);
// Halfway through the colours that its cells have.
[[nodiscard]] Color middle_color_of(const Material& material);

// A tinted cell is as much lighter than its tint as its own colour is than that of this shade. So a pattern shows
// through, and a cell of this shade has just its tint.
inline constexpr std::uint8_t kMiddleShade = 32;
[[nodiscard]] Color tinted(const Tint& tint, Color own, Color middle);

// What a cell looks like by itself, with its tint and any current in it, and before heat and motion.
[[nodiscard]] Swatch swatch_of(const MaterialTable& materials, Cell cell);

// A number fixed for each place, with no pattern that the eye can find. It dithers the air and the glow.
[[nodiscard]] inline std::uint32_t speckle(int x, int y) {
  return mix(static_cast<std::uint32_t>(y) << 16 | static_cast<std::uint32_t>(x));
}

class Palette {
 public:
  static constexpr int kSide = 256;

  // The masks pick the palette's column. Only Air has one for the noise. It is one RGBA8 texel too.
  struct Lookup {
    std::uint8_t life_mask = 0;
    std::uint8_t grain_mask = 0;
    std::uint8_t noise_mask = 0;
    std::uint8_t wet = 0;

    [[nodiscard]] int column(std::uint8_t life, std::uint8_t grain) const {
      return (life & life_mask) | (grain & grain_mask);
    }
  };

  // For the heat view it is grey, and for the other views dim. Nothing in those shines or foams. In the light, Air is
  // all zeros.
  explicit Palette(const MaterialTable& materials, const PictureOptions& options = {});

  // Whether it is the palette that these options give.
  [[nodiscard]] bool suits(const PictureOptions& options) const {
    return options.dithered_air == options_.dithered_air && options.view() == view() && options.lit() == options_.lit();
  }

  // kSide rows, one for each material id, of kSide columns.
  [[nodiscard]] std::span<const Swatch> swatches() const { return swatches_; }
  [[nodiscard]] std::span<const Cover> covers() const { return covers_; }  // likewise; none in the flat look
  [[nodiscard]] std::span<const Look> looks() const { return looks_; }
  [[nodiscard]] std::span<const Lookup> lookups() const { return lookups_; }
  [[nodiscard]] const HeatLook& heat() const { return heat_; }
  [[nodiscard]] Coloring view() const { return options_.view(); }
  [[nodiscard]] bool is_airy(MaterialId material) const { return (looks_[material].flags & Look::kAiry) != 0; }
  [[nodiscard]] bool flow_view() const { return options_.flow_view; }
  [[nodiscard]] bool has_inertia(MaterialId material) const { return (looks_[material].flags & Look::kInertia) != 0; }

  // What the view makes of a colour.
  [[nodiscard]] Swatch in_view(Swatch swatch, bool liquid = false) const;

  // For a cell whose stir is not 0: with its froth, or in the flow view in the colour of its velocity.
  [[nodiscard]] Swatch with_motion(Swatch swatch, const Cell& cell) const {
    swatch.color =
        wheel_ ? wheel_->on(swatch.color, cell.velocity, cell.shade())
               : frothed(swatch.color, looks_[cell.material].flags >> Look::kFrothShift, cell.foam(), cell.shade());
    return swatch;
  }

  [[nodiscard]] Swatch swatch(MaterialId material, int column) const {
    return swatches_[static_cast<std::size_t>(material) * kSide + column];
  }

  // A creature's is that of its habitat, as its figure stands for it.
  [[nodiscard]] Swatch swatch(const Cell& cell) const {
    const Lookup& lookup = lookups_[cell.material];
    const Swatch own = swatch(cell.material, lookup.column(cell.life, cell.grain));
    if (!cell.tinted() || view() != Coloring::kUsual) return own;
    return {tinted(cell.tint, own.color, swatch(cell.material, lookup.column(cell.life, kMiddleShade)).color),
            own.emission};
  }

  [[nodiscard]] Cover cover(MaterialId material, std::uint8_t life) const {
    return covers_[static_cast<std::size_t>(material) * kSide + life];
  }

  // The colour of the cell that `material` points to in a grid, given its place's speckle. Air with liquid on at least
  // three sides is drawn as foam. The block's colours are not here: see block_look.hpp.
  //
  // In a busy world no branch on the material could be foretold, so there is only the rare one for foam.
  [[nodiscard]] Swatch swatch_of(const MaterialId* material, std::ptrdiff_t stride, std::uint8_t life,
                                 std::uint8_t grain, std::uint32_t noise) const {
    const Lookup& own = lookups_[*material];
    const MaterialId above = material[-stride];
    const MaterialId below = material[stride];
    const int wet = lookups_[material[-1]].wet + lookups_[material[1]].wet + lookups_[above].wet + lookups_[below].wet;
    if ((wet & own.noise_mask) >= 3) [[unlikely]] {
      const MaterialId liquid = lookups_[above].wet != 0 ? above : below;
      return {looks_[liquid].foam, swatch(liquid, 0).emission};
    }
    return swatch(*material, own.column(life, grain) | static_cast<int>(noise & own.noise_mask));
  }

 private:
  std::array<Lookup, kSide> lookups_{};
  std::vector<Swatch> swatches_;
  std::vector<Cover> covers_;
  std::array<Look, kSide> looks_{};
  HeatLook heat_;
  std::optional<FlowWheel> wheel_;
  PictureOptions options_;
};

}  // namespace talus
