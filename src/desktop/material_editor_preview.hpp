#pragma once

#include <memory>

#include "desktop/paint.hpp"
#include "panels/material_trial.hpp"

namespace talus {

// Shows a MaterialTrial.
class MaterialPreview {
 public:
  // Steps by the frame's time.
  void draw(const ui::Box& box, const std::shared_ptr<const MaterialTable>& table, MaterialId material, bool heating);

 private:
  void draw_thermometer(const ui::Box& box, MaterialId material) const;

  MaterialTrial trial_;
};

}  // namespace talus
