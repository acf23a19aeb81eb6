// Compiles the search of Sightings for each instruction set.
#include "engine/vector_dispatch.hpp"
// Highway reads its settings from that.

#include "engine/agents/sightings.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/agents/vector_kernels.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
#include "engine/rule/simd/block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace talus::tuned::HWY_NAMESPACE {

static void search_chunk(const ByteTable& wanted, int count, const std::uint8_t* corner, std::ptrdiff_t stride,
                         int rows, Sightings::ChunkWords& found) {
  const Lookup wanted_of(wanted, count);
  for (int row = 0; row < rows; ++row) found[row] = having(wanted_of(load(corner + row * stride)), 1);
}

}  // namespace talus::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

namespace talus::tuned::HWY_NAMESPACE {

static Sightings::Search chunk_search() {
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
  return search_chunk;
#else
  return plain_search();
#endif
}

}  // namespace talus::tuned::HWY_NAMESPACE

#if HWY_ONCE

namespace talus {
namespace tuned {

HWY_EXPORT(chunk_search);

static Sightings::Search chunk_search_for(const std::string& target) {
  return TALUS_FOR_TARGET(chunk_search, target)();
}

}  // namespace tuned

Sightings::Search vector_search(const std::string& target) { return tuned::chunk_search_for(target); }

}  // namespace talus

#endif
