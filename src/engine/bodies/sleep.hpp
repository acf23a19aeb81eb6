// Bodies that touch or are joined are an island, which sleeps and wakes as one.
#pragma once

#include "engine/bodies/step_parts.hpp"
#include "engine/bodies/yard.hpp"

namespace talus::bodies {

// Counts the steps for which a body has moved so little. It has just gone `shift`, and turned its rim by `turn`; no
// cell has gone further than `cells`.
void note_travel(Body& body, float cells, Vector2 shift, float turn);

// For each mover, its island if all of that has been still for long enough, or else kNoBody.
[[nodiscard]] std::vector<BodyId> islands_to_sleep(const Yard& yard, const Step& step);

// Its cells must be where they will stay.
void fall_asleep(const Yard& yard, Body& body, BodyId island);

// Wakes those whose surroundings are not as they were. Only the chunks that have changed are looked at.
void wake_disturbed(const Yard& yard);

}  // namespace talus::bodies
