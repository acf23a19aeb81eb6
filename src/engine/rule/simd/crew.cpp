#include "engine/rule/simd/crew.hpp"

#include <numeric>
#include <utility>

namespace talus::tuned {
namespace {

// The fewest bands that each cost no more than the limit, by the chunk row after each.
std::vector<int> bands_within(const std::vector<std::int64_t>& costs, std::int64_t limit) {
  std::vector<int> ends;
  std::int64_t cost = 0;
  for (int row = 0; row < std::ssize(costs); ++row) {
    if (cost > 0 && cost + costs[row] > limit) {
      ends.push_back(row);
      cost = 0;
    }
    cost += costs[row];
  }
  ends.push_back(static_cast<int>(costs.size()));
  return ends;
}

}  // namespace

Crew::Crew(std::shared_ptr<Executor> executor, Activity& activity, const Grid& grid)
    : executor_(executor && executor->concurrency() > 1 ? std::move(executor) : nullptr), activity_(activity) {
  workers_.push_back(std::make_unique<Worker>(activity, grid.width()));
  workers_[0]->halo.surround(grid, {0, grid.height()});
}

int Crew::jobs_for(std::int64_t cost) const {
  if (!executor_) return 1;
  return static_cast<int>(std::clamp<std::int64_t>(cost / executor_->least_job(), 1, executor_->concurrency()));
}

void Crew::divide(const Grid& grid, const std::vector<std::int64_t>& costs) {
  const std::int64_t total = std::accumulate(costs.begin(), costs.end(), std::int64_t{0});
  const std::size_t jobs = jobs_for(total / 2);  // a tick is several passes

  // The least that the dearest band can cost, to within a hundredth.
  std::int64_t too_little = std::max(total / static_cast<int>(jobs), *std::max_element(costs.begin(), costs.end())) - 1;
  std::int64_t enough = jobs == 1 ? total : 2 * too_little + 2;
  while (enough - too_little > 1 + enough / 100) {
    const std::int64_t limit = (enough + too_little) / 2;
    (bands_within(costs, limit).size() <= jobs ? enough : too_little) = limit;
  }

  std::int64_t dearest = 0;
  for (const auto& worker : workers()) {
    const auto first = costs.begin() + worker->band().top / kChunkHeight;
    const auto end = costs.begin() + chunk_rows(worker->band().bottom);
    dearest = std::max(dearest, std::accumulate(first, end, std::int64_t{0}));
  }
  if (bands_ <= jobs + jobs / 4 && dearest <= enough + enough / 16) return;

  bands_ = 0;
  int top = 0;
  for (const int end : bands_within(costs, enough)) {
    if (bands_ == workers_.size()) workers_.push_back(std::make_unique<Worker>(activity_, grid.width()));
    const int bottom = std::min(end * kChunkHeight, grid.height());
    workers_[bands_++]->halo.surround(grid, {std::exchange(top, bottom), bottom});
  }
}

}  // namespace talus::tuned
