// The first step of the move for each row: its cells, their densities and their rolls become bit planes.
#if defined(TALUS_CLASSIFY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_CLASSIFY_INL
#undef TALUS_CLASSIFY_INL
#else
#define TALUS_CLASSIFY_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "engine/rule/simd/decide-inl.h"
#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/simd/slots-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

// A row is classified once the row below it is. Only the words where it can matter are weighed, and then rolled for,
// which leaves out most of a heap, a pool or the sky. Each step is a short loop of its own, so that what it needs stays
// in registers, and lists the words for the next without a branch.
template <int kStride>
class Classifier {
 public:
  Classifier(const Context& context, const Halo& halo, MoveScratch& scratch, Abilities any)
      : context_(context),
        halo_(halo),
        scratch_(scratch),
        tables_(context.slots),
        varied_(any.rise || any.stick || context.tables.any_inertia || (context.tables.any_traits & kAnchors) != 0) {}

  HWY_INLINE void classify(int y) {
    PlanRow& plan = scratch_.row(y);
    const Planes words{plan.words, scratch_.row(y + 1).words, plan.stride};
    const RowView row = halo_.row(context_.tick.grid, y);
    const Columns weighed = varied_ ? sort_out<true>(y, words, row) : sort_out<false>(y, words, row);
    plan.may_swap = !weighed.empty() && weigh(y, words, row.material, weighed);
    if (const Columns rolled = find_unsteady(plan, words); !rolled.empty()) roll(y, words, row, rolled);
  }

 private:
  using Columns = std::span<const int>;

  // The planes of a row, and of the one below it.
  struct Planes {
    std::uint64_t* own;
    const std::uint64_t* below;
    std::ptrdiff_t stride;

    [[nodiscard]] HWY_INLINE Planes at(int column) const { return {own + column, below + column, stride}; }
    HWY_INLINE std::uint64_t& operator[](Plane plane) const { return own[offset(plane)]; }
    [[nodiscard]] HWY_INLINE std::uint64_t under(Plane plane) const { return below[offset(plane)]; }
    [[nodiscard]] HWY_INLINE std::uint64_t under_or_beside(Plane plane) const {
      const std::uint64_t* word = below + offset(plane);
      return word[0] | word[0] << 1 | word[0] >> 1 | word[-1] >> 63 | word[1] << 63;
    }
    [[nodiscard]] HWY_INLINE std::ptrdiff_t offset(Plane plane) const {
      return plane * (kStride != 0 ? kStride : stride);
    }
  };

  // Returns the words in which a cell lies over a fluid or a riser. kVaried is false if all that moves just falls.
  template <bool kVaried>
  HWY_NOINLINE Columns sort_out(int y, const Planes row_words, const RowView row) {
    const SlotFinder slots_of(tables_);
    const ByteTable& ways_table = tables_.ways;
    const RowView coming = halo_.row(context_.tick.grid, std::max(y - 2, halo_.band().top - 1));
    const std::uint8_t* const grain_row = row[kGrainPlane];
    const std::uint8_t* const coming_grains = coming[kGrainPlane];
    const std::uint8_t* const life_row = row[kLifePlane];
    int* listed = list_.data();
    for (const int column : scratch_.row(y).columns) {
      const std::ptrdiff_t x = column * kChunkWidth;
      const Planes words = row_words.at(column);
      // The processor does not foresee a sweep upwards.
      hwy::Prefetch(life_row + x);
      hwy::Prefetch(coming.material + x);
      hwy::Prefetch(coming_grains + x);
      const Block materials = load(row.material + x);
      const Block grains = load(grain_row + x);
      const Block ways = slots_of(materials).in(ways_table);
      words[kIsAir] = equal(materials, kAir);
      words[kWasAirborne] = having(grains, kAirborne);
      words[kWasChanged] = having(grains, kChanged);
      const std::uint64_t fluid = words[kIsFluid] = having(ways, kWayFluid);
      const std::uint64_t moving = kVaried ? having(ways, kWayInertia) & words[kWasAirborne] : 0;
      const std::uint64_t drops = words[kCanDrop] = having(ways, kWayDrop) & ~moving;
      const std::uint64_t slides = words[kCanSlide] = having(ways, kWaySlide) & ~moving;
      std::uint64_t weighed = (drops | slides) & words.under_or_beside(kIsFluid);
      if constexpr (kVaried) {
        const std::uint64_t rises = words[kCanRise] = having(ways, kWayRise);
        const std::uint64_t climbs = words[kCanClimb] = having(ways, kWayClimb);
        words[kIsSoft] = fluid | drops | rises;
        words[kIsHeld] = moving;
        words[kIsBuoyant] = rises | climbs;
        words[kStuck] = 0;
        weighed |= words[kPressed] = fluid & words.under_or_beside(kIsBuoyant);
        if (any_set(ways & splat(kWayAnchor | kWayStick))) hold(y, column);
      } else {
        words[kIsSoft] = fluid | drops;
      }
      words[kWeighed] = weighed;
      words[kUnsteady] = 0;
      *listed = column;
      listed += weighed != 0 ? 1 : 0;
    }
    return {list_.data(), listed};
  }

  // Keeps the signed densities of 64 cells and of their two neighbours, and returns the first.
  static HWY_INLINE Block keep_densities(const SlotTables& tables, const SlotFinder& slots_of,
                                         const MaterialId* materials, std::uint8_t* densities) {
    const Block density = slots_of(materials).in(tables.signed_density);
    store(density, densities);
    densities[-1] = tables.signed_density_by_id[materials[-1]];
    densities[kChunkWidth] = tables.signed_density_by_id[materials[kChunkWidth]];
    return density;
  }

  // Marks the cells that may swap with the row below as unsteady, and returns whether there are any.
  HWY_NOINLINE bool weigh(int y, const Planes row_words, const MaterialId* row, Columns columns) {
    const SlotTables& tables = tables_;
    const SlotFinder slots_of(tables);
    const MaterialId* const below = halo_.row(context_.tick.grid, y + 1).material;
    std::uint8_t* const densities = scratch_.densities(y);
    std::uint8_t* const densities_below = scratch_.densities(y + 1);
    std::uint64_t swappers = 0;
    for (const int column : columns) {
      const std::ptrdiff_t x = column * kChunkWidth;
      const Planes words = row_words.at(column);
      if (words.under(kWeighed) == 0) keep_densities(tables, slots_of, below + x, densities_below + x);
      const Block density = keep_densities(tables, slots_of, row + x, densities + x);
      const Block under = load(densities_below + x);
      const Block under_left = load(densities_below + x - 1);
      const Block under_right = load(densities_below + x + 1);
      std::uint64_t denser = words[kDenser] = greater_signed(density, under);
      denser |= words[kDenserLeft] = greater_signed(density, under_left);
      denser |= words[kDenserRight] = greater_signed(density, under_right);
      const std::uint64_t pressed = words[kPressed];
      swappers |= words[kUnsteady] = (words[kWeighed] & denser) | pressed;
      if (pressed == 0) continue;
      words[kLighter] = greater_signed(under, density);
      words[kLighterLeft] = greater_signed(under_left, density);
      words[kLighterRight] = greater_signed(under_right, density);
    }
    return swappers != 0;
  }

  // Returns the words to roll for. Of the cells that only follow another down, just a grain needs that, to catch on
  // others.
  HWY_INLINE Columns find_unsteady(const PlanRow& plan, const Planes row_words) {
    int* listed = list_.data();
    for (const int column : plan.columns) {
      const Planes words = row_words.at(column);
      const std::uint64_t swaps = words[kUnsteady] | words[kIsBuoyant];
      const std::uint64_t follows = words[kCanDrop] & words.under(kUnsteady);
      words[kUnsteady] = swaps | follows;
      *listed = column;
      listed += (swaps | (follows & ~words[kIsFluid])) != 0 ? 1 : 0;
    }
    return {list_.data(), listed};
  }

  HWY_NOINLINE void roll(int y, const Planes row_words, const RowView row, Columns columns) const {
    const SlotFinder slots_of(tables_);
    const RowDice scatter_dice = context_.tick.dice.row(Purpose::kScatter, y);
    const RowDice coin_dice = context_.tick.dice.row(Purpose::kCoins, y);
    RowOdds scatter;
    scatter.set(tables_.scatter, tables_.count, scatter_dice);
    const PlaneSet carried = context_.tables.planes & kTravellingPlanes & ~kRequiredPlanes;
    for (const int column : columns) {
      const int x = column * kChunkWidth;
      // These words are the ones that will move, a few rows from now.
      for (PlaneSet left = carried; left != 0; left &= left - 1) hwy::Prefetch(row[std::countr_zero(left)] + x);
      const Planes words = row_words.at(column);
      const Block coins = dice_bytes(coin_dice, x);
      words[kScatters] = scatter.met(slots_of(row.material + x), dice_bytes(scatter_dice, x));
      words[kLeans] = having(coins, kLeansRight);
      words[kSinkRoll] = having_any(coins, kSinkCoins);
    }
  }

  // For a word with cells that may stick, or hang from an anchor.
  HWY_NOINLINE void hold(int y, int column) const {
    const PlanRow& plan = scratch_.row(y);
    const MaterialTable& of = context_.tick.materials;
    const std::uint8_t* above = halo_.row(context_.tick.grid, y - 1).material + column * kChunkWidth;
    const std::uint8_t* row = halo_.row(context_.tick.grid, y).material + column * kChunkWidth;
    const std::uint8_t* below = halo_.row(context_.tick.grid, y + 1).material + column * kChunkWidth;
    const Slots slots = SlotFinder(tables_)(row);
    const Block ways = slots.in(tables_.ways);
    if (having(ways, kWayStick) != 0) {
      const RowDice dice = context_.tick.dice.row(Purpose::kScatter, y);
      RowOdds odds;
      odds.set(tables_.stickiness, tables_.count, dice);
      plan[kStuck][column] = odds.met(slots, dice_bytes(dice, column * kChunkWidth));
    }

    std::uint64_t held = 0;
    for (std::uint64_t anchoring = having(ways, kWayAnchor); anchoring != 0; anchoring &= anchoring - 1) {
      const int x = std::countr_zero(anchoring);
      const std::uint32_t around = of[above[x]].tags | of[below[x]].tags | of[row[x - 1]].tags | of[row[x + 1]].tags;
      held |= static_cast<std::uint64_t>((of[row[x]].anchor_tag & around) != 0) << x;
    }
    plan[kIsHeld][column] |= held & (plan[kCanDrop][column] | plan[kCanRise][column]);
    for (const Plane way : {kCanDrop, kCanRise, kCanSlide, kCanClimb, kIsBuoyant}) plan[way][column] &= ~held;
  }

  const Context& context_;
  const Halo& halo_;
  MoveScratch& scratch_;
  const SlotTables& tables_;
  bool varied_;
  std::array<int, chunk_columns(kMaxSide) + 1> list_;
};

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
