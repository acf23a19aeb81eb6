#include "render/cpu/texels.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "render/cpu/air_look.hpp"
#include "render/cpu/damage.hpp"
#include "render/cpu/light/light_math.hpp"
#include "render/cpu/row_colors.hpp"

namespace talus {
namespace {

// A texel's four bytes, as the quarters of one number, can be summed at once.
template <typename Texel>
std::uint64_t spread(Texel texel) {
  const std::uint32_t bytes = word_of(texel);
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

// `noise` holds each texel's speckle. At the world's edge, the last row and column stand for those that are missing.
void average_cells(const WorldState& state, const Palette& palette, const AirLight& air, int level, int left, int y,
                   const std::vector<std::uint32_t>& noise, std::vector<TexelSum>& sums, std::vector<Swatch>& row,
                   Cover* covers) {
  const int side = 1 << level;
  const int count_level = std::clamp(level, 2, std::countr_zero(unsigned{kMostSampledRows}));
  const int last_column = state.grid.width() - 1;
  // Close enough, it is quicker to colour a whole row than to pick from it. In the flat look Air needs each sample's
  // roll.
  const int first = left * side;
  const int whole_row = covers != nullptr && level == 1 ? std::min<int>(row.size() * side, last_column + 1 - first) : 0;
  std::vector<Swatch> row_swatches(whole_row);
  std::vector<Cover> row_covers(whole_row);
  sums.assign(row.size(), {});
  for (int sample = 0; sample < 1 << count_level; ++sample) {
    const int down = sample * side >> count_level;
    const RowColors colors(state, palette, std::min(y * side + down, state.grid.height() - 1));
    if (whole_row > 0 && sample % 2 == 0) colors.fill(first, whole_row, row_swatches.data(), row_covers.data());
    for (int i = 0; i < static_cast<int>(row.size()); ++i) {
      // An odd stride meets every column. With a start and a stride of its own for each texel, no pattern in the world
      // can fall into step with the samples.
      const std::uint32_t roll = noise[i] + (noise[i] >> 16 | 1) * sample;
      const int x = std::min((left + i) * side + static_cast<int>(roll & (side - 1)), last_column);
      const Swatch own = whole_row > 0 ? row_swatches[x - first] : colors.at(x, roll);
      const std::uint64_t cover = whole_row > 0       ? spread(row_covers[x - first])
                                  : covers != nullptr ? spread(colors.cover_at(x, own))
                                                      : 1;
      sums[i].swatches += spread(air.dark() ? own : colors.with_air(air, x, own));  // in the light, Air is all zeros
      sums[i].covers += cover;
      sums[i].count += cover == 0 ? 0 : 1;
    }
  }
  for (std::size_t i = 0; i < row.size(); ++i) {
    row[i] = mean_of<Swatch>(sums[i].swatches, sums[i].count);
    if (covers != nullptr) covers[i] = mean_of<Cover>(sums[i].covers, 1 << count_level);
  }
}

// An actor shows the liquid beside it, so that a game's sprite stands in the water and not in a hole.
void fill_actors(const WorldState& state, const Palette& palette, const RowColors& colors, const Rectangle& row,
                 Swatch* swatches, Cover* covers) {
  const MaterialId* materials = state.grid.material_row(row.top);
  const auto pools = [&](int x) { return (*state.materials)[materials[x]].pools(); };
  for (const Actor& actor : state.fixtures.actors) {
    const Rectangle part = actor.area.clipped_to(row);
    const int beside = part.empty() || pools(actor.area.left - 1) ? actor.area.left - 1 : actor.area.right;
    if (part.empty() || !pools(beside)) continue;
    Cell cell = state.grid.at(beside, row.top);
    for (int x = part.left; x < part.right; ++x) {
      cell.grain = speckle(x, row.top) & (*state.materials)[cell.material].shades;
      swatches[x - row.left] = palette.swatch(cell);
      if (covers != nullptr) covers[x - row.left] = colors.cover_at(beside, swatches[x - row.left]);
    }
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
    Cover* covered = covers != nullptr ? covers->at(left, y) : nullptr;
    if (level == 0) {
      const RowColors colors(state, palette, y);
      Swatch* out = covers != nullptr ? texels.at(left, y) : row.data();
      colors.fill(left, width, out, covered);
      fill_actors(state, palette, colors, {left, y, part.right, y + 1}, out, covered);
      if (covers != nullptr) continue;
      for (int i = 0; !air.dark() && i < width; ++i) row[i] = colors.with_air(air, left + i, row[i]);
    } else {
      for (int i = 0; i < width; ++i) noise[i] = speckle(left + i, y);
      average_cells(state, palette, air, level, left, y, noise, sums, row, covered);
    }
    Swatch* kept = texels.at(part.left, y);
    const auto same_light = [&](int i) { return (kept[i].emission | row[i].emission) == 0 || kept[i] == row[i]; };
    int first = 0;
    int end = part.width();
    while (first < end && same_light(first)) ++first;
    while (first < end && same_light(end - 1)) --end;
    relit = relit.joined_with({part.left + first, y, part.left + end, y + 1});
    std::copy(row.begin(), row.end(), kept);
  }
  return covers != nullptr ? part : relit;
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
    for (const Rectangle& cells : world.changed_since(revision_)) {
      damage.add(coarsened(cells.grown(1), level_));
      for (const Actor& actor : state.fixtures.actors) {
        if (actor.area.meets(cells.grown(1))) damage.add(coarsened(actor.area, level_));
      }
    }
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
