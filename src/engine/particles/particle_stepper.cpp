#include "engine/particles/particle_stepper.hpp"

#include <algorithm>
#include <optional>

#include "engine/particles/births.hpp"
#include "engine/particles/collisions.hpp"
#include "engine/particles/detonation.hpp"
#include "engine/particles/explosion.hpp"
#include "engine/particles/fields.hpp"
#include "engine/particles/grains.hpp"
#include "engine/particles/landings.hpp"
#include "engine/particles/lodgings.hpp"
#include "engine/particles/self_gravity.hpp"
#include "engine/particles/stillness.hpp"
#include "engine/particles/wakes.hpp"

namespace talus::physics {
namespace {

// The slower work is done once a frame of two ticks.
constexpr float kFrameSeconds = 2 * kTickSeconds;

template <typename Element>
void move_onto(std::vector<Element>& all, std::vector<Element>& more) {
  all.insert(all.end(), more.begin(), more.end());
  more.clear();
}

}  // namespace

bool at_rest(const ParticleState& state) {
  return (state.stopped || state.particles.empty()) && std::all_of(state.grains.begin(), state.grains.end(), lodged) &&
         !state.ring && !state.held_well && state.scene.emitters.empty() && state.memory.births.empty();
}

struct ParticleStepper::Parts {
  Parts(const Rectangle& bounds, const StepOptions& options)
      : sharer(options.executor), kernels(particle_kernels_for(options)), obstacles(bounds), lodgings(bounds) {}

  WorkSharer sharer;
  ParticleKernels kernels;
  Obstacles obstacles;
  Lodgings lodgings;
  SelfGravity self_gravity;
  PairGrid grid;
  Collider collider;
  Starts starts;
  std::vector<Strikes> batch_strikes;
  Strikes strikes;  // of the whole tick
  std::optional<std::vector<Point>> in_walls;

  void run_substep(const Substep& substep, int number, ParticleEvents& events) {
    Particles& particles = substep.arena.state.particles;
    const Paths paths = grid.paths_of(particles, starts);
    sharer.share_batches(particles.size(), obstacles.any() ? 8 : 3, [&](std::size_t begin, std::size_t end) {
      fly(substep, starts, begin, end, batch_strikes[begin / kBatch]);
      grid.file(paths, begin, end);
    });
    for (std::size_t batch = 0; batch < batch_strikes.size(); ++batch) {
      Strikes& found = batch_strikes[batch];
      for (const std::uint32_t index : found.at_gates) steer(substep, index, paths.start(index), true, found);
      if (!found.at_gates.empty()) grid.file(paths, batch * kBatch, std::min(particles.size(), (batch + 1) * kBatch));
      found.at_gates.clear();
      move_onto(strikes.walls, found.walls);
      move_onto(strikes.cells, found.cells);
    }
    grid.sort(particles, starts, sharer);
    const Paths sorted = grid.paths_of(particles, starts);
    const Dice dice(substep.arena.seed, substep.arena.tick);
    grid.find_crowds(sorted, substep.arena.size(), dice.row(Purpose::kOrder, number), sharer);
    collider.collide(substep, grid, sorted, kernels, sharer, events);
  }

  void move(const Arena& arena, ParticleEvents& events) {
    ParticleState& state = arena.state;
    Particles& particles = state.particles;
    TALUS_ASSERT(strikes.walls.empty() && strikes.cells.empty());
    pull_to_wells(arena, kernels, sharer, kTickSeconds);
    if (arena.tick % 2 == 1) {  // in the middle of a frame, which keeps energy best
      if (state.settings.flow) carry_with_flow(arena, sharer, kFrameSeconds);
      if (state.settings.self_gravity) self_gravity.pull(particles, kernels, sharer, kFrameSeconds);
    }

    const Sample sample = sample_of(particles);
    const int substeps = substeps_for(sample);
    const Substep substep{arena, obstacles, kTickSeconds / static_cast<float>(substeps)};
    grid.lay_out(sample, particles.size(), substep.seconds);
    batch_strikes.resize(batch_count(particles.size()));
    for (int number = 0; number < substeps; ++number) {
      starts.x.resize(number == 0 ? 0 : particles.size());
      starts.y.resize(starts.x.size());
      run_substep(substep, number, events);
    }

    std::erase_if(state.memory.passages,
                  [&](const ParticleMemory::Passage& passage) { return passage.touched_at != arena.tick; });
    ring_walls(arena, strikes.walls, events);
    disturb_cells(arena, strikes.cells, events);
    if (obstacles.any()) leave_wakes(arena);
    strikes.walls.clear();
  }
};

ParticleStepper::ParticleStepper(const Rectangle& bounds, const StepOptions& options)
    : parts_(std::make_unique<Parts>(bounds, options)) {}
ParticleStepper::~ParticleStepper() = default;

void ParticleStepper::notice(const Rectangle& cells) {
  parts_->obstacles.notice(cells);
  parts_->lodgings.notice(cells);
}
void ParticleStepper::notice(const ChunkSet& chunks) {
  parts_->obstacles.notice(chunks);
  parts_->lodgings.notice(chunks);
}
void ParticleStepper::notice_walls() {
  parts_->obstacles.notice_walls();
  parts_->in_walls.reset();
}

const std::vector<CellStrike>& ParticleStepper::cell_strikes() const { return parts_->strikes.cells; }

bool ParticleStepper::step(const Arena& arena, ParticleEvents& events) {
  parts_->strikes.cells.clear();
  ParticleState& state = arena.state;
  const bool rested = at_rest(state) && events.blasts.empty();
  if (!parts_->in_walls) parts_->in_walls = cells_in_walls(arena);
  mend_walls(arena, *parts_->in_walls);
  detonate(arena, events.blasts, Explosives::kLeft);
  const std::vector<Point> struck = fly_grains(arena);
  const bool released = parts_->lodgings.release_one(arena);
  const bool meets_cells = !state.particles.empty() || !state.scene.emitters.empty();
  if (meets_cells && parts_->obstacles.refresh(arena)) wake_if_undermined(arena);
  if (rested && !released && at_rest(state)) return ring_under_cells(arena, struck, events);

  const WallMap& walls = parts_->obstacles.walls();
  run_emitters(arena, walls);
  std::erase_if(state.memory.births,
                [&](const ParticleMemory::Births& births) { return arena.tick - births.tick >= kTicksPerSecond; });
  if (!state.stopped && !state.particles.empty()) {
    parts_->move(arena, events);
    if (arena.tick % 2 == 1) breed(arena, walls);
    explode_if_due(arena);
    stop_if_still(arena);
  }
  ring_under_cells(arena, struck, events);
  spread_ring(arena, events);
  TALUS_ASSERT(state.particles.traits.size() == state.particles.size());
  TALUS_ASSERT(state.memory.births.size() <= kTicksPerSecond);
  TALUS_ASSERT(!state.held_well || state.held_ticks > 0);
  if (state.held_well && --state.held_ticks == 0) state.held_well.reset();
  return true;
}

}  // namespace talus::physics
