#pragma once

#include <algorithm>
#include <vector>

#include "engine/bodies/commands.hpp"

namespace talus::bodies {

// In order.
[[nodiscard]] inline std::vector<BodyId> each_once(std::vector<BodyId> ids) {
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

// Lists bodies by the squares of the world that they reach.
class Tiles {
 public:
  explicit Tiles(const Rectangle& world)
      : world_(world),
        columns_(world.right / kSide + 1),
        lists_(static_cast<std::size_t>(columns_) * (world.bottom / kSide + 1)) {}

  // Remove a body with the area that it was added with.
  void add(BodyId body, const Rectangle& area) {
    for_each_list(area, [&](std::vector<BodyId>& list) { list.push_back(body); });
  }
  void remove(BodyId body, const Rectangle& area) {
    for_each_list(area, [&](std::vector<BodyId>& list) { std::erase(list, body); });
  }
  void clear(const Rectangle& area) {
    for_each_list(area, [](std::vector<BodyId>& list) { list.clear(); });
  }

  // Calls visit(body) for each that may reach the area: in no fixed order, and for some more than once.
  template <typename Visit>
  void for_each_near(const Rectangle& area, const Visit& visit) {
    for_each_list(area, [&](const std::vector<BodyId>& list) { std::for_each(list.begin(), list.end(), visit); });
  }

 private:
  static constexpr int kSide = 32;

  template <typename Visit>
  void for_each_list(const Rectangle& area, const Visit& visit) {
    const Rectangle inside = area.clipped_to(world_);
    for (int row = inside.top / kSide; row * kSide < inside.bottom; ++row) {
      for (int column = inside.left / kSide; column * kSide < inside.right; ++column) {
        visit(lists_[static_cast<std::size_t>(row) * columns_ + column]);
      }
    }
  }

  Rectangle world_;
  int columns_;
  std::vector<std::vector<BodyId>> lists_;
};

}  // namespace talus::bodies
