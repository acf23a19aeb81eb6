#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/world/world_state.hpp"

namespace talus {

// What makes a world into another sound state of the same size and materials. What is not given stays.
struct Difference {
  std::uint64_t seed = 0;
  std::uint64_t tick = 0;
  Fixtures fixtures;
  std::optional<ParticleBox> particles{};
  std::optional<BodyBox> bodies{};
  std::optional<std::string> air{};  // packed

  // The cells of each chunk that may differ, from the top left. write() sets them, and returns whether any did.
  std::vector<Rectangle> chunks{};
  std::function<bool(Grid&, const Rectangle&)> write{};
};

}  // namespace talus
