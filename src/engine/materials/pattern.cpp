#include "engine/materials/pattern.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/rule/dice.hpp"

namespace talus {
namespace {

constexpr int kFull = 256;  // the numbers here are shares of it

int scatter(int x, int y, int salt) {
  return static_cast<int>(mix(mix(static_cast<std::uint32_t>(x + salt * 65537)) + static_cast<std::uint32_t>(y)) >> 24);
}

int eased(int part, int whole) {
  const int share = part * kFull / whole;
  return share * share * (3 * kFull - 2 * share) / (kFull * kFull);
}

// Smooth noise, with features so many cells across and down. No coordinate is negative.
int swell(int x, int y, int across, int down, int salt) {
  const auto along = [&](int row) {
    const int left = scatter(x / across, row, salt);
    return left + (scatter(x / across + 1, row, salt) - left) * eased(x % across, across) / kFull;
  };
  const int top = along(y / down);
  return top + (along(y / down + 1) - top) * eased(y % down, down) / kFull;
}

// Each piece has a tone of its own, a lit top and a dark foot. Only the joints have the lowest eighth of the shades.
int course(int x, int y, int height, int length, int offset) {
  const int row = y / height;
  const int along = x + offset;
  if (y % height == height - 1 || along % length == 0) return scatter(x, y, 1) / 12;
  const int relief = y % height == 0 ? 30 : y % height == height - 2 && height > 3 ? -24 : 0;
  return std::max(48, 88 + scatter(along / length, row, 2) * 7 / 16 + scatter(x, y, 3) / 8 + relief);
}

int grain_of_wood(int x, int y, int size) {
  return swell(x, y + swell(x, y, 6 * size, 2 * size, 4) * size / 200, 5 * size, 2, 5) * 3 / 4 + scatter(x, y, 6) / 4;
}

int plank(int x, int y, int size) {
  const int row = y / size;
  const int along = x + scatter(0, row, 7) * size / 16;
  if (y % size == size - 1 || along % (14 * size) == 0) return scatter(x, y, 8) / 10;
  return 36 + scatter(along / (14 * size), row, 9) / 4 + grain_of_wood(along + 97 * row, y, size) * 5 / 8;
}

int stratum(int x, int y, int size) {
  const int depth = y + swell(x, y, 18 * size, 14 * size, 10) * size / 64 + swell(x, y, 3 * size, 4 * size, 11) / 96;
  const int bands = swell(0, depth, 1, size, 12) * 5 / 8 + swell(x, depth, 6 * size, 2, 13) * 3 / 16;
  return bands + scatter(x, y, 14) * 3 / 16;
}

// Rounded stones, lit from the top left: each cell belongs to the nearest of some scattered points.
int cobble(int x, int y, int size) {
  std::array<int, 2> nearest{1 << 30, 1 << 30};
  int tone = 0;
  for (int row = y / size - 1; row <= y / size + 1; ++row) {
    for (int column = x * 2 / 3 / size - 1; column <= x * 2 / 3 / size + 1; ++column) {
      const int dx = x * 32 / 3 - (column * kFull + 32 + scatter(column, row, 15) * 3 / 4) * size / 16;
      const int dy = y * 16 - (row * kFull + 32 + scatter(column, row, 16) * 3 / 4) * size / 16;
      const int distance = dx * dx + dy * dy;
      if (distance < nearest[0]) tone = 104 + scatter(column, row, 17) * 5 / 16 - (dx + 2 * dy) * 2 / size;
      nearest = {std::min(nearest[0], distance), std::min(nearest[1], std::max(nearest[0], distance))};
    }
  }
  if (nearest[1] - nearest[0] < 220 * size) return scatter(x, y, 18) / 6;
  return std::max(48, tone + scatter(x, y, 19) / 8);
}

int mottle(int x, int y, int size) {
  const int fine = std::max(1, size / 3);
  return (swell(x, y, 2 * size, size + size / 2, 20) * 4 + swell(x, y, fine + 1, fine, 21) * 3 +
          scatter(x, y, 22) * 2) /
             7 -
         36;
}

// Brushed sheets, with a rivet at each corner.
int plate(int x, int y, int size) {
  const int across = x % (2 * size);
  const int down = y % size;
  if (across == 2 * size - 1 || down == size - 1) return 16;
  if ((across == 2 || across == 2 * size - 4) && (down == 2 || down == size - 4)) return 255;
  const int sheet = 120 + scatter(x / (2 * size), y / size, 23) / 8 + swell(x, y, size, 1, 24) / 6 - down * 40 / size;
  return sheet + (across == 0 || down == 0 ? 44 : 0);
}

int level_at(Pattern pattern, int size, int x, int y) {
  switch (pattern) {
    case Pattern::kBricks:
      return course(x, y, size, 2 * size + size / 2, y / size % 2 * (size + size / 4));
    case Pattern::kBlocks:
      return course(x, y, size, 2 * size, scatter(0, y / size, 25) * size / 256 + y / size % 2 * size / 2);
    case Pattern::kPlanks:
      return plank(x, y, size);
    case Pattern::kGrain:
      return grain_of_wood(x, y, size);
    case Pattern::kStrata:
      return stratum(x, y, size);
    case Pattern::kCobbles:
      return cobble(x, y, size);
    case Pattern::kPlates:
      return plate(x, y, size);
    case Pattern::kMottled:
    case Pattern::kNone:
      break;
  }
  return mottle(x, y, size);
}

}  // namespace

int patterned_shade(const Material& material, int x, int y) {
  return std::clamp(level_at(material.pattern, material.pattern_size, x, y), 0, kFull - 1) * (kShadeMask + 1) / kFull;
}

}  // namespace talus
