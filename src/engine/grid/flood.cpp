#include "engine/grid/flood.hpp"

namespace talus {

std::vector<Bitmap> pieces_of(Bitmap cells) {
  const auto take = [&](int column, int y, std::uint64_t seeds) {
    const std::uint64_t runs = runs_with(seeds, cells.word(column, y));
    if (runs != 0) cells.at(column, y) &= ~runs;
    return runs;
  };
  std::vector<Bitmap> pieces;
  cells.for_each_span([&](const Span& span) {
    while (const std::uint64_t left = cells.word(span.column, span.y)) {
      pieces.emplace_back(flood({span.column, span.y, left & -left}, take, [] { return false; }));
    }
  });
  return pieces;
}

bool hang_together(unsigned neighbours) {
  unsigned part = neighbours & -neighbours;
  for (unsigned before = 0; before != part;) {
    before = part;
    const unsigned wide = part | (part & 0b011011011) << 1 | (part & 0b110110110) >> 1;
    part = (wide | wide << 3 | wide >> 3) & neighbours;
  }
  return part == neighbours;
}

}  // namespace talus
