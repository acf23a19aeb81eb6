#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/executor.hpp"

namespace talus {

enum class Backend : std::uint8_t { kCpu, kReference };

// The parts of a tick on the tuned path, in order.
enum class Stage : std::uint8_t { kPressure, kHeat, kSurvey, kReact, kFlow, kMove };

// How a world is stepped. None of this changes a bit of the result.
struct StepOptions {
  Backend backend = Backend::kCpu;
  std::shared_ptr<Executor> executor;        // null: the calling thread alone
  bool sleep = true;                         // skip chunks that cannot change
  std::string vector_target;                 // one of vector_targets(), or empty for the best
  std::function<void(Stage)> after_stage{};  // for timing; a tick with nothing awake has no stages
};

// The instruction sets that this build and this processor share, best first.
[[nodiscard]] std::vector<std::string> vector_targets();

}  // namespace talus
