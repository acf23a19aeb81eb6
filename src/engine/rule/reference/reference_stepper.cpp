#include "engine/rule/chemistry.hpp"
#include "engine/rule/levelling.hpp"
#include "engine/rule/reference/reference.hpp"

namespace talus {
namespace reference {

void level(const Tick& tick) {
  if (!levels_now(tick.dice)) return;
  const Grid& grid = tick.grid;
  HeldRuns runs(grid.height());
  for (int y = 0; y < grid.height(); ++y) {
    for (int left = 0, right = 0; left < grid.width(); left = right) {
      const Cell cell = grid.at(left, y);
      right = left + 1;
      if (!tick.materials[cell.material].pools() || cell.airborne()) continue;
      while (grid.at(right, y).material == cell.material && !grid.at(right, y).airborne()) ++right;
      if (holds_in(tick, grid.at(left - 1, y), cell.material) && holds_in(tick, grid.at(right, y), cell.material)) {
        runs[y].emplace_back(left, right, cell.material);
      }
    }
  }
  Leveller leveller;
  leveller.examine(tick, runs, 0, grid.height());
  leveller.finish(tick, [](const Rectangle& /*cells*/) {});
}

void age(const Tick& tick) {
  for (int y = 0; y < tick.grid.height(); ++y) {
    for (int x = 0; x < tick.grid.width(); ++x) {
      if (tick.materials[tick.grid.at(x, y).material].ageing_chance > 0) talus::age(tick, x, y);
    }
  }
}

void react(const Tick& tick) {
  for (const int colour : colour_order(tick.dice)) {
    for (int y = 0; y < tick.grid.height(); ++y) {
      for (int x = 0; x < tick.grid.width(); ++x) {
        if (colour_of(x, y) != colour || tick.materials[tick.grid.at(x, y).material].reactions.empty()) continue;
        talus::react(tick, x, y);
      }
    }
  }
}

}  // namespace reference

namespace {

// It knows nothing of chunks: every tick looks at every cell.
class ReferenceStepper final : public Stepper {
 public:
  explicit ReferenceStepper(const Rectangle& world) : all_(world) { all_.add(world); }

  void step(const Tick& tick) override {
    reference::level(tick);
    reference::conduct(tick);
    reference::age(tick);
    reference::react(tick);
    reference::flow(tick);
    reference::move(tick);
  }

  void wake(const Rectangle& /*changed*/) override {}
  void meet(const Grid& /*grid*/, const Rectangle& /*cells*/) override {}

  [[nodiscard]] Reach reach(const MaterialTable& materials) override {
    return {(1U << Grid::kPlanes) - 1, materials.count(), true, materials.agency()};
  }
  [[nodiscard]] bool at_rest() const override { return false; }
  [[nodiscard]] const ChunkSet& changed_chunks() const override { return all_; }
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const override { return all_.chunks(); }

 private:
  ChunkSet all_;
};

}  // namespace

std::unique_ptr<Stepper> make_reference_stepper(const Grid& grid) {
  return std::make_unique<ReferenceStepper>(grid.bounds());
}

}  // namespace talus
