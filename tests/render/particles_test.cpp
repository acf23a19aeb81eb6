#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "engine/limits.hpp"
#include "engine/particles/particle_state.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/picture.hpp"

namespace talus::particles_test {
namespace {

constexpr PictureOptions kBare{.bloom = false, .dithered_air = false, .light = false};
constexpr ParticleSettings kCalm{.gravity = 0, .spawn_mode = SpawnMode::kOff};

World arena(const ParticleSettings& settings = kCalm, int width = 200, int height = 100) {
  MaterialSet set;
  set.materials.emplace_back().name = "Magenta";
  World world({std::make_shared<MaterialTable>(set), Grid(width, height)});
  world.apply(SetParticleSettings{settings});
  return world;
}

void advance(World& world, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) world.step();
}

Color color_at(const Picture& picture, int x, int y) {
  const std::uint8_t* pixel = &picture.rgb.at(std::size_t{3} * (y * picture.width + x));
  return {pixel[0], pixel[1], pixel[2]};
}

// How much brighter than Air.
int light_at(const Picture& picture, int x, int y) {
  const auto sum = [](Color color) { return color.red + color.green + color.blue; };
  return sum(color_at(picture, x, y)) - sum(air_material().color_min);
}

struct Blot {
  double light = 0;
  double x = 0;  // of its centre
  double y = 0;
};

Blot blot_of(const Picture& picture) {
  Blot sum;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const int light = light_at(picture, x, y);
      sum = {sum.light + light, sum.x + light * (x + 0.5), sum.y + light * (y + 0.5)};
    }
  }
  return {sum.light, sum.x / sum.light, sum.y / sum.light};
}

class Screen {
 public:
  explicit Screen(const Placement& placement = {{0, 0, 200, 100}}) : placement_(placement), pixels_(placement.canvas) {}

  Picture show(const World& world, float between = 1) {
    painter_.paint(world, Framing::of(world.grid().bounds(), placement_, false), kBare, pixels_, between);
    return picture_of(pixels_);
  }

 private:
  Placement placement_;
  Painter painter_;
  Plane<Pixel> pixels_;
};

TEST(ParticlePicture, ADiscHasItsTruePlaceAndAreaInAnyView) {
  for (const double scale : {0.3, 1.0, 2.5}) {
    World world = arena();
    const auto radius = static_cast<float>(1.9 / scale);
    world.apply(Launch{{60.3F, 30.8F}, {}, radius});
    const Picture picture =
        Screen({{0, 0, 50, 20}, 12 - std::round(60 * scale), 9 - std::round(30 * scale), scale}).show(world);
    const Blot blot = blot_of(picture);
    EXPECT_NEAR(blot.x, 12 - std::round(60 * scale) + 60.3 * scale, 0.05) << scale;
    EXPECT_NEAR(blot.y, 9 - std::round(30 * scale) + 30.8 * scale, 0.05) << scale;
    EXPECT_NEAR(blot.light / light_at(picture, blot.x, blot.y), std::numbers::pi * 1.9 * 1.9, 0.5) << scale;
  }
}

TEST(ParticlePicture, DrawsBetweenTicks) {
  World world = arena();
  world.apply(Launch{{50, 50}, {8 * kTicksPerSecond, 0}});
  world.step();
  Screen screen;
  for (const float between : {0.0F, 0.25F, 1.0F})
    EXPECT_NEAR(blot_of(screen.show(world, between)).x, 50 + 8 * between, 0.05);
}

TEST(ParticlePicture, TrailsFadeByTimeAndNotByFrames) {
  ParticleSettings settings = kCalm;
  settings.trails = true;
  for (const int ticks_a_frame : {2, 4, 12}) {
    World world = arena(settings);
    world.apply(Launch{{20.5F, 50.5F}, {kTicksPerSecond, 0}});
    Screen screen;
    for (int tick = 0; tick < 120; tick += ticks_a_frame) {
      screen.show(world);
      advance(world, ticks_a_frame);
    }
    const Picture picture = screen.show(world);
    EXPECT_NEAR(1.0 * light_at(picture, 90, 50) / light_at(picture, 130, 50), std::pow(224.0 / 256, 10), 0.04);
    EXPECT_EQ(screen.show(world), picture) << "a paused world keeps its trails";
    world.apply(RemoveAll{});
    advance(world, 100);
    EXPECT_GT(blot_of(screen.show(world)).light, 0);
    advance(world, 100);
    EXPECT_EQ(blot_of(screen.show(world)).light, 0);
  }
}

TEST(ParticlePicture, AStillHasStreaksThatStopAtAWall) {
  ParticleSettings settings = kCalm;
  settings.trails = true;
  World world = arena(settings);
  world.apply(PutWall{{{{60.5F, 0}, {60.5F, 100}}}});
  world.apply(Launch{{100, 50.5F}, {600, 0}});
  const Picture picture = render(world.state(), kBare);
  EXPECT_GT(light_at(picture, 90, 50), 100);
  EXPECT_EQ(light_at(picture, 50, 50), 0);
}

TEST(ParticlePicture, SpeedRunsFromBlueToRed) {
  const auto strongest = [](float speed) {
    World world = arena({.color_mode = ColorMode::kVelocity});
    world.apply(Launch{{50.5F, 50.5F}, {0, speed}});
    const Color color = color_at(render(world.state(), kBare), 50, 50);
    return std::string(color.red == 255 ? "r" : "") + (color.green == 255 ? "g" : "") + (color.blue == 255 ? "b" : "");
  };
  EXPECT_EQ(strongest(0) + strongest(450) + strongest(900) + strongest(5000), "bgrr");
}

TEST(ParticlePicture, AFilterIsDashedAndAStruckWallFlashes) {
  ParticleSettings settings = kCalm;
  settings.wall_chimes = true;
  World world = arena(settings, 200, 720);
  world.apply(PutWall{{{{10, 20.5F}, {190, 20.5F}}}});
  world.apply(PutWall{{.points = {{10, 80.5F}, {190, 80.5F}}, .gate = 3}});
  const Picture before = render(world.state(), kBare);
  int gaps = 0;
  for (int x = 20; x < 180; ++x) {
    EXPECT_EQ(light_at(before, x, 20), light_at(before, 20, 20));
    gaps += light_at(before, x, 80) < light_at(before, 20, 20) * 0.7 ? 1 : 0;
  }
  EXPECT_NEAR(gaps, 55, 20);

  world.apply(Launch{{100, 30}, {0, -240}});
  advance(world, 12);
  world.apply(RemoveAll{});
  EXPECT_GT(light_at(render(world.state(), kBare), 30, 20), light_at(before, 30, 20) + 100);
  advance(world, 120);
  EXPECT_EQ(render(world.state(), kBare), before);
}

TEST(ParticlePicture, ShowsWellsEmittersGrainsAndTheRing) {
  World world = arena();
  world.apply(PutWell{{{30, 30}}});
  world.apply(PutWell{{{100, 30}, true}});
  world.apply(PutEmitter{{{170, 30}}});
  WorldState state = world.state();
  state.particles.edit().grains.push_back({{5.5F, 90.5F}, {}, {1, 255, 0}, {5.5F, 90.5F}});
  const Picture picture = render(state, kBare);
  EXPECT_GT(color_at(picture, 33, 30).blue, color_at(picture, 33, 30).red + 100);
  EXPECT_GT(color_at(picture, 103, 30).red, color_at(picture, 103, 30).blue + 100);
  EXPECT_GT(color_at(picture, 172, 30).green, 150);
  EXPECT_EQ(color_at(picture, 5, 90), (Color{255, 0, 255}));

  state.particles.edit().ring = Ring{{100, 99}, 90};
  EXPECT_GT(light_at(render(state, kBare), 189, 98), 300);
  EXPECT_EQ(light_at(render(state, kBare), 100, 98), 0);
}

TEST(ParticlePicture, TheKaleidoscopeMirrorsStripsAndFramesAlike) {
  for (const int height : {60, 61}) {
    World world = arena(kCalm, 91, height);
    world.apply(StartParticles{{.min_particles = 30, .kaleidoscope = true}});
    const Picture whole = render(world.state(), kBare);
    EXPECT_GT(blot_of(whole).light, 0);
    EXPECT_NEAR(blot_of(whole).x, 45.5, 1e-9);
    EXPECT_NEAR(blot_of(whole).y, height / 2.0, 1e-9);
    EXPECT_EQ(render_scaled(world, 1, kBare), whole);
    std::vector<std::uint8_t> joined;
    for (int top = 0; top < height; top += 7) {
      const Picture strip = render_strip(world.state(), top, std::min(height, top + 7), kBare);
      joined.insert(joined.end(), strip.rgb.begin(), strip.rgb.end());
    }
    EXPECT_EQ(joined, whole.rgb);
  }
}

TEST(ParticlePicture, WhatIsReportedAsChangedKeepsAScreenAsAFreshPainterWouldDrawIt) {
  std::mt19937 random(3);
  const auto below = [&](int limit) { return static_cast<float>(random() % limit); };
  World world = arena();
  Placement placement{{3, 5, 120, 70}};
  Painter painter;
  Plane<Pixel> pixels(placement.canvas);
  Plane<Pixel> screen(placement.canvas);
  for (int round = 0; round < 60; ++round) {
    const Vector2 place{below(200), below(100)};
    if (round % 4 == 0) world.apply(Burst{place, 3});
    if (round % 7 == 0) world.apply(PutWall{{.points = {place, {below(200), below(100)}}, .gate = 2}});
    if (round % 9 == 0) placement = {placement.canvas, -below(20), -below(20), 0.7 + below(3)};
    if (round % 10 == 5) world.apply(SetParticleSettings{{.kaleidoscope = round % 20 == 5}});
    if (round == 30) world.apply(Explode{place});
    if (round == 50) world.replace({world.state().materials, Grid(200, 100)});
    advance(world, 2);
    const Framing framing = Framing::of(world.grid().bounds(), placement, true);
    for (const Rectangle& part : painter.paint(world, framing, {}, pixels)) screen.copy_from(pixels, part);
    Plane<Pixel> fresh = screen;
    Painter().paint(world, framing, {}, fresh);
    ASSERT_EQ(picture_of(screen), picture_of(fresh)) << round;
  }
}

}  // namespace
}  // namespace talus::particles_test
