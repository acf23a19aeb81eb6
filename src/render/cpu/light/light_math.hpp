// Four floats at a time. Unlike the glow's, these are colour values as they are shown, unless their owner says
// otherwise.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "render/cpu/lighting.hpp"

namespace talus {

using Wholes = std::int32_t __attribute__((vector_size(16)));

constexpr Light rgb(std::uint32_t hex) {
  return Light{static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
               static_cast<float>(hex & 255) / 255, 0};
}

inline Light mixed(Light from, Light to, float share) { return from + (to - from) * share; }
inline float saturated(float value) { return std::clamp(value, 0.0F, 1.0F); }
inline float luminance(Light light) { return 0.3F * light[0] + 0.55F * light[1] + 0.15F * light[2]; }
inline Light roots(Light light) {
  Light root{};
  for (int lane = 0; lane < 4; ++lane) root[lane] = std::sqrt(light[lane]);
  return root;
}

// From 0 at `low` to 1 at `high`, with soft ends.
inline float ease(float low, float high, float value) {
  const float share = saturated((value - low) / (high - low));
  return share * share * (3 - 2 * share);
}

// Four bytes as one number, with the first in its lowest bits.
template <typename Bytes>
std::uint32_t word_of(const Bytes& bytes) {
  static_assert(sizeof bytes == sizeof(std::uint32_t));
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes, sizeof word);
  return word;
}

// The first three of them, from 0 to 1. Masks do it in three instructions on any processor.
template <typename Bytes>
Light color_in(const Bytes& bytes) {
  const auto word = static_cast<std::int32_t>(word_of(bytes));
  constexpr float kUnit = 1.0F / 255;
  return __builtin_convertvector(Wholes{0xff, 0xff00, 0xff0000, 0} & word, Light) *
         Light{kUnit, kUnit / 256, kUnit / 65536, 0};
}

inline Light light_in(Pixel pixel) { return color_in(pixel) + Light{0, 0, 0, 1} * unit(pixel.alpha); }
inline Light light_in(Light light) { return light; }

// Where a place lies among those of a coarser picture, as a GPU's sampler has it: after one, and partway to the next.
struct Tap {
  int index;
  float share;
};

inline Tap tap_at(int place, float scale) {
  const float coarse = (static_cast<float>(place) + 0.5F) * scale + 0.5F;
  const int whole = static_cast<int>(coarse);
  return {whole - 1, coarse - static_cast<float>(whole)};
}

// None of the values may be negative.
inline void store(const Light* lights, int count, Pixel* pixels) {
  const auto* in = reinterpret_cast<const float*>(lights);
  auto* out = reinterpret_cast<std::uint8_t*>(pixels);
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing is negative, and lround() would keep the loop from vectors
  for (int i = 0; i < 4 * count; ++i) out[i] = std::min(255, static_cast<int>(in[i] * 255 + 0.5F));
}

}  // namespace talus
