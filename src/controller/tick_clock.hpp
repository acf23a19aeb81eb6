#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace talus {

// Turns the time between frames into whole ticks, kTicksPerSecond of them a second at any frame rate. It reads no
// clock itself.
class TickClock {
 public:
  using Duration = std::chrono::nanoseconds;

  // A longer gap is a stall, such as a suspended machine, and is not made up for.
  static constexpr Duration kLongestFrame = std::chrono::milliseconds(250);

  // Calls `tick` once for each tick that has come due, and returns how many calls it made. When `tick` returns false
  // the rest are given up, so a world that cannot keep up runs slowly and the debt never grows.
  int advance(Duration elapsed, const std::function<bool()>& tick);

 private:
  std::int64_t remainder_ = 0;  // in billionths of a tick
};

}  // namespace talus
