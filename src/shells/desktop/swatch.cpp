#include "shells/desktop/swatch.hpp"

#include <algorithm>
#include <cmath>

#include "app/ui/palette/swatch_picture.hpp"
#include "render/cpu/palette.hpp"

namespace talus::ui {
namespace {

constexpr ImU32 kSwatchAir = IM_COL32(13, 14, 19, 255);

ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, 255); }

}  // namespace

void paint_swatch(const Box& box, const Material& material) {
  const float side = std::max(px(2), std::floor(box.height() / 16));
  const float margin = px(1);
  const int columns = static_cast<int>((box.width() - 2 * margin) / side);
  const int rows = static_cast<int>((box.height() - 2 * margin) / side);
  const ImVec2 corner(std::round(box.centre().x - side * columns / 2), std::round(box.centre().y - side * rows / 2));
  const float rounding = px(4);

  const ImU32 bright = packed(second_color_of(material));
  const float glow = std::sqrt(static_cast<float>(material.emission) / 255);
  for (int ring = 1; ring <= 3 && glow > 0; ++ring) {
    paint_box(box.inset(-px(1) * ring), faded(bright, 0.13F * glow), rounding + px(1) * ring);
  }
  paint_box(box, mixed(kSwatchAir, bright, 0.1F + 0.2F * glow), rounding);

  const int fineness = has_fine_swatch(material) ? static_cast<int>(side) : 1;
  const float step = side / static_cast<float>(fineness);
  const Plane<Pixel> picture = swatch_picture(material, columns, rows, fineness);
  for (int y = 0; y < picture.area().bottom; ++y) {
    for (int x = 0; x < picture.area().right; ++x) {
      const Pixel pixel = *picture.at(x, y);
      if (pixel.alpha == 0) continue;
      paint_box(Box::at({corner.x + x * step, corner.y + y * step}, step, step),
                IM_COL32(pixel.red, pixel.green, pixel.blue, pixel.alpha), 0);
    }
  }
  paint_border(box, IM_COL32(255, 255, 255, 28), rounding);
}

void swatch(const Material& material, float side) {
  ImGui::Dummy({side, side});
  paint_swatch(Box::of_item(), material);
}

}  // namespace talus::ui
