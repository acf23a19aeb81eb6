#include "arranging/solids.hpp"

namespace talus {

std::optional<Point> nearest_cell(Point middle, int reach, const std::function<bool(Point)>& is_wanted) {
  std::optional<Point> nearest;
  int least = reach * reach + 1;
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Point cell{middle.x + across, middle.y + down};
      if (across * across + down * down >= least || !is_wanted(cell)) continue;
      least = across * across + down * down;
      nearest = cell;
    }
  }
  return nearest;
}

}  // namespace talus
