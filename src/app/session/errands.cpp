#include "app/session/errands.hpp"

#include <cstring>
#include <new>
#include <utility>

#include "app/session/attempt.hpp"

namespace talus {

namespace {

// Most worlds use few of their planes, and the pages of the rest are then never touched.
Grid copy_of_planes_in_use(const Grid& grid) {
  Grid copy(grid.width(), grid.height());
  for_each_plane(grid.planes_in_use(grid.bounds()), [&](int plane) {
    for (int y = 0; y < grid.height(); ++y) std::memcpy(copy.row(plane, y), grid.row(plane, y), grid.width());
  });
  return copy;
}

}  // namespace

std::shared_ptr<const WorldState> copy_if_room(const WorldState& state) {
  try {
    const auto& [materials, grid, seed, tick, fixtures, particles, bodies, air] = state;
    return std::make_shared<const WorldState>(
        WorldState{materials, copy_of_planes_in_use(grid), seed, tick, fixtures, particles, bodies, air});
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

bool Errands::run(Errand errand) {
  if (!in_background_) return attempt(controller_, errand.failed, [&] { return errand.work()(); });
  waiting_.push_back(std::move(errand));
  start_next();
  return true;
}

// With no thread to be had, it is end_first() that does the work.
void Errands::start_next() {
  if (first_.valid() || waiting_.empty()) return;
  first_ = std::async(std::move(waiting_.front().work));
  started_ = std::chrono::steady_clock::now();
}

bool Errands::end_first() {
  const std::string failed = std::move(waiting_.front().failed);
  waiting_.pop_front();
  const bool succeeded = attempt(controller_, failed, [&] { return first_.get()(); });
  start_next();
  return succeeded;
}

bool Errands::follow() {
  bool news = false;
  while (!waiting_.empty()) {
    if (first_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return true;
    if (waiting_.front().loads && loads_held_) break;
    end_first();
    news = true;
  }
  return news;
}

bool Errands::finish() {
  bool succeeded = true;
  while (!waiting_.empty()) {
    if (!waiting_.front().loads) {
      succeeded = end_first() && succeeded;
      continue;
    }
    first_ = {};
    waiting_.pop_front();
    start_next();
  }
  return succeeded;
}

std::optional<std::string> Errands::slow_one() const {
  if (waiting_.empty() || std::chrono::steady_clock::now() < started_ + kUnnoticed) return std::nullopt;
  return waiting_.front().doing;
}

}  // namespace talus
