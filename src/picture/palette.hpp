// The colour of every cell, as flat tables that the CPU indexes and a shader reads as RGBA8 textures.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"
#include "engine/rule/dice.hpp"

namespace talus {

struct Swatch {
  Color color;
  std::uint8_t emission = 0;

  bool operator==(const Swatch&) const = default;
};

// What holds for all of a material's cells.
struct Look {
  static constexpr std::uint8_t kByLife = 1;  // the palette's column is the cell's life, not its shade
  static constexpr std::uint8_t kFoams = 2;   // a liquid

  Color foam;  // the colour of a bubble in it
  std::uint8_t flags = 0;
};

static_assert(sizeof(Swatch) == 4 && sizeof(Look) == 4, "each is one RGBA8 texel");

// `part` of `whole` of the way from one colour to another.
[[nodiscard]] Color blend(Color from, Color to, int part, int whole);

// The colour of a cell whose shade is `column`, or whose life is, if the material interpolates its colour.
[[nodiscard]] Color color_in_column(const Material& material, int column);

// A number fixed for each place, with no pattern that the eye can find. It dithers the air and the glow.
[[nodiscard]] inline std::uint32_t speckle(int x, int y) {
  return mix(static_cast<std::uint32_t>(y) << 16 | static_cast<std::uint32_t>(x));
}

class Palette {
 public:
  static constexpr int kSide = 256;

  explicit Palette(const MaterialTable& materials, bool dithered_air = true);

  // kSide rows, one for each material id, of kSide columns.
  [[nodiscard]] std::span<const Swatch> swatches() const { return swatches_; }
  [[nodiscard]] std::span<const Look> looks() const { return looks_; }

  [[nodiscard]] Swatch swatch(MaterialId material, int column) const {
    return swatches_[static_cast<std::size_t>(material) * kSide + column];
  }

  // Air with liquid on at least three sides is drawn as foam. The block's colours are not here: see block_look.hpp.
  [[nodiscard]] Swatch swatch_at(const Grid& grid, int x, int y) const {
    const MaterialId* here = grid.material_row(y) + x;
    if (*here != kAir) {
      const bool by_life = (looks_[*here].flags & Look::kByLife) != 0;
      return swatch(*here, by_life ? grid.life_row(y)[x] : grid.grain_row(y)[x] & kShadeMask);
    }
    if (const int beside = wet(here[-1]) + wet(here[1]); beside != 0) {
      const MaterialId above = here[-grid.stride()];
      const MaterialId below = here[grid.stride()];
      const MaterialId liquid = wet(above) != 0 ? above : below;
      if (beside + wet(above) + wet(below) >= 3) return {looks_[liquid].foam, swatch(liquid, 0).emission};
    }
    return swatch(kAir, static_cast<int>(speckle(x, y) & kShadeMask));
  }

 private:
  [[nodiscard]] int wet(MaterialId id) const { return (looks_[id].flags & Look::kFoams) != 0 ? 1 : 0; }

  std::vector<Swatch> swatches_;
  std::array<Look, kSide> looks_{};
};

}  // namespace talus
