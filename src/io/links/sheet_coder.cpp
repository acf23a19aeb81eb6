#include "io/links/sheet_coder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <initializer_list>

namespace talus::links {
namespace {

// A cell among its like is one unit of work, and a mixed bit takes about this many times as long.
constexpr int kWorkOfMixing = 6;
constexpr std::int64_t kMostWork = 300'000'000;

struct Offset {
  int across;
  int down;
};

// The first kNear tell whether a cell lies among its like, and are what else it is most likely to be.
enum Neighbour : std::uint8_t { kWest, kNorth, kNorthEast, kNorthWest, kFarEast, kFarthestEast, kFarWest, kFarNorth };
constexpr int kNear = 6;
constexpr std::array<Offset, 24> kNeighbours{
    {{-1, 0}, {0, -1}, {1, -1},  {-1, -1}, {2, -1}, {4, -1},  {-2, 0}, {0, -2}, {1, -2},  {-1, -2}, {-2, -1}, {2, -2},
     {3, -1}, {-3, 0}, {-2, -2}, {0, -3},  {1, -3}, {-1, -3}, {3, -2}, {-4, 0}, {-3, -1}, {2, -3},  {-2, -3}, {0, -4}}};

// The stages of the mixer, after one for each neighbour that is tried.
constexpr int kSymbolStage = 8;
constexpr int kLengthStage = 16;
constexpr int kDigitStage = 36;

std::uint32_t context_of(std::initializer_list<int> parts) {
  std::uint32_t hash = 0;
  for (const int part : parts) hash = (hash + static_cast<std::uint32_t>(part) + 1) * 0x01000193U;
  return hash;
}

// Exact near 0, and then by powers of two.
int rough(int difference) {
  const auto size = static_cast<unsigned>(std::abs(difference));
  const int step = size < 3 ? static_cast<int>(size) : static_cast<int>(std::bit_width(size)) + 1;
  return difference < 0 ? -step : step;
}

class SheetModel {
 public:
  SheetModel(BitCoder& coder, SheetKind kind, std::ptrdiff_t stride, std::int64_t& work)
      : coder_(coder), kind_(kind), work_(work) {
    for (std::size_t index = 0; index < kNeighbours.size(); ++index) {
      offsets_[index] = kNeighbours[index].down * stride + kNeighbours[index].across;
    }
  }

  void code_row(std::uint16_t* row, const std::uint16_t* guide, int width) {
    const std::uint16_t* above = row + offsets_[kNorth];
    repeats_ = repeated_rows_[repeats_ ? 1 : 0].code(coder_, !coder_.reading() && std::equal(row, row + width, above));
    if (repeats_) {
      std::copy_n(above, width, row);
      return;
    }
    work_ += width;
    for (int x = 0; x < width; ++x) latest_[guide[x]] = row[x] = code_cell(row + x, guide + x);
  }

 private:
  std::uint16_t code_cell(const std::uint16_t* cell, const std::uint16_t* guide) {
    const int kin = *guide;
    std::uint16_t stand_in = latest_[kin];
    for (const int index : {kNorthWest, kNorthEast, kNorth, kWest}) {
      if (guide[offsets_[index]] == kin) stand_in = cell[offsets_[index]];
    }
    const auto neighbour = [&](std::size_t index) {
      return guide[offsets_[index]] == kin ? cell[offsets_[index]] : stand_in;
    };
    bool flat = true;
    for (int index = kNorth; index < kNear; ++index) flat = flat && neighbour(index) == stand_in;
    if (flat && flats_[((kin ^ stand_in) & 0xff) + (stand_in != 0 ? 256 : 0)].code(coder_, *cell == stand_in)) {
      return stand_in;
    }
    for (std::size_t index = 0; index < around_.size(); ++index) around_[index] = neighbour(index);
    return kind_ == SheetKind::kSymbols ? code_symbol(*cell, kin, flat) : code_number(*cell, kin, flat);
  }

  // Whether it is each of the symbols near it, by where those lie; and if it is none, its bits.
  std::uint16_t code_symbol(int value, int kin, bool flat) {
    const int west = around_[kWest];
    const int north = around_[kNorth];
    for (int index = 0; !flat && index < kNear; ++index) {
      const int candidate = around_[index];
      if (std::find(around_.begin(), around_.end(), candidate) != around_.begin() + index) continue;
      int shape = 0;
      for (std::size_t other = 0; other < around_.size(); ++other)
        shape |= (around_[other] == candidate ? 1 : 0) << other;
      const ContextMixer::Contexts contexts{context_of({shape & 0x7f}), context_of({shape & 0x3fff}),
                                            context_of({shape}), context_of({shape & 0x1f, candidate, kin}),
                                            context_of({shape & 0x3ff, west, north, kin})};
      if (mix(value == candidate, index, 0, contexts)) return candidate;
    }
    const ContextMixer::Contexts contexts{context_of({kin}), context_of({kin, west}), context_of({kin, north}),
                                          context_of({kin, (west + north) / 8}), context_of({latest_stranger_})};
    int node = 1;
    for (int bit = 7; bit >= 0; --bit)
      node = 2 * node + (mix((value >> bit & 1) != 0, kSymbolStage + bit, node, contexts) ? 1 : 0);
    return latest_stranger_ = node & 0xff;
  }

  // How far it is from the median of its neighbours and their slope: the count of binary digits, and then those.
  std::uint16_t code_number(int value, int kin, bool flat) {
    const auto at = [&](Neighbour which) { return int{static_cast<std::int16_t>(around_[which])}; };
    const int west = at(kWest);
    const int north = at(kNorth);
    const int expected = std::clamp(west + north - at(kNorthWest), std::min(west, north), std::max(west, north));
    const auto off = [&](Neighbour which) { return rough(at(which) - expected); };
    const int unrest =
        std::abs(west - at(kNorthWest)) + std::abs(north - at(kNorthWest)) + std::abs(north - at(kNorthEast));
    const ContextMixer::Contexts contexts{
        context_of({kin, rough(unrest), flat ? 1 : 0}), context_of({kin, expected}),
        context_of({off(kWest), off(kNorth), off(kNorthEast), off(kNorthWest)}),
        context_of({rough(2 * west - at(kFarWest) - expected), rough(2 * north - at(kFarNorth) - expected)}),
        context_of({off(kWest), off(kNorth), off(kNorthEast), off(kFarWest), off(kFarNorth), off(kFarEast)})};

    const int error = static_cast<std::int16_t>(value - expected);
    const auto size = static_cast<unsigned>(std::abs(error));
    const int wanted_digits = static_cast<int>(std::bit_width(size));
    int digits = 0;
    while (digits < 16 && mix(digits < wanted_digits, kLengthStage + digits, 0, contexts)) ++digits;
    if (digits == 0) return expected;
    const bool negative = mix(error < 0, kDigitStage, digits, contexts);
    int known = 1;
    for (int bit = digits - 2; bit >= 0; --bit) {
      const int node = 2 * known + (negative ? 1 : 0);
      known = 2 * known + (mix((size >> bit & 1) != 0, kDigitStage + digits, node, contexts) ? 1 : 0);
    }
    return negative ? expected - known : expected + known;
  }

  bool mix(bool bit, int stage, int node, const ContextMixer::Contexts& contexts) {
    work_ += kWorkOfMixing;
    return mixer_.code(coder_, bit, stage, node, contexts);
  }

  BitCoder& coder_;
  SheetKind kind_;
  std::int64_t& work_;
  std::array<std::ptrdiff_t, kNeighbours.size()> offsets_{};
  std::array<std::uint16_t, kNeighbours.size()> around_{};
  std::array<std::uint16_t, 256> latest_{};  // for each byte of the guide
  std::uint16_t latest_stranger_ = 0;
  bool repeats_ = false;
  std::array<Frequency<255>, 2> repeated_rows_{};
  std::array<Frequency<8191>, 512> flats_{};
  ContextMixer mixer_;
};

}  // namespace

void SheetCoder::code(Sheet& sheet, SheetKind kind, const Sheet& guide) {
  SheetModel model(coder_, kind, sheet.stride(), work_);
  for (int y = 0; y < sheet.height(); ++y) {
    model.code_row(sheet.row(y), guide.row(y), sheet.width());
    if (work_ > kMostWork) throw TooLarge();
  }
}

}  // namespace talus::links
