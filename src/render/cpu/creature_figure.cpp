#include "render/cpu/creature_figure.hpp"

#include <algorithm>
#include <cmath>

#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

constexpr Color kEyeWhite{250, 250, 244};
constexpr Color kPupil{16, 14, 20};
constexpr Color kBeak{255, 186, 64};
constexpr Color kGauze{222, 236, 255};

constexpr int kLargestInsect = 4;

// Lengths of a figure in pixels, below which it is one stroke, and from which it has a face.
constexpr float kLeastShaped = 3;
constexpr float kLeastDetailed = 14;

// A place on a figure that runs from x = -0.5 to its nose at 0.5, with y towards its back, and half its width there.
struct Knot {
  float x = 0;
  float y = 0;
  float radius = 0;
};

Color paler(Color color, int percent) { return blend(color, kEyeWhite, percent, 100); }
Color duskier(Color color, int percent) { return blend(color, kPupil, percent, 100); }

class FigureMarker {
 public:
  FigureMarker(const CreatureFigure& figure, std::vector<Mark>& marks)
      : figure_(figure), length_(physics::length(figure.ahead)), pixels_(length_ * figure.scale), marks_(marks) {}

  void draw() const {
    const float height = figure_.gait == Gait::kWalk ? 0.3F : 0;
    if (is_speck(figure_.gait, figure_.size)) return dot({0, height, 0.45F + 0.05F * wave()}, figure_.body);
    if (pixels_ < kLeastShaped) return line({-0.25F, height, 0.25F}, {0.25F, height}, figure_.body);
    if (figure_.gait == Gait::kWalk) return ant();
    if (figure_.gait == Gait::kSwim) return fish();
    if (figure_.gait == Gait::kBurrow) return worm();
    figure_.size <= kLargestInsect ? insect() : bird();
  }

 private:
  [[nodiscard]] bool detailed() const { return pixels_ >= kLeastDetailed; }
  [[nodiscard]] float wave(float lag = 0) const { return physics::sine(figure_.beat - lag); }

  // It walks on two tripods in turn.
  void ant() const {
    for (const bool near : {false, true}) {
      if (!near && !detailed()) continue;
      for (const int pair : {-1, 0, 1}) {
        const float turns = figure_.stride + (near == (pair == 0) ? 0.5F : 0);
        const float swing = 0.07F * physics::sine(turns);
        const float lift = 0.05F * std::max(0.0F, physics::sine(turns + 0.25F));
        const Knot hip{0.05F + 0.04F * pair, 0.22F, 0.022F};
        const Knot knee{0.05F + 0.17F * pair + swing / 2, 0.17F + lift, 0.02F};
        const Knot foot{0.04F + 0.27F * pair + swing, 0.015F + lift, 0.016F};
        const Color color = near ? figure_.trim : duskier(figure_.trim, 30);
        if (detailed()) line(hip, knee, color);
        line(detailed() ? knee : Knot{hip.x, hip.y, 0.04F}, foot, color);
      }
    }
    taper({-0.37F, 0.23F, 0.12F}, {-0.24F, 0.27F, 0.145F}, figure_.body);
    line({-0.08F, 0.25F, 0.05F}, {0.2F, 0.28F}, figure_.trim);
    if (detailed()) line({0.02F, 0.26F, 0.075F}, {0.09F, 0.28F}, figure_.body);
    line({0.31F, 0.33F, 0.12F}, {0.35F, 0.31F}, figure_.body);
    if (detailed()) {
      line({-0.33F, 0.33F, 0.025F}, {-0.25F, 0.355F}, paler(figure_.body, 40));
      for (const float lag : {0.0F, 0.3F}) {
        const Knot elbow{0.36F + 0.2F * lag, 0.56F - 0.1F * lag, 0.014F};
        line({0.34F, 0.43F, 0.014F}, elbow, figure_.body);
        line(elbow, {elbow.x + 0.13F, elbow.y + 0.04F * wave(lag)}, figure_.body);
      }
      eye({0.36F, 0.345F, 0.052F});
    }
    if (figure_.cargo) dot({0.55F, 0.3F, 0.14F}, *figure_.cargo);
  }

  void fish() const {
    const Knot root{-0.24F, 0.03F * wave(), 0.045F};
    const float sway = 0.09F * wave(0.2F);
    const float reach = -0.43F - 0.04F * wave(0.45F);
    for (const float side : {-1.0F, 1.0F}) taper(root, {reach, sway + 0.15F * side, 0.05F}, figure_.trim);
    if (detailed()) {
      taper(root, {reach + 0.05F, sway, 0.08F}, figure_.trim);
      taper({0.14F, 0.12F, 0.085F}, {-0.04F, 0.225F, 0.03F}, figure_.trim);
      taper({0.06F, -0.12F, 0.06F}, {-0.05F, -0.2F, 0.022F}, figure_.trim);
    }
    taper(root, {0.12F, 0, 0.175F}, figure_.body);
    taper({0.17F, 0, 0.175F}, {0.37F, -0.015F, 0.1F}, figure_.body);
    if (!detailed()) return;
    taper({0, -0.075F, 0.03F}, {0.24F, -0.095F, 0.05F}, paler(figure_.body, 45));
    taper({0.16F, -0.02F, 0.02F}, {0.05F, -0.05F + 0.03F * wave(0.5F), 0.04F}, figure_.trim);
    eye({0.32F, 0.035F, 0.052F});
  }

  void bird() const {
    if (!figure_.perched) wing(0.1F, duskier(figure_.trim, 25));
    taper({-0.14F, 0.01F, 0.06F}, {-0.46F, figure_.perched ? 0.14F : 0.04F, 0.04F}, figure_.trim);
    if (figure_.perched && detailed()) line({0.04F, -0.1F, 0.014F}, {0.04F, -0.2F}, kBeak);
    taper({-0.18F, 0.01F, 0.06F}, {0.08F, 0, 0.13F}, figure_.body);
    const float head = figure_.perched ? 0.15F : 0.07F;
    taper({0.35F, head, 0.04F}, {0.48F, head - 0.02F, 0.012F}, kBeak);
    dot({0.26F, head, 0.105F}, figure_.body);
    if (detailed()) {
      taper({-0.02F, -0.06F, 0.035F}, {0.12F, -0.05F, 0.06F}, paler(figure_.body, 45));
      eye({0.29F, head + 0.025F, 0.038F});
    }
    figure_.perched ? taper({0.06F, 0.04F, 0.075F}, {-0.24F, 0.04F, 0.025F}, figure_.trim) : wing(0, figure_.trim);
  }

  // Its tip trails its wrist. `lead` sets the far one apart.
  void wing(float lead, Color color) const {
    const Knot wrist{0.04F + lead, 0.05F + 0.22F * wave(), 0.075F};
    taper({0.01F + lead / 2, 0.04F, 0.085F}, wrist, color);
    taper(wrist, {-0.17F + 2 * lead, 0.06F + 0.46F * wave(0.08F), 0.025F}, color);
  }

  void insect() const {
    for (const float lag : {0.0F, 0.35F}) {
      const float spread = figure_.perched ? -1 : wave(lag);
      line({0.03F, 0.2F, 0.12F}, {-0.08F + 0.16F * spread, 0.42F + 0.1F * spread}, kGauze, 0.55F);
    }
    line({-0.22F, -0.03F, 0.22F}, {0, 0}, figure_.body);
    dot({0.29F, 0.02F, 0.17F}, figure_.trim);
    if (!detailed()) return;
    for (const float x : {-0.24F, -0.06F}) line({x, 0.15F, 0.04F}, {x, -0.19F}, figure_.trim);
    eye({0.34F, 0.06F, 0.07F});
  }

  // A wave runs down it from the head, and it has a saddle a third of the way along.
  void worm() const {
    const int rings = std::clamp(static_cast<int>(pixels_ / 2), 3, 18);
    const auto knot = [&](int ring) {
      const float share = static_cast<float>(ring) / rings;
      return Knot{0.86F * share - 0.43F, (0.1F - 0.04F * share) * wave(1.3F * (1 - share)),
                  0.045F + 0.035F * std::min(1.0F, 2.5F * share)};
    };
    for (int ring = 0; ring < rings; ++ring) {
      Color color = detailed() && (rings - ring) % 2 == 0 ? blend(figure_.body, figure_.trim, 2, 3) : figure_.body;
      if (detailed() && ring == 2 * rings / 3) color = paler(figure_.body, 35);
      line(knot(ring), knot(ring + 1), color);
    }
    if (detailed()) eye({0.44F, knot(rings).y + 0.02F, 0.036F});
  }

  void eye(Knot place) const {
    dot(place, kEyeWhite);
    dot({place.x + place.radius / 4, place.y, 0.6F * place.radius}, kPupil);
  }

  // In as many steps of width as would show.
  void taper(Knot from, Knot to, Color color) const {
    const int steps = std::clamp(static_cast<int>(2 * std::abs(to.radius - from.radius) * pixels_), 1, 24);
    const auto at = [&](float step) {
      const float share = step / steps;
      return Knot{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.radius + (to.radius - from.radius) * share};
    };
    for (int step = 0; step < steps; ++step) {
      Knot start = at(step);
      start.radius = at(step + 0.5F).radius;
      line(start, at(step + 1), color);
    }
  }

  void dot(Knot place, Color color) const { line(place, place, color); }

  // As wide as `from`. No mark is thinner than a pixel, so one that should be is fainter instead.
  void line(Knot from, Knot to, Color color, float opacity = 1) const {
    const auto place = [&](Knot knot) { return figure_.middle + figure_.ahead * knot.x + figure_.up * knot.y; };
    opacity *= std::min(1.0F, 1.5F * from.radius * pixels_ / Mark::kLeastHalfWidth);
    marks_.push_back({place(from), place(to), 0, from.radius * length_, 0,
                      Pixel{color.red, color.green, color.blue, static_cast<std::uint8_t>(255 * opacity)}});
  }

  const CreatureFigure& figure_;
  float length_;
  float pixels_;
  std::vector<Mark>& marks_;
};

}  // namespace

CreatureFigure figure_of(const Material& material) {
  const bool plain = material.color_min == second_color_of(material);
  return {.gait = material.creature.gait,
          .size = material.creature.size,
          .middle = {},
          .ahead = {1, 0},
          .up = {0, -1},
          .body = second_color_of(material),
          .trim = plain ? duskier(material.color_min, 25) : material.color_min};
}

void add_figure_marks(const CreatureFigure& figure, std::vector<Mark>& marks) { FigureMarker(figure, marks).draw(); }

}  // namespace talus
