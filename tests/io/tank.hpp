// A small world of the shipped materials, for the tests of what they do.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>

#include "engine/limits.hpp"
#include "engine/world/world.hpp"
#include "io/materials/material_file.hpp"

namespace talus::shipped {

inline constexpr int kSecond = kTicksPerSecond;
inline constexpr int kMinute = 60 * kSecond;

// It starts as level layers, listed from the top, on its floor.
class Tank {
 public:
  static constexpr int kWidth = 16;
  static constexpr int kHeight = 32;
  static constexpr int kDepth = 4;
  static constexpr int kLayer = kWidth * kDepth;  // cells

  Tank(std::initializer_list<const char*> layers, std::shared_ptr<const MaterialTable> table = shipped_material_table(),
       std::uint64_t seed = 1)
      : world_({std::move(table), Grid(kWidth, kHeight), seed, 0}) {
    int top = kHeight - kDepth * static_cast<int>(layers.size());
    for (const char* name : layers) {
      paint(name, {0, top, kWidth, top + kDepth});
      top += kDepth;
    }
  }

  Tank& paint(const char* name, Rectangle area) {
    world_.apply(Paint{area, id(name), PaintOver::kEverything});
    return *this;
  }

  Tank& run(int ticks) {
    for (int i = 0; i < ticks; ++i) world_.step();
    return *this;
  }

  [[nodiscard]] int count(const char* name, Rectangle area = {0, 0, kWidth, kHeight}) const {
    const MaterialId wanted = id(name);
    int cells = 0;
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) cells += world_.grid().at(x, y).material == wanted ? 1 : 0;
    }
    return cells;
  }

  [[nodiscard]] int on_floor(const char* name) const { return count(name, {0, kHeight - kDepth, kWidth, kHeight}); }

  // Whether the material appears within the time.
  bool makes(const char* name, int ticks) {
    for (int i = 0; i < ticks && count(name) == 0; ++i) run(1);
    return count(name) > 0;
  }

  // The ticks until none of the material is left, up to 20 seconds.
  int lasts(const char* name) {
    int ticks = 0;
    for (; ticks < 20 * kSecond && count(name) > 0; ++ticks) run(1);
    return ticks;
  }

  [[nodiscard]] const World& world() const { return world_; }

 private:
  [[nodiscard]] MaterialId id(const char* name) const { return world_.materials().find(name).value(); }

  World world_;
};

}  // namespace talus::shipped
