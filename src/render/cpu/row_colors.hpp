#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/world/world_state.hpp"
#include "render/cpu/air_look.hpp"
#include "render/cpu/block_look.hpp"
#include "render/cpu/palette.hpp"

namespace talus {

// Colours the cells of one row.
class RowColors {
 public:
  RowColors(const WorldState& state, const Palette& palette, int y)
      : palette_(palette),
        materials_(state.grid.material_row(y)),
        lives_(state.grid.life_row(y)),
        grains_(state.grid.grain_row(y)),
        low_heats_(state.grid.row(Grid::kHeatPlane, y)),
        high_heats_(state.grid.row(Grid::kHeatPlane + 1, y)),
        velocities_(state.grid.row(Grid::kVelocityPlane, y)),
        stirs_(state.grid.row(Grid::kStirPlane, y)),
        tints_(state.grid.has_tint() ? state.grid.row(Grid::kTintPlane, y) : nullptr),
        stride_(state.grid.stride()),
        plane_stride_(state.grid.plane_stride()),
        block_(state.fixtures.block.value_or(Rectangle{})),
        y_(y),
        has_motion_(state.grid.has_motion()) {}

  // All but the air's light. `noise` is the place's speckle.
  [[nodiscard]] Swatch at(int x, std::uint32_t noise) const {
    const Swatch still = with_heat(x, with_tint(x, bare(x, noise)));
    return has_motion_ ? with_motion(x, still) : still;
  }

  // As at() and cover_at() for `count` cells, but faster. `covers` is null in the flat look.
  void fill(int left, int count, Swatch* swatches, Cover* covers) const;

  // Air that has a colour is a hole or a bubble in a liquid, and covers as that does.
  [[nodiscard]] Cover cover_at(int x, Swatch swatch) const {
    if (materials_[x] == kNoMaterial) [[unlikely]] {
      return block_.contains(x, y_) ? kSolidCover : Cover{};
    }
    if ((materials_[x] | static_cast<int>(swatch.color == Color{0, 0, 0})) == 0) [[unlikely]] {
      const Cover above = palette_.cover(materials_[x - stride_], 0);
      return above.wet != 0 ? above : palette_.cover(materials_[x - 1], 0);
    }
    return palette_.cover(materials_[x], lives_[x]);
  }

  // A hole in moving liquid is left as with_motion() fills it.
  [[nodiscard]] Swatch with_air(const AirLight& air, int x, Swatch swatch) const {
    if (!palette_.is_airy(materials_[x])) return swatch;
    const bool hole = (flows(x - 1) && flows(x + 1)) || (flows(x - stride_) && flows(x + stride_));
    return hole && materials_[x] == kAir ? swatch : air.on(swatch, x, y_);
  }

 private:
  static constexpr int kRun = 64;

  // Marks the cells of a run that may not have just their material's colour.
  void mark_unusual(int left, int count, std::uint8_t* marks) const;
  void fill_usual(int start, int length, Swatch* out, Cover* covers) const;

  [[nodiscard]] Swatch bare(int x, std::uint32_t noise) const {
    if (materials_[x] == kNoMaterial) [[unlikely]] {
      // A wall's cell is left as Air, for the wall's line to cover.
      if (!block_.contains(x, y_)) return palette_.swatch(kAir, static_cast<int>(noise & kShadeMask));
      return palette_.in_view(block_swatch(block_, x, y_));
    }
    return palette_.swatch_of(materials_ + x, stride_, lives_[x], grains_[x], noise);
  }

  [[nodiscard]] Swatch with_tint(std::ptrdiff_t x, Swatch swatch) const {
    if (tints_ == nullptr) return swatch;
    const Cell cell{.material = materials_[x],
                    .life = lives_[x],
                    .grain = grains_[x],
                    .tint = {tints_[x], tints_[x + plane_stride_], tints_[x + 2 * plane_stride_]}};
    return cell.tinted() ? palette_.swatch(cell) : swatch;
  }

  [[nodiscard]] Swatch with_heat(std::ptrdiff_t x, Swatch swatch) const {
    const auto heat = static_cast<std::int16_t>(low_heats_[x] | high_heats_[x] << 8);
    if (heat == 0 && !palette_.heat().tints_unheated()) return swatch;
    return palette_.heat().tint(materials_[x], heat).on(swatch);
  }

  // Moving liquid is not packed quite tight. Air with it on two opposite sides is such a hole, and is drawn as the cell
  // to its left or above it.
  [[nodiscard]] Swatch with_motion(int x, Swatch swatch) const {
    if (stirs_[x] != 0) return moving(x, swatch);
    if (materials_[x] != kAir) return swatch;
    for (const std::ptrdiff_t step : {std::ptrdiff_t{1}, stride_}) {
      const std::ptrdiff_t from = x - step;
      if (!flows(from) || !flows(x + step)) continue;
      const Swatch own = palette_.swatch_of(materials_ + from, stride_, lives_[from], grains_[from], 0);
      return moving(from, with_heat(from, with_tint(from, own)));
    }
    return swatch;
  }

  [[nodiscard]] bool flows(std::ptrdiff_t x) const { return stirs_[x] != 0 && palette_.has_inertia(materials_[x]); }

  [[nodiscard]] Swatch moving(std::ptrdiff_t x, Swatch swatch) const {
    Cell cell{.material = materials_[x], .grain = grains_[x], .stir = stirs_[x]};
    if (palette_.flow_view()) {
      const auto part = [&](int plane) {
        const std::uint8_t* low = velocities_ + plane * plane_stride_ + x;
        return static_cast<std::int16_t>(*low | low[plane_stride_] << 8);
      };
      cell.velocity = {part(0), part(2)};
    } else if (cell.foam() == 0) {
      return swatch;
    }
    return palette_.with_motion(swatch, cell);
  }

  const Palette& palette_;
  const MaterialId* materials_;
  const std::uint8_t* lives_;
  const std::uint8_t* grains_;
  const std::uint8_t* low_heats_;
  const std::uint8_t* high_heats_;
  const std::uint8_t* velocities_;
  const std::uint8_t* stirs_;
  const std::uint8_t* tints_;  // null in a world with none
  std::ptrdiff_t stride_;
  std::ptrdiff_t plane_stride_;
  Rectangle block_;
  int y_;
  bool has_motion_;
};

}  // namespace talus
