#pragma once

#include <functional>
#include <string>

#include "engine/history/history.hpp"
#include "video/clip_options.hpp"

namespace talus {

// Gives what makes a PNG of the present state, when it is given that state: once, at any later time, and on any thread.
// Without a size in the options it has a pixel for each cell.
[[nodiscard]] std::function<std::string(const WorldState&)> still_maker(const History& history,
                                                                        const ClipOptions& options);

}  // namespace talus
