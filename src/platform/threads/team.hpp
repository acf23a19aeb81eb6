#pragma once

#include <memory>

#include "platform/threads/executor.hpp"

namespace talus {

// An executor with `threads` threads, the caller's among them, even above the core count; 0 means one for each core
// that the program may use. They start with the first jobs. The caller never sleeps, and waits only for jobs that
// another thread has begun. So it may be a page's main thread, and all is done even if the others start late, are
// refused by the system, are busy for another caller, or were left behind by a fork.
// `least_job` is for Executor::least_job(); 0 keeps its usual value.
[[nodiscard]] std::shared_ptr<Executor> make_team_executor(int threads = 0, int least_job = 0);

}  // namespace talus
