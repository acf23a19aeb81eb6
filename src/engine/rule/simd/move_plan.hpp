// The move phase decides everything on bit planes, one bit for each cell, and moves the bytes once at the end.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/grid/chunks.hpp"
#include "engine/grid/plane_allocator.hpp"
#include "engine/limits.hpp"
#include "engine/rule/rule.hpp"

namespace talus::tuned {

// A word of a plane is one row of one chunk, with the leftmost cell in its lowest bit. The words of sleeping chunks
// are zero, which reads as fixed cells. Planes about two rows belong to the upper one, by the upper cell's column.
enum Plane : std::uint8_t {
  // What the cells are. The four ways to move are clear for a cell that is held: by an anchor, or as a moving liquid.
  kIsAir,
  kIsFluid,
  kIsSoft,  // not fixed
  kIsHeld,
  kWasAirborne,
  kWasChanged,
  kCanDrop,
  kCanRise,
  kCanSlide,
  kCanClimb,
  kIsBuoyant,  // rises or climbs
  kPressed,    // a fluid over one of those, or diagonally over one
  // These and the rolls are worked out only for words where something that moves may read them.
  // How they compare with the cells below, below and to the left, and below and to the right.
  kDenser,
  kDenserLeft,
  kDenserRight,
  kLighter,
  kLighterLeft,
  kLighterRight,
  // Their rolls.
  kScatters,
  kLeans,
  kSinkRoll,
  kStuck,
  // Steps on the way.
  kThick,     // stuck, and a fluid
  kWeighed,   // other than zero if the chunk's row has its densities in MoveScratch
  kUnsteady,  // may leave its place
  kWillNotRise,
  kSwept,
  kSpokenFor,
  kColumnSwaps,
  kFlyingDown,
  kFlyingUp,
  kRestingGrain,
  kVacant,  // air once the swaps are done
  kLanded,
  // What happens.
  kSwapped,  // with the cell below
  kSwappedLeft,
  kSwappedRight,
  kMoved,  // in a swap with either row
  kFell,
  kNowAirborne,  // if the material that ends up here can be
  kRewritten,
  kRestless,
  // Where a cell's new contents come from: see Arrivals.
  kFromSide,
  kFromAbove,
  kFromRight,
  kLaden,  // not cells, but the optional planes in which those that leave may be other than zero
  kPlaneCount
};

// The plane for one side, from the plane for straight down.
constexpr Plane towards(Plane straight, int side) { return static_cast<Plane>(straight + (side < 0 ? 1 : 2)); }

// The most words that a vector holds. A plane is a whole number of such groups.
inline constexpr int kGroupWords = 8;

// Words from one plane to the next in worlds of ordinary widths, for which the sweep is compiled with constant offsets.
inline constexpr int kNarrowStride = 40;

// And in worlds of fewer chunk columns than this, which are decided a word at a time. There a vector would be mostly
// empty, and would wait for the words that have just been stored one by one.
inline constexpr int kTinyStride = 3;

// The bit planes of one row.
struct PlanRow {
  std::uint64_t* words = nullptr;  // of the first plane
  std::ptrdiff_t stride = 0;       // words from one plane to the next
  std::vector<int> columns;        // of the chunks that are awake
  std::vector<int> vectors;        // the first column of each vector of words that holds one of those
  int chunk_row = -1;              // that the two lists describe
  bool may_swap = false;           // with the row below

  [[nodiscard]] std::uint64_t* operator[](Plane plane) const { return words + plane * stride; }

  // For code that is compiled for one stride, or with 0 for any.
  template <int kStride>
  [[nodiscard]] std::ptrdiff_t stride_if() const {
    return kStride != 0 ? kStride : stride;
  }
};

// Where each falling stack parts, as bit planes: see stack_parts().
class StackPartings {
 public:
  explicit StackPartings(int width) : stride_(chunk_columns(width) + kGroupWords), words_(kStack * stride_) {
    for (int x = 0; x < width; ++x) words_[stack_phase(x) * stride_ + x / 64] |= std::uint64_t{1} << x % 64;
  }

  [[nodiscard]] const std::uint64_t* row(int y, std::uint64_t tick) const {
    return words_.data() + row_phase(y, tick) * stride_;
  }

 private:
  std::size_t stride_;
  std::vector<std::uint64_t> words_;
};

// One thread's working memory for the move phase: the few rows that a sweep has in hand. It lies in whole cache lines,
// so threads share none.
class MoveScratch {
 public:
  static constexpr int kRows = 8;

  // At least one spare word after each plane keeps the words beside its ends zero.
  explicit MoveScratch(int width)
      : stride_(chunk_columns(width) < kTinyStride
                    ? kTinyStride
                    : std::max(kNarrowStride, chunk_columns(width) / kGroupWords * kGroupWords + kGroupWords)),
        saved_stride_(stride_ * kChunkWidth),
        planes_(stride_ * kPlaneCount * kRows + kGroupWords),
        saved_(saved_stride_ * 2 * (Grid::kPlanes + 1) + kChunkWidth),
        saved_planes_(2 * stride_) {
    for (int slot = 0; slot < kRows; ++slot) {
      rows_[slot].words = planes_.data() + kGroupWords + slot * kPlaneCount * stride_;
      rows_[slot].stride = stride_;
    }
  }
  MoveScratch(const MoveScratch&) = delete;
  MoveScratch& operator=(const MoveScratch&) = delete;

  [[nodiscard]] PlanRow& row(int y) { return rows_[static_cast<unsigned>(y) % kRows]; }

  // Room for one byte plane of a row as it stood before it was rewritten, kept until the row above is done.
  [[nodiscard]] std::uint8_t* saved(int y, int plane) {
    return saved_.data() + kChunkWidth + ((y & 1) * Grid::kPlanes + plane) * saved_stride_;
  }

  // Room for the densities of a row's cells, kept until the row above has been compared with them.
  [[nodiscard]] std::uint8_t* densities(int y) {
    return saved_.data() + kChunkWidth + (2 * Grid::kPlanes + (y & 1)) * saved_stride_;
  }

  // For each chunk column, the optional planes of that room which may hold other than zeros.
  [[nodiscard]] PlaneSet* saved_planes(int y) { return saved_planes_.data() + (y & 1) * stride_; }

  // For each chunk of the chunk row in hand, the columns and the rows in which something stirred.
  alignas(64) std::array<std::uint64_t, chunk_columns(kMaxSide)> stirred_columns{};
  std::array<std::uint64_t, chunk_columns(kMaxSide)> stirred_rows{};

 private:
  std::ptrdiff_t stride_;
  std::ptrdiff_t saved_stride_;
  std::vector<std::uint64_t, PlaneAllocator<std::uint64_t>> planes_;
  std::vector<std::uint8_t, PlaneAllocator<std::uint8_t>> saved_;
  std::vector<PlaneSet, PlaneAllocator<PlaneSet>> saved_planes_;
  std::array<PlanRow, kRows> rows_;
};

}  // namespace talus::tuned
