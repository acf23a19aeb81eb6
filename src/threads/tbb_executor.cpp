#include "threads/tbb_executor.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <cstddef>
#include <optional>

namespace talus {
namespace {

class TbbExecutor final : public Executor {
 public:
  TbbExecutor(int threads, int least_job) : threads_(threads), least_job_(least_job), arena_(threads) {
    if (threads > tbb::info::default_concurrency()) {
      more_than_cores_.emplace(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads));
    }
  }

  [[nodiscard]] int concurrency() const override { return threads_; }
  [[nodiscard]] int least_job() const override { return least_job_ > 0 ? least_job_ : Executor::least_job(); }

  // The static partitioner gives job i to the same thread each time, so a band's rows stay in that core's cache.
  void run(int count, const std::function<void(int)>& job) override {
    arena_.execute([&] { tbb::parallel_for(0, count, job, tbb::static_partitioner()); });
  }

 private:
  int threads_;
  int least_job_;
  std::optional<tbb::global_control> more_than_cores_;
  tbb::task_arena arena_;
};

}  // namespace

std::shared_ptr<Executor> make_tbb_executor(int threads, int least_job) {
  return std::make_shared<TbbExecutor>(threads > 0 ? threads : tbb::info::default_concurrency(), least_job);
}

}  // namespace talus
