// Compiles the kernels for each instruction set, and chooses among them.

#define HWY_WANT_AVX3_DL
#include "engine/vector_dispatch.hpp"
// Highway reads its settings from those.

#include "engine/rule/simd/kernels.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "engine/world/step_options.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/rule/simd/kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "engine/rule/simd/flow-inl.h"
#include "engine/rule/simd/heat-inl.h"
#include "engine/rule/simd/held_runs-inl.h"
#include "engine/rule/simd/move-inl.h"
#include "engine/rule/simd/survey-inl.h"
#endif

namespace talus::tuned::HWY_NAMESPACE {

static std::optional<Kernels> kernels() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  return Kernels{find_held_runs, conduct, survey, flow, move};
#else
  return std::nullopt;
#endif
}

}  // namespace talus::tuned::HWY_NAMESPACE

#if HWY_ONCE

namespace talus {
namespace tuned {

static_assert(std::endian::native == std::endian::little, "the kernels read bytes as parts of wider lanes");

HWY_EXPORT(kernels);

std::optional<Kernels> kernels_for(const std::string& target) {
  if (const auto all = vector_targets(); !target.empty() && std::count(all.begin(), all.end(), target) == 0) {
    throw std::invalid_argument("the vector target \"" + target + "\" is not available on this processor");
  }
  return TALUS_FOR_TARGET(kernels, target)();
}

}  // namespace tuned

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : runnable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

}  // namespace talus

#endif
