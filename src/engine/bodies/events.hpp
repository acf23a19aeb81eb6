// What happened among the bodies in one tick.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/bodies/commands.hpp"

namespace talus {

// A body struck something, or plunged into a liquid or a powder.
struct BodyImpact {
  static constexpr float kLeastSpeed = 40;

  Vector2 position;
  float speed = 0;  // at which they closed, in cells a second
  float mass = 0;   // that took the blow, in cells of a mass of 1
  BodyId body = kNoBody;
  BodyId other = kNoBody;           // if it struck a body
  MaterialId material = kAir;       // of the body, there
  MaterialId struck = kNoMaterial;  // kNoMaterial for the world's edge, the block or a wall
  int broken = 0;                   // how many cells it turned to debris

  [[nodiscard]] float energy() const { return mass * speed * speed / 2; }
};

struct BodyEvents {
  static constexpr int kMostImpacts = 8;

  std::uint64_t tick = 0;             // in which they happened: the world's tick before the step
  std::vector<BodyImpact> impacts{};  // those of the most energy, the most first
};

}  // namespace talus
