// Both presenters, in a real window, judged by their pixels.
#include "shells/desktop/presenter.hpp"

#include <SDL.h>
#include <gtest/gtest.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/limits.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/rule/gpu/gpu.hpp"
#include "io/materials/material_file.hpp"
#include "render/gl/particle_shaders.hpp"
#include "render/gl/world_view.hpp"
#include "render/menagerie.hpp"
#include "shells/desktop/window.hpp"

namespace talus {
namespace {

constexpr Size kWindow{720, 420};
constexpr Rectangle kCanvas{40, 30, 360, 230};

MaterialId id_of(const char* name) { return shipped_material_table()->find(name).value(); }

Paint disc(int x, int y, int radius, const char* material) {
  return {Stroke{{x, y}, {x, y}, radius}, id_of(material), PaintOver::kEverything, 85};
}

// The block, and every shipped material that is drawn as cells. Creatures are marks, and have a test of their own.
WorldState sampler(int width, int height) {
  WorldState state{shipped_material_table(), Grid(width, height)};
  place_block(state, {50, 24, 100, 44});
  World world(std::move(state));
  for (int id = 1; id < world.materials().count(); ++id) {
    if (world.materials().definition(static_cast<MaterialId>(id)).creature.gait != Gait::kNone) continue;
    const Point centre{id % 8 * width / 7, id / 8 * height / (world.materials().count() / 8)};
    world.apply(Paint{Stroke{centre, centre, 22}, static_cast<MaterialId>(id), PaintOver::kAirOnly, 85});
  }
  for (int tick = 0; tick < 3; ++tick) world.step();  // so that lives differ
  WorldState cells = world.state();
  cells.particles = {};  // what blasts have thrown
  cells.bodies = {};     // and have broken off
  return cells;
}

// In bands from the coldest to the hottest.
World heated_sampler(int width, int height) {
  World world(sampler(width, height));
  for (int x = 0; x < width; x += 4) world.apply(Warm{Rectangle{x, 0, x + 4, height}, x * 37 % 3400 - 350});
  return world;
}

// Liquids of several colours in flight, each with holes and foam, going every way at every speed.
WorldState splash(int width, int height) {
  WorldState state = sampler(width, height);
  state.air = {};  // the wind of the sampler's blasts would add arrows to the flow view
  const std::array kinds{id_of("Water"), id_of("Oil"), id_of("Lava"), id_of("Acid"), id_of("Quicksilver")};
  for (int y = 50; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const std::uint32_t roll = speckle(x, y);
      Cell cell = state.materials->create(kinds[x / 70 % kinds.size()], 0, roll);
      const int pace = y / 100 * 9 + 1;
      cell = liquids::launched(*state.materials, cell, (x % 300 - 150) * pace, (y % 100 - 50) * 3 * pace);
      cell.stir |= static_cast<std::uint8_t>(x / 8 % (kMostFoam + 1) << kFoamShift);
      state.grid.set(x, y, (roll >> 20) % 5 == 0 ? Cell{} : cell);
    }
  }
  return state;
}

Color pixel(const Picture& picture, int x, int y) {
  const std::size_t at = std::size_t{3} * (y * picture.width + x);
  return {picture.rgb.at(at), picture.rgb.at(at + 1), picture.rgb.at(at + 2)};
}

int worst_difference(const Picture& a, const Picture& b) {
  if (a.rgb.size() != b.rgb.size()) return 256;
  if (a == b) return 0;
  int worst = 0;
  for (std::size_t i = 0; i < a.rgb.size(); ++i) worst = std::max(worst, std::abs(a.rgb[i] - b.rgb[i]));
  return worst;
}

// A window with Dear ImGui in it.
class Stagehand {
 public:
  explicit Stagehand(Drawing drawing) : window_("Presenter", kWindow, drawing) {
    EXPECT_EQ(window_.drawing(), drawing);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().DisplaySize = ImVec2(kWindow.width, kWindow.height);
    presenter().upload_fonts(*ImGui::GetIO().Fonts);
  }
  Stagehand(const Stagehand&) = delete;
  Stagehand& operator=(const Stagehand&) = delete;
  ~Stagehand() { ImGui::DestroyContext(); }

  [[nodiscard]] Presenter& presenter() const { return window_.presenter(); }
  [[nodiscard]] SDL_Window* handle() const { return window_.handle(); }

  // With `panel`, a see-through one is drawn that far along, with text and a picture.
  Picture draw(const World& world, const Staging& staging, std::optional<float> panel = {}) {
    ImGui::NewFrame();
    if (panel) {
      ImDrawList& list = *ImGui::GetForegroundDrawList();
      const float x = *panel;
      list.AddRectFilled({x, 50}, {x + 150.4F, 140}, IM_COL32(60, 70, 90, 180), 9);
      list.AddRectFilledMultiColor({x, 150}, {x + 90, 170}, 0xff0000ff, 0x8000ff00, 0x8000ff00, 0xff0000ff);
      list.AddCircle({x + 60.3F, 100}, 31.5F, IM_COL32(255, 200, 90, 255), 0, 2.5F);
      list.AddText({x + 8, 56}, IM_COL32_WHITE, "Sand and water");
      list.AddImage(image.get(), {x + 100, 80}, {x + 140, 120});
    }
    ImGui::Render();
    presenter().draw(world, staging, ImGui::GetDrawData());
    return presenter().read_pixels();
  }

 private:
  Window window_;

 public:
  InterfaceImage image = presenter().make_image({1, 2, {255, 0, 0, 0, 0, 255}});
};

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
                                       {.heat_view = true}}) {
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
    return worst_difference(hand.draw(world, {world.grid().bounds(), {}}), render(world.state()));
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
    const PictureOptions options{.flow_view = flow_view};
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
  const Picture close = hand.draw(world, {kCanvas, {{360 - 32.0F * kMaxSide, 30}, 32}});
  const Picture cells = render_strip(world.state(), 0, 7);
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

TEST(Presenters, AgreeAtEveryZoomAndOnTheInterface) {
  const World world = heated_sampler(900, 420);
  const auto frames = [&](Drawing drawing) {
    Stagehand hand(drawing);
    std::vector<Picture> drawn;
    for (const float scale : {7.3F, 1.4F, 0.93F, 0.51F, 0.3F, 0.07F}) {
      drawn.push_back(hand.draw(world, {kCanvas, {{-13.3F, 41}, scale}, {.vignette = true}}, 250.0F));
    }
    return drawn;
  };
  const std::vector<Picture> gpu = frames(Drawing::kOpenGl);
  const std::vector<Picture> cpu = frames(Drawing::kCpu);
  for (std::size_t i = 0; i < gpu.size(); ++i) EXPECT_LE(worst_difference(gpu[i], cpu[i]), 4) << i;
}

#ifdef TALUS_HAS_GPU
TEST(Presenters, AWorldOnTheGpuIsDrawnAsOneOnTheCpu) {
  Stagehand hand(Drawing::kOpenGl);
  const World cpu = heated_sampler(900, 420);
  StepOptions options;
  options.backend = Backend::kGpu;
  options.accelerator = open_gpu_in_current_context();
  const World gpu(cpu.state(), options);
  ASSERT_TRUE(bind_gpu_cells(gpu));
  for (const auto& [scale, heat_view] : {std::pair{7.3F, false}, {1.0F, true}, {0.51F, false}, {0.07F, false}}) {
    Staging staging{kCanvas, {{-13.3F, 41}, scale}};
    staging.options.heat_view = heat_view;
    const Picture expected = hand.draw(cpu, staging);
    EXPECT_LE(worst_difference(hand.draw(gpu, staging), expected), 4) << scale;
  }
}

TEST(Presenters, TheAirOfAWorldOnTheGpuIsDrawnAsOnTheCpu) {
  Stagehand hand(Drawing::kOpenGl);
  World cpu({shipped_material_table(), Grid(900, 420)});
  cpu.apply(Pump{Stroke{{200, 80}, {700, 300}, 60}, 200});
  StepOptions options;
  options.backend = Backend::kGpu;
  options.accelerator = open_gpu_in_current_context();
  const World gpu(cpu.state(), options);
  for (const float scale : {1.0F, 0.3F, 0.07F}) {
    const Staging staging{kCanvas, {{-13, 41}, scale}, {.pressure_view = true}};
    const Picture expected = hand.draw(cpu, staging);
    EXPECT_LE(worst_difference(hand.draw(gpu, staging), expected), 4) << scale;
  }
}

TEST(Presenters, LiquidThatMovesOnTheGpuIsDrawnAsOnTheCpu) {
  Stagehand hand(Drawing::kOpenGl);
  World cpu(splash(400, 220));
  StepOptions options;
  options.backend = Backend::kGpu;
  options.accelerator = open_gpu_in_current_context();
  World gpu(cpu.state(), options);
  for (const auto& [scale, flow_view] : {std::pair{1.0F, false}, {1.0F, true}, {0.3F, false}, {0.3F, true}}) {
    ASSERT_TRUE(bind_gpu_cells(gpu));
    const Staging staging{kCanvas, {{-13, 11}, scale}, {.flow_view = flow_view}};
    hand.presenter().forget();
    const Picture expected = hand.draw(cpu, staging);
    hand.presenter().forget();
    EXPECT_LE(worst_difference(hand.draw(gpu, staging), expected), 4) << scale;
    for (World* world : {&cpu, &gpu, &cpu, &gpu}) world->step();
  }
}
#endif

// Some of everything that is drawn among the particles.
World particle_sampler(const ParticleSettings& settings) {
  World world({shipped_material_table(), Grid(321, 201)});
  world.apply(disc(60, 190, 30, "Sand"));
  world.apply(disc(140, 30, 8, "Glow"));
  world.apply(StartParticles{settings,
                             {{{{{20, 60}, {90, 80}, {120, 50}}}, {.points = {{130, 20}, {150, 170}}, .gate = 3}},
                              {{{50, 30}}, {{250, 100}, true}},
                              {{{100, 95}, 60, 20}}}});
  world.apply(Launch{{40, 100}, {200, -50}, 9});
  world.apply(Explode{{60, 170}});
  return world;
}

// Where two trails of about one opacity cross, rounding decides which shows. So a few pixels may differ by any amount.
TEST(Presenters, AgreeOnMovingParticlesAndTheirTrails) {
  const auto frames = [&](Drawing drawing) {
    Stagehand hand(drawing);
    std::vector<Picture> drawn;
    for (const auto& [scale, trails, kaleidoscope] : {std::tuple{1.0F, false, false},
                                                      {1.0F, true, false},
                                                      {2.6F, true, false},
                                                      {0.4F, true, false},
                                                      {0.9F, true, true}}) {
      World world = particle_sampler({.min_particles = 30, .trails = trails, .kaleidoscope = kaleidoscope});
      hand.presenter().forget();
      Staging staging{kCanvas, {{37, 33}, scale}};
      for (int frame = 0; frame < 8; ++frame) {
        for (int tick = 0; tick < frame % 3 * 3; ++tick) world.step();
        staging.between = 0.1F * static_cast<float>(frame);
        drawn.push_back(hand.draw(world, staging));
      }
    }
    return drawn;
  };
  const std::vector<Picture> gpu = frames(Drawing::kOpenGl);
  const std::vector<Picture> cpu = frames(Drawing::kCpu);
  for (std::size_t i = 0; i < gpu.size(); ++i) {
    int far_apart = 0;
    for (std::size_t at = 0; at < gpu[i].rgb.size(); ++at)
      far_apart += std::abs(gpu[i].rgb[at] - cpu[i].rgb[at]) > 6 ? 1 : 0;
    EXPECT_LE(far_apart, i < 8 ? 0 : 30) << i;
    EXPECT_TRUE(i == 0 || worst_difference(gpu[i], gpu[i - 1]) > 20) << "nothing moved in frame " << i;
  }
}

TEST(Presenters, AgreeOnJointsInAWorldWithNoParticles) {
  World world({shipped_material_table(), Grid(160, 100)});
  world.apply(Paint{Rectangle{20, 20, 60, 60}, id_of("Wood")});
  world.apply(LoosenPiece{{30, 30}});
  const Staging staging{kCanvas, {{40, 30}, 2}};
  const Picture bare = Stagehand(Drawing::kOpenGl).draw(world, staging);
  world.apply(AddHinge{{30, 30}, {30, 30}});
  world.apply(AddHinge{{50, 30}, {50, 30}, std::nullopt, Motor{90}});
  world.apply(AddRope{{50, 50}, {150, 10}, 140});
  world.apply(Grab{{30, 50}});
  world.apply(Pull{{10, 90}});
  const Picture gpu = Stagehand(Drawing::kOpenGl).draw(world, staging);
  EXPECT_GT(worst_difference(gpu, bare), 150);
  EXPECT_LE(worst_difference(gpu, Stagehand(Drawing::kCpu).draw(world, staging)), 6);
}

TEST(Presenters, AgreeOnCurrentAndOnCreaturesAsTheyMove) {
  const auto frames = [](Drawing drawing) {
    Stagehand hand(drawing);
    World world = menagerie::stocked_pen();
    std::vector<Picture> drawn;
    for (const float scale : {2.0F, 2.0F, 2.0F, 1.0F, 0.3F}) {
      drawn.push_back(hand.draw(world, {kCanvas, {{40, 30}, scale}}));
      world.apply(Flip{menagerie::kLeverCell});
      for (int tick = 0; tick < 20; ++tick) world.step();
    }
    return drawn;
  };
  const std::vector<Picture> gpu = frames(Drawing::kOpenGl);
  const std::vector<Picture> cpu = frames(Drawing::kCpu);
  EXPECT_GT(pixel(gpu[1], 140, 54).green, pixel(gpu[0], 140, 54).green + 100);
  for (std::size_t i = 0; i < gpu.size(); ++i) EXPECT_LE(worst_difference(gpu[i], cpu[i]), 6) << i;
}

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
  for (const ShaderSource& source :
       {cell_shader(), kHalveShader, kDoubleShader, kLightShader, kPresentShader, kInterfaceShader}) {
    EXPECT_NO_THROW(gl::Program(source, kWebVersion));
  }
  for (int shader = 0; shader <= static_cast<int>(ParticleShader::kMirror); ++shader) {
    EXPECT_NO_THROW(static_cast<void>(particle_program(static_cast<ParticleShader>(shader), kWebVersion)));
  }
  const ShaderSource desktop_only{"void main() { gl_Position = vec4(1.0 + 1); }", "void main() {}"};
  EXPECT_THROW(gl::Program(desktop_only, kWebVersion), std::runtime_error);
}

}  // namespace
}  // namespace talus

// Mesa's driver keeps some memory in its globals, which LeakSanitizer would call lost once the driver was unloaded.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
