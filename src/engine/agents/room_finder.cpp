#include "engine/agents/room_finder.hpp"

#include <algorithm>

namespace talus {
namespace {

constexpr int kSearchBudget = 16384;  // cells, besides four for each start
constexpr std::size_t kMostSearches = 255;

bool tried_later(Point first, Point second) { return in_row_order(second, first); }

}  // namespace

void RoomFinder::forget() {
  for (const Point place : claimed_) owner(place) = 0;
  claimed_.clear();
  searches_.clear();
}

void RoomFinder::claim(Point place, int search) {
  owner(place) = static_cast<std::uint8_t>(search + 1);
  claimed_.push_back(place);
}

int RoomFinder::search_from(Point start) {
  return owner(start) != 0 ? owner(start) - 1 : search_from(std::vector<Point>{start});
}

int RoomFinder::search_from(const std::vector<Point>& starts) {
  if (searches_.size() == kMostSearches) forget();
  const int search = static_cast<int>(searches_.size());
  std::vector<Point>& frontier =
      searches_.emplace_back(Search{starts, kSearchBudget + 4 * static_cast<int>(starts.size())}).frontier;
  std::make_heap(frontier.begin(), frontier.end(), tried_later);
  for (const Point start : starts) claim(start, search);
  return search;
}

std::optional<RoomFinder::Edge> RoomFinder::next(int search, const Workplace& place, const Passable& passable) {
  auto& [frontier, budget] = searches_[search];
  while (!frontier.empty() && budget-- > 0) {
    const Point last = frontier.front();
    for (const Point step : kSideSteps) {
      const Point air = last + step;
      if (place.material(air) != kAir || owner(air) != 0) continue;
      claim(air, search);
      return Edge{last, air};
    }
    std::pop_heap(frontier.begin(), frontier.end(), tried_later);
    frontier.pop_back();
    for (const Point step : kSideSteps) {
      const Point beside = last + step;
      if (!place.inside(beside) || owner(beside) != 0 || !passable(beside)) continue;
      claim(beside, search);
      frontier.push_back(beside);
      std::push_heap(frontier.begin(), frontier.end(), tried_later);
    }
  }
  return std::nullopt;
}

}  // namespace talus
