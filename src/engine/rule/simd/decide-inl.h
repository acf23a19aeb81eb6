// The decisions of reference/move.cpp as logic on bit planes, several hundred cells at a time.
#if defined(TALUS_DECIDE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_DECIDE_INL
#undef TALUS_DECIDE_INL
#else
#define TALUS_DECIDE_INL
#endif

#include "engine/rule/simd/block-inl.h"
#include "engine/rule/simd/move_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

using WordTag = hn::CappedTag<std::uint64_t, kGroupWords>;
constexpr WordTag kWords;
constexpr int kVectorWords = static_cast<int>(hn::MaxLanes(kWords));

struct Bits {
  hn::Vec<WordTag> words;
};
HWY_INLINE Bits operator&(Bits first, Bits second) { return {hn::And(first.words, second.words)}; }
HWY_INLINE Bits operator|(Bits first, Bits second) { return {hn::Or(first.words, second.words)}; }
HWY_INLINE Bits operator^(Bits first, Bits second) { return {hn::Xor(first.words, second.words)}; }
HWY_INLINE Bits operator~(Bits bits) { return {hn::Not(bits.words)}; }

// One vector's worth of a row's planes.
template <int kStride>
class PlanCells {
 public:
  static constexpr int kCount = kVectorWords;
  HWY_INLINE static Bits none() { return {hn::Zero(kWords)}; }
  HWY_INLINE static Bits read(const std::uint64_t* words) { return {hn::LoadU(kWords, words)}; }
  HWY_INLINE static void add(std::uint64_t* words, Bits bits) { hn::StoreU((read(words) | bits).words, kWords, words); }

  // `flag` for each word that is not zero.
  HWY_INLINE static Bits flags(Bits bits, std::uint64_t flag) {
    return {hn::IfThenZeroElse(hn::Eq(bits.words, hn::Zero(kWords)), hn::Set(kWords, flag))};
  }

  HWY_INLINE PlanCells(const PlanRow& row, int column)
      : words_(row.words + column), stride_(row.stride_if<kStride>()) {}

  HWY_INLINE Bits operator[](Plane plane) const { return {hn::Load(kWords, words_ + plane * stride_)}; }
  HWY_INLINE void set(Plane plane, Bits bits) const { hn::Store(bits.words, kWords, words_ + plane * stride_); }
  [[nodiscard]] HWY_INLINE const std::uint64_t* words(Plane plane) const { return words_ + plane * stride_; }

 private:
  std::uint64_t* words_;
  std::ptrdiff_t stride_;
};

// One word of them.
template <>
class PlanCells<kTinyStride> {
 public:
  static constexpr int kCount = 1;
  HWY_INLINE static std::uint64_t none() { return 0; }
  HWY_INLINE static std::uint64_t read(const std::uint64_t* words) { return *words; }
  HWY_INLINE static void add(std::uint64_t* words, std::uint64_t bits) { *words |= bits; }
  HWY_INLINE static std::uint64_t flags(std::uint64_t bits, std::uint64_t flag) { return bits != 0 ? flag : 0; }

  HWY_INLINE PlanCells(const PlanRow& row, int column) : words_(row.words + column) {}

  HWY_INLINE std::uint64_t operator[](Plane plane) const { return *words(plane); }
  HWY_INLINE void set(Plane plane, std::uint64_t bits) const { words_[plane * kTinyStride] = bits; }
  [[nodiscard]] HWY_INLINE const std::uint64_t* words(Plane plane) const { return words_ + plane * kTinyStride; }

 private:
  std::uint64_t* words_;
};

// For each cell, the bit of the cell kAcross to its right.
template <int kAcross>
HWY_INLINE std::uint64_t beside(const PlanCells<kTinyStride>& cells, Plane plane) {
  const std::uint64_t* words = cells.words(plane);
  if constexpr (kAcross > 0) {
    return words[0] >> kAcross | words[1] << (64 - kAcross);
  } else {
    return words[0] << -kAcross | words[-1] >> (64 + kAcross);
  }
}
template <int kAcross, int kStride>
HWY_INLINE Bits beside(const PlanCells<kStride>& cells, Plane plane) {
  const std::uint64_t* words = cells.words(plane);
  const auto own = hn::Load(kWords, words);
  if constexpr (kAcross > 0) {
    return {hn::Or(hn::ShiftRight<kAcross>(own), hn::ShiftLeft<64 - kAcross>(hn::LoadU(kWords, words + 1)))};
  } else {
    return {hn::Or(hn::ShiftLeft<-kAcross>(own), hn::ShiftRight<64 + kAcross>(hn::LoadU(kWords, words - 1)))};
  }
}

template <typename Cells>
HWY_INLINE auto loose(const Cells& cells, Plane falls) {
  return cells[falls] & cells[kWasAirborne];
}

// Where the cells of a row give no footing to those that rise against them.
template <typename Cells>
HWY_INLINE auto no_ceiling(const Cells& above) {
  return above[kIsAir] | loose(above, kCanRise);
}

// What some material of the world can do. Without it, its planes are all zero, and need not be read.
struct Abilities {
  bool rise;
  bool stick;
};

// What can be said of two rows before anything has moved. The upper row has just been classified.
template <typename Cells>
HWY_INLINE void compare_rows(const PlanRow& upper_row, const PlanRow& lower_row, const PlanRow& next_row,
                             Abilities any) {
  for (const int column : upper_row.vectors) {
    const Cells upper(upper_row, column);
    const Cells lower(lower_row, column);
    const auto falling = loose(upper, kCanDrop);
    const auto presses_down = upper[kCanDrop] & upper[kDenser] & lower[kIsFluid];
    auto presses = presses_down;
    auto swept = Cells::none();
    if (any.rise) {
      const Cells next(next_row, column);
      const auto presses_up = lower[kCanRise] & upper[kLighter] & upper[kIsFluid];
      presses = presses | presses_up;
      swept = lower[kCanRise] & presses_down & falling & (next[kIsAir] | loose(next, kCanDrop));
      lower.set(kSwept, swept);
      lower.set(kFlyingUp, presses_up | (loose(lower, kCanRise) & no_ceiling(upper)));
      for (const Plane plane : {kSwept, kFlyingUp}) upper.set(plane, Cells::none());
    }
    lower.set(kSpokenFor, lower[kIsAir] & falling);
    upper.set(kColumnSwaps, presses & ~swept);
    upper.set(kRestless, presses);
    upper.set(kFlyingDown, presses_down | (falling & (lower[kIsAir] | loose(lower, kCanDrop) | swept)));
    upper.set(kRestingGrain, upper[kCanDrop] & ~(upper[kIsFluid] | falling));
    upper.set(kVacant, upper[kIsAir]);
    if (any.stick) upper.set(kThick, upper[kStuck] & upper[kIsFluid]);
    upper.set(kWillNotRise, any.stick ? upper[kThick] | falling : falling);
    // The row above fills these in, like the two for gases, unless it is asleep.
    for (const Plane plane : {kMoved, kSpokenFor}) upper.set(plane, Cells::none());
  }
}

// The upper cells that would swap with the lower cell kSide across, and can because neither has moved.
template <int kSide, typename Cells>
HWY_INLINE auto diagonal_swaps(const Cells& upper, const Cells& lower, Abilities any) {
  const auto leaning = [](auto leans_right, int side) HWY_ATTR { return side > 0 ? leans_right : ~leans_right; };
  const auto gap = beside<kSide>(upper, kIsSoft) | lower[kIsSoft];

  const auto sinks = upper[towards(kDenser, kSide)] & beside<kSide>(lower, kIsFluid);
  const auto leans = leaning(upper[kLeans], kSide);
  auto cascades = sinks & upper[kCanSlide] & ~upper[kFlyingDown] & gap;
  auto swaps = cascades & (leans | upper[kScatters]);
  if (any.stick) swaps = swaps & ~upper[kStuck];
  swaps = swaps | (sinks & upper[kFlyingDown] & leans & upper[kScatters] & ~beside<kSide>(upper, kColumnSwaps));
  if (any.rise) {
    const auto rises = upper[towards(kLighter, kSide)] & upper[kIsFluid];
    const auto leans_back = leaning(beside<kSide>(lower, kLeans), -kSide);
    const auto scatters = beside<kSide>(lower, kScatters);
    const auto flying = beside<kSide>(lower, kFlyingUp);
    const auto climbs = rises & beside<kSide>(lower, kCanClimb) & ~flying & gap;
    swaps = swaps | (climbs & (leans_back | scatters) & ~beside<kSide>(lower, kStuck)) |
            (rises & flying & leans_back & scatters & ~upper[kColumnSwaps]);
    cascades = cascades | climbs;
  }
  upper.set(kRestless, upper[kRestless] | cascades);
  if (any.stick) swaps = swaps & ~upper[kThick];
  return swaps & ~(upper[kMoved] | upper[kSpokenFor]) &
         ~(beside<kSide>(lower, kMoved) | beside<kSide>(lower, kWillNotRise));
}

// Swaps towards kSide, then towards the other side, then straight.
template <int kSide, typename Cells>
void swap_rows(const PlanRow& upper_row, const PlanRow& lower_row, Abilities any) {
  constexpr Plane kFirst = towards(kSwapped, kSide);
  constexpr Plane kSecond = towards(kSwapped, -kSide);
  for (const int column : upper_row.vectors) {
    const Cells upper(upper_row, column);
    upper.set(kFirst, diagonal_swaps<kSide>(upper, Cells(lower_row, column), any));
  }
  for (const int column : upper_row.vectors) {
    const Cells upper(upper_row, column);
    const auto taken = upper[kFirst] | beside<-2 * kSide>(upper, kFirst);
    upper.set(kSecond, diagonal_swaps<-kSide>(upper, Cells(lower_row, column), any) & ~taken);
  }
  for (const int column : upper_row.vectors) {
    const Cells upper(upper_row, column);
    const Cells lower(lower_row, column);
    const auto first = upper[kFirst];
    const auto second = upper[kSecond];
    const auto first_below = beside<-kSide>(upper, kFirst);
    const auto second_below = beside<kSide>(upper, kSecond);
    const auto upper_moved = upper[kMoved] | first | second;
    const auto lower_moved = lower[kMoved] | first_below | second_below;
    auto straight = upper[kColumnSwaps] & upper[kSinkRoll] &
                    ~(lower[kIsAir] | upper[kSpokenFor] | upper_moved | lower_moved | lower[kWillNotRise]);
    if (any.stick) straight = straight & ~upper[kThick];
    upper.set(kSwapped, straight);
    upper.set(kMoved, upper_moved | straight);
    lower.set(kMoved, lower_moved | straight);

    upper.set(kVacant, (upper[kVacant] & ~(first | second | straight)) | (first & beside<kSide>(lower, kIsAir)) |
                           (second & beside<-kSide>(lower, kIsAir)));
    auto lower_vacant = lower[kVacant] & ~(first_below | second_below);
    if (any.rise) {
      lower_vacant = lower_vacant | (straight & upper[kIsAir]) | (first_below & beside<-kSide>(upper, kIsAir)) |
                     (second_below & beside<kSide>(upper, kIsAir));
    }
    lower.set(kVacant, lower_vacant);
  }
}

// Falling and landing, once the row's swaps are known and the row below is settled.
template <typename Cells>
HWY_INLINE void settle_row(const PlanRow& above_row, const PlanRow& row, const PlanRow& below_row,
                           const std::uint64_t* partings, Abilities any) {
  for (const int column : row.vectors) {
    const Cells cells(row, column);
    const Cells below(below_row, column);
    const auto joined = ~Cells::read(partings + column);
    const auto catches =
        ~cells[kIsFluid] & cells[kScatters] & (beside<-1>(cells, kRestingGrain) | beside<1>(cells, kRestingGrain));
    const auto unmoved = ~cells[kMoved];
    const auto drops = any.rise ? cells[kCanDrop] | cells[kSwept] : cells[kCanDrop];
    const auto fell = drops & unmoved & (below[kVacant] | (below[kFell] & joined & ~catches));

    const auto airborne = cells[kWasAirborne];
    const auto landed = loose(cells, kCanDrop) & unmoved & ~fell & (~cells[kFlyingDown] | (below[kLanded] & joined));
    const Cells above(above_row, column);
    const auto lodged = any.rise ? cells[kCanRise] & ~(no_ceiling(above) | loose(above, kCanDrop)) : Cells::none();
    const auto adrift = cells[kMoved] | (airborne & ~(landed | lodged | cells[kIsHeld]));
    const auto lifted = (cells[kSwapped] & below[kCanDrop]) | (cells[kSwappedLeft] & beside<-1>(below, kCanDrop)) |
                        (cells[kSwappedRight] & beside<1>(below, kCanDrop));
    const auto now_airborne = (adrift | cells[kIsHeld]) & ~lifted;
    const auto rewritten = cells[kMoved] | fell | cells[kWasChanged] | (now_airborne ^ airborne);
    cells.set(kFell, fell);
    cells.set(kLanded, landed);
    cells.set(kNowAirborne, now_airborne);
    cells.set(kRewritten, rewritten);
    cells.set(kRestless, cells[kRestless] | adrift);
  }
}

// Adds what comes from the row above, once that is settled too, and notes what has stirred. What falls in takes the
// place of all else.
template <typename Cells>
HWY_INLINE void plan_arrivals(MoveScratch& scratch, int y) {
  const PlanRow& row = scratch.row(y);
  const PlanRow& above_row = scratch.row(y - 1);
  for (const int column : row.vectors) {
    const Cells cells(row, column);
    const Cells above(above_row, column);
    const auto fallen = above[kFell];
    const auto from_left = beside<-1>(above, kSwappedRight);
    const auto from_right = beside<1>(above, kSwappedLeft);
    cells.set(kFromSide, (cells[kSwappedLeft] | cells[kSwappedRight] | from_left | from_right) & ~fallen);
    cells.set(kFromAbove, fallen | above[kSwapped] | from_left | from_right | cells[kFell]);
    cells.set(kFromRight, (cells[kSwappedRight] | from_right | cells[kSwapped] | cells[kFell]) & ~fallen);
    cells.set(kNowAirborne, cells[kNowAirborne] | fallen);
    const auto rewritten = cells[kRewritten] | fallen;
    const auto stirred = rewritten | cells[kRestless];
    cells.set(kRewritten, rewritten);
    Cells::add(scratch.stirred_columns.data() + column, stirred);
    Cells::add(scratch.stirred_rows.data() + column, Cells::flags(stirred, 1U << y % kChunkHeight));
  }
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
