#include "engine/world/world.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "engine/agents/agents.hpp"
#include "engine/air/air_stepper.hpp"
#include "engine/bodies/body_stepper.hpp"
#include "engine/grid/chunks.hpp"
#include "engine/liquids/liquid_stepper.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/rule/reference/reference.hpp"
#include "engine/rule/simd/tuned_stepper.hpp"
#include "engine/world/edits.hpp"
#include "engine/world/mirror.hpp"

namespace talus {
namespace {

// Call it while handling a BeyondAccelerator, which it throws again unless someone is to be told.
StepOptions fallen_back(StepOptions options, const BeyondAccelerator& excess) {
  if (!options.on_fallback) throw;
  options.backend = Backend::kCpu;
  options.on_fallback(excess.what());
  return options;
}

std::size_t chunk_index(const Grid& grid, int column, int row) {
  return static_cast<std::size_t>(row) * chunk_columns(grid.width()) + column;
}

// A large and busy world has mostly whole rows, and on the GPU little time for anything else.
void revise(const ChunkSet& chunks, std::uint64_t revision, int columns, std::uint64_t* revisions) {
  std::vector<int> listed;
  for (int row = 0; row < chunks.rows(); ++row, revisions += columns) {
    const int count = chunks.count(row);
    if (count == columns) std::fill_n(revisions, columns, revision);
    if (count == columns || count == 0) continue;
    listed.reserve(columns);
    chunks.list(row, listed);
    for (const int column : listed) revisions[column] = revision;
  }
}

}  // namespace

World::World(WorldState state, StepOptions options) : state_(std::move(state)) {
  check_state(state_);
  set_step_options(std::move(options));
  revise_all();
  if (state_.bodies.used()) {
    body_stepper_ = std::make_unique<bodies::BodyStepper>(state_.bodies.edit(), state_.grid, materials(), options_);
  }
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Grid World::replace(WorldState state, Cells cells) {
  World next(std::move(state), options_);
  next.revision_ = revision_;
  next.revise_all();
  std::swap(*this, next);
  Grid& old = next.state_.grid;
  if (cells == Cells::kKeepMemory && old.bounds() == bounds()) {
    for_each_plane(old.planes_in_use(bounds(), state_.grid.planes_in_use(bounds())), [&](int plane) {
      for (int y = 0; y < old.height(); ++y) std::copy_n(grid().row(plane, y), old.width(), old.row(plane, y));
    });
    std::swap(state_.grid, old);
  }
  return std::move(old);
}

void World::set_step_options(StepOptions options) {
  use_stepper(std::move(options));
  particle_stepper_.reset();
}

void World::use_stepper(StepOptions options) {
  const Grid& whole = grid();
  std::unique_ptr<Mirror> mirror;
  if (options.backend == Backend::kGpu) {
    if (!options.accelerator) throw std::invalid_argument("the gpu back end needs an accelerator");
    try {
      std::unique_ptr<RemoteStepper> remote = options.accelerator->make_stepper(whole, materials(), options);
      mirror = std::make_unique<Mirror>(*remote, bounds());
      stepper_ = std::move(remote);
    } catch (const BeyondAccelerator& excess) {
      options = fallen_back(std::move(options), excess);
    }
  }
  if (options.backend == Backend::kCpu) stepper_ = make_tuned_stepper(whole, options);
  if (options.backend == Backend::kReference) stepper_ = make_reference_stepper(whole);
  mirror_ = std::move(mirror);
  liquid_stepper_.reset();
  air_stepper_.reset();
  agents_.reset();
  current_unknown_ = true;
  options_ = std::move(options);
}

RemoteStepper* World::remote_stepper() const { return mirror_ ? &mirror_->stepper() : nullptr; }

void World::fetch(const Rectangle& area) const {
  mirror_->want(area);
  fetch_wanted();
}

void World::fetch_wanted() const {
  const ChunkSet* fetched = mirror_->fetch(state_.grid);
  if (fetched != nullptr && particle_stepper_) particle_stepper_->notice(*fetched);
}

std::function<void(const Rectangle&)> World::fetcher() const {
  if (!mirror_) return nullptr;
  return [this](const Rectangle& cells) {
    if (mirror_->need(cells)) fetch_wanted();
  };
}

void World::step_fixtures() {
  if (mirror_) {
    mirror_->want_for_fixtures(state_, false);
    fetch_wanted();
  }
  run_spawners(state_, [this](const Rectangle& cells) { notice(cells); });
  run_currents(state_, [this](const Rectangle& cells) { notice_moves(cells); });
  run_crossings(state_, [this](const Rectangle& cells) { notice_moves(cells); });
}

void World::step_cells(TickLog& log) {
  const Tick tick{state_.grid, *state_.materials, Dice(state_.seed, state_.tick), log};
  try {
    stepper_->step(tick);
  } catch (const BeyondAccelerator& excess) {
    std::unique_ptr<Agents> agents = std::move(agents_);  // they are in the middle of their tick
    set_step_options(fallen_back(options_, excess));
    agents_ = std::move(agents);
    stepper_->step(tick);
  }
  if (mirror_) mirror_->outdate(stepper_->changed_chunks());
}

void World::step() {
  TickLog log;
  step_fixtures();
  step_actors();
  step_agents(log);
  hold_liquids();
  step_liquids();
  step_cells(log);
  log.sort();
  if (air_stepper_) air_stepper_->notice(stepper_->changed_chunks());
  if (agents_) agents_->notice(stepper_->changed_chunks());
  step_magnets(log);
  step_bodies(log);
  step_air(log);
  step_particles(log.blasts());
  push_bodies();
  strike_sensors();
  ++state_.tick;

  const ChunkSet& changed = stepper_->changed_chunks();
  if (changed.empty()) return;
  if (liquid_stepper_) liquid_stepper_->notice(changed);
  ++revision_;
  revise(changed, revision_, chunk_columns(state_.grid.width()), chunk_revisions_.data());
}

void World::apply(const Command& command) {
  if (mirror_) {
    mirror_->want_for(command, state_);
    fetch_wanted();
  }
  if (std::holds_alternative<Clear>(command)) air_stepper_.reset();
  const Edges edges = state_.fixtures.edges;
  std::vector<Rectangle> edited;
  const ChangeListener changed = [&](const Rectangle& cells) {
    notice(cells);
    if (body_stepper_ || state_.particles.used()) edited.push_back(cells);
  };
  std::visit(
      [&](const auto& what) {
        if constexpr (std::is_same_v<decltype(what), const ParticleCommand&>) {
          apply_to_particles(what);
        } else if constexpr (std::is_same_v<decltype(what), const BodyCommand&>) {
          apply_to_bodies(what);
        } else if constexpr (std::is_same_v<decltype(what), const Blow&> ||
                             std::is_same_v<decltype(what), const Pump&>) {
          apply_to_air(what);
        } else {
          perform(what, state_, changed);
        }
      },
      command);
  if (std::holds_alternative<SetMaterials>(command)) use_stepper(options_);
  if (std::holds_alternative<SetFixtures>(command) || std::holds_alternative<PutActor>(command)) ++revision_;
  if (std::holds_alternative<Clear>(command)) air_revision_ = ++revision_;
  if (state_.fixtures.edges != edges) {
    if (body_stepper_) body_stepper_->wake_all();
    if (!state_.particles->particles.empty()) arena().disturb();
    particle_revision_ = body_revision_ = revision_;
  }
  if (state_.particles.used()) adjust_particles(command, edited);
  adjust_bodies(command, edited);
}

void World::notice(const Rectangle& changed) {
  stepper_->meet(state_.grid, changed);
  look_for_current(changed);
  notice_moves(changed);
}

void World::notice_moves(const Rectangle& changed) {
  if (body_stepper_) body_stepper_->notice(changed);
  notice_stamp(changed);
}

void World::notice_stamp(const Rectangle& changed) {
  TALUS_ASSERT(!changed.empty() && changed.clipped_to(bounds()) == changed);
  TALUS_ASSERT(!mirror_ || !mirror_->lacks(changed));  // or the edit was made to cells that were out of date
  stepper_->wake(changed);
  if (liquid_stepper_) liquid_stepper_->notice(changed);
  if (air_stepper_) air_stepper_->notice(changed);
  if (particle_stepper_) particle_stepper_->notice(changed);
  if (agents_) agents_->notice(changed);
  ++revision_;
  for (int row = changed.top / kChunkHeight; row * kChunkHeight < changed.bottom; ++row) {
    for (int column = changed.left / kChunkWidth; column * kChunkWidth < changed.right; ++column) {
      chunk_revisions_[chunk_index(state_.grid, column, row)] = revision_;
    }
  }
}

void World::revise_all() {
  particle_revision_ = body_revision_ = air_revision_ = ++revision_;
  chunk_revisions_.assign(chunk_index(state_.grid, 0, chunk_rows(state_.grid.height())), revision_);
}

std::vector<Rectangle> World::awake_chunks() const {
  std::vector<Rectangle> chunks = stepper_->awake_chunks();
  if (!liquid_stepper_ && !body_stepper_ && !air_stepper_) return chunks;
  ChunkSet awake(bounds());
  if (liquid_stepper_) awake.add_all(liquid_stepper_->stirred());
  if (air_stepper_) awake.add_all(air_stepper_->awake());
  if (body_stepper_) body_stepper_->add_awake_chunks(awake);
  for (const Rectangle& chunk : chunks) awake.add(chunk);
  return awake.chunks();
}

bool World::at_rest() const {
  if (!stepper_->at_rest() || !liquids_at_rest() || (body_stepper_ && !body_stepper_->at_rest())) return false;
  if (!air_at_rest() || !agents_at_rest() || !actors_at_rest()) return false;
  if (mirror_) {
    mirror_->want_for_fixtures(state_, true);
    fetch_wanted();
  }
  return !could_spawn(state_) && !could_carry(state_) && !could_cross(state_) && physics::at_rest(*state_.particles);
}

std::uint64_t World::chunk_revision(int column, int row) const {
  return chunk_revisions_.at(chunk_index(state_.grid, column, row));
}

std::vector<Rectangle> World::changed_since(std::uint64_t revision) const {
  std::vector<Rectangle> changed;
  for (int row = 0; revision < revision_ && row < chunk_rows(state_.grid.height()); ++row) {
    for (int column = 0; column < chunk_columns(state_.grid.width()); ++column) {
      if (chunk_revisions_[chunk_index(state_.grid, column, row)] <= revision) continue;
      const Rectangle cells = chunk_cells(column, row, bounds());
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
