// The heat phase of shared/heat.h in 16-bit lanes. A vector of bytes makes two vectors of lanes: its even
// cells and its odd ones, which are also the two sides of the pairs within a row.
#if defined(TALUS_HEAT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_HEAT_INL
#undef TALUS_HEAT_INL
#else
#define TALUS_HEAT_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "engine/rule/chemistry.hpp"
#include "engine/rule/heat.hpp"
#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/simd/slots-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

using LaneTag = hn::Repartition<std::int16_t, ByteTag>;
using Lanes = hn::Vec<LaneTag>;
constexpr LaneTag kSigned;
constexpr hn::RebindToUnsigned<LaneTag> kUnsigned;

HWY_INLINE Lanes all(int value) { return hn::Set(kSigned, static_cast<std::int16_t>(value)); }
HWY_INLINE Lanes low_bytes(Bytes bytes) { return hn::And(hn::BitCast(kSigned, bytes), all(0xff)); }
HWY_INLINE Lanes high_bytes(Bytes bytes) {
  return hn::BitCast(kSigned, hn::ShiftRight<8>(hn::BitCast(kUnsigned, bytes)));
}

// The low bytes of both, and the high bytes of both. This turns two byte planes into even and odd lanes, and back.
template <class Vector>
HWY_INLINE Lanes zip_low(Vector first, Vector second) {
  return hn::Or(low_bytes(hn::BitCast(kBytes, first)), hn::ShiftLeft<8>(hn::BitCast(kSigned, second)));
}
template <class Vector>
HWY_INLINE Lanes zip_high(Vector first, Vector second) {
  return hn::Or(high_bytes(hn::BitCast(kBytes, first)), hn::AndNot(all(0xff), hn::BitCast(kSigned, second)));
}

HWY_INLINE Lanes high_product(Lanes first, Lanes second) {
  return hn::BitCast(kSigned, hn::MulHigh(hn::BitCast(kUnsigned, first), hn::BitCast(kUnsigned, second)));
}

// One bit for each cell of a part, from a mask of its even cells and one of its odd cells.
HWY_INLINE std::uint64_t cell_bits(hn::Mask<LaneTag> even, hn::Mask<LaneTag> odd, std::size_t part) {
  const Lanes both = zip_low(hn::VecFromMask(kSigned, even), hn::VecFromMask(kSigned, odd));
  return to_bits(hn::MaskFromVec(hn::BitCast(kBytes, both)), part);
}

// A 16-bit number for each of 64 cells.
struct Words {
  HWY_INLINE Words() = default;  // as for Block
  HWY_INLINE Words(const Block& low_part, const Block& high_part) : low(low_part), high(high_part) {}

  Block low;
  Block high;

  [[nodiscard]] HWY_INLINE Lanes lanes(std::size_t part, bool odd) const {
    return odd ? zip_high(low.parts[part], high.parts[part]) : zip_low(low.parts[part], high.parts[part]);
  }
  HWY_INLINE void set(std::size_t part, Lanes even, Lanes odd) {
    low.parts[part] = hn::BitCast(kBytes, zip_low(even, odd));
    high.parts[part] = hn::BitCast(kBytes, zip_high(even, odd));
  }
};

// The even or the odd cells of a part.
struct Side {
  Lanes heat;
  Lanes felt;
  Lanes conductivity;
  Lanes capacity;
  Lanes lightness;
};

// Returns the pairs between which some roll of the dice would have passed heat.
HWY_INLINE hn::Mask<LaneTag> exchange(Side& first, Side& second, Lanes dither) {
  const Lanes zero = hn::Zero(kSigned);
  const Lanes difference = hn::Sub(first.felt, second.felt);
  const Lanes gap = hn::Abs(difference);
  const Lanes heavier = hn::Min(first.lightness, second.lightness);
  const Lanes pace =
      hn::Mul(hn::Min(first.conductivity, second.conductivity), hn::Max(first.lightness, second.lightness));
  const auto with_air = hn::Eq(heavier, zero);
  const auto simple = hn::Or(with_air, hn::Eq(first.capacity, second.capacity));
  const Lanes scaled = hn::Mul(pace, hn::IfThenElse(with_air, all(kAirLossRate), all(kConductionRate)));
  const Lanes rate = hn::IfThenElse(simple, scaled, high_product(scaled, hn::ShiftLeft<8>(heavier)));

  const Lanes first_change = hn::IfThenElse(simple, hn::Min(first.capacity, all(1)), second.capacity);
  const Lanes second_change = hn::IfThenElse(simple, hn::Min(second.capacity, all(1)), first.capacity);
  const Lanes closing = hn::Add(first_change, second_change);
  // The sum carries if the fraction is more than the dither leaves room for. A true mask is -1.
  const auto carries = hn::Gt(hn::Xor(hn::Mul(gap, rate), all(0x8000)), hn::Xor(dither, all(0x7fff)));
  Lanes portions = hn::Sub(high_product(gap, rate), hn::VecFromMask(kSigned, carries));
  portions = hn::Add(portions, hn::VecFromMask(kSigned, hn::Gt(hn::Mul(portions, closing), gap)));
  portions = hn::IfThenElse(hn::Lt(difference, zero), hn::Neg(portions), portions);
  first.heat = hn::Sub(first.heat, hn::Mul(portions, first_change));
  second.heat = hn::Add(second.heat, hn::Mul(portions, second_change));
  return hn::AndNot(hn::Or(hn::Gt(closing, gap), hn::Eq(pace, zero)), hn::Eq(zero, zero));
}

// Sixty-four cells of a row.
class Strip {
 public:
  HWY_INLINE Strip(const Context& context, const Block& materials, int x, int y)
      : context_(context),
        tables_(context.slots.heat),
        x_(x),
        y_(y),
        low_bytes_(context.tick.grid.row(Grid::kHeatPlane, y) + x),
        high_bytes_(context.tick.grid.row(Grid::kHeatPlane + 1, y) + x),
        heat_{load(low_bytes_), load(high_bytes_)},
        slots_(SlotFinder(context.slots)(materials)),
        plain_from_(slots_.in(tables_.plain_from)),
        plain_to_(slots_.in(tables_.plain_to)) {}

  // Whether each cell is well within its thresholds, and gives off nothing. Most strips are, which spares them most
  // of the lookups.
  [[nodiscard]] HWY_INLINE bool plain() const {
    const hn::RebindToSigned<ByteTag> bytes;
    auto outside = hn::MaskFromVec(hn::Zero(bytes));
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto high = hn::BitCast(bytes, heat_.high.parts[part]);
      outside = hn::Or(outside, hn::Or(hn::Gt(hn::BitCast(bytes, plain_from_.parts[part]), high),
                                       hn::Gt(high, hn::BitCast(bytes, plain_to_.parts[part]))));
    }
    return to_bits(hn::RebindMask(kBytes, outside), 0) == 0;
  }

  // Whether it has no heat, and can make none.
  [[nodiscard]] HWY_INLINE bool idle(bool is_plain) const {
    return !any_set(heat_.low | heat_.high) && (is_plain || !any_set(slots_.in(tables_.active)));
  }

  // Must come before side().
  HWY_INLINE void prepare(bool is_plain) {
    conductivity_ = slots_.in(tables_.conductivity);
    capacity_ = slots_.in(tables_.capacity);
    lightness_ = slots_.in(tables_.lightness);
    felt_ = heat_;
    if (is_plain) return;
    const Words low = look_up(tables_.low);
    const Words high = look_up(tables_.high);
    for (std::size_t part = 0; part < kParts; ++part) {
      felt_.set(part, clamped(part, false, low, high), clamped(part, true, low, high));
    }
  }

  [[nodiscard]] HWY_INLINE Side side(std::size_t part, bool odd) const {
    const auto widen = [&](const Block& block)
                           HWY_ATTR { return odd ? high_bytes(block.parts[part]) : low_bytes(block.parts[part]); };
    return {heat_.lanes(part, odd), felt_.lanes(part, odd), widen(conductivity_), widen(capacity_), widen(lightness_)};
  }

  HWY_INLINE void put(std::size_t part, const Side& even, const Side& odd) { heat_.set(part, even.heat, odd.heat); }

  // Stores the heat, adds each cell's output and changes states. Returns the cells whose output was not 0.
  HWY_INLINE std::uint64_t finish() const {
    store(heat_.low, low_bytes_);
    store(heat_.high, high_bytes_);
    return plain() ? 0 : finish_in_full(context_, x_, y_);
  }

 private:
  [[nodiscard]] HWY_INLINE Words look_up(const WordTable& table) const {
    return {slots_.in(table.low), slots_.in(table.high)};
  }

  [[nodiscard]] HWY_INLINE Lanes clamped(std::size_t part, bool odd, const Words& low, const Words& high) const {
    return hn::Min(hn::Max(heat_.lanes(part, odd), low.lanes(part, odd)), high.lanes(part, odd));
  }

  static HWY_NOINLINE std::uint64_t finish_in_full(const Context& context, int x, int y) {
    Strip strip(context, load(context.tick.grid.material_row(y) + x), x, y);
    const std::uint64_t given = any_set(strip.slots_.in(strip.tables_.active)) ? strip.give_off_heat() : 0;
    std::uint64_t due = strip.past_latent_heat();
    for (; due != 0; due &= due - 1) {
      const int at = x + std::countr_zero(due);
      context.reports.stir(at, y, {at, y, at + 1, y + 1});
      change_state(context.tick, at, y);
    }
    return given;
  }

  HWY_INLINE std::uint64_t give_off_heat() {
    const Words outputs = look_up(tables_.output);
    const Words limits = look_up(tables_.output_limit);
    const Words low = look_up(tables_.low);
    const Words high = look_up(tables_.high);
    const Lanes zero = hn::Zero(kSigned);
    std::uint64_t given = 0;
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto gain = [&](bool odd) HWY_ATTR {
        const Lanes output = outputs.lanes(part, odd);
        const Lanes short_by = hn::Sub(limits.lanes(part, odd), clamped(part, odd, low, high));
        return hn::Min(hn::Max(short_by, hn::Min(output, zero)), hn::Max(output, zero));
      };
      const Lanes even = gain(false);
      const Lanes odd = gain(true);
      heat_.set(part, hn::Add(heat_.lanes(part, false), even), hn::Add(heat_.lanes(part, true), odd));
      given |= cell_bits(hn::Ne(even, zero), hn::Ne(odd, zero), part);
    }
    store(heat_.low, low_bytes_);
    store(heat_.high, high_bytes_);
    return given;
  }

  [[nodiscard]] HWY_INLINE std::uint64_t past_latent_heat() const {
    const Words lowest = look_up(tables_.lowest);
    const Words highest = look_up(tables_.highest);
    std::uint64_t due = 0;
    for (std::size_t part = 0; part < kParts; ++part) {
      const auto past = [&](bool odd)
                            HWY_ATTR { return hn::Ne(heat_.lanes(part, odd), clamped(part, odd, lowest, highest)); };
      due |= cell_bits(past(false), past(true), part);
    }
    return due;
  }

  const Context& context_;
  const HeatTables& tables_;
  int x_;
  int y_;
  std::uint8_t* low_bytes_;
  std::uint8_t* high_bytes_;
  Words heat_;
  Slots slots_;
  Block plain_from_;
  Block plain_to_;
  Words felt_;
  Block conductivity_;
  Block capacity_;
  Block lightness_;
};

// For the even cells of the part that starts at x.
HWY_INLINE Lanes dithers(const RowDice& dice, int x) {
  return hn::Add(hn::Mul(hn::Iota(kSigned, 0), all(2 * kDitherStep)), all(heat_dither(dice, x)));
}

// Both cells of each of those lanes.
HWY_INLINE std::uint64_t pair_bits(hn::Mask<LaneTag> lanes, std::size_t part) {
  return to_bits(hn::MaskFromVec(hn::BitCast(kBytes, hn::VecFromMask(kSigned, lanes))), part);
}

// These two return the columns, counted from x, in which heat has changed or might have.
HWY_INLINE std::uint64_t conduct_along(const Context& context, const RowDice& dice, int x, int y) {
  const Block materials = load(context.tick.grid.material_row(y) + x);
  if (!any_set(materials)) return 0;
  Strip strip(context, materials, x, y);
  const bool plain = strip.plain();
  if (strip.idle(plain)) return 0;
  strip.prepare(plain);
  std::uint64_t restless = 0;
  for (std::size_t part = 0; part < kParts; ++part) {
    Side even = strip.side(part, false);
    Side odd = strip.side(part, true);
    restless |= pair_bits(exchange(even, odd, dithers(dice, x + static_cast<int>(part * kLanes))), part);
    strip.put(part, even, odd);
  }
  return restless | strip.finish();
}

HWY_INLINE std::uint64_t conduct_down(const Context& context, const RowDice& dice, int x, int y) {
  const Block upper_materials = load(context.tick.grid.material_row(y) + x);
  const Block lower_materials = load(context.tick.grid.material_row(y + 1) + x);
  if (!any_set(upper_materials | lower_materials)) return 0;
  Strip upper(context, upper_materials, x, y);
  Strip lower(context, lower_materials, x, y + 1);
  const bool upper_plain = upper.plain();
  const bool lower_plain = lower.plain();
  if (upper.idle(upper_plain) && lower.idle(lower_plain)) return 0;
  upper.prepare(upper_plain);
  lower.prepare(lower_plain);
  std::uint64_t restless = 0;
  for (std::size_t part = 0; part < kParts; ++part) {
    const Lanes dither = dithers(dice, x + static_cast<int>(part * kLanes));
    Side upper_even = upper.side(part, false);
    Side lower_even = lower.side(part, false);
    const auto even = exchange(upper_even, lower_even, dither);
    Side upper_odd = upper.side(part, true);
    Side lower_odd = lower.side(part, true);
    const auto odd = exchange(upper_odd, lower_odd, hn::Add(dither, all(kDitherStep)));
    upper.put(part, upper_even, upper_odd);
    lower.put(part, lower_even, lower_odd);
    restless |= pair_bits(hn::Or(even, odd), part);
  }
  return restless | upper.finish() | lower.finish();
}

// Reports the strips of a chunk row, those side by side at once. `first` has the rows, and the left of column 0.
inline void keep_warm(const Context& context, const std::vector<int>& columns,
                      const std::vector<std::uint64_t>& restless, const Rectangle& first) {
  Rectangle run = first;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (restless[index] == 0) continue;
    const int x = first.left + columns[index] * kChunkWidth;
    const int left = x + std::countr_zero(restless[index]);
    if (run.empty() || left >= run.right + kChunkWidth) {
      if (!run.empty()) context.activity.keep_warm(run);
      run.left = left;
    }
    run.right = x + 64 - std::countl_zero(restless[index]);
  }
  if (!run.empty()) context.activity.keep_warm(run);
}

HWY_INLINE void prefetch_strip(const Grid& grid, int x, int y) {
  for (const int plane : {0, Grid::kHeatPlane, Grid::kHeatPlane + 1}) {
    hwy::Prefetch(grid.row(plane, std::min(y, grid.height())) + x);
  }
}

// With odd pairs, a chunk's share of the cells is shifted one to the left or up. The last cell of a row or a column,
// which pairs with the border, may then need a strip of its own.
inline void conduct(const Context& context, const ChunkSet& awake, Band band) {
  const Grid& grid = context.tick.grid;
  const Pairing pairing = pairing_of(context.tick.dice);
  const int height = pairing.vertical ? 2 : 1;
  std::vector<int> columns;
  std::vector<std::uint64_t> restless;
  for (int row = band.top / kChunkHeight; row * kChunkHeight < band.bottom; ++row) {
    awake.list(row, columns);
    if (columns.empty()) continue;
    const int left = pairing.vertical ? 0 : -pairing.parity;
    if (left < 0 && (columns.back() + 1) * kChunkWidth == grid.width()) columns.push_back(columns.back() + 1);
    const int top = row * kChunkHeight - (pairing.vertical ? pairing.parity : 0);
    const int bottom = row + 1 == awake.rows() ? grid.height() : top + kChunkHeight;

    restless.assign(columns.size(), 0);
    for (int y = top; y < bottom; y += height) {
      const RowDice dice = context.tick.dice.row(Purpose::kConduct, y);
      for (std::size_t index = 0; index < columns.size(); ++index) {
        const int x = left + columns[index] * kChunkWidth;
        for (int down = 0; down < height; ++down) prefetch_strip(grid, x - left, y + kRowsAhead + down);
        restless[index] |= pairing.vertical ? conduct_down(context, dice, x, y) : conduct_along(context, dice, x, y);
      }
    }
    keep_warm(context, columns, restless, {left, top, left, bottom});
  }
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
