#include "desktop/frame_meter.hpp"

#include <numeric>
#include <utility>

namespace talus {

void FrameMeter::charge(FramePart part) {
  constexpr double kPeriod = 500;  // milliseconds
  const Clock::time_point now = Clock::now();
  spent_.at(static_cast<std::size_t>(part)) +=
      std::chrono::duration<double, std::milli>(now - std::exchange(mark_, now)).count();
  if (part != FramePart::kWaiting) return;

  ++frames_;
  const double total = std::accumulate(spent_.begin(), spent_.end(), 0.0);
  if (total < kPeriod) return;
  for (std::size_t index = 0; index < spent_.size(); ++index) milliseconds_[index] = spent_[index] / frames_;
  frames_per_second_ = 1000 * frames_ / total;
  spent_ = {};
  frames_ = 0;
}

}  // namespace talus
