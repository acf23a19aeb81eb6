#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/rule/simd/kernels.hpp"
#include "platform/threads/executor.hpp"

namespace talus::tuned {

// Apart from its neighbours in memory, so that threads do not share cache lines.
struct alignas(128) Worker {
  Worker(Activity& activity, int width) : reports(activity, width), scratch(width) {}

  [[nodiscard]] Band band() const { return halo.band(); }

  Halo halo;  // which the other threads read
  alignas(128) Reports reports;
  Findings findings;
  MoveScratch scratch;
};

// Shares the passes of the rule among threads. To fetch a row from another core's cache costs more than to work on it,
// so a thread keeps one band of rows from pass to pass, and for as many ticks as the bands are about even.
//
// Costs are rough nanoseconds.
class Crew {
 public:
  Crew(std::shared_ptr<Executor> executor, Activity& activity, const Grid& grid);

  [[nodiscard]] bool shares() const { return executor_ != nullptr; }
  [[nodiscard]] std::span<const std::unique_ptr<Worker>> workers() const { return {workers_.data(), bands_}; }

  // Cuts the world anew if that pays, given the cost of a tick in each chunk row.
  void divide(const Grid& grid, const std::vector<std::int64_t>& costs);

  // Calls job(worker) for each band.
  template <typename Job>
  void in_bands(std::int64_t cost, const Job& job) {
    const auto work = [&](int band) {
      job(*workers_[band]);
      workers_[band]->reports.flush();
    };
    if (bands_ > 1 && jobs_for(cost) > 1) return executor_->run(static_cast<int>(bands_), work);
    for (int band = 0; band < static_cast<int>(bands_); ++band) work(band);
  }

  // Calls visit(worker, items) with all that list_of(findings) gives, in whole rows. A band's own thread has its items,
  // unless a few bands hold most of them.
  template <typename ListOf, typename Visit>
  void in_lists(int cost_of_each, const ListOf& list_of, const Visit& visit) {
    std::size_t total = 0;
    std::size_t most = 0;
    for (const auto& worker : workers()) {
      total += list_of(worker->findings).size();
      most = std::max(most, list_of(worker->findings).size());
    }
    if (total == 0) return;
    const auto cost = static_cast<std::int64_t>(total) * cost_of_each;
    const std::size_t jobs = std::min<std::size_t>(jobs_for(cost), bands_);
    if (most * jobs <= 2 * total) {
      return in_bands(cost, [&](Worker& worker) { visit(worker, std::span(list_of(worker.findings))); });
    }
    executor_->run(static_cast<int>(jobs), [&](int job) {
      std::size_t passed = 0;
      for (const auto& owner : workers()) {
        const std::span items(list_of(owner->findings));
        const std::size_t first = row_from(items, total * job / jobs, passed);
        const std::size_t end = row_from(items, total * (job + 1) / jobs, passed);
        visit(*workers_[job], items.subspan(first, end - first));
        passed += items.size();
      }
      workers_[job]->reports.flush();
    });
  }

 private:
  [[nodiscard]] int jobs_for(std::int64_t cost) const;

  // The first item to start a row, from the one with that number on. The items before these number `passed`.
  template <typename Item>
  static std::size_t row_from(std::span<Item> items, std::size_t number, std::size_t passed) {
    std::size_t index = std::clamp(number, passed, passed + items.size()) - passed;
    while (index > 0 && index < items.size() && items[index].y == items[index - 1].y) ++index;
    return index;
  }

  std::shared_ptr<Executor> executor_;
  Activity& activity_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::size_t bands_ = 1;  // the workers that have one
};

}  // namespace talus::tuned
