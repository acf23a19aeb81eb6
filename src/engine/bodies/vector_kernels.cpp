// Compiles the terrain's survey for each instruction set.
#include "engine/vector_dispatch.hpp"
// Highway reads its settings from that.

#include "engine/bodies/terrain.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/bodies/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "engine/rule/simd/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::bodies::HWY_NAMESPACE {

#include "engine/grid/vector_bytes.h"
// The loop rests on those.
#include "engine/bodies/terrain_loop.h"

}  // namespace talus::bodies::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

namespace talus::bodies::HWY_NAMESPACE {

static Terrain::Survey terrain_survey() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  return survey_terrain;
#else
  return plain_survey();
#endif
}

}  // namespace talus::bodies::HWY_NAMESPACE

#if HWY_ONCE

namespace talus::bodies {

HWY_EXPORT(terrain_survey);

Terrain::Survey vector_survey(const std::string& target) { return TALUS_FOR_TARGET(terrain_survey, target)(); }

}  // namespace talus::bodies

#endif
