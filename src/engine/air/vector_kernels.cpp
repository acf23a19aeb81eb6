// Compiles the air's loops for each instruction set.
#include "engine/vector_dispatch.hpp"
// Highway reads its settings from that.

#include <cmath>

#include "engine/air/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/air/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "engine/rule/simd/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::air::HWY_NAMESPACE {

#include "engine/grid/vector_bytes.h"
// The loops rest on those.
#include "engine/air/loops.h"

}  // namespace talus::air::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

namespace talus::air::HWY_NAMESPACE {

static Kernels kernels() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  return {TALUS_AIR_LOOPS};
#else
  return plain_kernels();
#endif
}

}  // namespace talus::air::HWY_NAMESPACE

#if HWY_ONCE

namespace talus::air {

HWY_EXPORT(kernels);

Kernels vector_kernels(const std::string& target) { return TALUS_FOR_TARGET(kernels, target)(); }

}  // namespace talus::air

#endif
