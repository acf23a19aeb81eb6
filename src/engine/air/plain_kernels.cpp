// The reference's loops.
#include <cmath>

#include "engine/air/kernels.hpp"
#include "engine/grid/plain_bytes.hpp"

namespace talus::air {
namespace plain {

using plain_bytes::bits_having;
using plain_bytes::look_up;

#include "engine/air/loops.h"

constexpr Kernels kKernels{TALUS_AIR_LOOPS};

}  // namespace plain

Kernels plain_kernels() { return plain::kKernels; }

}  // namespace talus::air
