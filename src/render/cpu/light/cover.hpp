#pragma once

#include <cstdint>

#include "engine/materials/material_table.hpp"

namespace talus {

// What fills a texel, each as a share of 255. Air has none of them. It is one RGBA8 texel.
struct alignas(4) Cover {
  std::uint8_t opacity = 0;  // of the texel itself: most of a gas is drawn as mist instead
  std::uint8_t firm = 0;     // a solid or a powder
  std::uint8_t wet = 0;
  std::uint8_t mist = 0;

  bool operator==(const Cover&) const = default;
};

inline constexpr Cover kSolidCover{255, 255, 0, 0};

// From 0 to 1.
[[nodiscard]] float opacity_of(const MaterialTable& materials, MaterialId id);

// A gas that fades with age grows thin with it too.
[[nodiscard]] Cover cover_of(const MaterialTable& materials, MaterialId id, int life);

}  // namespace talus
