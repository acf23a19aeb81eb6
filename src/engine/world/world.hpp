#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/world/command.hpp"
#include "engine/world/step_options.hpp"
#include "engine/world/world_state.hpp"

namespace talus {

class Agents;
class Mirror;
class RemoteStepper;
class Stepper;
class TickLog;
struct BodyEvents;
struct CellBlast;
struct CircuitEvents;
struct Difference;
struct ParticleEvents;
namespace air {
class AirStepper;
}  // namespace air
namespace bodies {
class BodyStepper;
struct Host;
}  // namespace bodies
namespace liquids {
class LiquidStepper;
}  // namespace liquids
namespace physics {
struct Arena;
class ParticleStepper;
}  // namespace physics

// The next state is a pure function of this one and the commands. Worlds share nothing that changes, so different
// threads may use different worlds.
class World {
 public:
  // Throws as check_state() does.
  explicit World(WorldState state, StepOptions options = {});
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Throws std::invalid_argument, and changes nothing, if the command names a material that the world lacks, or
  // holds a value out of range.
  void apply(const Command& command);
  void step();

  // Becomes another world, of any size, with the same step options. Changes nothing if it throws. With kKeepMemory
  // the cells stay where they are in memory, if the size is the same. It returns the grid that it has no use for.
  enum class Cells : std::uint8_t { kAnywhere, kKeepMemory };
  Grid replace(WorldState state, Cells cells = Cells::kAnywhere);

  // The same at the cost of what differs, which alone is revised. It checks nothing, and is not for the GPU.
  void become(Difference difference);

  // Throws std::invalid_argument for a vector target that is not available, or for Backend::kGpu without its
  // accelerator.
  void set_step_options(StepOptions options);
  [[nodiscard]] const StepOptions& step_options() const { return options_; }

  // On the GPU these two first fetch every chunk that has changed, and the cells hold only until the next step. So
  // what runs in every frame uses the accessors after them, which fetch no cell but those named.
  [[nodiscard]] const WorldState& state() const { return state_within(bounds()); }
  [[nodiscard]] const Grid& grid() const { return state().grid; }

  // The state, in which cells outside `area` may be out of date.
  [[nodiscard]] const WorldState& state_within(const Rectangle& area) const {
    if (mirror_) fetch(area);
    return state_;
  }
  [[nodiscard]] Rectangle bounds() const { return state_.grid.bounds(); }
  [[nodiscard]] const ParticleBox& particles() const { return state_.particles; }
  [[nodiscard]] const BodyBox& bodies() const { return state_.bodies; }
  [[nodiscard]] const AirBox& air() const { return state_.air; }
  [[nodiscard]] const Fixtures& fixtures() const { return state_.fixtures; }
  [[nodiscard]] const std::shared_ptr<const MaterialTable>& material_table() const { return state_.materials; }
  [[nodiscard]] const MaterialTable& materials() const { return *state_.materials; }
  [[nodiscard]] std::uint64_t tick() const { return state_.tick; }

  // The stepper that has the cells, if they are on the GPU, or else null.
  [[nodiscard]] RemoteStepper* remote_stepper() const;

  // What happened among the particles in the last step, among the bodies, and in the circuits.
  [[nodiscard]] const ParticleEvents& events() const;
  [[nodiscard]] const BodyEvents& body_events() const;
  [[nodiscard]] const CircuitEvents& circuit_events() const;

  // The body that has the cell at a place, in or out of the world, or kNoBody.
  [[nodiscard]] BodyId body_at(Point place) const;

  // The cells of all creatures, row by row. It costs nothing in a world that can have none.
  [[nodiscard]] std::vector<Point> creatures() const;

  // The chunks that the next tick will look at.
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const;

  // Whether no tick can change a cell, a body, the air or a particle until a command does.
  [[nodiscard]] bool at_rest() const;

  // Rises whenever a cell or anything else of the state but its tick may have changed, and never falls, not even in
  // replace(). It is never 0.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  // The revision at which state().particles last may have changed, state().bodies, and state().air.
  [[nodiscard]] std::uint64_t particle_revision() const { return particle_revision_; }
  [[nodiscard]] std::uint64_t body_revision() const { return body_revision_; }
  [[nodiscard]] std::uint64_t air_revision() const { return air_revision_; }

  // The revision at which a chunk last may have changed: see chunks.hpp.
  [[nodiscard]] std::uint64_t chunk_revision(int column, int row) const;

  // Rectangles, one chunk high and not overlapping, that cover every cell that has changed since a revision.
  [[nodiscard]] std::vector<Rectangle> changed_since(std::uint64_t revision) const;

 private:
  void use_stepper(StepOptions options);
  void step_fixtures();
  void step_cells(TickLog& log);
  void fetch(const Rectangle& area) const;
  void fetch_wanted() const;
  [[nodiscard]] std::function<void(const Rectangle&)> fetcher() const;  // null unless cells may be out of date

  void notice(const Rectangle& changed);
  void notice_moves(const Rectangle& changed);  // where no material is new to the world
  void notice_stamp(const Rectangle& changed);  // where only the cells of bodies have moved
  void notice_fetched(const Rectangle& cells, void (World::*report)(const Rectangle&));
  void revise_all();

  void step_actors();
  void lay_walls_within(const Rectangle& cells);
  [[nodiscard]] bool actors_at_rest() const;

  [[nodiscard]] Agents* agents() const;  // null unless they could have something to do
  template <typename Work>
  void with_agents(TickLog& log, const Work& work);
  void step_agents(TickLog& log);
  void step_magnets(TickLog& log);  // after the rule
  void strike_sensors();            // after the particles have moved
  void look_for_current(const Rectangle& cells);
  [[nodiscard]] bool agents_at_rest() const;

  template <typename Work>
  void with_liquids(const Work& work) const;
  void step_liquids();
  [[nodiscard]] bool liquids_at_rest() const;

  template <typename Work>
  void with_bodies(const Work& work);
  void step_bodies(const TickLog& log);
  void pull_bodies();
  void push_bodies();  // after the particles have moved
  void apply_to_bodies(const BodyCommand& command);
  void adjust_bodies(const Command& command, const std::vector<Rectangle>& edited);  // after a command for the cells

  template <typename Work>
  void with_air(const Work& work);
  [[nodiscard]] bool air_matters() const;
  [[nodiscard]] bool air_at_rest() const;
  void hold_liquids();
  void step_air(const TickLog& log);
  [[nodiscard]] bool any_blows() const;
  void press_on_bodies();
  void apply_to_air(const Blow& blow);
  void apply_to_air(const Pump& pump);

  [[nodiscard]] physics::Arena arena();
  void step_particles(const std::vector<CellBlast>& blasts);
  void apply_to_particles(const ParticleCommand& command);
  void adjust_particles(const Command& command, const std::vector<Rectangle>& edited);  // after a command for the cells

  mutable WorldState state_;  // fetching brings its cells up to date
  StepOptions options_;
  std::unique_ptr<Stepper> stepper_;
  std::unique_ptr<Mirror> mirror_;                                  // null unless the stepper is remote
  mutable std::unique_ptr<liquids::LiquidStepper> liquid_stepper_;  // these three are made when first needed
  std::unique_ptr<physics::ParticleStepper> particle_stepper_;
  std::unique_ptr<ParticleEvents> events_;
  std::unique_ptr<bodies::BodyStepper> body_stepper_;  // null until there are bodies, or something is cut
  std::unique_ptr<air::AirStepper> air_stepper_;       // null until something could move the air
  mutable std::unique_ptr<Agents> agents_;
  mutable bool current_unknown_ = true;  // some part may have a state, even if the world has no source
  std::uint64_t revision_ = 0;
  std::uint64_t air_revision_ = 0;
  std::uint64_t body_revision_ = 0;
  std::uint64_t particle_revision_ = 0;
  std::vector<std::uint64_t> chunk_revisions_;
};

}  // namespace talus
