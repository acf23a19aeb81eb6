// The worlds that "talus bench" times. Those of cells throw Refused if the materials lack Sand or Water.
#pragma once

#include <cstdint>
#include <memory>

#include "engine/world/world.hpp"

namespace talus {

// Each cell at random: 25% Sand, 25% Water, 50% Air. Nothing is harder for liquids with inertia.
[[nodiscard]] WorldState slurry_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                      std::uint64_t seed);

// The slurry with no inertia, strength or air, which leaves it all to the grid rule. The next two have none either.
[[nodiscard]] WorldState busy_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                    std::uint64_t seed);

// The busy world with heat flowing everywhere: each cell of Sand and Water is from 20 to 84 degrees, at random.
[[nodiscard]] WorldState warm_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                    std::uint64_t seed);

// Each cell at random: half Air, and half any of the other materials, so that cells everywhere age, react, melt and
// boil. Explosives are left out, as their blasts are work for the particles, and so are the spare materials, which
// bring circuits and creatures.
[[nodiscard]] WorldState chemistry_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                         std::uint64_t seed);

// Half full of Water, whose surface is half a period of a cosine. Its amplitude is a sixth of the height.
[[nodiscard]] WorldState sloshing_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                        std::uint64_t seed);

// What the busy world comes to: level Water on level Sand, a quarter of the height each.
[[nodiscard]] WorldState settled_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                       std::uint64_t seed);

// Loose boxes of Metal, 16 cells square, that are thrown and spun at random: 500 for each 1,280 of the width, if they
// fit.
[[nodiscard]] WorldState tumbling_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                        std::uint64_t seed);

// What that comes to: a pile that is asleep.
[[nodiscard]] WorldState piled_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                     std::uint64_t seed);

// A wind of 200 cells a second, which sheds eddies behind discs of Stone: twelve of them at 1280 x 720.
[[nodiscard]] WorldState windy_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                     std::uint64_t seed);

// Air, a tenth of which is covered by particles of the default size and speed. They neither breed nor explode.
[[nodiscard]] WorldState particle_world(std::shared_ptr<const MaterialTable> materials, int width, int height,
                                        std::uint64_t seed);

}  // namespace talus
