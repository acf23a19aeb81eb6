#include "render/cpu/legend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string_view>

#include "render/cpu/air_look.hpp"
#include "render/cpu/flow_look.hpp"
#include "render/cpu/heat_look.hpp"
#include "render/cpu/particle_raster.hpp"
#include "render/cpu/size.hpp"

namespace talus {
namespace {

constexpr Size kLeastLegendPicture{200, 150};
constexpr float kUnitsInPicture = 400;  // along its height; a unit is never less than a pixel
constexpr Pixel kLegendPaper{30, 33, 41};
constexpr Pixel kLegendInk{226, 230, 238, 255};
constexpr Pixel kLegendLine{92, 98, 114, 255};

// Strokes on a grid of 5 by 7, each a run of digits for x and y. A sign of UTF-8 goes by its last byte.
constexpr int kGlyphAdvance = 6;
std::string_view strokes_of(char sign) {
  static constexpr auto kDigits = std::to_array<std::string_view>(
      {"103041453616050110", "112026 1636", "0110304142050646", "01103041423323 334445361605", "36300444",
       "400002324345361605", "30100105163645443303", "0040411616", "13020110304142331304051636454433",
       "16364541301001021343"});
  if (sign >= '0' && sign <= '9') return kDigits[sign - '0'];
  constexpr std::string_view kSigns = "\x92\xb0./Cacelmst";
  static constexpr auto kOthers = std::to_array<std::string_view>(
      {"1343", "2031221120", "2526", "0640", "4130100105163645", "12324346160514 1444", "421203051646",
       "044443321203051636", "10202536", "0602122326 23324346", "4212031434453606", "10152636 0232"});
  const std::size_t index = kSigns.find(sign);
  return index != std::string_view::npos ? kOthers[index] : "";
}

// Places are in units from the card's top left corner.
class LegendCard {
 public:
  LegendCard(const Rectangle& picture, int width, int height)
      : unit_(std::max(1.0F, static_cast<float>(std::min(picture.height(), picture.width())) / kUnitsInPicture)),
        pixels_({picture.right - whole(6) - whole(width), picture.top + whole(6), picture.right - whole(6),
                 picture.top + whole(6) + whole(height)}) {
    shade([](Vector2 /*place*/, Pixel& pixel) { pixel = kLegendLine; });
    const Rectangle inside = pixels_.area().grown(-1);
    for (int y = inside.top; y < inside.bottom; ++y)
      std::fill_n(pixels_.at(inside.left, y), inside.width(), kLegendPaper);
  }

  // Calls paint(place, pixel) for every pixel.
  template <typename Paint>
  void shade(const Paint& paint) {
    const Rectangle& area = pixels_.area();
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) {
        paint(Vector2{x - area.left + 0.5F, y - area.top + 0.5F} * (1 / unit_), *pixels_.at(x, y));
      }
    }
  }

  // A circle if it has a radius.
  void line(Vector2 from, Vector2 to, Pixel color, float radius = 0) {
    const Vector2 corner{pixels_.area().left + 0.5F, pixels_.area().top + 0.5F};
    Raster{pixels_.area(), touched_}.mark(
        {corner + from * unit_, corner + to * unit_, radius * unit_, 0.45F * unit_, 0, color}, pixels_);
  }

  // `end` is its top right corner.
  void write(std::string_view text, Vector2 end) {
    for (; !text.empty(); text.remove_suffix(1)) {
      const std::string_view strokes = strokes_of(text.back());
      if (!strokes.empty()) end.x -= kGlyphAdvance;
      const auto point = [&](std::size_t at) {
        return end + Vector2{static_cast<float>(strokes[at] - '0'), static_cast<float>(strokes[at + 1] - '0')};
      };
      for (std::size_t at = 0; at + 3 < strokes.size(); at += strokes[at + 2] == ' ' ? 3 : 2) {
        if (strokes[at + 2] != ' ') line(point(at), point(at + 2), kLegendInk);
      }
    }
  }

  [[nodiscard]] Plane<Pixel> take() { return std::move(pixels_); }

 private:
  [[nodiscard]] int whole(int units) const { return static_cast<int>(std::lround(units * unit_)); }

  float unit_;
  Plane<Pixel> pixels_;
  Damage touched_{pixels_.area()};
};

Plane<Pixel> scale_legend(const ColorScale& scale, const Rectangle& picture) {
  constexpr int kRow = 10;
  constexpr int kTop = 20;
  constexpr int kParts = 256;
  const int spans = static_cast<int>(scale.stops.size()) - 1;
  const int bottom = kTop + spans * kRow;
  LegendCard card(picture, 52, bottom + 8);
  card.write(scale.unit, {49, 4});
  card.shade([&](Vector2 place, Pixel& pixel) {
    const int along = static_cast<int>(std::floor((bottom + 0.5F - place.y) / kRow * kParts));
    if (place.x < 5 || place.x > 13 || along < 0 || along >= spans * kParts) return;
    const auto stop = scale.stops.begin() + along / kParts;
    const Color color = blend(stop[0].color, stop[1].color, along % kParts, kParts);
    pixel = {color.red, color.green, color.blue};
  });
  for (int stop = 0; stop <= spans; ++stop) {
    const auto y = static_cast<float>(bottom - stop * kRow);
    card.line({13, y}, {15, y}, kLegendLine);
    card.write(scale.stops[stop].label(), {49, y - 3});
  }
  return card.take();
}

// Its radius is the square root of a speed, as brightness is.
Plane<Pixel> wheel_legend(const Rectangle& picture) {
  constexpr Vector2 kHub{34, 33};
  constexpr float kRadius = 28;
  LegendCard card(picture, 69, 78);
  card.shade([&](Vector2 place, Pixel& pixel) {
    const Vector2 way = place - kHub - Vector2{0.5F, 0.5F};
    const float share = std::hypot(way.x, way.y) / kRadius;
    if (share > 1) return;
    const Color hue = flow_view_hue(std::atan2(way.y, way.x) / (2 * std::numbers::pi_v<float>));
    const Color color = blend(kStillColor, hue, static_cast<int>(255 * share), 255);
    pixel = {color.red, color.green, color.blue};
  });
  card.line(kHub, kHub, kLegendLine, kRadius);
  for (const Vector2 way : {Vector2{1, 0}, Vector2{0, 1}, Vector2{-1, 0}, Vector2{0, -1}}) {
    for (const float side : {-3.0F, 3.0F}) {
      card.line(kHub + way * 21 + Vector2{way.y, way.x} * side, kHub + way * 24, {0, 0, 0, 255});
    }
  }
  card.write(std::to_string(kFullFlowSpeed), {22, 66});
  card.write("cells/s", {66, 66});
  return card.take();
}

}  // namespace

std::string ColorScale::Stop::label() const {
  const auto hundredths = static_cast<int>(std::lround(std::abs(value) * 100));
  std::string text = value < 0 ? "−" : "";
  text += std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text.append(".").append(std::to_string(100 + hundredths % 100), 1);
  return text;
}

float ColorScale::share_of(float value) const {
  const auto above =
      std::find_if(stops.begin() + 1, stops.end() - 1, [&](const Stop& one) { return one.value >= value; });
  const float part = std::clamp((value - above[-1].value) / (above->value - above[-1].value), 0.0F, 1.0F);
  return (static_cast<float>(above - stops.begin()) - 1 + part) / static_cast<float>(stops.size() - 1);
}

ColorScale scale_of(Coloring view) {
  ColorScale scale;
  if (view == Coloring::kHeat) {
    scale = {"Degrees Celsius", "°C", {}};
    for (const int degrees : kHeatScale) scale.stops.push_back({static_cast<float>(degrees), heat_view_color(degrees)});
  } else if (view == Coloring::kPressure) {
    scale = {"Atmospheres", "atm", {}};
    for (const float pressure : kPressureScale) scale.stops.push_back({pressure, pressure_view_color(pressure)});
  }
  return scale;
}

Plane<Pixel> legend_of(const PictureOptions& options, const Rectangle& picture) {
  const bool fits = picture.width() >= kLeastLegendPicture.width && picture.height() >= kLeastLegendPicture.height;
  if (!options.legend || options.view() == Coloring::kUsual || !fits) return {};
  return options.flow_view ? wheel_legend(picture) : scale_legend(scale_of(options.view()), picture);
}

}  // namespace talus
