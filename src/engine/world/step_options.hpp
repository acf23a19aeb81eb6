#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/executor.hpp"

namespace talus {

enum class Backend : std::uint8_t { kCpu, kReference };

// How a world is stepped. None of this changes a bit of the result.
struct StepOptions {
  Backend backend = Backend::kCpu;
  std::shared_ptr<Executor> executor;  // null: the calling thread alone
  bool sleep = true;                   // skip chunks that cannot change
  std::string vector_target;           // one of vector_targets(), or empty for the best
};

// The instruction sets that this build and this processor share, best first.
[[nodiscard]] std::vector<std::string> vector_targets();

}  // namespace talus
