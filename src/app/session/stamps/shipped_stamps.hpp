#pragma once

#include <vector>

#include "app/session/stamps/stamp_library.hpp"

namespace talus {

// The scenes of data/stamps, and then the props that stand by themselves.
[[nodiscard]] std::vector<StampEntry> shipped_stamps();

}  // namespace talus
