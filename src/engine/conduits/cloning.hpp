#pragma once

#include "engine/agents/workplace.hpp"

namespace talus::conduits {

// A blank cell of a cloner learns from its neighbours, and teaches all the blank cells joined to it. One that has
// learnt makes its material if it `works`. Returns whether other dice could have made some.
bool run_cloner(const Workplace& place, Point cell, bool works);

}  // namespace talus::conduits
