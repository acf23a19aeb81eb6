// What a world does to light, as nodes that each stand for a square of cells. Their number is bounded, and they cover
// the whole world, so its light costs the same at any size and does not depend on what is in view.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/world/world_state.hpp"
#include "render/cpu/light/rays.hpp"
#include "render/cpu/palette.hpp"

namespace talus {

// All that light needs to know of a cell. It is two RGBA8 texels.
struct LightSample {
  MaterialId material = kAir;
  std::uint8_t life = 0;
  std::uint8_t grain = 0;
  std::uint8_t heat = 0;  // the high byte
  Tint tint{};
  std::uint8_t idle = 0;
};

class LightSurvey {
 public:
  static constexpr int kMostNodes = 72'000;

  // A node takes one cell from each of its quarters, in quarters of its side. Each is in a row and a column of its
  // own, so no thin wall is missed.
  static constexpr std::array<Point, 4> kSampled{{{1, 0}, {3, 1}, {0, 2}, {2, 3}}};

  LightSurvey(const Rectangle& world, const MaterialTable& materials);

  [[nodiscard]] int level() const { return level_; }  // a node is 2^level cells along
  [[nodiscard]] const Plane<LightNode>& nodes() const { return nodes_; }

  // Both return whether any node has changed.
  bool take(const WorldState& state, const Palette& palette, const Rectangle& cells);
  // For a world on the GPU: all its samples, two across and two down for each node.
  bool take(const Plane<LightSample>& samples, const Palette& palette);

 private:
  void absorb(MaterialId material, std::uint8_t grain, LightNode& node) const;
  [[nodiscard]] bool may_glow(MaterialId material, std::uint8_t heat) const;
  void emit(const LightSample& sample, const Palette& palette, LightNode& node) const;

  int level_ = 1;
  Plane<LightNode> nodes_;
  std::vector<LightNode> stuffs_;              // for each material at rest, and then for each in the air
  std::array<std::int8_t, 256> glows_from_{};  // for each material, in the high byte of a heat
};

}  // namespace talus
