#include "render/cpu/air_marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/air/air_state.hpp"
#include "engine/circuits/drive.hpp"
#include "engine/particles/geometry.hpp"
#include "render/cpu/air_look.hpp"

namespace talus {
namespace {

constexpr Pixel kFanShadow{10, 14, 22, 200};
constexpr Pixel kRunningFan{150, 220, 255, 255};
constexpr Pixel kRestingFan{128, 138, 156, 255};
constexpr double kCellsToAFanTurn = 90;

constexpr double kLeastArrowSpacing = 17;  // in pixels; up to twice this
constexpr double kArrowSeconds = 0.9;      // from when one appears to when it has faded
constexpr float kLeastArrowWind = 4;       // in cells a second
constexpr int kArrowReach = 3;             // in spacings from its square

float fraction_of(double value) { return static_cast<float>(value - std::floor(value)); }

Pixel faded_to(Pixel color, float opacity) {
  color.alpha = static_cast<std::uint8_t>(color.alpha * opacity);
  return color;
}

// A frame round its area, a rotor, and a chevron on the side that it blows from.
void mark_fan(const Fan& fan, bool running, double moment, float size, std::vector<Mark>& marks) {
  const Pixel ink = running ? kRunningFan : kRestingFan;
  const auto line = [&](Vector2 from, Vector2 to, float half_width, Pixel color) {
    marks.push_back({from, to, 0, half_width, 0, color});
  };
  const Vector2 low{static_cast<float>(fan.area.left), static_cast<float>(fan.area.top)};
  const Vector2 high{static_cast<float>(fan.area.right), static_cast<float>(fan.area.bottom)};
  for (const Vector2 corner : {Vector2{low.x, high.y}, Vector2{high.x, low.y}}) {
    line(low, corner, 0.5F * size, faded_to(ink, 0.45F));
    line(corner, high, 0.5F * size, faded_to(ink, 0.45F));
  }

  const Vector2 hub = (low + high) * 0.5F;
  const float radius = std::clamp(0.42F * std::min(high.x - low.x, high.y - low.y), 7 * size, 18 * size);
  const Vector2 wind{static_cast<float>(fan.across), static_cast<float>(fan.down)};
  const float turns = running ? fraction_of(moment / kTicksPerSecond * physics::length(wind) / kCellsToAFanTurn) : 0;
  line(hub, hub, radius, kFanShadow);
  marks.push_back({hub, hub, radius, radius / 12, 0, ink});
  for (const float third : {0.0F, 1.0F / 3, 2.0F / 3}) {
    const float angle = 2 * std::numbers::pi_v<float> * (turns + third);
    const Vector2 way = Vector2{std::cos(angle), std::sin(angle)} * radius;
    line(hub, hub + way * 0.45F, radius / 9, ink);
    line(hub + way * 0.45F, hub + way * 0.56F + physics::perpendicular(way) * 0.12F, radius / 4.6F, ink);
  }
  if (wind == Vector2{}) return;
  const Vector2 ahead = physics::unit_or(wind, {}) * radius;
  for (const bool shadow : {true, false}) {
    for (const float side : {-0.5F, 0.5F}) {
      line(hub + ahead * 1.35F + physics::perpendicular(ahead) * side, hub + ahead * 1.85F, radius / (shadow ? 5 : 9),
           shadow ? kFanShadow : ink);
    }
  }
}

// Each square of a lattice has an arrow, which sets out from a place of its own, follows the wind, and fades.
class WindMarker {
 public:
  WindMarker(const WorldState& state, double moment, int level, float pixel, std::vector<Mark>& marks)
      : air_(*state.air),
        world_(state.grid.bounds()),
        lives_(moment / kTicksPerSecond / kArrowSeconds),
        spacing_(std::ldexp(1.0F, level)),
        pixel_(pixel),
        marks_(marks) {}

  void arrow(int column, int row) const {
    const std::uint32_t own = speckle(column, row);
    const double age = lives_ + (own & 255) / 256.0;
    const std::uint32_t roll = mix(own + static_cast<std::uint32_t>(static_cast<std::int64_t>(age)));
    Vector2 tail = Vector2{column + (roll & 255) / 256.0F, row + (roll >> 8 & 255) / 256.0F} * spacing_;
    if (stride_at(tail) == Vector2{}) return;
    const float phase = fraction_of(age);
    for (int step = 0; step < 3; ++step) tail = tail + stride_at(tail) * phase;

    const Vector2 middle = tail + stride_at(tail);
    const Vector2 stride = stride_at(middle);
    if (stride == Vector2{}) return;
    const Vector2 head = middle + stride;
    const float length = physics::length(stride);
    const float opacity = std::min(1.0F, 5 * std::min(phase, 1 - phase)) * std::min(0.85F, 3 * length / spacing_);
    line(tail, middle, 0.4F * opacity);
    line(middle, head, opacity);
    const Vector2 barb = stride * std::min(0.7F, 4.5F * pixel_ / length);
    for (const float side : {-0.55F, 0.55F}) line(head - barb + physics::perpendicular(barb) * side, head, opacity);
  }

 private:
  // Half of an arrow, whose length follows the square root of the speed.
  [[nodiscard]] Vector2 stride_at(Vector2 place) const {
    if (place.x < 0 || place.y < 0 || !world_.contains(static_cast<int>(place.x), static_cast<int>(place.y))) return {};
    const Vector2 wind = air_at(air_, static_cast<int>(place.x), static_cast<int>(place.y)).wind;
    const float speed = physics::length(wind);
    if (speed < kLeastArrowWind) return {};
    return wind * (spacing_ * std::min(0.5F, 0.6F * std::sqrt(speed / kFullFlowSpeed)) / speed);
  }

  void line(Vector2 from, Vector2 to, float opacity) const {
    marks_.push_back({from, to, 0, 0.55F * pixel_, 0, faded_to({240, 246, 255, 255}, opacity)});
  }

  const AirState& air_;
  Rectangle world_;
  double lives_;   // of an arrow, since the world began
  float spacing_;  // in cells
  float pixel_;    // likewise
  std::vector<Mark>& marks_;
};

}  // namespace

void add_fan_marks(const WorldState& state, double moment, float size, std::vector<Mark>& marks) {
  for (const Fan& fan : state.fixtures.fans) {
    // The air has fetched the cells around a fan that is due to run.
    const bool running =
        fan.timing.includes(state.tick) && !circuits::is_cut_off(fan, state.grid, *state.materials, {});
    mark_fan(fan, running, moment, size, marks);
  }
}

void add_wind_marks(const WorldState& state, double moment, const Placement& placement, std::vector<Mark>& marks) {
  const Rectangle seen = cells_shown_by(placement);
  const int level = std::clamp(static_cast<int>(std::ceil(std::log2(kLeastArrowSpacing / placement.scale))), 2, 15);
  const Rectangle squares = coarsened(seen, level).grown(kArrowReach).clipped_to(coarsened(state.grid.bounds(), level));
  if (cells_with_air(*state.air, refined(squares, level)).empty()) return;
  const WindMarker marker(state, moment, level, static_cast<float>(1 / placement.scale), marks);
  for (int row = squares.top; row < squares.bottom; ++row) {
    for (int column = squares.left; column < squares.right; ++column) marker.arrow(column, row);
  }
}

}  // namespace talus
