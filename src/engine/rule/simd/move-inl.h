// The move phase as one sweep up a band. Each row is turned into bit planes, decided, and rewritten a few rows
// later while it is still in the cache.
#if defined(TALUS_MOVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_MOVE_INL
#undef TALUS_MOVE_INL
#else
#define TALUS_MOVE_INL
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "engine/rule/simd/classify-inl.h"
#include "engine/rule/simd/decide-inl.h"
#include "engine/rule/simd/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

// Where each of a vector's cells gets its new contents from. With neither `side` nor `above`, `right` means the cell
// below, and its absence the cell itself. With `above` alone it means that the cell is emptied.
struct Arrivals {
  hn::Mask<ByteTag> side;
  hn::Mask<ByteTag> above;
  hn::Mask<ByteTag> right;

  // Saves one plane's bytes of the cells, and returns their new ones.
  [[nodiscard]] HWY_INLINE Bytes gather(const std::uint8_t* upper, const std::uint8_t* cells, const std::uint8_t* lower,
                                        std::uint8_t* saved) const {
    const auto at = [](const std::uint8_t* bytes) HWY_ATTR { return hn::LoadU(kBytes, bytes); };
    const Bytes own = at(cells);
    hn::StoreU(own, kBytes, saved);
    const Bytes straight =
        hn::IfThenElse(above, hn::IfThenZeroElse(right, at(upper)), hn::IfThenElse(right, at(lower), own));
    const Bytes slanting = hn::IfThenElse(above, hn::IfThenElse(right, at(upper + 1), at(upper - 1)),
                                          hn::IfThenElse(right, at(lower + 1), at(lower - 1)));
    return hn::IfThenElse(side, slanting, straight);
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
        any_{(tables_.any_traits & (kRises | kClimbs)) != 0, tables_.any_stickiness},
        carried_(tables_.planes & kTravellingPlanes & ~kRequiredPlanes),
        classifier_(context, halo, scratch, any_) {}

  // Every chunk row from top to bottom has an awake chunk. The rows beyond are asleep, or too far off to matter.
  // So is the empty air at the top, but for a row into which something may rise.
  void run(int top, int bottom) {
    const int highest = top;
    while (top < bottom && is_sky(top)) ++top;
    if (any_.rise && top > highest && top < bottom) --top;
    const int first_parity = first_swap_parity(context_.tick.dice);
    const auto within = [&](int y) { return y >= top && y < bottom; };
    for (int y = bottom - 1; y >= top - 4; --y) {
      if (within(y)) {
        assign(scratch_.row(y), y / kChunkHeight);
        classifier_.classify(y);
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
                          context_.partings.row(y + 3, context_.tick.dice.tick()), any_);
        if (carried_ != 0 && y + 3 >= halo_.band().top - 1 && y + 3 <= halo_.band().bottom) find_laden(y + 3);
      }
      if (within(y + 4) && y + 4 >= halo_.band().top && y + 4 < halo_.band().bottom) {
        plan_arrivals<Cells>(scratch_, y + 4);
        rewrite_row(y + 4);
      }
    }
    if (top % kChunkHeight != 0 && top < bottom) report(top - top % kChunkHeight, columns_of(top / kChunkHeight));
    for (int slot = 0; slot < MoveScratch::kRows; ++slot) clear(scratch_.row(slot));
  }

 private:
  using Cells = PlanCells<kStride>;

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
      if (any_set(load(row.material + x) | load(row[kGrainPlane] + x))) return false;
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

  // Most cells that move have no velocity or tint, and many no heat. To find that out costs far less than to move it.
  void find_laden(int y) {
    const PlanRow& plan = scratch_.row(y);
    const RowView row = halo_.row(grid_, y);
    const std::array<PlaneSet, 2> groups{carried_ & kHeatPlanes, carried_ & ~kHeatPlanes};
    for (const int column : plan.columns) {
      PlaneSet laden = 0;
      if (const std::uint64_t leaving = plan[kMoved][column] | plan[kFell][column]; leaving != 0) {
        for (const PlaneSet group : groups) {
          Block all = splat(0);
          for (PlaneSet left = group; left != 0; left &= left - 1) {
            all = all | load(row[std::countr_zero(left)] + column * kChunkWidth);
          }
          laden |= (leaving & ~equal(all, 0)) != 0 ? group : 0;
        }
      }
      plan[kLaden][column] = laden;
    }
  }

  // The optional planes in which something other than zero may leave or reach the word. The others are saved as zeros.
  HWY_INLINE PlaneSet planes_to_move(int y, int column) {
    std::uint64_t laden = scratch_.row(y)[kLaden][column];
    for (const int near : {y - 1, y + 1}) {
      const std::uint64_t* words = scratch_.row(near)[kLaden] + column;
      laden |= words[-1] | words[0] | words[1];
    }
    const auto planes = static_cast<PlaneSet>(laden);
    for (PlaneSet left = std::exchange(scratch_.saved_planes(y)[column], planes) & ~planes; left != 0;
         left &= left - 1) {
      store(splat(0), scratch_.saved(y, std::countr_zero(left)) + column * kChunkWidth);
    }
    return planes;
  }

  // Fills each cell from the row above, which is still as it was, or from the saved copy of the row below.
  HWY_INLINE void rewrite_row(int y) {
    const PlanRow& plan = scratch_.row(y);
    if (y + 1 == halo_.band().bottom && y + 1 < grid_.height()) save_halo_row(y + 1);
    int* listed = rewritten_.data();
    const std::uint64_t* const words = plan[kRewritten];
    for (const int column : plan.columns) {
      *listed = column;
      listed += words[column] != 0 ? 1 : 0;
    }
    if (listed != rewritten_.data()) {
      if (carried_ != 0) rewrite_optional(y, {rewritten_.data(), listed});
      rewrite(y, {rewritten_.data(), listed});
    }
    if (y % kChunkHeight == 0) report(y, plan.columns);
  }

  void save_halo_row(int y) {
    const RowView row = halo_.row(grid_, y);
    for (const int column : scratch_.row(y).columns) {
      const int x = column * kChunkWidth;
      scratch_.saved_planes(y)[column] = carried_;
      for (PlaneSet left = kRequiredPlanes | carried_; left != 0; left &= left - 1) {
        store(load(row[std::countr_zero(left)] + x), scratch_.saved(y, std::countr_zero(left)) + x);
      }
    }
  }

  static HWY_INLINE Arrivals arrivals_at(const std::uint64_t* words, std::ptrdiff_t stride, std::size_t part) {
    return {from_bits(words + kFromSide * stride, part), from_bits(words + kFromAbove * stride, part),
            from_bits(words + kFromRight * stride, part)};
  }

  HWY_NOINLINE void rewrite(int y, std::span<const int> columns) {
    const SlotFinder slots_of(context_.slots);
    const ByteTable& airborne_bits = context_.slots.airborne_bit;
    const RowView above = halo_.row(grid_, y - 1);
    const std::array<const std::uint8_t*, 3> upper{above[0], above[1], above[2]};
    const std::array<std::uint8_t*, 3> own{grid_.row(0, y), grid_.row(1, y), grid_.row(2, y)};
    const std::uint8_t* const lower = scratch_.saved(y + 1, 0);
    std::uint8_t* const saved = scratch_.saved(y, 0);
    const std::ptrdiff_t stride = scratch_.row(y).template stride_if<kStride>();
    const std::ptrdiff_t apart = stride * kChunkWidth;
    const std::uint64_t* const row_words = scratch_.row(y).words;

    for (const std::ptrdiff_t column : columns) {
      const std::ptrdiff_t x = column * kChunkWidth;
      const std::uint64_t* const words = row_words + column;
      Block materials;
      Block grains;
#pragma GCC unroll 4
      for (std::size_t part = 0; part < kParts; ++part) {
        const Arrivals arrivals = arrivals_at(words, stride, part);
        const auto gather = [&](int plane) HWY_ATTR {
          const std::size_t on = part * kLanes;
          return arrivals.gather(upper[plane] + x + on, own[plane] + x + on, lower + x + (plane * apart + on),
                                 saved + x + (plane * apart + on));
        };
        materials.parts[part] = gather(0);
        grains.parts[part] = gather(kGrainPlane);
        hn::StoreU(gather(kLifePlane), kBytes, own[kLifePlane] + x + part * kLanes);
      }
      Block airborne = slots_of(materials).in(airborne_bits);
      for (std::size_t part = 0; part < kParts; ++part) {
        airborne.parts[part] = hn::IfThenElseZero(from_bits(words + kNowAirborne * stride, part), airborne.parts[part]);
      }
      store(materials, own[0] + x);
      store((grains & splat(kShadeMask)) | airborne, own[kGrainPlane] + x);
    }
  }

  HWY_NOINLINE void rewrite_optional(int y, std::span<const int> columns) {
    const RowView above = halo_.row(grid_, y - 1);
    std::uint8_t* const own = grid_.material_row(y);
    const std::ptrdiff_t planes_apart = grid_.plane_stride();
    const std::uint8_t* const lower = scratch_.saved(y + 1, 0);
    std::uint8_t* const saved = scratch_.saved(y, 0);
    const std::ptrdiff_t stride = scratch_.row(y).template stride_if<kStride>();
    const std::uint64_t* const words = scratch_.row(y).words;
    for (const int column : columns) {
      const PlaneSet planes = planes_to_move(y, column);
      if (planes == 0) continue;
      for (std::size_t part = 0; part < kParts; ++part) {
        const Arrivals arrivals = arrivals_at(words + column, stride, part);
        const std::ptrdiff_t x = column * kChunkWidth + static_cast<std::ptrdiff_t>(part * kLanes);
        for (PlaneSet left = planes; left != 0; left &= left - 1) {
          const int plane = std::countr_zero(left);
          std::uint8_t* const cells = own + plane * planes_apart + x;
          const std::ptrdiff_t kept = plane * stride * kChunkWidth + x;
          hn::StoreU(arrivals.gather(above[plane] + x, cells, lower + kept, saved + kept), kBytes, cells);
        }
      }
    }
  }

  void report(int top, const std::vector<int>& columns) {
    for (const int column : columns) {
      const std::uint64_t across = std::exchange(scratch_.stirred_columns[column], 0);
      const std::uint64_t down = std::exchange(scratch_.stirred_rows[column], 0);
      if (across == 0) continue;
      const int left = column * kChunkWidth;
      context_.reports.stir(left, top,
                            {left + std::countr_zero(across), top + std::countr_zero(down),
                             left + 64 - std::countl_zero(across), top + 64 - std::countl_zero(down)});
    }
  }

  const Context& context_;
  Grid& grid_;
  const ByteTables& tables_;
  const ChunkSet& awake_;
  const Halo& halo_;
  MoveScratch& scratch_;
  Abilities any_;
  PlaneSet carried_;  // the optional planes that move with their cells
  Classifier<kStride> classifier_;
  std::array<int, chunk_columns(kMaxSide) + 1> rewritten_;  // the words of the row in hand
  std::vector<int> listed_;
  int listed_row_ = -1;
};

// The row after the last that can matter to the band. A stack ends at Air, so mostly far less than the halo does.
inline int end_of_stacks(const Grid& grid, const ChunkSet& awake, const Halo& halo) {
  const int first = halo.band().bottom;
  const int end = std::min(first + Halo::kBelow, grid.height());
  if (first == end) return end;
  std::vector<int> columns;
  awake.list(first / kChunkHeight, columns);
  int deepest = first;
  for (const int column : columns) {
    std::uint64_t stacks = ~std::uint64_t{0};
    for (int y = first; stacks != 0; ++y) {
      if (y + 1 + Halo::kAbove >= end) return end;
      if (y % kChunkHeight == 0 && !awake.touches({column * kChunkWidth, y, column * kChunkWidth + 1, y + 1})) break;
      const Block cells = load(halo.row(grid, y).material + column * kChunkWidth);
      stacks &= ~(equal(cells, kAir) | equal(cells, kNoMaterial));
      deepest = std::max(deepest, y);
    }
  }
  return std::min(deepest + 2 + Halo::kAbove, end);
}

template <int kStride>
void move_band(const Context& context, const ChunkSet& awake, const Halo& halo, MoveScratch& scratch) {
  const int top = std::max(halo.band().top - Halo::kAbove, 0);
  const int bottom = end_of_stacks(context.tick.grid, awake, halo);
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
