#pragma once

#include "engine/bodies/step_parts.hpp"
#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// Begins a step: lists the bodies that are awake, wakes those that they touch, and finds every contact.
class Collider {
 public:
  explicit Collider(const Rectangle& world) : awake_(world) {}

  void run(const Yard& yard, Step& step);

  // The bodies of the last step, by their reach.
  [[nodiscard]] Tiles& awake() { return awake_; }

 private:
  void enlist(const Yard& yard, Step& step, BodyId id);
  void collide_with_neighbours(const Yard& yard, Step& step, int index);

  Tiles awake_;
  std::vector<BodyId> near_;
  std::vector<BodyId> woken_;
};

// Whether a body would break into the fixed cells, on its way from its pose to another. Contacts alone cannot rule that
// out, since a blow or a great load may overcome them.
[[nodiscard]] bool trespasses(const Yard& yard, const Body& body, const Pose& next, float travel);

}  // namespace talus::bodies
