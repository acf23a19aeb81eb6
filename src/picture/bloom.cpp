// Halving filters by 1 3 3 1 and doubling is bilinear, with edges repeated: both are what a GPU's sampler does well.
#include "picture/bloom.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace talus {
namespace {

using Row = std::vector<Light>;
using Image = std::vector<Row>;

constexpr int kCoarsest = 1 << kBloomWeights.size();  // cells along a pixel of the last halving
constexpr int kReach = 2 * kCoarsest;                 // how far beyond such a pixel's edge its glow can come from
constexpr std::array<float, 4> kTaps{0.125F, 0.375F, 0.375F, 0.125F};

template <typename Items>
const auto& clamped(const Items& items, int index) {
  return items[std::clamp(index, 0, static_cast<int>(items.size()) - 1)];
}

Row narrowed(const Row& row) {
  Row half((row.size() + 1) / 2);
  for (int x = 0; std::cmp_less(x, half.size()); ++x) {
    for (int tap = 0; tap < 4; ++tap) half[x] = half[x] + clamped(row, 2 * x + tap - 1) * kTaps[tap];
  }
  return half;
}

// Halves an image that is given a row at a time, so that the full-size one is never held.
template <typename RowAt>
Image halved(int height, const RowAt& row_at) {
  const auto fetch = [&](int y) { return narrowed(row_at(std::clamp(y, 0, height - 1))); };
  std::array<Row, 4> window{Row{}, Row{}, fetch(-1), fetch(0)};
  Image half((height + 1) / 2);
  for (int y = 0; std::cmp_less(y, half.size()); ++y) {
    window = {std::move(window[2]), std::move(window[3]), fetch(2 * y + 1), fetch(2 * y + 2)};
    half[y].resize(window[0].size());
    for (int tap = 0; tap < 4; ++tap) {
      for (std::size_t x = 0; x < half[y].size(); ++x) half[y][x] = half[y][x] + window[tap][x] * kTaps[tap];
    }
  }
  return half;
}

// Row y of the image at twice its size.
void doubled_row(const Image& image, int y, std::span<Light> row) {
  const auto other = [](int index) { return index / 2 + (index % 2 == 0 ? -1 : 1); };
  Row between = image[y / 2];
  const Row& further = clamped(image, other(y));
  for (std::size_t x = 0; x < between.size(); ++x) between[x] = between[x] * 0.75F + further[x] * 0.25F;
  for (int x = 0; std::cmp_less(x, row.size()); ++x) {
    row[x] = between[x / 2] * 0.75F + clamped(between, other(x)) * 0.25F;
  }
}

bool any_emits(const Grid& grid, const Palette& palette, int top, int bottom) {
  const auto emits = [&](MaterialId id) { return palette.swatch(id, 0).emission != 0; };
  for (int y = top; y < bottom; ++y) {
    if (std::any_of(grid.material_row(y), grid.material_row(y) + grid.width(), emits)) return true;
  }
  return false;
}

}  // namespace

Bloom::Bloom(const Grid& grid, const Palette& palette, int top, int bottom)
    : first_row_(std::max(0, top / kCoarsest * kCoarsest - kReach)) {
  const int end = std::min(grid.height(), (bottom + kCoarsest - 1) / kCoarsest * kCoarsest + kReach);
  // Foam borrows its emission from a neighbour, which may lie one row outside.
  if (!any_emits(grid, palette, first_row_ - 1, end + 1)) return;

  std::vector<Swatch> swatches(grid.width());
  Row light(grid.width());
  std::array<Image, kBloomWeights.size()> levels;
  levels[0] = halved(end - first_row_, [&](int y) -> const Row& {
    palette.color_row(grid, first_row_ + y, swatches);
    std::transform(swatches.begin(), swatches.end(), light.begin(), emitted);
    return light;
  });
  for (std::size_t level = 1; level < levels.size(); ++level) {
    const Image& finer = levels[level - 1];
    levels[level] = halved(static_cast<int>(finer.size()), [&](int y) -> const Row& { return finer[y]; });
  }

  for (std::size_t level = levels.size(); level-- > 0;) {
    Image& image = levels[level];
    Row wider(image[0].size());
    for (int y = 0; std::cmp_less(y, image.size()); ++y) {
      if (level + 1 < levels.size()) doubled_row(levels[level + 1], y, wider);
      for (std::size_t x = 0; x < wider.size(); ++x) image[y][x] = image[y][x] * kBloomWeights[level] + wider[x];
    }
  }
  glow_ = std::move(levels[0]);
}

void Bloom::light_row(int y, std::span<Light> row) const { doubled_row(glow_, y - first_row_, row); }

}  // namespace talus
