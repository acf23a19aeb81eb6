#pragma once

#include <memory>
#include <vector>

#include "engine/bodies/events.hpp"
#include "engine/bodies/host.hpp"
#include "engine/circuits/magnets.hpp"
#include "engine/grid/chunk_set.hpp"
#include "engine/rule/tick_log.hpp"

namespace talus {
struct Particles;
struct StepOptions;
namespace air {
class AirStepper;
}  // namespace air
namespace physics {
struct CellStrike;
}  // namespace physics
}  // namespace talus

namespace talus::bodies {

// Runs the bodies of one world, after the grid rule. It serves one state, grid and material table, holds only what it
// can work out from them, and must be told of every change to the cells. What returns a flag says whether the state may
// have changed.
class BodyStepper {
 public:
  BodyStepper(BodyState& state, const Grid& grid, const MaterialTable& materials, const StepOptions& options);
  ~BodyStepper();

  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);

  // Whether no step can change anything until a cell changes.
  [[nodiscard]] bool at_rest() const;

  // Call one of these in every tick. skip() will do if it is at rest and the log is empty.
  bool step(const Host& host, const TickLog& log);
  void skip(std::uint64_t tick);

  // Particles push the bodies that they have struck, and are pushed by those that run into them. The second returns
  // whether a particle was.
  bool take_strikes(const Host& host, const std::vector<physics::CellStrike>& strikes);
  bool bat(const Host& host, Particles& particles);

  // After the air's step: it pushes the bodies, and bursts walls.
  bool take_air(const Host& host, const air::AirStepper& air);
  [[nodiscard]] bool withstands_air(Point cell) const;

  // Once for each step of the bodies.
  bool take_pulls(const Host& host, const std::vector<circuits::Magnet>& magnets);

  // Throws std::invalid_argument, and changes nothing, if a value is out of range.
  bool perform(const Host& host, const BodyCommand& command);
  bool build(const Host& host, const BodyRecipe& recipe, Point corner);
  bool follow_edit(const Host& host, const std::vector<Rectangle>& edited);

  // Gives the state other values, which must suit the grid as it now is.
  void replace(BodyState state);

  // For a change to the world's edges.
  void wake_all();

  [[nodiscard]] const BodyEvents& events() const;
  [[nodiscard]] BodyId body_at(Point place) const;
  [[nodiscard]] bool any_awake() const;
  void add_awake_chunks(ChunkSet& chunks) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus::bodies
