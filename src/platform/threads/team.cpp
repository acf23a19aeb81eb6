#include "platform/threads/team.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

#include "platform/system.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace talus {
namespace {

// The passes of a tick follow each other more closely than a sleeping thread can wake.
constexpr std::chrono::microseconds kWakefulness{200};

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Looks for a microsecond or so, and then lets a thread that is waiting for this core have it.
template <typename Condition>
bool comes_soon(const Condition& holds) {
  for (int look = 0; look < 2000; ++look) {
    if (holds()) return true;
  }
  std::this_thread::yield();
  return false;
}

class Team {
 public:
  explicit Team(int threads) : shares_(threads) {
    members_.reserve(threads);
    try {
      for (int member = 1; member < threads; ++member) members_.emplace_back([this, member] { serve(member); });
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads reach the same result
    }
  }
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team() {
    closed_ = true;
    wake();
    for (std::thread& member : members_) member.join();
  }

  // The child of a fork has a copy of the team, but none of its threads.
  [[nodiscard]] bool is_inherited() const { return process_ != process_number(); }

  void run(int count, const std::function<void(int)>& job) {
    if (engaged_.exchange(true)) {
      for (int index = 0; index < count; ++index) job(index);
      return;
    }
    job_ = &job;
    unfinished_ = count;
    const int called = std::min(count, size());
    for (int share = called - 1; share >= 0; --share) {
      shares_[share].unclaimed = (count - share + size() - 1) / size();
    }
    const auto sleeps = [](const Share& share) { return share.asleep.load(); };
    if (std::any_of(shares_.begin(), shares_.begin() + called, sleeps) && !is_inherited()) wake();
    take_jobs(0);
    while (!comes_soon([this] { return unfinished_ == 0; })) {
    }
    const std::exception_ptr failure = std::exchange(failure_, nullptr);
    failed_ = false;
    engaged_ = false;
    if (failure) std::rethrow_exception(failure);
  }

 private:
  // Job i is in the same thread's share each time, so that a band's rows stay in that core's cache.
  struct alignas(128) Share {
    std::atomic<int> unclaimed = 0;
    std::atomic<bool> asleep = false;
  };

  [[nodiscard]] int size() const { return static_cast<int>(shares_.size()); }

  void wake() {
    const std::scoped_lock lock(mutex_);
    posted_.notify_all();
  }

  // Those of its own share, and then any that are left.
  void take_jobs(int member) {
    for (int turn = 0; turn < size(); ++turn) {
      const int share = (member + turn) % size();
      std::atomic<int>& unclaimed = shares_[share].unclaimed;
      for (int left = unclaimed; left > 0; left = unclaimed) {
        if (unclaimed.compare_exchange_weak(left, left - 1)) perform(share + (left - 1) * size());
      }
    }
  }

  void perform(int index) {
    try {
      (*job_)(index);
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
    --unfinished_;
  }

  void serve(int member) {
    const auto is_called = [this, member] { return shares_[member].unclaimed > 0 || closed_; };
    while (!closed_) {
      take_jobs(member);
      const auto bedtime = std::chrono::steady_clock::now() + kWakefulness;
      while (!comes_soon(is_called)) {
        if (std::chrono::steady_clock::now() < bedtime) continue;
        std::unique_lock lock(mutex_);
        shares_[member].asleep = true;
        posted_.wait(lock, is_called);
        shares_[member].asleep = false;
      }
    }
  }

  std::vector<Share> shares_;
  std::atomic<bool> closed_ = false;
  long process_ = process_number();

  alignas(128) std::atomic<int> unfinished_ = 0;
  std::atomic<bool> engaged_ = false;
  const std::function<void(int)>* job_ = nullptr;  // read only by a thread that has claimed one
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;

  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<std::thread> members_;
};

// A host with many worlds has one team for them all.
std::shared_ptr<Team> team_of(int threads) {
  static std::mutex mutex;
  static std::map<int, std::weak_ptr<Team>> teams;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<Team> team = teams[threads].lock();
  if (!team || team->is_inherited()) {
    // Ending an inherited team would wait for ever for its threads.
    teams[threads] = team = std::shared_ptr<Team>(new Team(threads), [](const Team* ended) {
      if (!ended->is_inherited()) delete ended;
    });
  }
  return team;
}

class TeamExecutor final : public Executor {
 public:
  TeamExecutor(int threads, int least_job) : threads_(threads), least_job_(least_job) {}

  [[nodiscard]] int concurrency() const override { return threads_; }
  [[nodiscard]] int least_job() const override { return least_job_ > 0 ? least_job_ : Executor::least_job(); }

  void run(int count, const std::function<void(int)>& job) override {
    std::call_once(started_, [this] { team_ = team_of(threads_); });
    team_->run(count, job);
  }

 private:
  int threads_;
  int least_job_;
  std::once_flag started_;
  std::shared_ptr<Team> team_;
};

}  // namespace

std::shared_ptr<Executor> make_team_executor(int threads, int least_job) {
  return std::make_shared<TeamExecutor>(threads > 0 ? threads : usable_cores(), least_job);
}

}  // namespace talus
