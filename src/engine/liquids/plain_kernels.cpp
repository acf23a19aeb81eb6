// The reference's loops, byte by byte.
#include <array>
#include <cmath>

#include "engine/grid/plain_bytes.hpp"
#include "engine/liquids/kernels.hpp"

namespace talus::liquids {
namespace plain {

using namespace plain_bytes;  // NOLINT(google-build-using-namespace): all that the loops ask for

#include "engine/liquids/flow_loops.h"
#include "engine/liquids/multigrid_loops.h"
#include "engine/liquids/transfer_loops.h"

constexpr Kernels kKernels{TALUS_LIQUID_LOOPS, nullptr};

}  // namespace plain

Kernels plain_kernels() { return plain::kKernels; }

}  // namespace talus::liquids
