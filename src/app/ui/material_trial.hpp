#pragma once

#include <memory>
#include <optional>

#include "app/ui/material_stages.hpp"
#include "render/cpu/plane.hpp"

namespace talus {

// A tiny world in which a material shows what it does, over and over.
class MaterialTrial {
 public:
  static constexpr int kSide = kStageSide;

  // It starts again for another table. Call it before the rest.
  void advance(float seconds, const std::shared_ptr<const MaterialTable>& table, MaterialId material, TrialTopic topic);

  [[nodiscard]] Plane<Pixel> cells() const;
  // The mean of what is left of the material.
  [[nodiscard]] std::optional<int> degrees(MaterialId material) const;
  [[nodiscard]] bool cooling() const;

 private:
  void restart(const std::shared_ptr<const MaterialTable>& table, MaterialId material);

  std::optional<World> world_;
  MaterialStage stage_{};
  float ticks_due_ = 0;
};

}  // namespace talus
