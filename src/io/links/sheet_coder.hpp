// Codes one value for each cell of a world, predicting it from those above and to the left.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "io/links/bit_coder.hpp"

namespace talus::links {

// All 0 at first, as is the margin that may be read above it and at its sides.
class Sheet {
 public:
  static constexpr int kMargin = 4;

  Sheet(int width, int height) : width_(width), height_(height), values_(stride() * (height + kMargin)) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] std::ptrdiff_t stride() const { return width_ + 2 * kMargin; }
  [[nodiscard]] std::uint16_t* row(int y) { return values_.data() + (y + kMargin) * stride() + kMargin; }
  [[nodiscard]] const std::uint16_t* row(int y) const { return values_.data() + (y + kMargin) * stride() + kMargin; }

 private:
  int width_;
  int height_;
  std::vector<std::uint16_t> values_;
};

enum class SheetKind : std::uint8_t {
  kSymbols,  // bytes, which are alike or not
  kNumbers,  // signed, of 16 bits, and near to their neighbours
};

// A few bytes can stand for any number of cells, so it counts its work, and throws TooLarge after some seconds' worth.
class SheetCoder {
 public:
  explicit SheetCoder(BitCoder& coder) : coder_(coder) {}

  // Writes the sheet, or reads into it. A cell is predicted only from those that have the same byte in `guide`.
  void code(Sheet& sheet, SheetKind kind, const Sheet& guide);

 private:
  BitCoder& coder_;
  std::int64_t work_ = 0;
};

}  // namespace talus::links
