#include "io/links/shades.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace talus::links {
namespace {

constexpr int kTileSide = 16;

// Whether far more pairs of like cells share a shade than the dice would give.
bool shows_picture(const Grid& grid, const Rectangle& tile, const ShadeMasks& masks, std::vector<int>& tally) {
  std::array<int, 256> cells{};
  double expected = 0;
  int pairs = 0;
  const auto each_shade = [&](const auto& visit) {
    for (int y = tile.top; y < tile.bottom; ++y) {
      for (int x = tile.left; x < tile.right; ++x) {
        const MaterialId material = grid.material_row(y)[x];
        if (masks[material] != 0) visit(material, tally[material * 256 + (grid.grain_row(y)[x] & masks[material])]);
      }
    }
  };
  each_shade([&](MaterialId material, int& alike) {
    pairs += alike++;
    expected += static_cast<double>(cells[material]++) / (1 << std::popcount(masks[material]));
  });
  each_shade([](MaterialId /*material*/, int& alike) { alike = 0; });
  return pairs > expected + 5 * std::sqrt(expected) + 4;
}

}  // namespace

ShadeMasks shade_masks(const WorldState& state) {
  const std::vector<std::int64_t> counts = census(state);
  ShadeMasks masks{};
  for (std::size_t id = 1; id < counts.size(); ++id) {
    const Behaviour& behaviour = (*state.materials)[static_cast<MaterialId>(id)];
    if (counts[id] > 0 && !behaviour.roams()) masks[id] = behaviour.shades;  // what a creature is dealt is its heading
  }
  return masks;
}

std::optional<WorldState> with_shades_dealt_afresh(const WorldState& state) {
  const ShadeMasks masks = shade_masks(state);
  WorldState dealt = state;
  Grid& grid = dealt.grid;
  std::vector<int> tally(std::size_t{256} * 256);
  bool changed = false;
  for (int top = 0; top < grid.height(); top += kTileSide) {
    for (int left = 0; left < grid.width(); left += kTileSide) {
      const Rectangle tile = Rectangle{left, top, left + kTileSide, top + kTileSide}.clipped_to(grid.bounds());
      if (shows_picture(grid, tile, masks, tally)) continue;
      for (int y = tile.top; y < tile.bottom; ++y) {
        const ShadeDealer dealer(state.seed, 0, y);
        for (int x = tile.left; x < tile.right; ++x) {
          const MaterialId material = grid.material_row(y)[x];
          std::uint8_t& grain = grid.grain_row(y)[x];
          grain = (grain & ~masks[material]) | dealer.shade(x, material, masks);
          changed = changed || grain != state.grid.grain_row(y)[x];
        }
      }
    }
  }
  if (!changed) return std::nullopt;
  return dealt;
}

}  // namespace talus::links
