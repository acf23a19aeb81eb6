#include "controller/tick_clock.hpp"

#include <algorithm>

#include "engine/limits.hpp"

namespace talus {

int TickClock::advance(Duration elapsed, const std::function<bool()>& tick) {
  remainder_ += std::clamp(elapsed, Duration::zero(), kLongestFrame).count() * kTicksPerSecond;
  const std::int64_t due = remainder_ / std::nano::den;
  remainder_ %= std::nano::den;
  int done = 0;
  while (done < due) {
    ++done;
    if (!tick()) break;
  }
  return done;
}

}  // namespace talus
