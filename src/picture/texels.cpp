#include "picture/texels.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "picture/block_look.hpp"
#include "picture/damage.hpp"

namespace talus {
namespace {

Swatch cell_swatch(const WorldState& state, const Palette& palette, int x, int y) {
  const std::optional<Rectangle>& block = state.fixtures.block;
  if (state.grid.material_row(y)[x] == kEdge && block) return block_swatch(*block, x, y);
  return palette.swatch_at(state.grid, x, y);
}

void color_cells(const WorldState& state, const Palette& palette, int left, int y, std::vector<Swatch>& row) {
  const int right = left + static_cast<int>(row.size());
  for (int x = left; x < right; ++x) row[x - left] = palette.swatch_at(state.grid, x, y);
  if (!state.fixtures.block) return;
  const Rectangle part = state.fixtures.block->clipped_to({left, y, right, y + 1});
  for (int x = part.left; !part.empty() && x < part.right; ++x) row[x - left] = cell_swatch(state, palette, x, y);
}

using Sum = std::array<std::uint32_t, 4>;

void average_cells(const WorldState& state, const Palette& palette, int level, int left, int y, std::vector<Sum>& sums,
                   std::vector<Swatch>& row) {
  const int side = 1 << level;
  const int top = y * side;
  const int rows = std::min(side, state.grid.height() - top);
  const int across = level == 1 ? 2 : 1;
  const int last_column = state.grid.width() - 1;
  sums.assign(row.size(), {});
  for (int down = 0; down < rows; ++down) {
    for (int sample = 0; sample < across; ++sample) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        // An odd stride meets every column. With a start and a stride of its own for each texel, no pattern in the
        // world can fall into step with the samples.
        const int x = left + static_cast<int>(i);
        const std::uint32_t roll = level == 1 ? 0 : speckle(x, y);
        const auto column = static_cast<int>((roll + (roll >> 16 | 1) * down + sample) & (side - 1));
        const Swatch swatch = cell_swatch(state, palette, std::min(x * side + column, last_column), top + down);
        sums[i][0] += swatch.color.red;
        sums[i][1] += swatch.color.green;
        sums[i][2] += swatch.color.blue;
        sums[i][3] += swatch.emission;
      }
    }
  }
  const float share = 1.0F / static_cast<float>(rows * across);
  const auto mean = [&](std::uint32_t sum) {
    return static_cast<std::uint8_t>(static_cast<float>(sum) * share + 0.49F);
  };
  for (std::size_t i = 0; i < row.size(); ++i) {
    row[i] = {{mean(sums[i][0]), mean(sums[i][1]), mean(sums[i][2])}, mean(sums[i][3])};
  }
}

}  // namespace

Rectangle color_texels(const WorldState& state, const Palette& palette, int level, const Rectangle& part,
                       Plane<Swatch>& texels) {
  Rectangle relit;
  std::vector<Swatch> row(part.width());
  std::vector<Sum> sums;
  for (int y = part.top; y < part.bottom; ++y) {
    if (level == 0) {
      color_cells(state, palette, part.left, y, row);
    } else {
      average_cells(state, palette, level, part.left, y, sums, row);
    }
    Swatch* kept = texels.at(part.left, y);
    const auto same_light = [&](int i) { return (kept[i].emission | row[i].emission) == 0 || kept[i] == row[i]; };
    int first = 0;
    int end = part.width();
    while (first < end && same_light(first)) ++first;
    while (first < end && same_light(end - 1)) --end;
    relit = around(relit, {part.left + first, y, part.left + end, y + 1});
    std::copy(row.begin(), row.end(), kept);
  }
  return relit;
}

TexelWatch::Changes TexelWatch::look(const World& world, const Framing& framing, bool dithered_air) {
  const WorldState& state = world.state();
  const Rectangle& held = framing.held;
  Changes changes;
  changes.moved = held != held_ || framing.level != level_;
  changes.new_palette = state.materials != materials_ || dithered_air != dithered_air_;
  if (changes.new_palette) palette_.emplace(*state.materials, dithered_air);

  const Rectangle kept = held.clipped_to(held_);
  if (changes.new_palette || framing.level != level_ || kept.empty()) {
    if (!held.empty()) changes.stale.push_back(held);
  } else if (changes.moved || world.revision() != revision_) {
    Damage damage(held);
    damage.add({held.left, held.top, held.right, kept.top});
    damage.add({held.left, kept.bottom, held.right, held.bottom});
    damage.add({held.left, held.top, kept.left, held.bottom});
    damage.add({kept.right, held.top, held.right, held.bottom});
    // A cell can turn the air beside it to foam.
    for (const Rectangle& cells : world.changed_since(revision_)) damage.add(coarsened(cells.grown(1), level_));
    // When the block moves, its pattern changes even on the cells that it still covers.
    if (state.fixtures.block && state.fixtures.block != block_) damage.add(coarsened(*state.fixtures.block, level_));
    changes.stale = damage.rectangles();
  }

  materials_ = state.materials;
  dithered_air_ = dithered_air;
  revision_ = world.revision();
  block_ = state.fixtures.block;
  level_ = framing.level;
  held_ = held;
  return changes;
}

}  // namespace talus
