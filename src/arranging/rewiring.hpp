#pragma once

#include "arranging/resampling.hpp"

namespace talus {

// A gate or a diode faces right unless an outlet touches it. This gives outlets to those of a resampled clipping that
// would otherwise give their current at other contacts than before.
//
// Returns false if the circuit may not work as it did: wires have met or parted, or there was no room for an outlet.
[[nodiscard]] bool rewire(const Clipping& before, const Mapping& mapping, const Origins& origins, Clipping& after);

}  // namespace talus
