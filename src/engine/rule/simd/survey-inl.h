// The first pass of a tick: it ages cells, and finds the few that die, may react or may flow.
#if defined(TALUS_SURVEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_SURVEY_INL
#undef TALUS_SURVEY_INL
#else
#define TALUS_SURVEY_INL
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <vector>

#include "engine/limits.hpp"
#include "engine/rule/chemistry.hpp"
#include "engine/rule/simd/block-inl.h"
#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/spreading.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

class Surveyor {
 public:
  Surveyor(const Context& context, Findings& findings)
      : context_(context), grid_(context.tick.grid), tables_(context.tables), findings_(findings) {}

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
      if (busy_[column] != 0) context_.activity.keep_awake(column * kChunkWidth, top);
    }
  }

 private:
  // One look at each cell tells which of the row's chunks each step must visit.
  HWY_INLINE void sort_out(int y, const std::vector<int>& columns) {
    const Lookup concerns_of(tables_.concerns, tables_.count);
    const std::uint8_t* materials = grid_.material_row(y);
    const std::uint8_t* grains = grid_.grain_row(y);
    const bool any_chemistry = tables_.any_ageing || tables_.any_reactions;
    std::size_t ageing = 0;
    std::size_t seeking = 0;
    for (const int column : columns) {
      const int x = column * kChunkWidth;
      const Block concerns = concerns_of(load(materials + x));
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
    const Lookup chance_of(tables_.ageing_chance, tables_.count);
    const Lookup step_of(tables_.ageing_step, tables_.count);
    const RowDice dice = context_.tick.dice.row(Purpose::kAge, y);
    const int dither = dice.dither();
    const std::uint8_t* materials = grid_.material_row(y);
    std::uint8_t* lives = grid_.life_row(y);
    for (const int column : ageing_.all()) {
      const int x = column * kChunkWidth;
      const Block cells = load(materials + x);
      busy_[column] = 1;
      const std::uint64_t aged = greater_signed(chance_of(cells), dice_percents(dice, dither, x));
      const Block life = minus(load(lives + x), select(aged, step_of(cells), splat(0)));
      store(life, lives + x);
      if (const std::uint64_t dying = aged & equal(life, 0); dying != 0) findings_.dying.push_back({x, y, dying});
    }
  }

  void find_reactions(int y) {
    const Lookup seeks(tables_.seeks, tables_.count);
    const Lookup offers(tables_.offers, tables_.count);
    const std::uint8_t* row = grid_.material_row(y);
    const std::ptrdiff_t stride = grid_.stride();
    for (const int column : seeking_.all()) {
      const int x = column * kChunkWidth;
      const std::uint8_t* cells = row + x;
      const Block sought = seeks(load(cells));
      const Block offered = offers(load(cells - 1)) | offers(load(cells + 1)) | offers(load(cells - stride)) |
                            offers(load(cells + stride));
      if (const std::uint64_t matched = ~equal(sought & offered, 0); matched != 0) roll_first_tries(x, y, matched);
    }
  }

  // Keeps the cells for which a first try at some neighbour may succeed.
  HWY_INLINE void roll_first_tries(int x, int y, std::uint64_t matched) {
    const RowDice dice = context_.tick.dice.row(Purpose::kReact, y);
    const int dither = dice.dither();
    const std::ptrdiff_t stride = grid_.stride();
    std::uint64_t kept = 0;
    bool busy = busy_[x / kChunkWidth] != 0;
    for (; matched != 0; matched &= matched - 1) {
      const int offset = std::countr_zero(matched);
      const std::uint8_t* cell = grid_.material_row(y) + x + offset;
      const ByteTable& bounds = tables_.reaction_bound[*cell];
      const std::uint32_t roll = dice.roll(x + offset);
      int possible = 0;
      const auto margin = [&](int across, int down) {
        const int bound = bounds[cell[across + down * stride]];
        possible |= bound;
        return first_try_percent(roll, dither, across, down) - bound;
      };
      kept |= static_cast<std::uint64_t>((margin(-1, 0) | margin(1, 0) | margin(0, -1) | margin(0, 1)) < 0) << offset;
      if (!busy && possible != 0) busy = tables_.picky[*cell] == 0 || meets_conditions(context_.tick, x + offset, y);
    }
    if (busy) busy_[x / kChunkWidth] = 1;
    if (kept != 0) findings_.reacting.push_back({x, y, kept});
  }

  // Only a front with liquid at rest close behind it can act, which rules out nearly all of a falling body.
  void find_fronts(int y, const std::vector<int>& columns) {
    const Lookup buoyancy_of(tables_.buoyancy, tables_.count);
    const Lookup density_of(tables_.density, tables_.count);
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
      if ((stream & ~(equal(left, cells) & equal(right, cells))) == 0) continue;
      const Block density = density_of(cells);
      const Block buoyancy = minus(splat(255), density);
      const Facing gaps{greater(buoyancy_of(left), buoyancy), greater(buoyancy_of(right), buoyancy)};
      if (((gaps.left | gaps.right) & stream) == 0) continue;
      fronts_[column] = 1;
      FrontSites sites{x,
                       y,
                       {gaps.left & spread_left((resting | from_right) & liquid, liquid),
                        gaps.right & spread_right((resting | from_left) & liquid, liquid)},
                       {gaps.left & heaped_[column], gaps.right & heaped_[column]},
                       {}};
      if (((resting | from_left | from_right) & stream) != 0) {
        sites.splashes = {gaps.left & stream, gaps.right & stream};
        for (int ahead = kSplashRoom; ahead > 0 && sites.splashes.any(); --ahead) {
          sites.splashes.left &= equal(load(materials + x - ahead), kAir);
          sites.splashes.right &= equal(load(materials + x + ahead), kAir);
        }
      }
      if (sites.splashes.any()) {
        const std::uint64_t lifted = resting & greater(density_of(load(materials + x - grid_.stride())), density);
        sites.splashes.left &= spread_left((lifted | from_right) & stream, stream);
        sites.splashes.right &= spread_right((lifted | from_left) & stream, stream);
      }
      if (sites.powders.any()) {
        sites.powders.left &= could_spread(x, y, -1);
        sites.powders.right &= could_spread(x, y, 1);
      }
      if (sites.liquids.any() || sites.powders.any() || sites.splashes.any()) findings_.fronts.push_back(sites);
    }
  }

  // The cells that, if they are the face of a heap, have a cliff behind them or room to roll.
  [[nodiscard]] HWY_INLINE std::uint64_t could_spread(int x, int y, int side) const {
    const std::uint8_t* cells = grid_.material_row(y) + x;
    const Block gap = load(cells + side);
    std::uint64_t could = having(Lookup(tables_.rolls, tables_.count)(load(cells)), 1) &
                          equal(gap, load(cells + 2 * side)) & ~equal(gap, load(cells + grid_.stride() + side));
    if (y >= kCliffHeight) {
      const int behind = x - side * kCliffBack;
      could |=
          having(Lookup(tables_.traits, tables_.count)(load(grid_.material_row(y - kCliffHeight) + behind)), kHeaps) &
          ~having(load(grid_.grain_row(y - kCliffHeight) + behind), kAirborne);
    }
    return could;
  }

  // The cells of `through` that are joined to a seed on their left; the carry of an addition runs that way.
  static std::uint64_t spread_right(std::uint64_t seeds, std::uint64_t through) {
    return (((through + seeds) ^ through) & through) | seeds;
  }

  // The same the other way, for at least kLookBack cells.
  static std::uint64_t spread_left(std::uint64_t seeds, std::uint64_t through) {
    for (int distance = 1; distance < kLookBack; distance *= 2) {
      seeds |= seeds >> distance & through;
      through &= through >> distance;
    }
    return seeds;
  }

  static constexpr int kLookBack = std::max(kCurtain, kSplashReach);
  static constexpr std::size_t kMostColumns = chunk_columns(kMaxSide);

  struct ColumnList {
    std::array<int, kMostColumns> columns;
    std::size_t count = 0;

    [[nodiscard]] std::span<const int> all() const { return {columns.data(), count}; }
  };

  const Context& context_;
  Grid& grid_;
  const ByteTables& tables_;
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
