// When clocks, delays and notes act.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "engine/limits.hpp"
#include "engine/materials/agent_table.hpp"
#include "engine/particles/births.hpp"

namespace talus::circuits {

// Clocks and delays run a little early, and notes wait for the beat. So a note behind a few gates is still on time.
class Tempo {
 public:
  Tempo(const ParticleSettings& settings, std::uint64_t tick)
      : bpm_(settings.bpm > 0 ? settings.bpm : kUsualBpm),
        tick_(tick + 1 + std::clamp(static_cast<int>(kTicksPerMinute / (bpm_ * settings.beat_div)) - 2, 0, kLead)),
        on_beat_(tick == 0 || physics::on_beat(settings, tick)) {}

  [[nodiscard]] bool clock_is_live(const Wiring& clock) const { return std::fmod(periods(2 * tick_, clock), 2) == 0; }
  [[nodiscard]] bool steps(const Wiring& delay) const { return periods(tick_, delay) != periods(tick_ - 1, delay); }
  [[nodiscard]] bool on_beat() const { return on_beat_; }

 private:
  static constexpr double kUsualBpm = 120;
  static constexpr double kTicksPerMinute = 60 * kTicksPerSecond;
  static constexpr int kLead = 12;  // in ticks, but less than a step of the beat

  [[nodiscard]] double periods(std::uint64_t ticks, const Wiring& wiring) const {
    return std::floor(static_cast<double>(ticks) * bpm_ * Wiring::kUnit / (kTicksPerMinute * wiring.beats));
  }

  double bpm_;
  std::uint64_t tick_;
  bool on_beat_;
};

}  // namespace talus::circuits
