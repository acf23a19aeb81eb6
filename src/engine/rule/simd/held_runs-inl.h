// Finds the runs of a row that the levelling phase joins into bodies.
#if defined(TALUS_HELD_RUNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TALUS_HELD_RUNS_INL
#undef TALUS_HELD_RUNS_INL
#else
#define TALUS_HELD_RUNS_INL
#endif

#include <bit>
#include <vector>

#include "engine/rule/simd/kernels.hpp"
#include "engine/rule/simd/slots-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

inline void find_held_runs(const Context& context, int y, std::vector<HeldRun>& runs) {
  const Grid& grid = context.tick.grid;
  const SlotFinder slots_of(context.slots);
  const std::uint8_t* materials = grid.material_row(y);
  const std::uint8_t* grains = grid.grain_row(y);
  runs.clear();
  for (int x = 0; x < grid.width(); x += kChunkWidth) {
    const Block cells = load(materials + x);
    const Block before = load(materials + x - 1);
    std::uint64_t starts = ~(equal(cells, before) | equal(cells, kAir) | equal(before, kAir));
    if (starts == 0) continue;
    starts &= ~having(load(grains + x) | load(grains + x - 1), kAirborne);
    if (starts == 0) continue;
    starts &= equal(slots_of(cells).in(context.slots.concerns) & splat(kFlows | kFlowsUp), kFlows);

    for (; starts != 0; starts &= starts - 1) {
      const int left = x + std::countr_zero(starts);
      const MaterialId liquid = materials[left];
      if (!holds_in(context.tick, grid.at(left - 1, y), liquid)) continue;
      int right = left;
      for (int length = 64; length == 64; right += length) {
        length = std::countr_one(equal(load(materials + right), liquid) & ~having(load(grains + right), kAirborne));
      }
      if (holds_in(context.tick, grid.at(right, y), liquid)) runs.emplace_back(left, right, liquid);
    }
  }
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
