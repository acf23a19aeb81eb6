// Compiles the liquids' loops for each instruction set.
#include "engine/vector_dispatch.hpp"
// Highway reads its settings from that.

#include <hwy/cache_control.h>

#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "engine/grid/shapes.hpp"
#include "engine/liquids/kernels.hpp"
#include "platform/thread_own.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/liquids/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "engine/rule/simd/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::liquids::HWY_NAMESPACE {

#include "engine/grid/vector_bytes.h"
// The loops rest on those.
#include "engine/liquids/flow_loops.h"
#include "engine/liquids/multigrid_loops.h"
#include "engine/liquids/transfer_loops.h"
// The moves rest on those.
#include "engine/liquids/repack_loops.h"

}  // namespace talus::liquids::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

namespace talus::liquids::HWY_NAMESPACE {

static Kernels kernels() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  return {TALUS_LIQUID_LOOPS, repack};
#else
  return plain_kernels();
#endif
}

}  // namespace talus::liquids::HWY_NAMESPACE

#if HWY_ONCE

namespace talus::liquids {

HWY_EXPORT(kernels);

Kernels vector_kernels(const std::string& target) { return TALUS_FOR_TARGET(kernels, target)(); }

}  // namespace talus::liquids

#endif
