#include "render/cpu/air_look.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "engine/air/commands.hpp"
#include "engine/liquids/motion.hpp"
#include "render/cpu/flow_look.hpp"
#include "render/cpu/heat_look.hpp"

namespace talus {
namespace {

static_assert(1 << AirLight::kBlockLevel == AirState::kBlock && kPressureScale.back() == kMostPressure);

// Dark at the sky's pressure and brighter towards either end, so that it reads without telling red from green.
constexpr std::array<Color, kPressureScale.size()> kPressureColors{{{120, 220, 240},
                                                                    {24, 120, 220},
                                                                    {10, 44, 116},
                                                                    {0, 0, 0},
                                                                    {88, 34, 8},
                                                                    {172, 62, 14},
                                                                    {228, 116, 20},
                                                                    {240, 182, 44},
                                                                    {240, 228, 130},
                                                                    {240, 240, 232}}};

constexpr Color kNoLight{0, 0, 0};

// Of 255. Air is dimmer than matter with the same speed or temperature, which so keeps its outline.
constexpr int kWindBrightness = 150;
constexpr int kWarmthBrightness = 215;

class AirColors {
 public:
  explicit AirColors(Coloring view) : view_(view) {}

  [[nodiscard]] Color of(const AirSample& air) const {
    if (view_ == Coloring::kPressure) return pressure_view_color(air.pressure);
    if (view_ == Coloring::kHeat) {
      return blend(kNoLight, heat_view_light(static_cast<int>(std::lround(air.degrees))), kWarmthBrightness, 255);
    }
    const auto part = [](float speed) { return liquids::limited(liquids::velocity_of(static_cast<int>(speed))); };
    return blend(kNoLight, wheel_.on(kNoLight, {part(air.wind.x), part(air.wind.y)}, FlowWheel::kStep / 2),
                 kWindBrightness, 255);
  }

 private:
  Coloring view_;
  FlowWheel wheel_;
};

}  // namespace

Color pressure_view_color(float atmospheres) {
  constexpr int kParts = 256;
  const auto* above = std::lower_bound(kPressureScale.begin() + 1, kPressureScale.end() - 1, atmospheres);
  const auto stop = static_cast<std::size_t>(above - kPressureScale.begin());
  const float share = std::clamp((atmospheres - above[-1]) / (*above - above[-1]), 0.0F, 1.0F);
  return blend(kPressureColors[stop - 1], kPressureColors[stop], static_cast<int>(share * kParts), kParts);
}

// A block's wind has its neighbours' faces in it, and its colour reaches half way across them.
std::vector<Rectangle> cells_with_air(const AirState& air, const Rectangle& area) {
  constexpr int kReach = 2 * AirState::kBlock;
  const Rectangle near = area.grown(kReach).clipped_to({0, 0, air.columns * kChunkWidth, air.rows * kChunkHeight});
  std::vector<Rectangle> found;
  for (int row = near.top / kChunkHeight; row * kChunkHeight < near.bottom; ++row) {
    for (int column = near.left / kChunkWidth; column * kChunkWidth < near.right; ++column) {
      const int first = column;
      while (column * kChunkWidth < near.right && !air.blank(column, row)) ++column;
      if (column == first) continue;
      const Rectangle run{first * kChunkWidth, row * kChunkHeight, column * kChunkWidth, (row + 1) * kChunkHeight};
      found.push_back(run.grown(kReach));
    }
  }
  return found;
}

AirLight::AirLight(const AirState& air, const Rectangle& world, Coloring view, int level, const Rectangle& texels)
    : level_(std::max(level, kBlockLevel)) {
  if (view == Coloring::kUsual) return;
  const Rectangle area = coarsened(refined(texels, level), level_).grown(1);
  if (cells_with_air(air, refined(area, level_)).empty()) return;
  colors_ = Plane<Pixel>(area);
  const AirColors colors(view);
  const auto middle = [this](int place, int end) {
    return std::clamp(place * (1 << level_) + (1 << level_) / 2, 0, end - 1);
  };
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      const Point cell{middle(x, world.right), middle(y, world.bottom)};
      if (air.blank(cell.x / kChunkWidth, cell.y / kChunkHeight)) continue;
      const Color color = colors.of(air_at(air, cell.x, cell.y));
      *colors_.at(x, y) = {color.red, color.green, color.blue};
    }
  }
}

}  // namespace talus
