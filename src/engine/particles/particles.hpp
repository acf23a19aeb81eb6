#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/materials/material.hpp"
#include "engine/particles/items.hpp"

namespace talus {

inline constexpr int kMaxParticles = 2'000'000;
inline constexpr float kMaxParticleSpeed = 20'000;
inline constexpr float kLeastParticleRadius = 0.25F;
inline constexpr float kMostParticleRadius = 64;

// What a particle carries that its motion seldom needs.
struct ParticleTraits {
  static constexpr std::uint8_t kNoNote = 255;

  std::uint32_t id = 0;  // the same for as long as it lives
  ItemId emitter = 0;    // that fired it
  Color color{};         // for ColorMode::kSolid
  std::uint8_t note = kNoNote;
  bool doomed = false;  // the ring will remove it

  bool operator==(const ParticleTraits&) const = default;
};

// Discs, whose mass is their radius squared. Each vector has one element for each particle. Their order changes from
// tick to tick, and is part of the state.
struct Particles {
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> velocity_x;
  std::vector<float> velocity_y;
  std::vector<float> radius;
  std::vector<ParticleTraits> traits;

  // Where each was a tick ago, to draw between ticks. These two are neither hashed nor saved.
  std::vector<float> previous_x;
  std::vector<float> previous_y;

  [[nodiscard]] std::size_t size() const { return x.size(); }
  [[nodiscard]] bool empty() const { return x.empty(); }
  [[nodiscard]] Vector2 position(std::size_t index) const { return {x[index], y[index]}; }
  [[nodiscard]] Vector2 velocity(std::size_t index) const { return {velocity_x[index], velocity_y[index]}; }

  // It looks through them all.
  [[nodiscard]] std::optional<std::size_t> find(std::uint32_t id) const {
    for (std::size_t index = 0; index < size(); ++index) {
      if (traits[index].id == id) return index;
    }
    return std::nullopt;
  }

  void set_position(std::size_t index, Vector2 to) {
    x[index] = to.x;
    y[index] = to.y;
  }
  void set_velocity(std::size_t index, Vector2 to) {
    velocity_x[index] = to.x;
    velocity_y[index] = to.y;
  }
};

}  // namespace talus
