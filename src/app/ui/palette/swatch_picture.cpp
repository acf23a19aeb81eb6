#include "app/ui/palette/swatch_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "app/ui/palette/part_symbols.hpp"
#include "engine/materials/pattern.hpp"
#include "render/cpu/creature_figure.hpp"
#include "render/cpu/particle_raster.hpp"

namespace talus {
namespace {

// Whether there is a grain at a place, which runs from 0 to 1 rightwards and downwards. So does `roll`.
bool has_grain(const Movement& movement, float x, float y, float roll) {
  const float aside = std::abs(x - 0.5F);
  if (!movement.can_fall) return true;
  if (movement.y_direction < 0) return roll < 0.55F + y - 2.2F * aside * (1.25F - y / 2);
  if (movement.is_liquid) return y > 0.33F + 0.09F * std::sin(x * 6.3F);
  return y > 0.12F + aside * 1.05F;
}

Plane<Pixel> swatch_grains(const Material& material, int columns, int rows) {
  Plane<Pixel> grains({0, 0, columns, rows});
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const std::uint32_t noise = speckle(x, y);
      const float depth = (y + 0.5F) / rows;
      const bool in_corner = (x == 0 || x == columns - 1) && (y == 0 || y == rows - 1);
      if (in_corner || !has_grain(material.movement, (x + 0.5F) / columns, depth, (noise >> 24) / 256.0F)) continue;
      // One that is coloured by its life fades towards the top, as a flame does.
      const int shade = material.pattern != Pattern::kNone ? patterned_shade(material, x + 4, y + 2)
                                                           : static_cast<int>(noise & kShadeMask);
      const int life =
          static_cast<int>(material.lifespan.initial * (0.2F + 0.55F * depth + 0.25F * shade / kShadeMask));
      const Color color = color_in_column(material, material.interpolate_color ? life : shade);
      *grains.at(x, y) = {color.red, color.green, color.blue, 255};
    }
  }
  return grains;
}

// With its wings up and its tail astir.
std::vector<Mark> portrait_of(const Material& material, float side) {
  CreatureFigure figure = figure_of(material);
  const float length = 0.92F * side;
  figure.middle = {side / 2, side * (figure.gait == Gait::kWalk ? 0.77F : figure.gait == Gait::kFly ? 0.66F : 0.5F)};
  figure.ahead = figure.ahead * length;
  figure.up = figure.up * length;
  figure.beat = 0.25F;
  std::vector<Mark> marks;
  if (!is_speck(figure.gait, figure.size)) {
    add_figure_marks(figure, marks);
    return marks;
  }
  figure.ahead = figure.ahead * 0.22F;
  figure.up = figure.up * 0.22F;
  for (const Vector2 place :
       {Vector2{0.22F, 0.3F}, {0.55F, 0.2F}, {0.8F, 0.48F}, {0.46F, 0.53F}, {0.24F, 0.78F}, {0.66F, 0.8F}}) {
    figure.middle = place * side;
    add_figure_marks(figure, marks);
  }
  return marks;
}

std::vector<Mark> symbol_marks(std::string_view symbol, float side, Color ink) {
  const float unit = 0.075F * side;
  const auto point = [&](std::string_view digits) {
    return Vector2{side / 2 + (digits[0] - '4') * unit, side / 2 + (digits[1] - '4') * unit};
  };
  const Pixel color{ink.red, ink.green, ink.blue, 255};
  std::vector<Mark> marks;
  while (!symbol.empty()) {
    const std::string_view word = symbol.substr(0, symbol.find(' '));
    symbol.remove_prefix(std::min(word.size() + 1, symbol.size()));
    if (word.front() == 'o') {
      marks.push_back({point(word.substr(1)), point(word.substr(1)), (word[3] - '0') * unit, unit / 2, 0, color});
      continue;
    }
    for (std::size_t next = 2; next < word.size(); next += 2) {
      marks.push_back({point(word.substr(next - 2)), point(word.substr(next)), 0, unit / 2, 0, color});
    }
  }
  return marks;
}

Color symbol_ink(const Material& material) {
  if (!material.growth.stem.empty()) return second_color_of(material);
  const Color ground = middle_color_of(material);
  return 3 * ground.red + 6 * ground.green + ground.blue > 1500 ? Color{20, 20, 26} : Color{255, 255, 255};
}

// A raster knows no opacity, so the marks go over black twice: in their colours, and in white for how much they cover.
void lay_over(const std::vector<Mark>& marks, Plane<Pixel>& picture) {
  const Rectangle area = picture.area();
  const int count = area.width() * area.height();
  Plane<Pixel> cover(area);
  std::transform(picture.at(0, 0), picture.at(0, 0) + count, cover.at(0, 0),
                 [](Pixel one) { return Pixel{one.alpha}; });
  Damage touched(area);
  const Raster raster{area, touched};
  for (Mark mark : marks) {
    raster.mark(mark, picture);
    mark.color.red = 255;
    raster.mark(mark, cover);
  }
  std::transform(picture.at(0, 0), picture.at(0, 0) + count, cover.at(0, 0), picture.at(0, 0), [](Pixel one, Pixel by) {
    const auto full = [&](int value) { return static_cast<std::uint8_t>(std::min(255, value * 255 / by.red)); };
    return by.red == 0 ? Pixel{} : Pixel{full(one.red), full(one.green), full(one.blue), by.red};
  });
}

}  // namespace

bool has_fine_swatch(const Material& material) {
  return material.creature.gait != Gait::kNone || !symbol_of(material).empty();
}

Plane<Pixel> swatch_picture(const Material& material, int columns, int rows, int fineness) {
  Plane<Pixel> picture({0, 0, columns * fineness, rows * fineness});
  const Rectangle area = picture.area();
  const bool creature = material.creature.gait != Gait::kNone;
  if (!creature && material.growth.stem.empty()) {
    const Plane<Pixel> grains = swatch_grains(material, columns, rows);
    for (int y = 0; y < area.bottom; ++y) {
      for (int x = 0; x < area.right; ++x) *picture.at(x, y) = *grains.at(x / fineness, y / fineness);
    }
  }
  if (area.empty() || !has_fine_swatch(material)) return picture;
  const auto side = static_cast<float>(std::min(area.right, area.bottom));
  lay_over(creature ? portrait_of(material, side) : symbol_marks(symbol_of(material), side, symbol_ink(material)),
           picture);
  return picture;
}

}  // namespace talus
