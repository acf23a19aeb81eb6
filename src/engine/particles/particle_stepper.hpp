#pragma once

#include <memory>

#include "engine/grid/chunk_set.hpp"
#include "engine/particles/arena.hpp"
#include "engine/particles/events.hpp"
#include "engine/particles/strikes.hpp"
#include "engine/world/step_options.hpp"

namespace talus::physics {

// Whether a tick would leave this state as it is, unless cells change.
[[nodiscard]] bool at_rest(const ParticleState& state);

// Runs the particles of one world. It holds only what it can work out from the state, and room to work in.
class ParticleStepper {
 public:
  ParticleStepper(const Rectangle& bounds, const StepOptions& options);
  ~ParticleStepper();

  // Must be told of every change that is made to the cells and the walls.
  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);
  void notice_walls();

  // `events` comes with the blasts that the cells have just set off. Returns whether the state may have changed.
  bool step(const Arena& arena, ParticleEvents& events);

  // Where particles struck cells in that step.
  [[nodiscard]] const std::vector<CellStrike>& cell_strikes() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus::physics
