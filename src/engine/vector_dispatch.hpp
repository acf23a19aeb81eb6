// For a source that Highway compiles for each instruction set. Include this before any header of Highway's.
#pragma once

// The kernels need vectors whose size is known when compiling. SSSE3 would add build time for few processors.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

#include <hwy/targets.h>

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

// Those that this source is compiled for and the processor can run, the best first. If there is one, the whole program
// needs it anyway. Highway is then not asked, as its older versions deny NEON to a processor without AES.
static inline std::vector<std::int64_t> runnable_targets() {
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
  return {HWY_STATIC_TARGET};
#else
  return hwy::SupportedAndGeneratedTargets();
#endif
}

// Highway's own dispatch has one choice for the whole process. Making it here lets each world have its own. A target
// that the source is not compiled for gets the best that it is.
static inline std::size_t dispatch_index(const std::string& target) {
  const auto targets = runnable_targets();
  hwy::ChosenTarget chosen;
  chosen.Update(targets.front());
  for (const std::int64_t available : targets) {
    if (target == hwy::TargetName(available)) chosen.Update(available);
  }
  return chosen.GetIndex();
}

}  // namespace talus

// An exported function, as it is compiled for one of vector_targets(), or with an empty name for the best.
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
#define TALUS_FOR_TARGET(function, target) (static_cast<void>(target), HWY_STATIC_DISPATCH(function))
#else
#define TALUS_FOR_TARGET(function, target) HWY_DISPATCH_TABLE(function)[talus::dispatch_index(target)]
#endif
