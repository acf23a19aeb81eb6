// OpenGL against the CPU, and a world on the GPU against one in memory.
#include <tuple>
#include <utility>
#include <vector>

#include "engine/rule/gpu/gpu.hpp"
#include "presenter/stagehand.hpp"
#include "render/menagerie.hpp"

namespace talus::stagehand {
namespace {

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

}  // namespace
}  // namespace talus::stagehand
