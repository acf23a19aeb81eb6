#include "engine/materials/material.hpp"

namespace talus {

Material air_material() {
  Material air;
  air.name = "Air";
  air.description = "Empty space.";
  air.color_min = {11, 12, 17};
  air.color_max = {13, 14, 20};
  air.steps = 2;
  air.movement.is_fluid = true;
  return air;
}

}  // namespace talus
