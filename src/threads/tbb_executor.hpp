#pragma once

#include <memory>

#include "engine/executor.hpp"

namespace talus {

// An executor on oneTBB with exactly `threads` threads, even above the core count; 0 means one for each core.
[[nodiscard]] std::shared_ptr<Executor> make_tbb_executor(int threads = 0);

}  // namespace talus
