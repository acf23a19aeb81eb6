#include "render/cpu/texels.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "render/cpu/air_look.hpp"
#include "render/cpu/block_look.hpp"
#include "render/cpu/damage.hpp"

namespace talus {
namespace {

constexpr Rectangle kNoBlock;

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
        block_(state.fixtures.block ? *state.fixtures.block : kNoBlock),
        y_(y) {}

  [[nodiscard]] Swatch at(int x, std::uint32_t noise) const {
    if (materials_[x] == kNoMaterial) [[unlikely]] {
      // A wall's cell is left as Air, for the wall's line to cover.
      if (!block_.contains(x, y_)) return palette_.swatch(kAir, static_cast<int>(noise & kShadeMask));
      return palette_.in_view(block_swatch(block_, x, y_));
    }
    return palette_.swatch_of(materials_ + x, stride_, lives_[x], grains_[x], noise);
  }

  // Whether any cell with left <= x < right has a tint.
  [[nodiscard]] bool recolored(int left, int right) const {
    if (tints_ == nullptr) return false;
    std::uint8_t any = 0;
    for (int x = left; x < right; ++x) any |= tints_[x] | tints_[x + plane_stride_] | tints_[x + 2 * plane_stride_];
    return any != 0;
  }

  [[nodiscard]] Swatch with_tint(std::ptrdiff_t x, Swatch swatch) const {
    if (tints_ == nullptr) return swatch;
    const Cell cell{.material = materials_[x],
                    .life = lives_[x],
                    .grain = grains_[x],
                    .tint = {tints_[x], tints_[x + plane_stride_], tints_[x + 2 * plane_stride_]}};
    return cell.tinted() ? palette_.swatch(cell) : swatch;
  }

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

  // Whether heat may change the colour of any cell with left <= x < right.
  [[nodiscard]] bool heated(int left, int right) const {
    std::uint8_t any = palette_.heat().tints_unheated() ? 1 : 0;
    for (int x = left; x < right; ++x) any |= low_heats_[x] | high_heats_[x];
    return any != 0;
  }

  [[nodiscard]] Swatch with_heat(std::ptrdiff_t x, Swatch swatch) const {
    const auto heat = static_cast<std::int16_t>(low_heats_[x] | high_heats_[x] << 8);
    if (heat == 0 && !palette_.heat().tints_unheated()) return swatch;
    return palette_.heat().tint(materials_[x], heat).on(swatch);
  }

  // Whether motion may change the colour of any cell with left <= x < right.
  [[nodiscard]] bool stirred(int left, int right) const {
    std::uint8_t any = 0;
    for (int x = left; x < right; ++x) any |= stirs_[x - 1] | stirs_[x] | stirs_[x - stride_];
    return any != 0;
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

  // A hole in moving liquid is left as with_motion() fills it.
  [[nodiscard]] Swatch with_air(const AirLight& air, int x, Swatch swatch) const {
    if (!palette_.is_airy(materials_[x])) return swatch;
    const bool hole = (flows(x - 1) && flows(x + 1)) || (flows(x - stride_) && flows(x + stride_));
    return hole && materials_[x] == kAir ? swatch : air.on(swatch, x, y_);
  }

 private:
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
  const Rectangle& block_;
  int y_;
};

// A texel's four bytes, as the quarters of one number, can be summed at once.
template <typename Texel>
std::uint64_t spread(Texel texel) {
  std::uint32_t bytes = 0;
  std::memcpy(&bytes, &texel, sizeof bytes);
  return (bytes | std::uint64_t{bytes} << 24) & 0x00ff'00ff'00ff'00ff;
}

template <typename Texel>
Texel mean_of(std::uint64_t sum, int count) {
  std::uint64_t mean = 0;
  if (std::has_single_bit(static_cast<unsigned>(count))) {
    mean = (sum + 0x0001'0001'0001'0001ULL * (count / 2)) >> std::countr_zero(static_cast<unsigned>(count));
  } else if (count > 0) {
    for (int shift = 0; shift < 64; shift += 16) {
      mean |= std::uint64_t{(static_cast<std::uint32_t>(sum >> shift & 0xffff) + count / 2) / count} << shift;
    }
  }
  mean &= 0x00ff'00ff'00ff'00ff;
  const auto bytes = static_cast<std::uint32_t>(mean | mean >> 24);
  Texel texel;
  std::memcpy(static_cast<void*>(&texel), &bytes, sizeof bytes);
  return texel;
}

struct TexelSum {
  std::uint64_t swatches = 0;
  std::uint64_t covers = 0;
  int count = 0;  // of the swatches
};

void color_cells_of_row(const WorldState& state, const Palette& palette, const AirLight& air, int left, int y,
                        const std::vector<std::uint32_t>& noise, std::vector<Swatch>& row, Cover* covers) {
  const int width = static_cast<int>(row.size());
  const RowColors colors(state, palette, y);
  std::generate(row.begin(), row.end(),
                [&, x = left, next = noise.data()]() mutable { return colors.at(x++, *next++); });
  if (colors.recolored(left, left + width)) {
    for (int i = 0; i < width; ++i) row[i] = colors.with_tint(left + i, row[i]);
  }
  if (colors.heated(left, left + width)) {
    for (int i = 0; i < width; ++i) row[i] = colors.with_heat(left + i, row[i]);
  }
  if (state.grid.has_motion()) {
    constexpr int kRun = 32;
    for (int first = 0; first < width; first += kRun) {
      const int end = std::min(width, first + kRun);
      if (!colors.stirred(left + first, left + end)) continue;
      for (int i = first; i < end; ++i) row[i] = colors.with_motion(left + i, row[i]);
    }
  }
  for (int i = 0; covers != nullptr && i < width; ++i) covers[i] = colors.cover_at(left + i, row[i]);
  if (air.dark()) return;
  for (int i = 0; i < width; ++i) row[i] = colors.with_air(air, left + i, row[i]);
}

// `noise` holds each texel's speckle. At the world's edge, the last row and column stand for those that are missing.
void average_cells(const WorldState& state, const Palette& palette, const AirLight& air, int level, int left, int y,
                   const std::vector<std::uint32_t>& noise, std::vector<TexelSum>& sums, std::vector<Swatch>& row,
                   Cover* covers) {
  const int side = 1 << level;
  const int count_level = std::clamp(level, 2, std::countr_zero(unsigned{kMostSampledRows}));
  const int last_column = state.grid.width() - 1;
  const bool has_motion = state.grid.has_motion();
  sums.assign(row.size(), {});
  for (int sample = 0; sample < 1 << count_level; ++sample) {
    const int down = sample * side >> count_level;
    const RowColors colors(state, palette, std::min(y * side + down, state.grid.height() - 1));
    for (int i = 0; i < static_cast<int>(row.size()); ++i) {
      // An odd stride meets every column. With a start and a stride of its own for each texel, no pattern in the world
      // can fall into step with the samples.
      const std::uint32_t roll = noise[i] + (noise[i] >> 16 | 1) * sample;
      const int x = std::min((left + i) * side + static_cast<int>(roll & (side - 1)), last_column);
      const Swatch still = colors.with_heat(x, colors.with_tint(x, colors.at(x, roll)));
      const Swatch moved = has_motion ? colors.with_motion(x, still) : still;
      const std::uint64_t cover = covers != nullptr ? spread(colors.cover_at(x, moved)) : 1;
      sums[i].swatches += cover == 0 ? 0 : spread(air.dark() ? moved : colors.with_air(air, x, moved));
      sums[i].covers += cover;
      sums[i].count += cover == 0 ? 0 : 1;
    }
  }
  for (std::size_t i = 0; i < row.size(); ++i) {
    row[i] = mean_of<Swatch>(sums[i].swatches, sums[i].count);
    if (covers != nullptr) covers[i] = mean_of<Cover>(sums[i].covers, 1 << count_level);
  }
}

}  // namespace

Rectangle color_texels(const WorldState& state, const Palette& palette, int level, const Rectangle& part,
                       Plane<Swatch>& texels, Plane<Cover>* covers) {
  const int left = part.left;
  const int width = part.width();
  Rectangle relit;
  std::vector<Swatch> row(width);
  std::vector<std::uint32_t> noise(width);
  std::vector<TexelSum> sums;
  const AirLight air(*state.air, state.grid.bounds(), palette.view(), level, part);
  for (int y = part.top; y < part.bottom; ++y) {
    for (int i = 0; (covers == nullptr || level > 0) && i < width; ++i) noise[i] = speckle(left + i, y);
    Cover* covered = covers != nullptr ? covers->at(left, y) : nullptr;
    if (level == 0) {
      color_cells_of_row(state, palette, air, left, y, noise, row, covered);
    } else {
      average_cells(state, palette, air, level, left, y, noise, sums, row, covered);
    }
    Swatch* kept = texels.at(part.left, y);
    const auto same_light = [&](int i) { return (kept[i].emission | row[i].emission) == 0 || kept[i] == row[i]; };
    int first = 0;
    int end = part.width();
    while (covers == nullptr && first < end && same_light(first)) ++first;
    while (covers == nullptr && first < end && same_light(end - 1)) --end;
    relit = around(relit, {part.left + first, y, part.left + end, y + 1});
    std::copy(row.begin(), row.end(), kept);
  }
  return relit;
}

TexelWatch::Changes TexelWatch::look(const World& world, const Framing& framing, const PictureOptions& options) {
  const WorldState& state = world.state_within({});
  const Rectangle& held = framing.held;
  Changes changes;
  changes.moved = held != held_ || framing.level != level_;
  changes.new_palette = state.materials != materials_ || !palette_->suits(options);
  if (changes.new_palette) palette_.emplace(*state.materials, options);

  std::vector<Rectangle> aired;
  if (options.view() != Coloring::kUsual) aired = cells_with_air(*state.air, refined(held, framing.level));

  const Rectangle kept = held.clipped_to(held_);
  if (changes.new_palette || framing.level != level_ || kept.empty()) {
    if (!held.empty()) changes.stale.push_back(held);
  } else if (changes.moved || world.revision() != revision_) {
    Damage damage(held);
    for (const Rectangle& part : parts_beyond(kept, held)) damage.add(part);
    // A cell can turn the air beside it to foam, or fill it.
    for (const Rectangle& cells : world.changed_since(revision_)) damage.add(coarsened(cells.grown(1), level_));
    // When the block moves, its pattern changes even on the cells that it still covers.
    if (state.fixtures.block && state.fixtures.block != block_) damage.add(coarsened(*state.fixtures.block, level_));
    if (world.air_revision() > revision_) {
      aired_.insert(aired_.end(), aired.begin(), aired.end());
      for (const Rectangle& cells : aired_) damage.add(coarsened(cells, level_));
    }
    changes.stale = damage.rectangles();
  }

  materials_ = state.materials;
  revision_ = world.revision();
  block_ = state.fixtures.block;
  level_ = framing.level;
  held_ = held;
  aired_ = std::move(aired);
  return changes;
}

}  // namespace talus
