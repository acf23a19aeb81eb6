#include <cfenv>
#include <filesystem>
#include <future>
#include <thread>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

constexpr std::string_view kGoo =
    R"({"materials": [{"name": "Goo", "color_min": [10, 20, 30], "color_max": [30, 40, 50],
  "steps": 2, "tags": {"wet": 9}, "flavour": 1,
  "movement": {"density": 40, "can_fall": true, "is_fluid": true, "is_liquid": true}}]})";

std::uint64_t future_of(const TalusWorldDef& def) {
  talus::World world(def);
  world.populate(300);
  world.step(30);
  return world.hash();
}

TEST_F(Library, AnOverlayAddsMaterialsAndOutlivesItsHandle) {
  {
    const talus::Materials more = talus::Materials::shipped().with_overlay(text_source(kGoo, "goo.json"));
    EXPECT_THAT(more.warnings(), testing::AllOf(HasSubstr("goo.json"), HasSubstr("flavour")));
    EXPECT_EQ(more.count(), world.materials().count() + 1);
    world.paint(talus_rectangle(0, 0, 3, 3), sand);
    world.set_materials(more);
  }
  const int goo = world.materials().find("GOO");
  const TalusMaterialInfo info = world.materials().describe(goo);
  EXPECT_STREQ(info.name, "Goo");
  EXPECT_EQ(std::tuple(info.phase, info.density, info.color.green), std::tuple(int{TALUS_PHASE_LIQUID}, 40, 30));
  const TalusFilter wet = world.materials().with_tag("wet");
  EXPECT_TRUE(talus_filter_has(&wet, goo) && talus_filter_has(&wet, water) && !talus_filter_has(&wet, sand));
  EXPECT_EQ(world.count(only(sand)), 9);
  EXPECT_EQ(talus::Materials::read_core(text_source(R"({"tags": [], "materials": [{"name": "Rock"}]})", "a")).count(),
            2);
}

TEST_F(Library, EachMaterialHasItsPhase) {
  for (const auto& [name, phase] : {std::pair{"Air", TALUS_PHASE_AIR},
                                    {"Steam", TALUS_PHASE_GAS},
                                    {"Fire", TALUS_PHASE_GAS},
                                    {"Lava", TALUS_PHASE_LIQUID},
                                    {"Snow", TALUS_PHASE_POWDER},
                                    {"Wood", TALUS_PHASE_SOLID}}) {
    EXPECT_EQ(world.materials().describe(world.materials().find(name)).phase, phase) << name;
  }
}

TEST_F(Library, MistakesAreExplained) {
  const auto create = [](auto change) {
    return [change] {
      TalusWorldDef def = small_def();
      change(def);
      const talus::World made(def);
    };
  };
  const auto overlay = [](std::string_view text) {
    return [text] { static_cast<void>(talus::Materials::shipped().with_overlay(text_source(text, "mine.json"))); };
  };
  expect_failure(create([](auto& def) { def.width = 32769; }), TALUS_ERROR_ARGUMENT, "32768");
  expect_failure(create([](auto& def) { def.threads = -1; }), TALUS_ERROR_ARGUMENT, "threads must be from 0");
  expect_failure(create([](auto& def) { def.scenario = "volcanp"; }), TALUS_ERROR_ARGUMENT, "mean \"volcano\"");
  expect_failure(create([](auto& def) { def.source = talus_file("/no/such.talus"); }), TALUS_ERROR_INPUT,
                 "such.talus: ");
  expect_failure(create([](auto& def) { def.source = text_source(kGoo, "g"); }), TALUS_ERROR_INPUT, "not a scene");
  expect_failure(create([](auto& def) { def.source = talus_bytes(nullptr, 0, "e"); }), TALUS_ERROR_INPUT, "e: ");
  expect_failure(overlay("{\n\"materials\": [}"), TALUS_ERROR_INPUT, "mine.json: line 2");
  expect_failure(overlay(R"({"materials": [{"name": "Sand"}, {"name": "Water"}]})"), TALUS_ERROR_INPUT, "and 1 more");
  expect_failure([&] { static_cast<void>(world.materials().find("Snad")); }, TALUS_ERROR_ARGUMENT, "mean \"Sand\"");
  expect_failure([&] { world.save("/no/such/a.talus"); }, TALUS_ERROR_FAILED, "its folder does not exist");
  expect_failure([&] { world.step(-1); }, TALUS_ERROR_ARGUMENT, "ticks must be from 0 to 2147483647, not -1");
  expect_failure([] { talus::call(talus_world_step, nullptr, 1); }, TALUS_ERROR_ARGUMENT, "the world is null");
  EXPECT_EQ(talus_world_create(nullptr, nullptr), nullptr);
  EXPECT_EQ(talus_materials_find(world.materials().get(), "Snad", nullptr), -1);
}

TEST_F(Library, ALongMessageEndsAtAWholeCharacter) {
  std::string name;
  while (name.size() < 2000) name += "é";
  const TalusSource source = talus_bytes("?", 1, name.c_str());
  TalusError error{};
  EXPECT_EQ(talus_materials_read_core(&source, &error), nullptr);
  EXPECT_EQ(error.message, name.substr(0, 1018));
}

TEST_F(Library, EveryNamedScenarioAndPresetStarts) {
  int index = 0;
  for (; talus_scenario_name(index) != nullptr; ++index) {
    if (index % 8 != 0) continue;
    const talus::World scenario(small_def(talus_scenario_name(index)));
    EXPECT_NE(scenario.hash(), world.hash());
    EXPECT_EQ(scenario.warnings(), "");
  }
  EXPECT_GT(index, 30);
  for (index = 0; talus_preset_name(index) != nullptr; ++index) world.start_preset(talus_preset_name(index));
  EXPECT_GT(index, 5);
  EXPECT_EQ(talus_scenario_name(-1), nullptr);
}

TEST_F(Library, ASavedWorldGoesOnExactly) {
  talus::World first(small_def("volcano"));
  first.populate(20);
  first.step(20);
  const std::string path = testing::TempDir() + "library-saved.talus";
  first.save(path);
  const std::string bytes = first.bytes();
  first.step(20);
  for (const TalusSource source : {talus_file(path.c_str()), text_source(bytes, nullptr)}) {
    TalusWorldDef def = talus_default_world_def();
    def.source = source;
    talus::World again(def);
    EXPECT_EQ(std::tuple(again.width(), again.height(), again.tick()), std::tuple(160, 90, 20U));
    again.step(20);
    EXPECT_EQ(again.hash(), first.hash());
  }
  std::filesystem::remove(path);
  EXPECT_EQ(first.bytes(TALUS_FORMAT_PNG).substr(1, 3), "PNG");
  const auto full = [](void*, const void*, std::size_t) { return false; };
  expect_failure([&] { talus::call(talus_world_write, first.get(), 0, +full, nullptr); }, TALUS_ERROR_FAILED, "failed");
}

TEST_F(Library, ReadsScenesAndCanvases) {
  TalusWorldDef def = small_def();
  def.source =
      text_source(R"({"block": [[0, 0], [10, 10]], "shapes": [{"material": "Sand", "rectangle": [[0, 50], [100, 100]]},
                               {"material": "Goo", "disc": [9, 9], "radius": 1}]})",
                  "scene");
  talus::World scene(def);
  EXPECT_THAT(scene.warnings(), HasSubstr("Goo"));
  scene.move_block(100, 5);
  EXPECT_EQ(std::pair(+scene.cell(0, 0).material, +scene.cell(100, 5).material), std::pair(+TALUS_AIR, +TALUS_EDGE));
  const std::string canvas = scene.bytes(TALUS_FORMAT_CANVAS);
  def.source = text_source(canvas, "canvas");
  EXPECT_EQ(talus::World(def).count(only(sand)), 160 * 45);
}

TEST_F(Library, SnapshotsRestoreInAnyOrderAndIntoAnyWorld) {
  std::vector<std::pair<talus::Snapshot, std::uint64_t>> moments;
  {
    TalusWorldDef def = small_def("hourglass");
    def.width = 200;
    talus::World source(def);
    for (int round = 0; round < 8; ++round) {
      if (round == 2) source.populate(10);
      if (round == 5) source.restore(moments[1].first);
      source.paint(talus_disc(20 * round, 5, 3), water);
      source.step(round % 3 * 5);
      moments.emplace_back(source.snapshot(), source.hash());
    }
  }
  for (const int index : {7, 0, 5, 3, 6, 1, 4, 2}) {
    world.restore(moments[index].first);
    EXPECT_EQ(world.hash(), moments[index].second) << index;
  }
  EXPECT_EQ(world.width(), 200);
}

TEST_F(Library, ThreadsNeverChangeTheResult) {
  TalusWorldDef def = small_def("dam-break");
  def.width = 640;
  def.height = 360;
  const std::uint64_t alone = future_of(def);
  def.threads = 0;
  auto first = std::async(std::launch::async, future_of, def);
  auto second = std::async(std::launch::async, future_of, def);

  int jobs = 0;
  def.threads = 3;
  def.jobs_context = &jobs;
  def.run_jobs = [](void* context, std::int32_t count, TalusJob* job, void* work) {
    *static_cast<int*>(context) += count;
    std::thread other([=] {
      std::fesetround(FE_UPWARD);
      for (int index = count - 1; index > 0; --index) job(work, index);
    });
    job(work, 0);
    other.join();
  };
  EXPECT_EQ(future_of(def), alone);
  EXPECT_GT(jobs, 0);
  EXPECT_EQ(first.get(), alone);
  EXPECT_EQ(second.get(), alone);

  def.run_jobs = [](void*, std::int32_t, TalusJob*, void*) {};
  expect_failure([&] { future_of(def); }, TALUS_ERROR_FAILED, "without having run each job");
}

TEST_F(Library, TheHostsRoundingIsNeitherUsedNorLost) {
  const std::uint64_t usual = future_of(small_def());
  std::fesetround(FE_DOWNWARD);
  const std::uint64_t rounded_down = future_of(small_def());
  EXPECT_EQ(std::fegetround(), FE_DOWNWARD);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(rounded_down, usual);
}

}  // namespace
}  // namespace host
