#include "engine/grid/bitmap.hpp"

namespace talus {
namespace {

Rectangle box_around(const std::vector<Span>& spans) {
  Rectangle box;
  for (const auto& [column, y, cells] : spans) {
    box =
        box.joined_with({column * 64 + std::countr_zero(cells), y, column * 64 + 64 - std::countl_zero(cells), y + 1});
  }
  return box;
}

}  // namespace

Bitmap::Bitmap(const std::vector<Span>& spans) : Bitmap(box_around(spans)) {
  for (const auto& [column, y, cells] : spans) {
    if (cells != 0) at(column, y) |= cells;
  }
}

int Bitmap::count() const {
  int cells = 0;
  for (const std::uint64_t bits : words) cells += std::popcount(bits);
  return cells;
}

}  // namespace talus
