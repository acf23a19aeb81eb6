#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/partition.hpp"

namespace talus::bodies {

enum class Going : std::uint8_t { kShut, kOpen, kGoal };

// Searches outwards from many starts at once, for one goal for each. Starts whose fronts have met share their goals.
class Spreader {
 public:
  // going(from, to) says what a place is. serve(start, goal, distance) uses a goal, which can be passed `delay` steps
  // later. Returns which starts were served: it gives up after a few hundred places for each, or fewer if they are
  // many.
  template <typename Judge, typename Serve>
  std::vector<bool> run(const Rectangle& region, const std::vector<Point>& starts, int delay, const Judge& going,
                        const Serve& serve) {
    begin(region, starts);
    std::vector<bool> served(starts.size());
    std::size_t left = starts.size();
    const std::size_t budget = std::min(2048 + 256 * starts.size(), 16384 + 16 * starts.size());
    const auto reach = [&](const Reached& from, std::uint32_t own_mark, Point place, std::uint32_t& marked)
        __attribute__((always_inline)) {
      const Going way = marked == own_mark ? Going::kShut : going(from.place, place);
      if (way == Going::kShut) return;
      if (marked != 0) return join(own_mark - 1, marked - 1);
      if (way == Going::kOpen) {
        marked = own_mark;
        queue_.push_back({place, from.distance + 1});
      } else if (const std::optional<std::uint32_t> start = take(own_mark - 1)) {
        serve(*start, place, from.distance);
        served[*start] = true;
        --left;
        marked = own_mark;
        later_.push_back({place, from.distance + delay});
      }
    };
    for (std::size_t now = 0, then = 0; left > 0 && now < budget && (now < queue_.size() || then < later_.size());) {
      const bool delayed =
          now == queue_.size() || (then < later_.size() && later_[then].distance < queue_[now].distance);
      const Reached from = delayed ? later_[then++] : queue_[now++];
      const auto [x, y] = from.place;
      std::uint32_t* const marks = &mark(from.place);
      const std::ptrdiff_t down = region.width();
      if (y > region.top) reach(from, *marks, {x, y - 1}, marks[-down]);
      if (x > region.left) reach(from, *marks, {x - 1, y}, marks[-1]);
      if (x + 1 < region.right) reach(from, *marks, {x + 1, y}, marks[1]);
      if (y + 1 < region.bottom) reach(from, *marks, {x, y + 1}, marks[down]);
    }
    end();
    return served;
  }

 private:
  static constexpr std::uint32_t kNone = ~0U;

  struct Reached {
    Point place;
    int distance = 0;
  };
  struct Waiting {
    std::uint32_t first = kNone;
    std::uint32_t last = kNone;
  };

  [[nodiscard]] std::uint32_t& mark(Point place) {
    return marks_[static_cast<std::size_t>(place.y - region_.top) * region_.width() + (place.x - region_.left)];
  }

  void begin(const Rectangle& region, const std::vector<Point>& starts);
  void end();
  void join(std::uint32_t one, std::uint32_t other);
  [[nodiscard]] std::optional<std::uint32_t> take(std::uint32_t start);

  Rectangle region_;
  std::vector<std::uint32_t> marks_;  // one more than the start that got there; all 0 between searches
  std::vector<Reached> queue_;
  std::vector<Reached> later_;
  Partition pools_{0};
  std::vector<Waiting> waiting_;  // for each pool, a list of its starts that are still to be served
  std::vector<std::uint32_t> next_;
};

}  // namespace talus::bodies
