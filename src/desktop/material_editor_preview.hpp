#pragma once

#include <memory>
#include <optional>
#include <string>

#include "desktop/paint.hpp"
#include "engine/world/world.hpp"

namespace talus {

// A tiny world in which a material is poured, over and over, onto the things that it reacts with; or else is heated
// and cooled.
class MaterialPreview {
 public:
  static constexpr int kSide = 66;  // cells

  // Steps by the frame's time, and starts again for another table.
  void draw(const ui::Box& box, const std::shared_ptr<const MaterialTable>& table, MaterialId material, bool heating);

 private:
  void restart(const std::shared_ptr<const MaterialTable>& table, MaterialId material);
  void step(MaterialId material);
  void draw_thermometer(const ui::Box& box, MaterialId material) const;

  std::optional<World> world_;
  bool heating_ = false;
  float ticks_due_ = 0;
};

}  // namespace talus
