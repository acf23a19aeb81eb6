// The first pass of a tick: it ages cells, and finds the few that die, may react or may flow.
#if defined(TALUS_SURVEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_SURVEY_INL
#undef TALUS_SURVEY_INL
#else
#define TALUS_SURVEY_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "engine/limits.hpp"
#include "engine/rule/chemistry.hpp"
#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/simd/slots-inl.h"
#include "engine/rule/spreading.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

class Surveyor {
 public:
  Surveyor(const Context& context, Findings& findings)
      : context_(context),
        grid_(context.tick.grid),
        tables_(context.tables),
        slots_(context.slots),
        findings_(findings) {}

  void survey_chunk_row(int chunk_row, const std::vector<int>& columns) {
    for (const int column : columns) {
      // A sleeping neighbour may hold anything.
      resting_[column] = resting_[column + 2] = ~std::uint64_t{0};
      fronts_[column] = busy_[column] = 0;
    }
    resting_[0] = resting_[chunk_columns(grid_.width()) + 1] = 0;

    const int top = chunk_row * kChunkHeight;
    for (int y = top; y < std::min(top + kChunkHeight, grid_.height()); ++y) {
      sort_out(y, columns);
      if (ageing_.count > 0) age(y);
      if (seeking_.count > 0) find_reactions(y);
      if ((tables_.any_traits & (kFlows | kHeaps)) != 0) find_fronts(y, columns);
    }
    for (const int column : columns) {
      context_.activity.set_has_fronts(column, chunk_row, fronts_[column] != 0);
      if (busy_[column] != 0) context_.reports.keep_awake(column * kChunkWidth, top);
    }
  }

 private:
  // One look at each cell tells which of the row's chunks each step must visit.
  HWY_INLINE void sort_out(int y, const std::vector<int>& columns) {
    const SlotFinder slots_of(slots_);
    const ByteTable& concerns_table = slots_.concerns;
    const std::uint8_t* materials = grid_.material_row(y);
    const std::uint8_t* grains = grid_.grain_row(y);
    const bool any_chemistry = tables_.any_ageing || tables_.any_reactions;
    const std::ptrdiff_t ahead = std::min(kRowsAhead, grid_.height() - y) * grid_.stride();
    std::size_t ageing = 0;
    std::size_t seeking = 0;
    for (const int column : columns) {
      const int x = column * kChunkWidth;
      hwy::Prefetch(materials + ahead + x);
      hwy::Prefetch(grains + ahead + x);
      const Block concerns = slots_of(materials + x).in(concerns_table);
      const std::uint64_t grounded = ~having(load(grains + x), kAirborne);
      liquid_[column] = having(concerns, kFlows);
      resting_[column + 1] = liquid_[column] & grounded;
      powder_[column] = having(concerns, kHeaps);
      heaped_[column] = powder_[column] & grounded;
      if (!any_chemistry) continue;
      ageing_.columns[ageing] = seeking_.columns[seeking] = column;
      ageing += having(concerns, kAges) != 0 ? 1 : 0;
      seeking += having(concerns, kSeeks) != 0 ? 1 : 0;
    }
    ageing_.count = ageing;
    seeking_.count = seeking;
  }

  void age(int y) {
    const SlotFinder slots_of(slots_);
    const RowDice dice = context_.tick.dice.row(Purpose::kAge, y);
    RowOdds odds;
    odds.set(slots_.ageing, slots_.count, dice);
    const std::uint8_t* materials = grid_.material_row(y);
    std::uint8_t* lives = grid_.life_row(y);
    const std::ptrdiff_t ahead = std::min(kRowsAhead, grid_.height() - y) * grid_.stride();
    for (const int column : ageing_.all()) {
      const int x = column * kChunkWidth;
      const Slots cells = slots_of(materials + x);
      hwy::Prefetch(lives + ahead + x);
      busy_[column] = 1;
      const std::uint64_t aged = odds.met(cells, dice_bytes(dice, x));
      const Block life = minus(load(lives + x), select(aged, cells.in(slots_.ageing_step), splat(0)));
      store(life, lives + x);
      if (const std::uint64_t dying = aged & equal(life, 0); dying != 0) findings_.dying.push_back({x, y, dying});
    }
  }

  void find_reactions(int y) {
    const SlotFinder slots_of(slots_);
    const auto offers = [&](const MaterialId* cells) HWY_ATTR { return slots_of(cells).in(slots_.offers); };
    const RowDice dice = context_.tick.dice.row(Purpose::kReact, y);
    const std::uint8_t* row = grid_.material_row(y);
    const std::ptrdiff_t stride = grid_.stride();
    for (const int column : seeking_.all()) {
      const int x = column * kChunkWidth;
      const std::uint8_t* cells = row + x;
      const Block offered = offers(cells - 1) | offers(cells + 1) | offers(cells - stride) | offers(cells + stride);
      const std::uint64_t matched = ~equal(slots_of(cells).in(slots_.seeks) & offered, 0);
      if (matched == 0) continue;
      if (busy_[column] == 0) busy_[column] = could_react(x, y, matched) ? 1 : 0;
      for (std::uint64_t kept = roll_first_tries(dice, x, y, matched); kept != 0; kept &= kept - 1) {
        const int at = x + std::countr_zero(kept);
        findings_.reacting[colour_of(at, y)].push_back({static_cast<std::uint16_t>(at), static_cast<std::uint16_t>(y)});
      }
    }
  }

  // A cell's ByteTables::reaction_bound with each neighbour, in 16 bits each: left, above, right and below.
  [[nodiscard]] HWY_INLINE std::uint64_t bounds_around(const MaterialId* cell, std::ptrdiff_t stride) const {
    const ByteTable& bounds = tables_.reaction_bound[*cell];
    return std::uint64_t{bounds[cell[-1]]} | std::uint64_t{bounds[cell[-stride]]} << 16 |
           std::uint64_t{bounds[cell[1]]} << 32 | std::uint64_t{bounds[cell[stride]]} << 48;
  }

  [[nodiscard]] HWY_INLINE bool could_react(int x, int y, std::uint64_t matched) const {
    for (; matched != 0; matched &= matched - 1) {
      const int at = x + std::countr_zero(matched);
      const MaterialId* cell = grid_.material_row(y) + at;
      if (bounds_around(cell, grid_.stride()) == 0) continue;
      if (tables_.picky[*cell] == 0 || meets_conditions(context_.tick, at, y)) return true;
    }
    return false;
  }

  // The cells for which a first try at some neighbour may succeed. This is first_try_percent() for all four at once.
  [[nodiscard]] HWY_INLINE std::uint64_t roll_first_tries(const RowDice& dice, int x, int y,
                                                          std::uint64_t matched) const {
    constexpr std::uint64_t kEach = 0x0001000100010001;
    constexpr std::uint64_t kGuards = 0x8000 * kEach;
    const std::uint64_t dithers = dice.dither() * kEach | kGuards;
    const MaterialId* cells = grid_.material_row(y) + x;
    const std::ptrdiff_t stride = grid_.stride();
    std::uint64_t kept = 0;
    for (; matched != 0; matched &= matched - 1) {
      const int offset = std::countr_zero(matched);
      const std::uint64_t roll = dice.roll(x + offset);
      const std::uint64_t bytes = (roll | roll << 24) & 0xff * kEach;
      const std::uint64_t margins = bytes * 100 + dithers - (bounds_around(cells + offset, stride) << 8);
      kept |= static_cast<std::uint64_t>((~margins & kGuards) != 0) << offset;
    }
    return kept;
  }

  // Only a front with liquid at rest close behind it can act, which rules out nearly all of a falling body.
  void find_fronts(int y, const std::vector<int>& columns) {
    const SlotFinder slots_of(slots_);
    const std::uint8_t* materials = grid_.material_row(y);
    for (const int column : columns) {
      const std::uint64_t liquid = liquid_[column];
      const std::uint64_t resting = resting_[column + 1];
      const std::uint64_t from_left = resting_[column] >> (64 - kLookBack) != 0 ? 1 : 0;
      const std::uint64_t from_right = resting_[column + 2] << (64 - kLookBack) != 0 ? std::uint64_t{1} << 63 : 0;
      const std::uint64_t stream = liquid | powder_[column];
      if ((((resting | from_left | from_right) & stream) | heaped_[column]) == 0) {
        fronts_[column] |= liquid;
        continue;
      }

      const int x = column * kChunkWidth;
      const Block cells = load(materials + x);
      const Block left = load(materials + x - 1);
      const Block right = load(materials + x + 1);
      const Facing same{equal(left, cells), equal(right, cells)};
      if ((stream & ~(same.left & same.right)) == 0) continue;
      const Slots slots = slots_of(cells);
      const Block density = slots.in(slots_.density);
      const Block buoyancy = minus(splat(255), density);
      const Facing gaps{greater(slots_of(left).in(slots_.buoyancy), buoyancy),
                        greater(slots_of(right).in(slots_.buoyancy), buoyancy)};
      if (((gaps.left | gaps.right) & stream) == 0) continue;
      fronts_[column] = 1;
      FrontSites sites{x,
                       y,
                       {gaps.left & spread_left((resting | from_right) & liquid, liquid),
                        gaps.right & spread_right((resting | from_left) & liquid, liquid)},
                       {gaps.left & heaped_[column], gaps.right & heaped_[column]},
                       {}};
      if (sites.liquids.any()) {
        const std::uint64_t rising =
            (tables_.any_traits & kRises) != 0 ? having(slots.in(slots_.concerns), kFlowsUp) : 0;
        sites.liquids = able_fronts(materials + x, sites.liquids, same, resting, rising);
      }
      if (((resting | from_left | from_right) & stream) != 0) {
        sites.splashes = {gaps.left & stream & with_room(materials + x, -1),
                          gaps.right & stream & with_room(materials + x, 1)};
      }
      if (sites.splashes.any()) {
        const std::uint64_t lifted =
            resting & greater(slots_of(materials + x - grid_.stride()).in(slots_.density), density);
        sites.splashes.left &= spread_left((lifted | from_right) & stream, stream);
        sites.splashes.right &= spread_right((lifted | from_left) & stream, stream);
      }
      if (sites.powders.any()) {
        const std::uint64_t rolling = having(slots.in(slots_.concerns), kRolls);
        sites.powders.left &= could_spread(x, y, -1, rolling);
        sites.powders.right &= could_spread(x, y, 1, rolling);
      }
      if (sites.liquids.any() || sites.powders.any() || sites.splashes.any()) findings_.fronts.push_back(sites);
    }
  }

  // The cells with room for a splash at that side.
  [[nodiscard]] static HWY_INLINE std::uint64_t with_room(const MaterialId* cells, int side) {
    Block beside = load(cells + side);
    for (int ahead = 2; ahead <= kSplashRoom; ++ahead) beside = beside | load(cells + ahead * side);
    return equal(beside, kAir);
  }

  // Of some fronts, those with a cell in their run that bears weight, or with a drop in their gap. A run or a gap that
  // leaves the word may have either. `same` has the cells that are like their neighbour on each side.
  [[nodiscard]] HWY_INLINE Facing able_fronts(const MaterialId* row, const Facing& fronts, const Facing& same,
                                              std::uint64_t resting, std::uint64_t rising) const {
    constexpr std::uint64_t kLast = std::uint64_t{1} << 63;
    const auto rightwards = [&](std::uint64_t seeds) {
      return seeds | spread_right((seeds << 1 | 1) & same.left, same.left);
    };
    const auto leftwards = [&](std::uint64_t seeds) {
      return spread_left<64>(seeds | (same.right & kLast), same.right);
    };
    const Block cells = load(row);
    Facing able;
    for (const int heading : {1, -1}) {
      const std::uint64_t these = heading > 0 ? ~rising : rising;
      if (((fronts.left | fronts.right) & these) == 0) continue;
      const Block ahead = load(row + heading * grid_.stride());
      const std::uint64_t givers = resting & equal(load(row - heading * grid_.stride()), cells);
      const std::uint64_t over_air = equal(ahead, kAir);
      const std::uint64_t drops = over_air | equal(ahead, cells);
      const std::uint64_t runners = resting & ~over_air;
      able.left |= these & (leftwards(givers) | (runners & (rightwards(drops) << 1 | 1)));
      able.right |= these & (rightwards(givers) | (runners & (leftwards(drops) >> 1 | kLast)));
    }
    return {fronts.left & able.left, fronts.right & able.right};
  }

  // The cells that, if they are the face of a heap, have a cliff behind them or room to roll.
  [[nodiscard]] HWY_INLINE std::uint64_t could_spread(int x, int y, int side, std::uint64_t rolling) const {
    const std::uint8_t* cells = grid_.material_row(y) + x;
    const Block gap = load(cells + side);
    std::uint64_t could =
        rolling & equal(gap, load(cells + 2 * side)) & ~equal(gap, load(cells + grid_.stride() + side));
    if (y >= kCliffHeight) {
      const int behind = x - side * kCliffBack;
      could |= having(SlotFinder(slots_)(grid_.material_row(y - kCliffHeight) + behind).in(slots_.concerns), kHeaps) &
               ~having(load(grid_.grain_row(y - kCliffHeight) + behind), kAirborne);
    }
    return could;
  }

  // The cells of `through` that are joined to a seed on their left; the carry of an addition runs that way.
  static std::uint64_t spread_right(std::uint64_t seeds, std::uint64_t through) {
    return (((through + seeds) ^ through) & through) | seeds;
  }

  static constexpr int kLookBack = std::max(kCurtain, kSplashReach);

  // The same the other way, for at least so many cells.
  template <int kReach = kLookBack>
  static std::uint64_t spread_left(std::uint64_t seeds, std::uint64_t through) {
    for (int distance = 1; distance < kReach; distance *= 2) {
      seeds |= seeds >> distance & through;
      through &= through >> distance;
    }
    return seeds;
  }

  static constexpr std::size_t kMostColumns = chunk_columns(kMaxSide);

  struct ColumnList {
    std::array<int, kMostColumns> columns;
    std::size_t count = 0;

    [[nodiscard]] std::span<const int> all() const { return {columns.data(), count}; }
  };

  const Context& context_;
  Grid& grid_;
  const ByteTables& tables_;
  const SlotTables& slots_;
  Findings& findings_;
  ColumnList ageing_;  // the row's chunks that hold such cells
  ColumnList seeking_;
  // By chunk column. Each entry is written before it is read.
  std::array<std::uint64_t, kMostColumns> liquid_;
  std::array<std::uint64_t, kMostColumns> powder_;
  std::array<std::uint64_t, kMostColumns> heaped_;       // powder at rest
  std::array<std::uint64_t, kMostColumns + 2> resting_;  // shifted by one
  std::array<std::uint64_t, kMostColumns> fronts_;
  std::array<std::uint8_t, kMostColumns> busy_;  // something ages or could react
};

inline void survey(const Context& context, const ChunkSet& awake, Band band, Findings& findings) {
  Surveyor surveyor(context, findings);
  std::vector<int> columns;
  for (int row = band.top / kChunkHeight; row * kChunkHeight < band.bottom; ++row) {
    awake.list(row, columns);
    if (!columns.empty()) surveyor.survey_chunk_row(row, columns);
  }
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
