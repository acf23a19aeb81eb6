#include "io/links/shades.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace talus::links {
namespace {

constexpr int kTileSide = 16;

using ShadeMasks = std::array<std::uint8_t, Shading::kIds>;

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

Shading::Shading(const WorldState& state) {
  const std::vector<std::int64_t> counts = census(state);
  for (std::size_t id = 1; id < counts.size(); ++id) {
    const Behaviour& behaviour = (*state.materials)[static_cast<MaterialId>(id)];
    if (counts[id] == 0 || behaviour.roams()) continue;  // what a creature is dealt is its heading
    const Material& material = state.materials->definition(static_cast<MaterialId>(id));
    masks_[id] = behaviour.shades;
    looks_[id].pattern = material.pattern;
    looks_[id].pattern_size = material.pattern_size;
  }
}

Shading::Shading(std::string_view bytes) {
  for (std::size_t id = 0; id < kIds; ++id) {
    const auto byte = [&](std::size_t row) { return static_cast<std::uint8_t>(bytes.at(row * kIds + id)); };
    masks_[id] = byte(0);
    if (byte(1) == 0) continue;
    if (byte(2) < kFinestPattern || byte(2) > kCoarsestPattern) {
      throw std::invalid_argument("no pattern has the size that it gives");
    }
    looks_[id].pattern = static_cast<Pattern>(byte(1));
    looks_[id].pattern_size = byte(2);
  }
}

std::string Shading::bytes() const {
  std::string bytes(masks_.begin(), masks_.end());
  for (const Material& look : looks_) bytes += static_cast<char>(look.pattern);
  for (const Material& look : looks_)
    bytes += static_cast<char>(look.pattern == Pattern::kNone ? 0 : look.pattern_size);
  return bytes;
}

std::optional<WorldState> with_shades_dealt_afresh(const WorldState& state) {
  const Shading shading(state);
  ShadeMasks masks{};
  for (std::size_t id = 0; id < masks.size(); ++id) {
    if (shading.patterned(static_cast<int>(id)) == nullptr) masks[id] = shading.mask(static_cast<int>(id));
  }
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
          if (masks[material] == 0) continue;
          std::uint8_t& grain = grid.grain_row(y)[x];
          grain = (grain & ~masks[material]) | dealer.shade(x, material, shading);
          changed = changed || grain != state.grid.grain_row(y)[x];
        }
      }
    }
  }
  if (!changed) return std::nullopt;
  return dealt;
}

}  // namespace talus::links
