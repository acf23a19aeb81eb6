#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/liquids/kernels.hpp"
#include "engine/liquids/regions.hpp"
#include "engine/liquids/solve.hpp"

namespace talus::liquids {

// Gives the mobile cells of some chunks their next velocities: to the blocks, through gravity, pressure and viscosity,
// and back.
class FlowSolver {
 public:
  FlowSolver(const Rectangle& world, const Kernels& kernels, WorkSharer sharer);
  FlowSolver(const FlowSolver&) = delete;
  FlowSolver& operator=(const FlowSolver&) = delete;
  ~FlowSolver() = default;

  // It keeps nothing from one run to the next, so it may serve any world of its size.
  [[nodiscard]] bool suits(const Rectangle& world, const Kernels& kernels) const {
    return world == world_ && kernels.gather == kernels_.gather;
  }

  // The chunks are in order, from the top left.
  void run(Grid& grid, const MaterialTable& materials, const Tables& tables, Masks& masks, const Dice& dice,
           std::span<const Chunk> chunks, ChunkSet& changed);

 private:
  struct Task {
    Strip strip;
    int calm = 0;
    int found = 0;  // by Kernels::choose_nodes
  };

  template <typename Work>
  void for_each_task(int cost, const Work& work);
  bool pose(int needed);
  void solve_pressure();
  void solve_viscosity(Blocks::Plane flow, Blocks::Plane shear);

  Rectangle world_;
  Kernels kernels_;
  WorkSharer sharer_;
  Blocks blocks_;
  Multigrid multigrid_;
  std::vector<Task> tasks_;

  // Settling reaches one row of chunks up and two down, so rows that lie this far apart can settle at once.
  static constexpr int kTurns = 4;
  std::array<std::vector<std::span<const Chunk>>, kTurns> turns_;
};

}  // namespace talus::liquids
