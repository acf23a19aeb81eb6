#include "engine/world/world.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include "engine/rule/reference.hpp"
#include "engine/tuned/tuned_stepper.hpp"

namespace talus {
namespace {

void check_cells(const WorldState& state) {
  if (!state.materials) throw std::invalid_argument("a world needs materials");
  // For each material, the bits of life (low byte) and grain (high byte) that must be clear; every id is unknown at
  // first.
  constexpr std::uint32_t kUnknown = 1U << 16;
  std::array<std::uint32_t, 256> forbidden{};
  forbidden.fill(kUnknown);
  for (int id = 0; id < state.materials->count(); ++id) {
    forbidden[id] = (kChanged | ((*state.materials)[static_cast<MaterialId>(id)].falls ? 0U : kAirborne)) << 8;
  }
  forbidden[kAir] = 0xffff;

  for (int y = 0; y < state.grid.height(); ++y) {
    for (int x = 0; x < state.grid.width(); ++x) {
      const Cell cell = state.grid.at(x, y);
      const std::uint32_t wrong = forbidden[cell.material] & (kUnknown | cell.grain << 8 | cell.life);
      if (wrong == 0) continue;
      throw std::invalid_argument("the cell at " + std::to_string(x) + ", " + std::to_string(y) +
                                  (wrong == kUnknown ? " has an unknown material" : " has an impossible state"));
    }
  }
}

std::unique_ptr<Stepper> make_stepper(const WorldState& state, const StepOptions& options) {
  if (options.backend == Backend::kReference) return make_reference_stepper(state.grid);
  return make_tuned_stepper(state.grid, options);
}

}  // namespace

World::World(WorldState state, StepOptions options) : state_(std::move(state)) {
  check_cells(state_);
  set_step_options(std::move(options));
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::set_step_options(StepOptions options) {
  stepper_ = make_stepper(state_, options);
  options_ = std::move(options);
}

void World::step() {
  stepper_->step({state_.grid, *state_.materials, Dice(state_.seed, state_.tick)});
  ++state_.tick;
}

std::vector<Rectangle> World::awake_chunks() const { return stepper_->awake_chunks(); }

void World::apply(const Command& command) {
  std::visit([this](const auto& what) { perform(what); }, command);
}

void World::perform(const Paint& paint) {
  if (paint.material >= materials().count()) {
    throw std::invalid_argument("there is no material " + std::to_string(paint.material) + " to paint with");
  }
  Grid& grid = state_.grid;
  const Dice dice(state_.seed, state_.tick);
  for_each_span(paint.shape, grid.bounds(), [&](int y, int left, int right) {
    const RowDice row = dice.row(Purpose::kPaint, y);
    bool painted = false;
    for (int x = left; x < right; ++x) {
      if (paint.over == PaintOver::kAirOnly && grid.at(x, y).material != kAir) continue;
      // The material is part of the roll, so that two sparse paints in one tick choose different cells.
      const std::uint32_t roll = row.roll(x + paint.material * 65536);
      if (below(roll, 100) >= paint.coverage) continue;
      grid.set(x, y, materials().create(paint.material, 0, roll));
      painted = true;
    }
    if (painted) stepper_->notice(grid, {left, y, right, y + 1});
  });
}

void World::perform(const Clear& /*clear*/) { perform(Paint{state_.grid.bounds(), kAir, PaintOver::kEverything}); }

void World::perform(const SetMaterials& change) {
  if (!change.materials) throw std::invalid_argument("a world needs materials");
  const MaterialTable& next = *change.materials;
  std::array<MaterialId, 256> renamed{};
  for (int id = 0; id < materials().count(); ++id) {
    renamed[id] = next.find(materials().definition(static_cast<MaterialId>(id)).name).value_or(kAir);
  }

  Grid& grid = state_.grid;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      Cell cell = grid.at(x, y);
      cell.material = renamed[cell.material];
      if (!next[cell.material].falls) cell.grain &= kShadeMask;
      grid.set(x, y, cell.material == kAir ? Cell{} : cell);
    }
  }
  state_.materials = change.materials;
  stepper_ = make_stepper(state_, options_);
}

std::vector<std::int64_t> census(const WorldState& state) {
  std::vector<std::int64_t> counts(state.materials->count());
  for (int y = 0; y < state.grid.height(); ++y) {
    const MaterialId* row = state.grid.material_row(y);
    for (int x = 0; x < state.grid.width(); ++x) ++counts[row[x]];
  }
  return counts;
}

}  // namespace talus
