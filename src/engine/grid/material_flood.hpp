#pragma once

#include <map>
#include <utility>
#include <vector>

#include "engine/grid/flood.hpp"
#include "engine/grid/grid.hpp"
#include "engine/grid/plain_bytes.hpp"

namespace talus {

// The cells of one material that are joined side by side to a cell of the world.
[[nodiscard]] inline std::vector<Span> cells_joined_to(const Grid& grid, Point start) {
  std::array<std::uint8_t, kChunkWidth> same{};
  same.fill(grid.material_row(start.y)[start.x]);
  std::map<std::pair<int, int>, std::uint64_t> left;
  const auto take = [&](int column, int y, std::uint64_t seeds) {
    const int x = column * kChunkWidth;
    if (!grid.bounds().contains(x, y)) return std::uint64_t{0};
    const auto [word, fresh] = left.try_emplace({column, y});
    if (fresh) word->second = ~plain_bytes::bits_differing(grid.material_row(y) + x, same.data());
    const std::uint64_t runs = runs_with(seeds, word->second);
    word->second &= ~runs;
    return runs;
  };
  return flood<Joined::kBySidesUpwards>(span_of(start), take, [] { return false; });
}

}  // namespace talus
