#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/air/commands.hpp"
#include "engine/air/host.hpp"
#include "engine/state_box.hpp"
#include "engine/world/step_options.hpp"

namespace talus::air {

// Runs the air of one world. It serves one state, grid and material table, holds only what it can work out from them,
// and must be told of every change to the cells. What returns a flag says whether the air may have changed.
class AirStepper {
 public:
  AirStepper(AirState& state, const Grid& grid, const MaterialTable& materials, const StepOptions& options);
  ~AirStepper();

  void notice(const Rectangle& cells);
  void notice(const ChunkSet& chunks);

  // For when the state has been given other values.
  void reconsider();

  // Whether, without fans or wind, no step can change anything until a cell changes.
  [[nodiscard]] bool at_rest() const;

  // Before the liquids move, and after the rule.
  bool hold_liquids(const Host& host);
  bool step(const Host& host, const std::vector<Puff>& puffs);

  bool perform(const Host& host, const Blow& blow);
  bool perform(const Host& host, const Pump& pump);

  // The walls that the last step has found too weak, the worst first.
  [[nodiscard]] const std::vector<Burst>& bursts() const;

  // The pressure at a cell, if that is of some block's air. Call it straight after a step.
  [[nodiscard]] std::optional<float> pressure_at(Point cell) const;

  [[nodiscard]] const ChunkSet& awake() const;
  [[nodiscard]] bool any_awake() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace talus::air
