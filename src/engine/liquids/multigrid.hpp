// Solves for one value on each block, such as its pressure, by conjugate gradients with a multigrid cycle for a
// preconditioner. A coarse block may span a thin wall; that costs iterations, and changes no solution.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/grid/float_planes.hpp"
#include "engine/work_sharer.hpp"

namespace talus::liquids {

struct Kernels;

// The equation of a block: its leak times its value, plus each link times its excess over that neighbour, is its load.
// A block with no leak and no links is not part of the problem, and its value is 0.
struct Level {
  enum Plane : std::uint8_t {
    kEast,  // the links
    kSouth,
    kLeak,
    kLoad,       // becomes the residual
    kWeight,     // of a step of smoothing
    kRough,      // the correction, before it is smoothed
    kSmooth,     // and after
    kValue,      // these two are for the finest level alone
    kDirection,  // of the search
    kPlanes
  };

  Level(int width, int height) : planes(kPlanes, width, height), rows(height + 1) {}

  FloatPlanes planes;
  std::vector<Stretch> rows;  // beyond these, all is 0
  int top = 0;
  int bottom = 0;
  std::size_t size = 0;
};

class Multigrid {
 public:
  Multigrid(int width, int height, const Kernels& kernels, const WorkSharer& sharer);

  // Set its rows, and their links, leaks and loads. After solve(), read its values and then clear().
  [[nodiscard]] Level& finest() { return levels_[0]; }

  // A leak through a face halves with each level, like a link, and one that fills a block does not.
  enum class Leaks : std::uint8_t { kThroughFaces, kWithinBlocks };
  // Stops when the mean square of the error's energy is below `tolerance`.
  void solve(Leaks leaks, float tolerance);
  void clear();

 private:
  template <typename Work>
  void for_each_row(const Level& level, const Work& work) const;
  template <typename Work>
  double sum_of_rows(const Level& level, const Work& work);
  void coarsen(Leaks leaks);
  double cycle();

  const Kernels& kernels_;
  const WorkSharer& sharer_;
  std::vector<Level> levels_;
  std::vector<float> row_sums_;
};

}  // namespace talus::liquids
