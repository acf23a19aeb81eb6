// What the sensors feel.
#pragma once

#include "engine/agents/workplace.hpp"
#include "engine/air/air_state.hpp"
#include "engine/circuits/network.hpp"

namespace talus::circuits {

[[nodiscard]] bool is_touched(const Workplace& place, const Network& network, const Part& sensor);
[[nodiscard]] bool feels_heat(const Workplace& place, const Network& network, const Part& sensor);
[[nodiscard]] bool feels_pressure(const Workplace& place, const Network& network, const Part& sensor,
                                  const AirState& air);

}  // namespace talus::circuits
