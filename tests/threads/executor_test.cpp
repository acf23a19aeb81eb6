#include <gtest/gtest.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <vector>

#include "platform/threads/team.hpp"

namespace talus {
namespace {

// Where it has no futex, as with MinGW, the std::latch of GCC 12 can miss its wake-up and wait for ever.
class Meeting {
 public:
  explicit Meeting(int expected) : missing_(expected) {}

  void arrive_and_wait() {
    for (--missing_; missing_ > 0;) std::this_thread::yield();
  }
  [[nodiscard]] bool is_full() const { return missing_ == 0; }

 private:
  std::atomic<int> missing_;
};

bool runs_each_job_once(Executor& executor) {
  constexpr int kRounds = 50;
  std::vector<std::atomic<int>> runs(100);
  for (int round = 0; round < kRounds; ++round) executor.run(100, [&](int job) { ++runs[job]; });
  return std::all_of(runs.begin(), runs.end(), [](const std::atomic<int>& count) { return count == kRounds; });
}

TEST(Team, RunsAsManyJobsAtOnceAsItHasThreads) {
  const auto executor = make_team_executor(5);
  Meeting all_running(5);
  executor->run(5, [&](int) { all_running.arrive_and_wait(); });
  EXPECT_TRUE(all_running.is_full());
}

TEST(Team, ServesSeveralCallersAtOnce) {
  const auto executor = make_team_executor(2);
  std::vector<std::jthread> callers(4);
  for (std::jthread& caller : callers) {
    caller =
        std::jthread([&] { EXPECT_TRUE(runs_each_job_once(*executor) && runs_each_job_once(*make_team_executor(2))); });
  }
}

TEST(Team, PassesOnWhatAJobThrowsAndWorksOn) {
  const auto executor = make_team_executor(3);
  EXPECT_THROW(executor->run(3, [](int) { throw std::length_error("too long"); }), std::length_error);
  EXPECT_TRUE(runs_each_job_once(*executor));
}

TEST(Team, LetsAJobShareOutWorkOfItsOwn) {
  const auto executor = make_team_executor(3);
  executor->run(3, [&](int) { EXPECT_TRUE(runs_each_job_once(*executor)); });
}

TEST(Team, WakesThreadsThatHaveFallenAsleep) {
  const auto executor = make_team_executor(3);
  for (const int jobs : {3, 2, 3}) {
    Meeting all_running(jobs);
    executor->run(jobs, [&](int) { all_running.arrive_and_wait(); });
    EXPECT_TRUE(all_running.is_full());
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

#ifndef _WIN32               // which has neither a fork nor a limit on threads
#ifndef __SANITIZE_THREAD__  // which allows no new thread after a fork
TEST(TeamDeathTest, WorksAndEndsInTheChildOfAFork) {
  auto executor = make_team_executor(3);
  ASSERT_TRUE(runs_each_job_once(*executor));
  const auto child = [&] {
    const bool inherited_works = runs_each_job_once(*executor);
    Meeting all_running(3);
    make_team_executor(3)->run(3, [&](int) { all_running.arrive_and_wait(); });
    executor.reset();
    std::_Exit(inherited_works ? 0 : 1);
  };
  EXPECT_EXIT(child(), testing::ExitedWithCode(0), "");
}
#endif

// The limit counts all of a user's threads, and does not bind root.
[[noreturn]] void run_with_at_most(rlim_t threads) {
  const rlimit limit{threads, threads};
  constexpr uid_t kUnusedUser = 64999;
  if ((geteuid() == 0 && setuid(kUnusedUser) != 0) || setrlimit(RLIMIT_NPROC, &limit) != 0) std::_Exit(2);
  const auto executor = make_team_executor(16);
  if (!runs_each_job_once(*executor)) std::_Exit(3);
  try {
    std::thread([] {}).join();
  } catch (const std::system_error&) {
    std::_Exit(0);  // so the limit was reached
  }
  std::_Exit(4);
}

TEST(TeamDeathTest, MakesDoWithTheThreadsThatTheSystemAllows) {
  EXPECT_EXIT(run_with_at_most(1), testing::ExitedWithCode(0), "");
  EXPECT_EXIT(run_with_at_most(4), testing::ExitedWithCode(0), "");
}
#endif

}  // namespace
}  // namespace talus
