// Which switch or touch sensor a click works.
#include <algorithm>

#include "app/input/toolbox.hpp"

namespace talus {

// A fine brush must hit the part itself, so that it can still dot a wire beside it.
std::optional<Point> Toolbox::operable_at(Point cell) const {
  const bool by_hand = tool_ == Tool::kGrab || tool_ == Tool::kPan;
  const MaterialTable& materials = history_.world().materials();
  const bool painting = tool_ == painting_tool_ && hotbar_.selected(materials) != kAir;
  if (gesture_ || clipboard_.floating() || !(by_hand || painting)) return std::nullopt;
  const Workbench workbench = bench();
  return nearest_cell(cell, by_hand ? reach_ / 2 : std::min(reach_ / 2, brush_.radius()), [&](Point one) {
    const ElectricRole role = materials[workbench.material_at(one)].role;
    return role == ElectricRole::kSwitch || role == ElectricRole::kTouchSensor;
  });
}

void Toolbox::operate(Point part) {
  history_.begin_edit();
  history_.apply(Flip{part});
}

}  // namespace talus
