// Dice and smooth noise that depend only on a place and a seed, so any part of the land can be made at any time.
#pragma once

#include <cmath>
#include <cstdint>

namespace dig {

// These two are from 0 to 1.
inline float roll(int column, int row, std::uint32_t seed) {
  std::uint32_t bits = column * 0x9E3779B1U + row * 0x85EBCA77U + seed * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 12) * 0x297A2D39U;
  return static_cast<float>((bits ^ bits >> 15) >> 8) / (1 << 24);
}

// It repeats after `period` each way, which is a power of two.
inline float noise(float x, float y, std::uint32_t seed, int period = 1 << 30) {
  const auto corner = [=](int column, int row) { return roll(column & (period - 1), row & (period - 1), seed); };
  const auto blend = [](float from, float to, float share) {
    return from + (to - from) * share * share * (3 - 2 * share);
  };
  const int left = static_cast<int>(std::floor(x));
  const int top = static_cast<int>(std::floor(y));
  return blend(blend(corner(left, top), corner(left + 1, top), x - left),
               blend(corner(left, top + 1), corner(left + 1, top + 1), x - left), y - top);
}

}  // namespace dig
