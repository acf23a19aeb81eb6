// The look of walls, wells, emitters and the explosion's ring.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/air_marks.hpp"
#include "render/cpu/creature_marks.hpp"
#include "render/cpu/joint_look.hpp"
#include "render/cpu/particle_look.hpp"

namespace talus {
namespace {

constexpr Color kGlare{255, 255, 255};
constexpr Color kPlainWall{206, 214, 232};
constexpr Color kSilentWall{118, 128, 152};
constexpr Color kGateWall{255, 196, 92};
constexpr Color kAttractor{70, 220, 255};
constexpr Color kRepeller{255, 150, 60};
constexpr Color kPlainEmitter{130, 245, 170};
constexpr Color kRingWake{255, 70, 30};
constexpr Color kRingFlame{255, 170, 70};
constexpr Color kRingFront{255, 246, 220};

constexpr float kWallHalfWidth = 1.25F;  // covers the cells under a wall at any slope
constexpr double kFlashSeconds = 0.45;
constexpr float kMostDashes = 400;  // to a wall; a longer one has longer dashes
constexpr double kRippleSeconds = 2.4;

Pixel with_opacity(Color color, float opacity) {
  return {color.red, color.green, color.blue, static_cast<std::uint8_t>(255 * std::clamp(opacity, 0.0F, 1.0F))};
}

Color whitened(Color color, float share) { return blend(color, kGlare, static_cast<int>(256 * share), 256); }

float length_between(Vector2 from, Vector2 to) { return std::hypot(to.x - from.x, to.y - from.y); }

class MarkMaker {
 public:
  MarkMaker(const WorldState& state, float between)
      : grid_(state.grid),
        chimes_(state.particles->settings.wall_chimes),
        moment_(static_cast<double>(state.tick) - 1 + between),
        size_(std::clamp(static_cast<float>(grid_.height()) / kDefaultHeight, 0.4F, 1.0F)) {}

  void add(const Wall& wall) {
    const bool rings = chimes_ && !wall.silent;
    Color color = wall.silent ? kSilentWall : kPlainWall;
    if (wall.gate != 0) color = kGateWall;
    if (rings) color = note_color(note_of(wall, grid_.width(), grid_.height()));
    if (wall.pass_note) color = note_color(*wall.pass_note);

    float flash = 0;
    if (rings && wall.rung_at) {
      const double seconds = (moment_ - static_cast<double>(*wall.rung_at)) / kTicksPerSecond;
      flash = static_cast<float>(std::pow(1 - std::clamp(seconds / kFlashSeconds, 0.0, 1.0), 2));
    }
    // The glows of a stroke's segments overlap.
    const float glow = wall.points.size() > 2 ? 0.3F * flash : (rings ? 0.16F : 0.07F) + 0.6F * flash;
    if (glow > 0) line(wall, {{}, {}, 0, 0, (8 + 14 * flash) * size_, with_opacity(color, glow)});

    const Mark core{
        {}, {}, 0, kWallHalfWidth * (size_ + 0.7F * flash), 0, with_opacity(whitened(color, 0.85F * flash), 1)};
    if (!wall.filters()) return line(wall, core);
    line(wall, {{}, {}, 0, 0.4F, 0, with_opacity(color, 0.3F)});
    dashes(wall, core, wall.gate != 0 ? 16 : 8, wall.gate != 0 ? 0.5F : 0.15F);
  }

  // Ripples run into an attractor, and out of a repeller.
  void add(const Well& well, float strength = 1) {
    constexpr int kRipples = 3;
    const Color color = well.repels ? kRepeller : kAttractor;
    const float radius = 8 * strength * size_;
    circle(well.position, 0, 0, 8 * radius, with_opacity(color, 0.2F));
    for (int ripple = 0; ripple < kRipples; ++ripple) {
      const double turns = moment_ / kTicksPerSecond / kRippleSeconds + static_cast<double>(ripple) / kRipples;
      const auto phase = static_cast<float>(turns - std::floor(turns));
      const float out = well.repels ? phase : 1 - phase;
      circle(well.position, radius * (1 + 4 * out), 0.6F, 0, with_opacity(color, 0.5F * (1 - out) * (1 - out)));
    }
    circle(well.position, radius, size_, 0, with_opacity(color, 1));
    circle(well.position, 0, radius / 4, 0, with_opacity(whitened(color, 0.7F), 1));
  }

  // Its core swells as the next shot comes due.
  void add(const Emitter& emitter) {
    const Color color = emitter.note ? note_color(*emitter.note) : kPlainEmitter;
    const Vector2 at = emitter.position;
    const Vector2 ahead = direction_of(emitter.angle) * size_;
    const Vector2 aside{-ahead.y, ahead.x};
    const auto charge = static_cast<float>(std::clamp(emitter.charge / kTicksPerSecond, 0.0, 1.0));
    circle(at, 0, 0, 30 * size_, with_opacity(color, 0.2F));
    circle(at, 7 * size_, size_, 0, with_opacity(color, 1));
    circle(at, 0, (1.5F + 2.5F * charge) * size_, 0, with_opacity(color, 0.75F));
    for (const float side : {-5.0F, 5.0F}) {
      marks_.push_back({at + ahead * 11.5F + aside * side, at + ahead * 17, 0, size_, 0, with_opacity(color, 1)});
    }
  }

  // It dies away towards the far corners.
  void add(const Ring& ring, float between) {
    const float front = std::max(0.0F, ring.radius - (1 - between) * Ring::kSpeed / kTicksPerSecond);
    const auto diagonal = static_cast<float>(std::hypot(grid_.width(), grid_.height()));
    const float vigour = 1 - 0.7F * std::min(1.0F, front / diagonal);
    const float thickness = Ring::kThickness;
    circle(ring.center, std::max(0.0F, front - thickness), 0, 2 * thickness, with_opacity(kRingWake, 0.35F * vigour));
    circle(ring.center, std::max(0.0F, front - thickness / 3), 0, thickness * 2 / 3,
           with_opacity(kRingFlame, 0.9F * vigour));
    circle(ring.center, front, 0.5F, 4, with_opacity(kRingFront, vigour));
  }

  // A joint must show against its body, so it shrinks less than the rest.
  void add(const BodyState& bodies) { add_joint_marks(bodies, std::sqrt(size_), marks_); }

  void add_fans(const WorldState& state) { add_fan_marks(state, moment_, std::sqrt(size_), marks_); }

  std::vector<Mark> take() { return std::move(marks_); }

 private:
  void circle(Vector2 center, float radius, float half_width, float feather, Pixel color) {
    marks_.push_back({center, center, radius, half_width, feather, color});
  }

  void line(const Wall& wall, Mark mark) {
    for (std::size_t i = 1; i < wall.points.size(); ++i) {
      mark.from = wall.points[i - 1];
      mark.to = wall.points[i];
      marks_.push_back(mark);
    }
  }

  // A dash takes the share `drawn` of each period, and the pattern runs on round corners.
  void dashes(const Wall& wall, Mark mark, float period, float drawn) {
    float whole = 0;
    for (std::size_t i = 1; i < wall.points.size(); ++i) whole += length_between(wall.points[i - 1], wall.points[i]);
    period = std::max(period * size_, whole / kMostDashes);
    float passed = 0;
    for (std::size_t i = 1; i < wall.points.size(); ++i) {
      const Vector2 from = wall.points[i - 1];
      const float length = length_between(from, wall.points[i]);
      const auto point = [&](float along) {
        return from + (wall.points[i] - from) * (length > 0 ? std::clamp(along / length, 0.0F, 1.0F) : 0);
      };
      for (int dash = static_cast<int>(passed / period); dash * period <= passed + length; ++dash) {
        const float start = dash * period - passed;
        mark.from = point(start);
        mark.to = point(start + drawn * period);
        if (start + drawn * period >= 0) marks_.push_back(mark);
      }
      passed += length;
    }
  }

  const Grid& grid_;
  bool chimes_;
  double moment_;  // in ticks
  float size_;     // ornaments shrink with a small world
  std::vector<Mark> marks_;
};

}  // namespace

bool has_marks_or_discs(const WorldState& state, std::span<const Point> creatures, Coloring view) {
  if (!state.fixtures.fans.empty() || (view == Coloring::kFlow && !state.air->tiles.empty())) return true;
  return !creatures.empty() || state.particles.used() || !state.bodies->joints.empty() || state.bodies->hand;
}

std::vector<Mark> marks_of(const WorldState& state, float between) {
  const ParticleState& particles = *state.particles;
  MarkMaker maker(state, between);
  maker.add_fans(state);
  maker.add(*state.bodies);
  for (const Well& well : particles.scene.wells) maker.add(well);
  if (particles.held_well) maker.add(*particles.held_well, 1.6F);
  for (const Wall& wall : particles.scene.walls) maker.add(wall);
  for (const Emitter& emitter : particles.scene.emitters) maker.add(emitter);
  if (particles.ring) maker.add(*particles.ring, between);
  return maker.take();
}

std::vector<Mark> marks_in(const Palette& palette, const Placement& placement, const WorldState& state,
                           std::span<const Point> creatures, float between) {
  std::vector<Mark> marks;
  const double moment = static_cast<double>(state.tick) + between;
  if (palette.view() == Coloring::kFlow) add_wind_marks(state, moment, placement, marks);
  add_creature_marks(state, creatures, palette, placement, moment, marks);
  const std::vector<Mark> own = marks_of(state, between);
  marks.insert(marks.end(), own.begin(), own.end());
  return marks;
}

}  // namespace talus
