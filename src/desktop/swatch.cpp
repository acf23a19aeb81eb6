#include "desktop/swatch.hpp"

#include <algorithm>
#include <cmath>

#include "picture/palette.hpp"

namespace talus::ui {
namespace {

constexpr ImU32 kSwatchAir = IM_COL32(13, 14, 19, 255);

ImU32 packed(Color color) { return IM_COL32(color.red, color.green, color.blue, 255); }

// Whether there is a grain at a place, which runs from 0 to 1 rightwards and downwards. So does `roll`.
bool has_grain(const Movement& movement, float x, float y, float roll) {
  const float aside = std::abs(x - 0.5F);
  if (!movement.can_fall) return true;
  if (movement.y_direction < 0) return roll < 0.55F + y - 2.2F * aside * (1.25F - y / 2);
  if (movement.is_liquid) return y > 0.33F + 0.09F * std::sin(x * 6.3F);
  return y > 0.12F + aside * 1.05F;
}

}  // namespace

void paint_swatch(const Box& box, const Material& material) {
  const float side = std::max(px(2), std::floor(box.height() / 16));
  const float margin = px(1);
  const int columns = static_cast<int>((box.width() - 2 * margin) / side);
  const int rows = static_cast<int>((box.height() - 2 * margin) / side);
  const ImVec2 corner(std::round(box.centre().x - side * columns / 2), std::round(box.centre().y - side * rows / 2));
  const float rounding = px(4);

  const ImU32 bright = packed(material.color_max);
  const float glow = std::sqrt(static_cast<float>(material.emission) / 255);
  for (int ring = 1; ring <= 3 && glow > 0; ++ring) {
    paint_box(box.inset(-px(1) * ring), faded(bright, 0.13F * glow), rounding + px(1) * ring);
  }
  paint_box(box, mixed(kSwatchAir, bright, 0.1F + 0.2F * glow), rounding);

  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const std::uint32_t noise = speckle(x, y);
      const float depth = (y + 0.5F) / rows;
      const bool in_corner = (x == 0 || x == columns - 1) && (y == 0 || y == rows - 1);
      if (in_corner || !has_grain(material.movement, (x + 0.5F) / columns, depth, (noise >> 24) / 256.0F)) continue;
      // One that is coloured by its life fades towards the top, as a flame does.
      const int shade = static_cast<int>(noise & kShadeMask);
      const int life =
          static_cast<int>(material.lifespan.initial * (0.2F + 0.55F * depth + 0.25F * shade / kShadeMask));
      const Color color = color_in_column(material, material.interpolate_color ? life : shade);
      paint_box(Box::at({corner.x + x * side, corner.y + y * side}, side, side), packed(color), 0);
    }
  }
  paint_border(box, IM_COL32(255, 255, 255, 28), rounding);
}

void swatch(const Material& material, float side) {
  ImGui::Dummy({side, side});
  paint_swatch(Box::of_item(), material);
}

}  // namespace talus::ui
