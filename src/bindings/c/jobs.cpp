// The threads that step a world: the host's, or the library's own.
#include <atomic>
#include <exception>
#include <stdexcept>

#include "bindings/c/handles.hpp"
#include "platform/threads/team.hpp"

namespace talus::c_api {
namespace {

constexpr int kMostThreads = 1024;

class HostExecutor final : public Executor {
 public:
  explicit HostExecutor(const TalusWorldDef& definition)
      : run_jobs_(definition.run_jobs), context_(definition.jobs_context), threads_(definition.threads) {}

  [[nodiscard]] int concurrency() const override { return threads_; }

  void run(int count, const std::function<void(int)>& job) override {
    Batch batch{job};
    run_jobs_(context_, count, perform, &batch);
    if (batch.failure) std::rethrow_exception(batch.failure);
    if (batch.finished != count) throw std::runtime_error("run_jobs returned without having run each job once");
  }

 private:
  struct Batch {
    const std::function<void(int)>& job;
    std::atomic<int> finished{0};
    std::atomic<bool> failed{false};
    std::exception_ptr failure{};
  };

  // An exception must not unwind through the host's frames, so the first is carried to the stepping thread.
  static void perform(void* work, std::int32_t index) noexcept {
    Batch& batch = *static_cast<Batch*>(work);
    const StandardArithmetic arithmetic;
    try {
      batch.job(index);
    } catch (...) {
      if (!batch.failed.exchange(true)) batch.failure = std::current_exception();
    }
    ++batch.finished;
  }

  TalusRunJobs* run_jobs_;
  void* context_;
  int threads_;
};

}  // namespace

std::shared_ptr<Executor> executor_for(const TalusWorldDef& definition) {
  if (definition.run_jobs != nullptr) {
    require_range("with run_jobs, threads", definition.threads, 1, kMostThreads);
    return std::make_shared<HostExecutor>(definition);
  }
  require_range("threads", definition.threads, 0, kMostThreads);
  if (definition.threads == 1) return nullptr;
  // More threads than cores gain nothing.
  std::shared_ptr<Executor> all = make_team_executor();
  const bool fewer = definition.threads > 0 && definition.threads < all->concurrency();
  return fewer ? make_team_executor(definition.threads) : all;
}

}  // namespace talus::c_api
