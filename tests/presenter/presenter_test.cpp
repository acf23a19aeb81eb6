// Each presenter, in a real window, against the picture layer.
#include <functional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/limits.hpp"
#include "presenter/stagehand.hpp"
#include "render/gl/particle_shaders.hpp"
#include "render/gl/world_view.hpp"

namespace talus::stagehand {
namespace {

class EitherPresenter : public testing::TestWithParam<Drawing> {};

TEST_P(EitherPresenter, AnIncrementalRedrawEqualsAFullOne) {
  Stagehand hand(GetParam());
  for (const float scale : {1.0F, 2.6F, 0.7F, 0.2F}) {
    World world(sampler(900, 420));
    Staging staging{kCanvas, {{37, 29}, scale}};
    float panel = 10;
    MaterialSet recoloured = world.materials().set();
    recoloured.materials[id_of("Sand")].color_min = {0, 255, 255};
    const std::vector<std::pair<const char*, std::function<void()>>> changes{
        {"an edit", [&] { world.apply(disc(64, 64, 17, "Water")); }},
        {"a light", [&] { world.apply(disc(100, 70, 3, "Glow")); }},
        {"a tick", [&] { world.step(); }},
        {"a light put out", [&] { world.apply(disc(100, 70, 5, "Sand")); }},
        {"heat",
         [&] {
           world.apply(Warm{Stroke{{100, 70}, {100, 70}, 4}, 900});
         }},
        {"more heat",
         [&] {
           world.apply(Warm{Stroke{{100, 70}, {100, 70}, 2}, 300});
         }},
        {"the heat view", [&] { staging.options.heat_view = true; }},
        {"cold",
         [&] {
           world.apply(Warm{Stroke{{64, 64}, {64, 64}, 9}, -15});
         }},
        {"the usual view", [&] { staging.options.heat_view = false; }},
        {"a tint",
         [&] {
           world.apply(Recolor{Stroke{{64, 64}, {64, 64}, 9}, {255, 0, 90}});
         }},
        {"the sky",
         [&] {
           world.apply(SetFixtures{{.spawners = {}, .block = {}, .sky = {Backdrop::kCity, 60}}});
         }},
        {"the flat look", [&] { staging.options.light = false; }},
        {"a light in the flat look", [&] { world.apply(disc(90, 80, 3, "Glow")); }},
        {"the lit look", [&] { staging.options.light = true; }},
        {"the block",
         [&] {
           world.apply(MoveBlock{{52, 25}});
         }},
        {"a nudge", [&] { staging.viewport.origin.x -= 3; }},
        {"a pan and a tick",
         [&] {
           staging.viewport.origin.x -= 400 * scale;
           world.step();
         }},
        {"a pan back",
         [&] {
           staging.viewport.origin = {45, 33};
         }},
        {"the materials", [&] { world.apply(SetMaterials{std::make_shared<MaterialTable>(recoloured)}); }},
        {"the panel", [&] { panel += 70; }},
        {"its picture",
         [&] {
           hand.image = hand.presenter().make_image({1, 1, {9, static_cast<std::uint8_t>(scale * 90), 9}});
         }},
        {"the options",
         [&] {
           staging.options = {true, 2, false, false, true};
         }},
        {"the backdrop",
         [&] {
           staging.backdrop = {90, 20, 20};
         }},
        {"a world of the same size", [&] { world.replace(sampler(900, 420)); }},
        {"a world of another", [&] { world.replace(sampler(211, 97)); }}};

    hand.presenter().forget();
    Picture before = hand.draw(world, staging, panel);
    for (const auto& [what, change] : changes) {
      change();
      const Picture incremental = hand.draw(world, staging, panel);
      EXPECT_GT(worst_difference(incremental, before), 0) << what << " did not show at " << scale;
      hand.presenter().forget();
      before = hand.draw(world, staging, panel);
      EXPECT_EQ(worst_difference(incremental, before), 0) << what << " at " << scale;
    }
  }
}

TEST_P(EitherPresenter, DrawsWhatThePictureLayerDoes) {
  Stagehand hand(GetParam());
  const World world = heated_sampler(kWindow.width, kWindow.height);
  for (const PictureOptions options : {PictureOptions{},
                                       {.bloom = false},
                                       {.bloom_strength = 2.5F},
                                       {.dithered_air = false},
                                       {.tone_mapping = false},
                                       {.vignette = true},
                                       {.heat_view = true},
                                       {.light = false},
                                       {.bloom = false, .light = false},
                                       {.tone_mapping = false, .light = false}}) {
    const Picture expected = render(world.state(), options);
    EXPECT_LE(worst_difference(hand.draw(world, {world.grid().bounds(), {}, options}), expected), 2);
    EXPECT_EQ(options == PictureOptions{}, expected == render(world.state())) << "an option did nothing";
  }
}

TEST_P(EitherPresenter, ShowsTheFirstHeatInAColdWorldAndNoneThatHasGone) {
  Stagehand hand(GetParam());
  World world({shipped_material_table(), Grid(kWindow.width, kWindow.height)});
  world.apply(Paint{world.grid().bounds(), id_of("Stone")});
  const WorldState cold = world.state();
  const auto difference = [&] {
    return worst_difference(hand.draw(world, {world.grid().bounds(), {}, {.light = false}}),
                            render(world.state(), {.light = false}));
  };
  for (const int x : {100, 500}) {
    EXPECT_EQ(difference(), 0);
    world.apply(Warm{Stroke{{x, 100}, {x, 200}, 30}, 800});
    world.apply(Warm{Rectangle{650, 400, 660, 410}, 800});
    EXPECT_LE(difference(), 2);
    world.replace(cold);
  }
}

TEST_P(EitherPresenter, ShowsMotionAsThePictureLayerDoesFromItsStartToItsEnd) {
  Stagehand hand(GetParam());
  World world({shipped_material_table(), Grid(kWindow.width, kWindow.height)});
  const WorldState empty = world.state();
  for (const bool flow_view : {false, true, false}) {
    const PictureOptions options{.flow_view = flow_view, .light = false};
    const auto difference = [&] {
      return worst_difference(hand.draw(world, {world.bounds(), {}, options}), render(world.state(), options));
    };
    EXPECT_EQ(difference(), 0);
    world.apply(disc(128, 64, 40, "Water"));
    EXPECT_EQ(difference(), 0);
    world.apply(Stir{Rectangle{128, 0, 200, 64}, 500, -200});
    for (int frame = 0; frame < 12; ++frame) {
      EXPECT_LE(difference(), 2) << frame;
      for (int tick = 0; tick < 5; ++tick) world.step();
    }
    world.replace(splash(kWindow.width, kWindow.height));
    EXPECT_LE(difference(), 2);
    world.replace(empty);
  }
}

TEST_P(EitherPresenter, LightsMovingLiquidAsThePictureLayerDoes) {
  Stagehand hand(GetParam());
  const World world(splash(kWindow.width, kWindow.height));
  EXPECT_LE(worst_difference(hand.draw(world, {world.bounds(), {}}), render(world.state())), 2);
}

TEST_P(EitherPresenter, ShowsTheAirAndFansAsThePictureLayerDoes) {
  Stagehand hand(GetParam());
  for (const PictureOptions options :
       {PictureOptions{.heat_view = true}, {.flow_view = true}, {.pressure_view = true}}) {
    World world({shipped_material_table(), Grid(kWindow.width, kWindow.height)});
    const auto difference = [&] {
      return worst_difference(hand.draw(world, {world.bounds(), {}, options}), render(world.state(), options));
    };
    hand.presenter().forget();
    world.apply(disc(128, 140, 12, "Lava"));
    world.apply(disc(200, 60, 20, "Smoke"));
    world.apply(Pump{Stroke{{180, 80}, {180, 80}, 20}, 200});
    world.apply(SetFixtures{{.spawners = {}, .block = {}, .fans = {{{20, 60, 40, 80}, 200, 40}}}});
    for (int frame = 0; frame < 4; ++frame) {
      for (int tick = 0; tick < 15; ++tick) world.step();
      EXPECT_LE(difference(), 4) << frame;
    }
    world.apply(Clear{});
    EXPECT_EQ(difference(), 0);
  }
}

TEST_P(EitherPresenter, ShowsEitherEndOfTheLongestWorld) {
  Stagehand hand(GetParam());
  World world({shipped_material_table(), Grid(kMaxSide, 96)});
  world.apply(Paint{Stroke{{kMaxSide - 1000, 48}, {kMaxSide, 48}, 80}, id_of("Plant")});
  const auto is_plant = [](Color color) { return color.green > 100; };

  const Picture whole = hand.draw(world, {kCanvas, {{40, 100}, 320.0F / kMaxSide}});
  EXPECT_TRUE(is_plant(pixel(whole, 355, 100)));
  EXPECT_FALSE(is_plant(pixel(whole, 340, 100)));

  // Each cell is a square of its own colour, with no blur at its edges.
  const Picture close = hand.draw(world, {kCanvas, {{360 - 32.0F * kMaxSide, 30}, 32}, {.light = false}});
  const Picture cells = render_strip(world.state(), 0, 7, {.light = false});
  for (int y = kCanvas.top; y < kCanvas.bottom; ++y) {
    for (int x = kCanvas.left; x < kCanvas.right; ++x) {
      ASSERT_EQ(pixel(close, x, y), pixel(cells, kMaxSide - 10 + (x - 40) / 32, (y - 30) / 32)) << x << ", " << y;
    }
  }
  const Picture away = hand.draw(world, {kCanvas, {{5000, 0}, 1}, {}, {1, 2, 3}});
  EXPECT_EQ(pixel(away, 200, 100), (Color{1, 2, 3}));
}

INSTANTIATE_TEST_SUITE_P(, EitherPresenter, testing::Values(Drawing::kOpenGl, Drawing::kCpu),
                         [](const auto& test) { return test.param == Drawing::kCpu ? "Cpu" : "OpenGl"; });

TEST(Presenters, TheCpuPutsEveryFrameOnTheSurfaceWithoutOpenGl) {
  Stagehand hand(Drawing::kCpu);
  World world(sampler(300, 200));
  for (int frame = 0; frame < 3; ++frame) {
    world.step();
    const Picture drawn = hand.draw(world, {kCanvas, {}}, frame * 40.0F);
    hand.presenter().show();
    const SDL_Surface& surface = *SDL_GetWindowSurface(hand.handle());
    Picture shown{drawn.width, drawn.height, std::vector<std::uint8_t>(drawn.rgb.size())};
    SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                      SDL_PIXELFORMAT_RGB24, shown.rgb.data(), 3 * shown.width);
    EXPECT_EQ(worst_difference(shown, drawn), 0);
  }
  EXPECT_EQ(SDL_GL_GetCurrentContext(), nullptr);
}

TEST(Presenters, OnlyWhatChangedInViewIsUploaded) {
  const Window window("Uploads", kWindow);
  World world({shipped_material_table(), Grid(4000, 600)});
  WorldView view;
  const auto uploaded = [&] {
    const std::int64_t before = view.uploaded_texels();
    view.update(world, {kCanvas, 40, 30, 1}, {});
    return view.uploaded_texels() - before;
  };
  EXPECT_LT(uploaded(), 600 * 500);
  EXPECT_EQ(uploaded(), 0);
  world.apply(disc(3000, 100, 20, "Stone"));
  EXPECT_EQ(uploaded(), 0);
  world.apply(disc(96, 40, 2, "Stone"));
  const std::int64_t one_chunk = uploaded();
  EXPECT_GT(one_chunk, 0);
  EXPECT_LT(one_chunk, 4000);
}

TEST(Presenters, EveryShaderIsAlsoWebGl2) {
  const Window window("Shaders", kWindow);
  for (const ShaderSource& source : {cell_shader(), kHalveShader, kDoubleShader, kLightShader, kPresentShader,
                                     kInterfaceShader, gather_mist_shader(), blur_mist_shader(), shade_shader()}) {
    EXPECT_NO_THROW(gl::Program(source, kWebVersion));
  }
  for (int shader = 0; shader <= static_cast<int>(ParticleShader::kMirror); ++shader) {
    EXPECT_NO_THROW(static_cast<void>(particle_program(static_cast<ParticleShader>(shader), kWebVersion)));
  }
  const ShaderSource desktop_only{"void main() { gl_Position = vec4(1.0 + 1); }", "void main() {}"};
  EXPECT_THROW(gl::Program(desktop_only, kWebVersion), std::runtime_error);
}

}  // namespace
}  // namespace talus::stagehand

// Mesa's driver keeps some memory in its globals, which LeakSanitizer would call lost once the driver was unloaded.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
