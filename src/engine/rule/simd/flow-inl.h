// The flow phase, front by front as in reference/flow.cpp, looking along the row 64 cells at a time.
#if defined(TALUS_FLOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_FLOW_INL
#undef TALUS_FLOW_INL
#else
#define TALUS_FLOW_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "engine/limits.hpp"
#include "engine/rule/simd/block-inl.h"
#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/spreading.hpp"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

// Up to 64 cells of a row in order of distance from a starting cell, leftwards or rightwards.
template <int kSide>
struct Stretch {
  static const std::uint8_t* window(const std::uint8_t* start) { return kSide > 0 ? start : start - 63; }

  // How many cells come before the first with its bit set; 64 if there is none.
  static int before_first(std::uint64_t bits) { return kSide > 0 ? std::countr_zero(bits) : std::countl_zero(bits); }

  static std::uint64_t nearest(int count) {
    if (count >= 64) return ~std::uint64_t{0};
    return ~(kSide > 0 ? ~std::uint64_t{0} << count : ~std::uint64_t{0} >> count);
  }

  // How many cells come before the set bit that has `skipped` others before it.
  static int before_nth(std::uint64_t bits, int skipped) {
    if (kSide < 0) skipped = std::popcount(bits) - 1 - skipped;
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
    return before_first(_pdep_u64(std::uint64_t{1} << skipped, bits));
#else
    for (; skipped > 0; --skipped) bits &= bits - 1;
    return before_first(bits & (0 - bits));
#endif
  }
};

// What one row's fronts have done, so that it can be reported once for each chunk.
struct FlowOutcome {
  int left = kMaxSide;
  int right = 0;
  bool possible = false;
};

template <int kSide>
class Front {
 public:
  HWY_INLINE Front(Grid& grid, int x, int y, int heading, PlaneSet planes, FlowOutcome& outcome)
      : material_(grid.material_row(y) + x),
        life_(grid.life_row(y) + x),
        grain_(grid.grain_row(y) + x),
        carried_(planes & kTravellingPlanes & ~kRequiredPlanes),
        down_(heading * grid.stride()),
        reach_(flow_reach(heading)),
        x_(x),
        liquid_(material_[0]),
        gap_(material_[kSide]),
        outcome_(outcome) {}

  // If `allowed` is false, only finds out whether it could have acted.
  HWY_INLINE void act(const RowDice& dice, bool allowed, int mobility) {
    std::array<std::uint64_t, (kLiquidReach + 63) / 64> givers{};
    int total = 0;
    for (int back = 0; back < reach_; back += 64) {
      const std::ptrdiff_t start = -kSide * back;
      const Block grains = load(Behind::window(grain_ + start));
      const std::uint64_t same = equal(load(Behind::window(material_ + start)), liquid_) & ~having(grains, kChanged);
      const int run = std::min(Behind::before_first(~same), reach_ - back);
      const std::uint64_t resting = Behind::nearest(run) & ~having(grains, kAirborne);
      if (back == 0 && (resting & Behind::nearest(kCurtain)) == 0) return;
      givers[back / 64] = resting & holding<Behind>(start - down_, liquid_);
      total += std::popcount(givers[back / 64]);
      if (run < 64) break;
    }

    if (total == 0) return run_to_drop(allowed);
    outcome_.possible = true;
    if (!allowed) return;
    const int count = std::min({room(dice), 1 + total / kCellsPerPush, most_pushed(mobility)});
    for (int slice = 0; slice < count; ++slice) {
      const int size = total / count;
      int skipped = slice * size + below(push_roll(dice, x_, kSide, slice), size);
      int word = 0;
      while (skipped >= std::popcount(givers[word])) skipped -= std::popcount(givers[word++]);
      trade(-(word * 64 + Behind::before_nth(givers[word], skipped)), slice + 1);
    }
  }

 private:
  using Ahead = Stretch<kSide>;
  using Behind = Stretch<-kSide>;

  template <typename Way>
  [[nodiscard]] HWY_INLINE std::uint64_t holding(std::ptrdiff_t start, MaterialId material) const {
    return equal(load(Way::window(material_ + start)), material) & ~having(load(Way::window(grain_ + start)), kChanged);
  }
  [[nodiscard]] HWY_INLINE std::uint64_t openings(std::ptrdiff_t start) const {
    return holding<Ahead>(start + down_, kAir) | holding<Ahead>(start + down_, gap_);
  }
  [[nodiscard]] HWY_INLINE bool open_below(int ahead) const {
    const std::ptrdiff_t at = down_ + ahead * kSide;
    return (material_[at] == kAir || material_[at] == gap_) && (grain_[at] & kChanged) == 0;
  }

  HWY_INLINE void run_to_drop(bool allowed) {
    if ((grain_[0] & kAirborne) != 0 || open_below(0) || (grain_[down_] & kChanged) != 0) return;
    for (int passed = 0; passed < reach_; passed += 64) {
      const std::ptrdiff_t start = kSide * (passed + 1);
      const int gap = std::min(Ahead::before_first(~holding<Ahead>(start, gap_)), reach_ - passed);
      if (const int level = Ahead::before_first(openings(start)); level < gap) {
        outcome_.possible = true;
        if (allowed) trade(0, passed + level + 1);
        return;
      }
      if (gap < 64) return;
    }
  }

  [[nodiscard]] HWY_INLINE int room(const RowDice& dice) const {
    const int gap = std::min(Ahead::before_first(~holding<Ahead>(kSide, gap_)), kMostPushed);
    const std::uint64_t unsteady = openings(kSide) | having(load(Ahead::window(grain_ + down_ + kSide)), kAirborne);
    const int firm = Ahead::before_first(unsteady);
    const bool bare = (grain_[0] & kAirborne) != 0 && material_[-down_] == gap_ && material_[-down_ - kSide] == gap_;
    const bool beyond = overhangs(dice, x_, kSide) && !(open_below(0) && open_below(-1)) && !bare;
    return std::min(gap, firm + (beyond ? 1 : 0));
  }

  HWY_INLINE void trade(int from, int to) {
    from *= kSide;
    to *= kSide;
    material_[from] = gap_;
    material_[to] = liquid_;
    std::swap(life_[from], life_[to]);
    for (PlaneSet left = carried_; left != 0; left &= left - 1) {
      std::uint8_t* bytes = material_ + std::countr_zero(left) * (life_ - material_);
      std::swap(bytes[from], bytes[to]);
    }
    const std::uint8_t leaving = grain_[from];
    grain_[from] = grain_[to] | kChanged;
    grain_[to] = leaving | kChanged;
    outcome_.left = std::min(outcome_.left, x_ + std::min(from, to));
    outcome_.right = std::max(outcome_.right, x_ + std::max(from, to) + 1);
  }

  std::uint8_t* material_;
  std::uint8_t* life_;
  std::uint8_t* grain_;
  PlaneSet carried_;  // the optional planes to move
  std::ptrdiff_t down_;
  int reach_;
  int x_;
  MaterialId liquid_;
  MaterialId gap_;
  FlowOutcome& outcome_;
};

// Returns whether it passed over a front of the other kind.
template <int kSide>
bool flow_pass(const Context& context, std::span<const FrontSites> row, const RowDice& dice, bool into_air) {
  Grid& grid = context.tick.grid;
  const int y = row.front().y;
  const std::uint8_t* materials = grid.material_row(y);
  const std::uint8_t* grains = grid.grain_row(y);
  bool others = false;
  for (const FrontSites& sites : row) {
    std::uint64_t fronts = sites.liquids.towards(kSide);
    if (fronts == 0) continue;
    const std::uint64_t air = equal(load(materials + sites.x + kSide), kAir);
    others |= (fronts & ~air) != 0;
    fronts &= into_air ? air : ~air;

    FlowOutcome outcome;
    for (; fronts != 0; fronts &= fronts - 1) {
      const int x = sites.x + std::countr_zero(fronts);
      if (((grains[x] | grains[x + kSide]) & kChanged) != 0) continue;
      const MaterialId liquid = materials[x];
      const Behaviour& behaviour = context.tick.materials[liquid];
      const bool allowed =
          (into_air || (may_push_fluids(dice, liquid) && !may_push_fluids(dice, materials[x + kSide]))) &&
          (gives_way(context.tick.dice, x, y, kSide, behaviour.mobility) ||
           (gives_way(context.tick.dice, x, y, kSide, 4 * behaviour.mobility) &&  // the most that depth can give
            gives_way(context.tick.dice, x, y, kSide, mobility_of_front(context.tick, x, y, kSide))));
      if (!allowed && (outcome.possible || context.reports.stays_awake(x, y))) continue;
      Front<kSide>(grid, x, y, behaviour.heading, context.tables.planes, outcome)
          .act(dice, allowed, behaviour.mobility);
    }
    if (outcome.possible) context.reports.keep_awake(sites.x, y);
    if (outcome.left < outcome.right) context.reports.stir(sites.x, y, {outcome.left, y, outcome.right, y + 1});
  }
  return others;
}

template <Facing FrontSites::*kKind, Spreading (*kAct)(const Tick&, int, int, int)>
void act_on_faces(const Context& context, std::span<const FrontSites> row, int side) {
  for (const FrontSites& sites : row) {
    for (std::uint64_t faces = (sites.*kKind).towards(side); faces != 0; faces &= faces - 1) {
      const Spreading spread = kAct(context.tick, sites.x + std::countr_zero(faces), sites.y, side);
      if (spread.left < spread.right) {
        context.reports.stir(sites.x, sites.y, {spread.left, sites.y, spread.right, sites.y + 1});
      } else if (spread.possible) {
        context.reports.keep_awake(sites.x, sites.y);
      }
    }
  }
}

inline void flow(const Context& context, std::span<const FrontSites> row) {
  const RowDice dice = context.tick.dice.row(Purpose::kFlow, row.front().y);
  const Grid& grid = context.tick.grid;
  const PlaneSet planes = context.tables.planes & (kRequiredPlanes | kHeatPlanes);
  // The row after next is the next to flow, and mostly has its fronts where this one does.
  for (const FrontSites& sites : row) {
    const std::uint8_t* cells = grid.material_row(sites.y + 1) + sites.x + grid.stride();
    for (PlaneSet left = planes; left != 0; left &= left - 1) {
      hwy::Prefetch(cells + std::countr_zero(left) * grid.plane_stride());
    }
    hwy::Prefetch(cells + grid.stride());
    hwy::Prefetch(cells + grid.stride() + kGrainPlane * grid.plane_stride());
  }
  const bool right_first = first_side(dice) > 0;
  for (const bool into_air : {true, false}) {
    bool others = right_first && flow_pass<1>(context, row, dice, into_air);
    others |= flow_pass<-1>(context, row, dice, into_air);
    others |= !right_first && flow_pass<1>(context, row, dice, into_air);
    if (!others) break;
  }
  const std::array sides{first_side(dice), -first_side(dice)};
  for (const int side : sides) act_on_faces<&FrontSites::powders, spread_powder>(context, row, side);
  for (const int side : sides) act_on_faces<&FrontSites::splashes, splash>(context, row, side);
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
