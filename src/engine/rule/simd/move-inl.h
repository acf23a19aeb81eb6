// The move phase as one sweep up a band. Each row is turned into bit planes, decided, and rewritten a few rows
// later while it is still in the cache.
#if defined(TALUS_MOVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_MOVE_INL
#undef TALUS_MOVE_INL
#else
#define TALUS_MOVE_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "engine/rule/simd/block-inl.h"
#include "engine/rule/simd/decide-inl.h"
#include "engine/rule/simd/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

// A row, its neighbours as they were, and where to save it.
struct Rewriting {
  RowView above;
  RowView own;
  RowView below;
  std::uint8_t* saved;
  std::ptrdiff_t saved_apart;
};

// Where each of a vector's cells gets its new contents from.
struct Arrivals {
  hn::Mask<ByteTag> emptied;
  hn::Mask<ByteTag> below;
  hn::Mask<ByteTag> below_left;
  hn::Mask<ByteTag> below_right;
  hn::Mask<ByteTag> above;
  hn::Mask<ByteTag> above_left;
  hn::Mask<ByteTag> above_right;

  // Saves one plane's bytes of the cells, and returns their new ones. What falls in takes the place of the rest.
  [[nodiscard]] HWY_INLINE Bytes gather(const Rewriting& rows, int plane, std::ptrdiff_t x) const {
    const std::uint8_t* upper = rows.above[plane] + x;
    const std::uint8_t* lower = rows.below[plane] + x;
    Bytes cells = hn::LoadU(kBytes, rows.own[plane] + x);
    hn::StoreU(cells, kBytes, rows.saved + plane * rows.saved_apart + x);
    cells = hn::IfThenZeroElse(emptied, cells);
    cells = hn::IfThenElse(below, hn::LoadU(kBytes, lower), cells);
    cells = hn::IfThenElse(below_left, hn::LoadU(kBytes, lower - 1), cells);
    cells = hn::IfThenElse(below_right, hn::LoadU(kBytes, lower + 1), cells);
    cells = hn::IfThenElse(above_left, hn::LoadU(kBytes, upper - 1), cells);
    cells = hn::IfThenElse(above_right, hn::LoadU(kBytes, upper + 1), cells);
    return hn::IfThenElse(above, hn::LoadU(kBytes, upper), cells);
  }
};

template <int kStride>
class Sweep {
 public:
  Sweep(const Context& context, const ChunkSet& awake, const Halo& halo, MoveScratch& scratch)
      : context_(context),
        grid_(context.tick.grid),
        tables_(context.tables),
        awake_(awake),
        halo_(halo),
        scratch_(scratch),
        any_{(tables_.any_traits & (kRises | kClimbs)) != 0, tables_.any_stickiness} {}

  // Every chunk row from top to bottom has an awake chunk. The rows beyond are asleep, or too far off to matter.
  // So is the empty air at the top, unless something can rise into it.
  void run(int top, int bottom) {
    while (!any_.rise && top < bottom && is_sky(top)) ++top;
    const int first_parity = first_swap_parity(context_.tick.dice);
    const auto within = [&](int y) { return y >= top && y < bottom; };
    for (int y = bottom - 1; y >= top - 4; --y) {
      if (within(y)) {
        classify(y);
        compare_rows<Cells>(scratch_.row(y), scratch_.row(y + 1), scratch_.row(y + 2), any_);
      } else {
        clear(scratch_.row(y));
      }
      // Each step trails the one before by the rows it reads. A pair of the second parity waits for both neighbours.
      if (((y + 1) & 1) == first_parity) {
        if (within(y + 1)) swap(y + 1);
        if (within(y + 2)) swap(y + 2);
      }
      if (within(y + 3)) {
        settle_row<Cells>(scratch_.row(y + 2), scratch_.row(y + 3), scratch_.row(y + 4),
                          context_.partings.row(y + 3, context_.tick.dice.tick()));
      }
      if (within(y + 4) && y + 4 >= halo_.band().top && y + 4 < halo_.band().bottom) {
        (tables_.planes & kCarried) == 0 ? rewrite<0>(y + 4) : rewrite<kCarried>(y + 4);
      }
    }
    if (top % kChunkHeight != 0 && top < bottom) report(top - top % kChunkHeight, columns_of(top / kChunkHeight));
    for (int slot = 0; slot < MoveScratch::kRows; ++slot) clear(scratch_.row(slot));
  }

 private:
  using Cells = PlanCells<kStride>;

  // The optional planes that move with their cells.
  static constexpr PlaneSet kCarried = kTravellingPlanes & ~kRequiredPlanes;

  static void clear(PlanRow& row) {
    for (const int column : row.vectors) {
      const Cells cells(row, column);
      for (int plane = 0; plane < kPlaneCount; ++plane) cells.set(static_cast<Plane>(plane), Cells::none());
    }
    row.columns.clear();
    row.vectors.clear();
    row.chunk_row = -1;
  }

  HWY_INLINE const std::vector<int>& columns_of(int chunk_row) {
    if (std::exchange(listed_row_, chunk_row) != chunk_row) awake_.list(chunk_row, listed_);
    return listed_;
  }

  // Whether the row's awake chunks hold only air that has not changed.
  HWY_INLINE bool is_sky(int y) {
    const RowView row = halo_.row(grid_, y);
    for (const int column : columns_of(y / kChunkHeight)) {
      const int x = column * kChunkWidth;
      if (equal(load(row.material + x) | load(row[kGrainPlane] + x), 0) != ~std::uint64_t{0}) return false;
    }
    return true;
  }

  // Readies a reused row, so that only the words of the chunk row's awake chunks can be other than zero.
  void assign(PlanRow& row, int chunk_row) {
    if (row.chunk_row == chunk_row) return;
    if (row.columns != columns_of(chunk_row)) {
      clear(row);
      row.columns = listed_;
      for (const int column : listed_) {
        const int first = column - column % Cells::kCount;
        if (row.vectors.empty() || row.vectors.back() != first) row.vectors.push_back(first);
      }
    }
    row.chunk_row = chunk_row;
  }

  // Keeps the densities of 64 cells and of their two neighbours, and returns the first. They are made signed.
  HWY_INLINE Block weigh(const Lookup& density_of, const std::uint8_t* materials, std::uint8_t* densities) const {
    constexpr std::uint8_t kSign = 0x80;
    const Block density = density_of(load(materials)) ^ splat(kSign);
    store(density, densities);
    densities[-1] = tables_.density[materials[-1]] ^ kSign;
    densities[kChunkWidth] = tables_.density[materials[kChunkWidth]] ^ kSign;
    return density;
  }

  struct MoveDice {
    HWY_INLINE MoveDice(const Dice& dice, const ByteTables& tables, int y)
        : chance_of(tables.scatter, tables.count),
          scatter(dice.row(Purpose::kScatter, y)),
          coins(dice.row(Purpose::kCoins, y)) {}

    Lookup chance_of;  // that a cell scatters
    RowDice scatter;
    RowDice coins;
    int dither = scatter.dither();
  };

  template <typename Put>
  HWY_INLINE void roll(const MoveDice& dice, const Block& materials, std::uint64_t fluid, int x, const Put& put,
                       bool any_stick) const {
    const Block coins = dice_bytes(dice.coins, x);
    const Block percents = dice_percents(dice.scatter, dice.dither, x);
    put(kScatters, greater_signed(dice.chance_of(materials), percents));
    if (any_stick) {
      const std::uint64_t stuck = greater_signed(Lookup(tables_.stickiness, tables_.count)(materials), percents);
      put(kStuck, stuck);
      put(kThick, stuck & fluid);
    }
    put(kLeans, having(coins, kLeansRight));
    put(kSinkRoll, having_any(coins, kSinkCoins));
  }

  void classify(int y) {
    PlanRow& plan = scratch_.row(y);
    assign(plan, y / kChunkHeight);
    const Lookup traits_of(tables_.traits, tables_.count);
    const Lookup density_of(tables_.density, tables_.count);
    const MoveDice dice(context_.tick.dice, tables_, y);
    std::uint64_t swappers = 0;
    const RowView row = halo_.row(grid_, y);
    const std::uint8_t* below = halo_.row(grid_, y + 1).material;
    const RowView coming = halo_.row(grid_, std::max(y - 2, halo_.band().top - 1));
    const Abilities any = any_;
    const bool any_anchors = (tables_.any_traits & kAnchors) != 0;
    const bool any_inertia = tables_.any_inertia;
    const std::ptrdiff_t stride = plan.stride_if<kStride>();
    const std::uint64_t* const words_below = scratch_.row(y + 1).words;
    std::uint8_t* const densities = scratch_.densities(y);
    std::uint8_t* const densities_below = scratch_.densities(y + 1);

    for (const int column : plan.columns) {
      const int x = column * kChunkWidth;
      std::uint64_t* words = plan.words + column;
      const auto put = [words, stride](Plane plane, std::uint64_t bits) { words[plane * stride] = bits; };
      const auto under_or_beside = [&](Plane plane) {
        const std::uint64_t* lower = words_below + plane * stride + column;
        return lower[-1] >> 63 | lower[0] | lower[1] << 63;
      };
      // The processor does not foresee a sweep upwards.
      hwy::Prefetch(row[kLifePlane] + x);
      hwy::Prefetch(coming.material + x);
      hwy::Prefetch(coming[kGrainPlane] + x);
      const Block materials = load(row.material + x);
      const Block grains = load(row[kGrainPlane] + x);
      const Block traits = traits_of(materials);
      const std::uint64_t air = equal(materials, kAir);
      const std::uint64_t fluid = having(traits, kFluid);
      const std::uint64_t moving =
          any_inertia ? having(Lookup(tables_.inertia, tables_.count)(materials) & grains, kAirborne) : 0;
      const std::uint64_t drops = having(traits, kDrops) & ~moving;
      const std::uint64_t slides = having(traits, kSlides) & ~moving;
      std::uint64_t rises = 0;
      std::uint64_t active = drops | slides | (any.stick ? fluid & ~air : 0);
      std::uint64_t pressed = 0;  // from below
      if (any.rise) {
        rises = having(traits, kRises);
        const std::uint64_t climbs = having(traits, kClimbs);
        put(kCanRise, rises);
        put(kCanClimb, climbs);
        pressed = under_or_beside(kCanRise) | under_or_beside(kCanClimb);
        active |= rises | climbs | pressed;
      }
      put(kIsAir, air);
      put(kIsFluid, fluid);
      put(kIsSoft, fluid | drops | rises);
      put(kCanDrop, drops);
      put(kCanSlide, slides);
      put(kWasAirborne, having(grains, kAirborne));
      put(kWasChanged, having(grains, kChanged));
      put(kWeighed, active);
      if (any_anchors || any_inertia) put(kIsHeld, moving);
      if (active == 0) {
        put(any.stick ? kThick : kUnsteady, 0);
        continue;
      }

      if (words_below[kWeighed * stride + column] == 0) weigh(density_of, below + x, densities_below + x);
      const Block density = weigh(density_of, row.material + x, densities + x);
      const Block under = load(densities_below + x);
      const Block under_left = load(densities_below + x - 1);
      const Block under_right = load(densities_below + x + 1);
      const std::uint64_t denser = greater_signed(density, under);
      const std::uint64_t denser_left = greater_signed(density, under_left);
      const std::uint64_t denser_right = greater_signed(density, under_right);
      put(kDenser, denser);
      put(kDenserLeft, denser_left);
      put(kDenserRight, denser_right);
      if (pressed != 0) {
        put(kLighter, greater_signed(under, density));
        put(kLighterLeft, greater_signed(under_left, density));
        put(kLighterRight, greater_signed(under_right, density));
      }

      // Where nothing rises or sticks, it is easy to tell that no roll can matter, as in most of a heap.
      std::uint64_t sinks = active;
      std::uint64_t follows = 0;
      if (!any.rise && !any.stick) {
        const std::uint64_t* yielding = words_below + kIsFluid * stride + column;
        sinks &= (denser & yielding[0]) | (denser_left & (yielding[0] << 1 | yielding[-1] >> 63)) |
                 (denser_right & (yielding[0] >> 1 | yielding[1] << 63));
        follows = drops & words_below[kUnsteady * stride + column];
        put(kUnsteady, sinks | follows | (drops & words_below[kIsAir * stride + column]));
      }
      swappers |= sinks;
      if ((sinks | follows) != 0) roll(dice, materials, fluid, x, put, any.stick);

      if (any_anchors) {
        if (const std::uint64_t anchoring = having(traits, kAnchors); anchoring != 0) hold(y, column, anchoring);
      }
    }
    plan.may_swap = swappers != 0;
  }

  HWY_NOINLINE void hold(int y, int column, std::uint64_t anchoring) {
    const MaterialTable& of = context_.tick.materials;
    const std::uint8_t* above = halo_.row(grid_, y - 1).material + column * kChunkWidth;
    const std::uint8_t* row = halo_.row(grid_, y).material + column * kChunkWidth;
    const std::uint8_t* below = halo_.row(grid_, y + 1).material + column * kChunkWidth;
    std::uint64_t held = 0;
    for (; anchoring != 0; anchoring &= anchoring - 1) {
      const int x = std::countr_zero(anchoring);
      const std::uint32_t around = of[above[x]].tags | of[below[x]].tags | of[row[x - 1]].tags | of[row[x + 1]].tags;
      held |= static_cast<std::uint64_t>((of[row[x]].anchor_tag & around) != 0) << x;
    }
    const PlanRow& plan = scratch_.row(y);
    plan[kIsHeld][column] |= held & (plan[kCanDrop][column] | plan[kCanRise][column]);
    for (const Plane way : {kCanDrop, kCanRise, kCanSlide, kCanClimb}) plan[way][column] &= ~held;
  }

  void swap(int y) {
    if (const PlanRow& row = scratch_.row(y); !row.may_swap) {
      for (const int column : row.vectors) {
        for (const Plane plane : {kSwapped, kSwappedLeft, kSwappedRight}) Cells(row, column).set(plane, Cells::none());
      }
    } else if (first_side(context_.tick.dice.row(Purpose::kCoins, y)) > 0) {
      swap_rows<1, Cells>(scratch_.row(y), scratch_.row(y + 1), any_);
    } else {
      swap_rows<-1, Cells>(scratch_.row(y), scratch_.row(y + 1), any_);
    }
  }

  // Fills each cell from the row above, which is still as it was, or from the saved copy of the row below.
  // Of the optional planes it moves those in use among kMost. With any, it pays to skip a vector that stays as it is.
  template <PlaneSet kMost>
  void rewrite(int y) {
    const PlanRow& plan = scratch_.row(y);
    const PlanRow& above_plan = scratch_.row(y - 1);
    const Lookup airborne_bit_of(tables_.airborne_bit, tables_.count);
    const RowView above = halo_.row(grid_, y - 1);
    const RowView below = y + 1 == halo_.band().bottom ? halo_.row(grid_, y + 1)
                                                       : RowView{scratch_.saved(y + 1, 0), scratch_.saved_stride()};
    std::uint8_t* const own = grid_.material_row(y);
    const std::ptrdiff_t apart = grid_.plane_stride();
    const Rewriting rows{above, {own, apart}, below, scratch_.saved(y, 0), scratch_.saved_stride()};
    const PlaneSet carried = tables_.planes & kMost;
    std::uint64_t* const stirred_columns = scratch_.stirred_columns.data();
    std::uint32_t* const stirred_rows = scratch_.stirred_rows.data();
    const std::ptrdiff_t stride = plan.stride_if<kStride>();
    const std::uint64_t* const own_words = plan.words;
    const std::uint64_t* const above_words = above_plan.words;

    for (const int column : plan.columns) {
      const auto here = [&](Plane plane) { return own_words[plane * stride + column]; };
      const auto over = [&](Plane plane, int across = 0) { return above_words[plane * stride + column + across]; };
      const std::uint64_t fallen = over(kFell);
      const std::uint64_t rewritten = here(kRewritten) | fallen;
      const std::uint64_t stirred = rewritten | here(kRestless);
      stirred_columns[column] |= stirred;
      stirred_rows[column] |= static_cast<std::uint32_t>(stirred != 0) << y % kChunkHeight;
      if (rewritten == 0) continue;

      const std::uint64_t from_left = over(kSwappedRight) << 1 | over(kSwappedRight, -1) >> 63;
      const std::uint64_t from_right = over(kSwappedLeft) >> 1 | over(kSwappedLeft, 1) << 63;
      std::uint8_t* const word = own + column * kChunkWidth;
      Block materials = load(word);
      Block grains = load(word + kGrainPlane * apart);
#pragma GCC unroll 4
      for (std::size_t part = 0; part < kParts; ++part) {
        if (kMost != 0 && rewritten >> part * kLanes << (64 - kLanes) == 0) continue;
        const std::ptrdiff_t x = column * kChunkWidth + static_cast<std::ptrdiff_t>(part * kLanes);
        const Arrivals arrivals{from_bits(here(kFell), part),
                                from_bits(here(kSwapped), part),
                                from_bits(here(kSwappedLeft), part),
                                from_bits(here(kSwappedRight), part),
                                from_bits(fallen | over(kSwapped), part),
                                from_bits(from_left, part),
                                from_bits(from_right, part)};
        materials.parts[part] = arrivals.gather(rows, 0, x);
        hn::StoreU(arrivals.gather(rows, kLifePlane, x), kBytes, own + kLifePlane * apart + x);
        grains.parts[part] = arrivals.gather(rows, kGrainPlane, x);
        for (PlaneSet left = carried; left != 0; left &= left - 1) {
          const int plane = std::countr_zero(left);
          hn::StoreU(arrivals.gather(rows, plane, x), kBytes, own + plane * apart + x);
        }
      }
      const Block airborne = select(here(kNowAirborne) | fallen, airborne_bit_of(materials), splat(0));
      store(materials, word);
      store((grains & splat(kShadeMask)) | airborne, word + kGrainPlane * apart);
    }
    if (y % kChunkHeight == 0) report(y, plan.columns);
  }

  void report(int top, const std::vector<int>& columns) {
    for (const int column : columns) {
      const std::uint64_t across = std::exchange(scratch_.stirred_columns[column], 0);
      const std::uint32_t down = std::exchange(scratch_.stirred_rows[column], 0);
      if (across == 0) continue;
      const int left = column * kChunkWidth;
      context_.activity.stir({left + std::countr_zero(across), top + std::countr_zero(down),
                              left + 64 - std::countl_zero(across), top + 32 - std::countl_zero(down)});
    }
  }

  const Context& context_;
  Grid& grid_;
  const ByteTables& tables_;
  const ChunkSet& awake_;
  const Halo& halo_;
  MoveScratch& scratch_;
  Abilities any_;
  std::vector<int> listed_;
  int listed_row_ = -1;
};

template <int kStride>
void move_band(const Context& context, const ChunkSet& awake, const Halo& halo, MoveScratch& scratch) {
  const int top = std::max(halo.band().top - Halo::kAbove, 0);
  const int bottom = std::min(halo.band().bottom + Halo::kBelow, context.tick.grid.height());
  Sweep<kStride> sweep(context, awake, halo, scratch);
  for (int row = top / kChunkHeight; row * kChunkHeight < bottom; ++row) {
    const int first = row;
    while (row * kChunkHeight < bottom && awake.count(row) > 0) ++row;
    if (row > first) sweep.run(std::max(first * kChunkHeight, top), std::min(row * kChunkHeight, bottom));
  }
}

inline void move(const Context& context, const ChunkSet& awake, const Halo& halo, MoveScratch& scratch) {
  if (scratch.row(0).stride == kTinyStride) return move_band<kTinyStride>(context, awake, halo, scratch);
  if (scratch.row(0).stride == kNarrowStride) return move_band<kNarrowStride>(context, awake, halo, scratch);
  move_band<0>(context, awake, halo, scratch);
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
