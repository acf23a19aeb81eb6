#pragma once

#include <cstdint>
#include <vector>

#include "engine/particles/particle_kernels.hpp"
#include "engine/work_sharer.hpp"

namespace talus::physics {

// Where the bins lie, and the particle that they suit.
struct BinLayout {
  Vector2 origin;
  float side = 0;
  int columns = 0;
  int rows = 0;
  float radius = 0;
};

// Finds the bins whose particles have more around them than could lie there without overlapping, half way along their
// paths. A bin is judged with the five that share its particles' runs: those on either side, and the three below.
class Crowds {
 public:
  void find(const BinLayout& layout, const Bins& bins, const Paths& paths, const WorkSharer& sharer);

  [[nodiscard]] bool any() const { return any_; }

  // The area of the discs there, over the area that they lie in. It is 0 wherever that is at most 1.
  [[nodiscard]] float crowding(std::uint32_t bin) const { return any_ ? crowding_[bin] : 0; }

 private:
  bool any_ = false;
  std::vector<float> areas_;  // of the discs in each bin
  std::vector<float> crowding_;
};

}  // namespace talus::physics
