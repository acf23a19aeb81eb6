#include "engine/bodies/spreader.hpp"

namespace talus::bodies {

void Spreader::begin(const Rectangle& region, const std::vector<Point>& starts) {
  region_ = region;
  marks_.resize(std::max(marks_.size(), static_cast<std::size_t>(region.width()) * region.height()));
  pools_ = Partition(starts.size());
  waiting_.resize(starts.size());
  next_.assign(starts.size(), kNone);
  for (std::uint32_t start = 0; start < starts.size(); ++start) {
    waiting_[start] = {start, start};
    const Point place = starts[start];
    if (!region.contains(place.x, place.y)) continue;
    if (mark(place) != 0) join(start, mark(place) - 1);
    mark(place) = start + 1;
    queue_.push_back({place, 0});
  }
}

void Spreader::end() {
  for (std::vector<Reached>* list : {&queue_, &later_}) {
    for (const Reached& reached : *list) mark(reached.place) = 0;
    list->clear();
  }
}

void Spreader::join(std::uint32_t one, std::uint32_t other) {
  const std::size_t first = pools_.root(one);
  const std::size_t second = pools_.root(other);
  if (first == second) return;
  pools_.join(first, second);
  Waiting& kept = waiting_[std::min(first, second)];
  const Waiting added = waiting_[std::max(first, second)];
  if (added.first == kNone) return;
  (kept.first == kNone ? kept.first : next_[kept.last]) = added.first;
  kept.last = added.last;
}

std::optional<std::uint32_t> Spreader::take(std::uint32_t start) {
  std::uint32_t& first = waiting_[pools_.root(start)].first;
  if (first == kNone) return std::nullopt;
  return std::exchange(first, next_[first]);
}

}  // namespace talus::bodies
