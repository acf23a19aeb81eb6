#pragma once

#include <algorithm>
#include <atomic>
#include <tuple>
#include <utility>
#include <vector>

namespace talus {

// A cell that has gone off.
struct CellBlast {
  int x = 0;
  int y = 0;
  int radius = 0;
};

// The blasts of one tick. Any threads may add at once.
class BlastLog {
 public:
  void add(CellBlast blast) {
    while (busy_.exchange(true, std::memory_order_acquire)) continue;
    blasts_.push_back(blast);
    busy_.store(false, std::memory_order_release);
  }

  // From the top left, whichever thread found them.
  [[nodiscard]] std::vector<CellBlast> take() {
    std::sort(blasts_.begin(), blasts_.end(), [](const CellBlast& first, const CellBlast& second) {
      return std::tie(first.y, first.x, first.radius) < std::tie(second.y, second.x, second.radius);
    });
    return std::exchange(blasts_, {});
  }

 private:
  std::atomic<bool> busy_{false};
  std::vector<CellBlast> blasts_;
};

}  // namespace talus
