#pragma once

#include <algorithm>
#include <atomic>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/grid/shapes.hpp"

namespace talus {

// A cell that has gone off.
struct CellBlast {
  int x = 0;
  int y = 0;
  int radius = 0;
};

// A cell of a material that Behaviour::holds has become one that does not.
struct Cut {
  Point place;
  bool firm = false;  // it had no strength, and so was a hold in itself
};

// A cell has given off so many cells' worth of gas, or with a negative count taken it back.
struct Puff {
  Point place;
  int cells = 0;
};

// What the rule did in one tick that the bodies, the air and the particles must hear of. Any threads may add at once.
class TickLog {
 public:
  void add_blast(CellBlast blast) { add(blasts_, blast); }
  void add_puff(Puff puff) { add(puffs_, puff); }
  void add_cut(Cut cut) { add(cuts_, cut); }

  // Call this after the tick. The lists then run from the top left, whichever thread found what.
  void sort() {
    std::sort(blasts_.begin(), blasts_.end(), [](const CellBlast& first, const CellBlast& second) {
      return std::tie(first.y, first.x, first.radius) < std::tie(second.y, second.x, second.radius);
    });
    std::sort(cuts_.begin(), cuts_.end(), [](const Cut& first, const Cut& second) {
      return std::tie(first.place.y, first.place.x, second.firm) < std::tie(second.place.y, second.place.x, first.firm);
    });
    const auto same_cell = [](const Cut& first, const Cut& second) { return first.place == second.place; };
    cuts_.erase(std::unique(cuts_.begin(), cuts_.end(), same_cell), cuts_.end());
    sum_puffs();
  }
  [[nodiscard]] const std::vector<CellBlast>& blasts() const { return blasts_; }
  [[nodiscard]] const std::vector<Cut>& cuts() const { return cuts_; }
  [[nodiscard]] const std::vector<Puff>& puffs() const { return puffs_; }

 private:
  // One for each cell, and none that comes to nothing.
  void sum_puffs() {
    std::sort(puffs_.begin(), puffs_.end(),
              [](const Puff& first, const Puff& second) { return in_row_order(first.place, second.place); });
    for (std::size_t index = 1; index < puffs_.size(); ++index) {
      if (puffs_[index].place == puffs_[index - 1].place)
        puffs_[index].cells += std::exchange(puffs_[index - 1].cells, 0);
    }
    std::erase_if(puffs_, [](const Puff& puff) { return puff.cells == 0; });
  }

  template <typename Entry>
  void add(std::vector<Entry>& entries, Entry entry) {
    while (busy_.exchange(true, std::memory_order_acquire)) continue;
    entries.push_back(entry);
    busy_.store(false, std::memory_order_release);
  }

  std::atomic<bool> busy_{false};
  std::vector<CellBlast> blasts_;
  std::vector<Cut> cuts_;
  std::vector<Puff> puffs_;
};

}  // namespace talus
