#include "engine/world/world.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

#include "engine/grid/chunks.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/rule/reference.hpp"
#include "engine/tuned/tuned_stepper.hpp"
#include "engine/world/edits.hpp"

namespace talus {
namespace {

std::unique_ptr<Stepper> make_stepper(const WorldState& state, const StepOptions& options) {
  if (options.backend == Backend::kReference) return make_reference_stepper(state.grid);
  return make_tuned_stepper(state.grid, options);
}

std::size_t chunk_index(const Grid& grid, int column, int row) {
  return static_cast<std::size_t>(row) * chunk_columns(grid.width()) + column;
}

}  // namespace

World::World(WorldState state, StepOptions options) : state_(std::move(state)) {
  check_state(state_);
  set_step_options(std::move(options));
  revise_all();
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void World::replace(WorldState state) {
  World next(std::move(state), options_);
  next.revision_ = revision_;
  next.revise_all();
  *this = std::move(next);
}

void World::set_step_options(StepOptions options) {
  stepper_ = make_stepper(state_, options);
  particle_stepper_.reset();
  options_ = std::move(options);
}

void World::step() {
  run_spawners(state_, [this](const Rectangle& cells) { notice(cells); });
  run_currents(state_, [this](const Rectangle& cells) { notice_moves(cells); });
  BlastLog blasts;
  stepper_->step({state_.grid, *state_.materials, Dice(state_.seed, state_.tick), blasts});
  if (const std::vector<CellBlast> fired = blasts.take(); state_.particles.used() || !fired.empty())
    step_particles(fired);
  ++state_.tick;

  const ChunkSet& changed = stepper_->changed_chunks();
  if (changed.empty()) return;
  ++revision_;
  changed.for_each([this](int column, int row) { chunk_revisions_[chunk_index(grid(), column, row)] = revision_; });
}

void World::apply(const Command& command) {
  const ChangeListener changed = [this](const Rectangle& cells) { notice(cells); };
  std::visit(
      [&](const auto& what) {
        if constexpr (std::is_same_v<decltype(what), const ParticleCommand&>) {
          apply_to_particles(what);
        } else {
          perform(what, state_, changed);
        }
      },
      command);
  if (std::holds_alternative<SetMaterials>(command)) stepper_ = make_stepper(state_, options_);
  if (state_.particles.used()) adjust_particles(command);
}

void World::notice(const Rectangle& changed) {
  stepper_->meet(state_.grid, changed);
  notice_moves(changed);
}

void World::notice_moves(const Rectangle& changed) {
  stepper_->wake(changed);
  if (particle_stepper_) particle_stepper_->notice(changed);
  ++revision_;
  for (int row = changed.top / kChunkHeight; row * kChunkHeight < changed.bottom; ++row) {
    for (int column = changed.left / kChunkWidth; column * kChunkWidth < changed.right; ++column) {
      chunk_revisions_[chunk_index(grid(), column, row)] = revision_;
    }
  }
}

void World::revise_all() {
  particle_revision_ = ++revision_;
  chunk_revisions_.assign(chunk_index(grid(), 0, chunk_rows(grid().height())), revision_);
}

std::vector<Rectangle> World::awake_chunks() const { return stepper_->awake_chunks(); }

bool World::at_rest() const {
  return stepper_->at_rest() && !could_spawn(state_) && !could_carry(state_) && physics::at_rest(*state_.particles);
}

std::uint64_t World::chunk_revision(int column, int row) const {
  return chunk_revisions_.at(chunk_index(grid(), column, row));
}

std::vector<Rectangle> World::changed_since(std::uint64_t revision) const {
  std::vector<Rectangle> changed;
  for (int row = 0; revision < revision_ && row < chunk_rows(grid().height()); ++row) {
    for (int column = 0; column < chunk_columns(grid().width()); ++column) {
      if (chunk_revisions_[chunk_index(grid(), column, row)] <= revision) continue;
      const Rectangle cells = chunk_cells(column, row, grid().bounds());
      if (!changed.empty() && changed.back().top == cells.top && changed.back().right == cells.left) {
        changed.back().right = cells.right;
      } else {
        changed.push_back(cells);
      }
    }
  }
  return changed;
}

}  // namespace talus
