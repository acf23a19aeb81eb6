// What becomes of one cell that dies, reacts or changes state. Every path calls these; they differ in how they find the
// cells. None of them fixes a cell in flight: such a change waits for the landing.
#pragma once

#include "engine/rule/rule.hpp"

namespace talus {

// Shortens a cell's life if the dice say so, and lets it die if that was the last of it.
void age(const Tick& tick, int x, int y);

// Replaces a cell whose lifespan has run out.
void die(const Tick& tick, int x, int y);

// Replaces a cell whose heat has passed a threshold and its latent heat.
void change_state(const Tick& tick, int x, int y);

// Runs a cell's reactions against its four neighbours. A cell that has changed in this tick takes no part.
// Returns whether any of the five changed.
bool react(const Tick& tick, int x, int y);

// Whether any of its reactions is possible, at its temperature and with its neighbours on the sides where they are.
[[nodiscard]] bool meets_conditions(const Tick& tick, int x, int y);

// Replaces a cell as a reaction would, but outside the rule's phases and at once.
void transform(const Tick& tick, int x, int y, MaterialId material, std::uint32_t roll);

}  // namespace talus
