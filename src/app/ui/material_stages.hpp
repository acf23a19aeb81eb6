// How the editor's trial world is laid out for a material, and what is done to it as it runs.
#pragma once

#include <cstdint>

#include "engine/world/world.hpp"

namespace talus {

inline constexpr int kStageSide = 66;  // cells

// What the open page is about.
enum class TrialTopic : std::uint8_t { kUsual, kHeat, kMachine };

struct MaterialStage {
  std::uint64_t round_ticks;
  float ticks_per_second;
  void (*set_up)(World& world, MaterialId material);
  void (*tend)(World& world, MaterialId material);  // before each tick
  int side = kStageSide;
};

// A creature lives among its food, and a tip grows. A part is wired between a clock and a lamp, and what passes or
// clones is poured on. Anything else is itself poured onto what it reacts with. For heat, it is heated and then cooled.
[[nodiscard]] MaterialStage stage_for(const Material& material, TrialTopic topic);

}  // namespace talus
