#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/liquids/flow_solver.hpp"
#include "engine/rule/stepper.hpp"
#include "engine/world/step_options.hpp"

namespace talus::liquids {

// Moves the liquids that have inertia, before the grid rule. Like a Stepper it holds only what it can work out from the
// cells, and must be told of every change to them.
class LiquidStepper {
 public:
  struct Host {
    Grid& grid;
    const MaterialTable& materials;
    Stepper::Reach reach;
    Dice dice;
    std::function<void(const ChunkSet&)> fetch;  // null unless cells may be out of date
  };

  LiquidStepper(const Rectangle& world, const StepOptions& options);

  void notice(const Rectangle& cells) {
    touched_.add(cells);
    idle_ = false;
  }
  void notice(const ChunkSet& chunks) {
    touched_.add_all(chunks);
    idle_ = false;
  }

  // Whether a step would do nothing.
  [[nodiscard]] bool idle() const { return idle_; }

  // Returns the chunks that it has changed.
  const ChunkSet& step(const Host& host);

  // The chunks in which cells were moving at the last step.
  [[nodiscard]] const ChunkSet& stirred() const { return stirred_; }

  // Whether no liquid moves, or can start to.
  [[nodiscard]] bool at_rest(const Host& host);

 private:
  // A row or a column of chunks. No other's move reads its cells, so its gases go back while those are in the cache.
  struct Band {
    std::vector<Rectangle> areas;
    std::vector<DisplacedGas> gases;
  };

  void prepare(const Host& host);
  void survey(const Host& host);
  void solve(const Host& host);
  void find_stirred(const Host& host);
  void put_gases_back(const Host& host, const std::vector<DisplacedGas>& gases);
  void move(const Host& host);

  Rectangle world_;
  Kernels kernels_;
  WorkSharer sharer_;
  bool sleep_;
  bool idle_ = false;
  Tables tables_;
  Masks masks_;
  Regions regions_;
  bool borrows_solver_;
  std::unique_ptr<FlowSolver> solver_;  // made when first needed
  ChunkSet touched_;                    // since the last tick
  ChunkSet unsurveyed_;
  ChunkSet stirred_;  // holds every chunk with a stirred cell, but for those touched
  ChunkSet changed_;
  ChunkSet scratch_;
  std::vector<int> calms_;  // by chunk, as the survey found them
  std::vector<Chunk> listed_;
  std::vector<Band> bands_;
  std::vector<int> busy_bands_;
};

}  // namespace talus::liquids
