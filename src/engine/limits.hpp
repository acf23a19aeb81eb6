#pragma once

namespace talus {

inline constexpr int kMaxSide = 32768;     // cells along either side of a world
inline constexpr int kMaxMaterials = 255;  // Air included
inline constexpr int kMaxTags = 32;
inline constexpr int kTicksPerSecond = 240;

}  // namespace talus
