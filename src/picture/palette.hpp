// The colour of every cell, as flat tables that the CPU indexes and a shader reads as RGBA8 textures.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/grid/grid.hpp"
#include "engine/materials/material_table.hpp"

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

// The colour of a cell whose shade is `column`, or whose life is, if the material interpolates its colour.
[[nodiscard]] Color color_in_column(const Material& material, int column);

// A number fixed for each place, with no pattern that the eye can find. It dithers the air and the glow.
[[nodiscard]] std::uint32_t speckle(int x, int y);

class Palette {
 public:
  static constexpr int kSide = 256;

  explicit Palette(const MaterialTable& materials);

  // kSide rows, one for each material id, of kSide columns.
  [[nodiscard]] std::span<const Swatch> swatches() const { return swatches_; }
  [[nodiscard]] std::span<const Look> looks() const { return looks_; }

  [[nodiscard]] Swatch swatch(MaterialId material, int column) const {
    return swatches_[static_cast<std::size_t>(material) * kSide + column];
  }

  // Fills `row`, which is as long as the grid is wide. Air with liquid on at least three sides is drawn as foam.
  void color_row(const Grid& grid, int y, std::span<Swatch> row) const;

 private:
  std::vector<Swatch> swatches_;
  std::array<Look, kSide> looks_{};
};

}  // namespace talus
