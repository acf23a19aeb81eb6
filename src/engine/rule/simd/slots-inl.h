// Looks up 64 cells at a time in SlotTables.
#if defined(TALUS_SLOTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_SLOTS_INL
#undef TALUS_SLOTS_INL
#else
#define TALUS_SLOTS_INL
#endif

#include <algorithm>

#include "engine/rule/simd/block-inl.h"
#include "engine/rule/simd/slot_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

// The slots of 64 cells.
struct Slots {
  Block slots;
  int count;

  [[nodiscard]] HWY_INLINE Block in(const ByteTable& table) const { return Lookup(table, count)(slots); }
};

// It copies what it needs of the tables, as any store to the grid could otherwise have changed that.
class SlotFinder {
 public:
  HWY_INLINE explicit SlotFinder(const SlotTables& tables)
      : shifts_(tables.shifted ? tables.shifts.data() : nullptr), count_(tables.count) {}

  HWY_INLINE Slots operator()(Block ids) const {
    if (shifts_ != nullptr) {
      const Bytes shifts = hn::LoadDup128(kBytes, shifts_);
      for (Bytes& part : ids.parts) part = hn::Add(part, shuffle(shifts, hn::ShiftRight<4>(part)));
    }
    return {ids, count_};
  }
  HWY_INLINE Slots operator()(const MaterialId* cells) const { return (*this)(load(cells)); }

 private:
  const std::uint8_t* shifts_;
  int count_;
};

// An OddsTable for one row's dice.
class RowOdds {
 public:
  HWY_INLINE void set(const OddsTable& odds, int count, const RowDice& dice) {
    const hn::RebindToSigned<ByteTag> signed_bytes;
    const auto dither = hn::Set(signed_bytes, static_cast<std::int8_t>(dice.dither()));
    for (int slot = 0; slot < Lookup::entries_read(count); slot += kLanes) {
      const auto slack = hn::BitCast(signed_bytes, hn::LoadU(kBytes, odds.slack.data() + slot));
      const Bytes less = hn::IfThenElseZero(hn::RebindMask(kBytes, hn::Gt(dither, slack)), hn::Set(kBytes, 1));
      hn::StoreU(hn::SaturatedSub(hn::LoadU(kBytes, odds.bound.data() + slot), less), kBytes, bounds_.data() + slot);
    }
  }

  // The cells whose RowDice::percent is below their chance, given their dice_bytes().
  [[nodiscard]] HWY_INLINE std::uint64_t met(const Slots& cells, Block bytes) const {
    for (Bytes& part : bytes.parts) part = hn::Min(part, hn::Set(kBytes, 254));
    return ~equal(minus(cells.in(bounds_), bytes), 0);
  }

 private:
  alignas(64) ByteTable bounds_;
};

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
