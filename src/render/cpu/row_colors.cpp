#include "render/cpu/row_colors.hpp"

#include <algorithm>
#include <array>

namespace talus {

// These loops read only bytes that lie side by side, so they use whole vectors.
void RowColors::mark_unusual(int left, int count, std::uint8_t* marks) const {
  const MaterialId* own = materials_ + left;
  const std::ptrdiff_t stride = stride_;
  const auto filled = [](MaterialId material) -> std::uint8_t { return material != kAir ? 1 : 0; };
  const std::uint8_t* heats = high_heats_ + left;
  const std::uint8_t all = palette_.view() == Coloring::kHeat ? 1 : 0;
  for (int i = 0; i < count; ++i) {
    const std::uint8_t around =
        filled(own[i - 1]) + filled(own[i + 1]) + filled(own[i - stride]) + filled(own[i + stride]);
    const std::uint8_t bubble = own[i] == kAir && around >= 3 ? 1 : 0;
    const std::uint8_t hot = static_cast<std::int8_t>(heats[i]) >= kLeastGlowingHeat >> 8 ? 1 : 0;
    marks[i] = all | bubble | hot | (own[i] == kNoMaterial ? 1 : 0);
  }
  if (tints_ != nullptr) {
    const std::uint8_t* reds = tints_ + left;
    const std::ptrdiff_t apart = plane_stride_;
    for (int i = 0; i < count; ++i) marks[i] |= reds[i] | reds[i + apart] | reds[i + 2 * apart];
  }
  if (!has_motion_) return;
  const std::uint8_t* stirs = stirs_ + left;
  const std::uint8_t shown = palette_.flow_view() ? 0xff : kMostFoam << kFoamShift;
  for (int i = 0; i < count; ++i) {
    const std::uint8_t between = std::min(stirs[i - 1], stirs[i + 1]) | std::min(stirs[i - stride], stirs[i + stride]);
    marks[i] |= (stirs[i] & shown) | (own[i] == kAir ? between : 0);
  }
}

void RowColors::fill_usual(int start, int length, Swatch* out, Cover* covers) const {
  const Swatch* colors = palette_.swatches().data();
  const Cover* coverings = palette_.covers().data();
  const Palette::Lookup* lookups = palette_.lookups().data();
  const MaterialId* own = materials_ + start;
  const std::uint8_t* lives = lives_ + start;
  const std::uint8_t* grains = grains_ + start;
  std::uint8_t any = 0;
  for (int i = 0; i < length; ++i) any |= own[i];

  if (covers == nullptr) {
    for (int i = 0; i < length; ++i) {
      const Palette::Lookup lookup = lookups[own[i]];
      const auto noise = static_cast<int>(speckle(start + i, y_) & lookup.noise_mask);
      out[i] = colors[own[i] * Palette::kSide + (lookup.column(lives[i], grains[i]) | noise)];
    }
  } else if (any == 0) {
    std::fill_n(out, length, colors[0]);
    std::fill_n(covers, length, Cover{});
  } else {
    for (int i = 0; i < length; ++i) {
      const int row = own[i] * Palette::kSide;
      const std::uint8_t life = lives[i];
      const Swatch swatch = colors[row + lookups[own[i]].column(life, grains[i])];
      const Cover cover = coverings[row + life];
      out[i] = swatch;
      covers[i] = cover;
    }
  }
}

// Most cells take two lookups and no branch. The rest are listed, and go the long way.
void RowColors::fill(int left, int count, Swatch* swatches, Cover* covers) const {
  const bool any_glows_cold = palette_.heat().tints_unheated();
  for (int first = 0; first < count; first += kRun) {
    const int start = left + first;
    const int length = std::min(kRun, count - first);
    std::array<std::uint8_t, kRun> marks{};
    mark_unusual(start, length, marks.data());
    fill_usual(start, length, swatches + first, covers != nullptr ? covers + first : nullptr);
    for (int i = 0; any_glows_cold && i < length; ++i)
      marks[i] |= palette_.heat().tints_unheated(materials_[start + i]) ? 1 : 0;

    std::uint8_t marked = 0;
    for (const std::uint8_t mark : marks) marked |= mark;
    if (marked == 0) continue;
    std::array<std::uint8_t, kRun> listed{};
    int listed_count = 0;
    for (int i = 0; i < length; ++i) {
      listed[listed_count] = static_cast<std::uint8_t>(i);
      listed_count += marks[i] != 0 ? 1 : 0;
    }
    for (int number = 0; number < listed_count; ++number) {
      const int i = listed[number];
      swatches[first + i] = at(start + i, speckle(start + i, y_));
      if (covers != nullptr) covers[first + i] = cover_at(start + i, swatches[first + i]);
    }
  }
}

}  // namespace talus
