#include <fstream>

#include "engine/rule/dice.hpp"
#include "input/player.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"
#include "platform/system.hpp"

namespace talus {
namespace {

WorldState shipped_state() { return {shipped_material_table(), Grid(96, 54)}; }

TEST(Worlds, EveryKindOfEditIsUndoneAndRedoneWithItsTitle) {
  Player player(shipped_state(), {.title = "First"});
  const std::vector<std::function<void()>> edits{
      [&] {
        player.click({5, 5});
      },
      [&] { player.load_scenario(kDefaultScenario); },
      [&] { player.type('c'); },
      [&] { player.type('r'); },
      [&] { player.new_world(10, 200); },
      [&] { player.load(empty_state(), "File"); },
      [&] { player.apply(SetMaterials{table_of({"Grit"})}); },
      [&] { player.load(shipped_state(), "Another file"); },
  };
  const auto present = [&] { return std::pair(player.hash(), player.title()); };
  std::vector seen{present()};
  for (const auto& edit : edits) {
    edit();
    EXPECT_NE(present(), seen.back());
    seen.push_back(present());
  }
  for (std::size_t index = edits.size(); index-- > 0;) {
    player.type({control('z')});
    EXPECT_EQ(present(), seen[index]) << index;
  }
  EXPECT_FALSE(player.can(Action::kUndo));
  for (std::size_t index = 1; index < seen.size(); ++index) {
    player.type({{'z', true, true}});
    EXPECT_EQ(present(), seen[index]) << index;
  }
}

TEST(Worlds, ResetGoesToWhatThePresentWorldCameFrom) {
  WorldState first = empty_state();
  first.grid.set(3, 3, first.materials->create(kWall, 0, 0));
  Player player(first, {.title = "First"});
  player.select(kGrit);
  player.click({9, 9});
  player.play(milliseconds(100));
  const WorldState second{first.materials, Grid(20, 20)};
  player.load(second, "Second");
  player.click({1, 1});
  player.type('r');
  EXPECT_EQ(player.hash(), hash_of(second));

  player.scrub_to(5);
  EXPECT_EQ(player.title(), "First");
  player.type('r');
  EXPECT_EQ(player.hash(), hash_of(first));
}

TEST(Worlds, ChangedMaterialsOutliveAResetAndUnchangedOnesAreNoEdit) {
  WorldState state = empty_state();
  state.grid.set(3, 3, state.materials->create(kWall, 0, 0));
  Player player(std::move(state));
  player.apply(SetMaterials{table_of({"Wall", "Grit", "Brick"})});
  EXPECT_FALSE(player.can(Action::kUndo));
  player.apply(SetMaterials{table_of({"New", "Grit", "Wall"})});
  player.type({{'c'}, {'r'}});
  EXPECT_EQ(player.at(3, 3), 3);
  player.type({control('z')});
  EXPECT_EQ(player.counts().cells, 0);
}

TEST(Worlds, CellsTheHotbarAndAResetAllFollowARenameAndItsUndo) {
  WorldState state = empty_state();
  state.grid.set(3, 3, state.materials->create(kBrick, 0, 0));
  Player player(std::move(state));
  player.type('3');
  player.apply(SetMaterials{table_of({"Tile", "Wall", "Grit"}), {{"Brick", "Tile"}}});
  EXPECT_EQ(player.at(3, 3), 1);
  EXPECT_EQ(player.selected(), "Tile");
  EXPECT_EQ(player.hotbar().names()[2], "Tile");
  player.type('r');
  EXPECT_EQ(player.at(3, 3), 1);
  player.type({control('z'), control('z'), {'3'}});
  EXPECT_EQ(player.selected(), "Brick");
  player.type({control('y')});
  EXPECT_EQ(player.selected(), "Tile");
  player.type({control('z'), {'r'}});
  EXPECT_EQ(player.at(3, 3), kBrick);
}

TEST(Worlds, ThoseThatHistoryHasForgottenAreFreed) {
  Player player(empty_state(), {.history = {.budget = 0}});
  const std::weak_ptr<const MaterialTable> first = player.world().state().materials;
  player.load(empty_state(), "Second");
  EXPECT_TRUE(first.expired());
  player.click({1, 1});
  player.type('r');
  EXPECT_EQ(player.counts().cells, 0);
}

TEST(Worlds, ACopyMadeBeforeARenameOrItsUndoStillPastes) {
  Player player;
  player.select(kBrick);
  player.click({32, 24});
  player.type({control('a'), control('c')});
  player.apply(SetMaterials{table_of({"Tile", "Wall"}), {{"Brick", "Tile"}}});
  player.type({control('v')});
  player.click({5, 5});
  EXPECT_EQ(player.at(5, 5), 1);
  player.type({control('a'), control('c'), control('z'), control('z'), control('v')});
  player.click({9, 9});
  EXPECT_EQ(player.at(9, 9), kBrick);
}

TEST(Worlds, WhatResetKeepsCountsAgainstTheBudgetUntilItIsForgotten) {
  WorldState noise = empty_state(512, 512);
  for (int place = 0; place < 512 * 512; ++place) {
    noise.grid.set(place % 512, place / 512, noise.materials->create(kWall, 0, mix(place)));
  }
  const std::size_t one = History(World(noise)).bytes();
  Player player(empty_state(), {.history = {.budget = 7 * one}});
  player.load(noise, "Noise");
  EXPECT_GE(player.history().bytes(), 2 * one);
  for (int round = 0; round < 12; ++round) player.load(noise, "Noise");
  EXPECT_LE(player.history().bytes(), 7 * one);
  player.type({{'c'}, {'r'}});
  EXPECT_EQ(player.hash(), hash_of(noise));
  player.type({control('z')});
  EXPECT_EQ(player.counts().cells, 0);
}

TEST(Worlds, TabGoesRoundTheScenariosAtThePresentSize) {
  Player player(shipped_state());
  const std::vector<Scenario> all = scenarios({});
  for (const Scenario& scenario : all) {
    player.type(kKeyTab);
    EXPECT_EQ(player.scenario(), scenario.name);
    EXPECT_EQ(player.title(), scenario.title);
  }
  const std::uint64_t last = player.hash();
  player.type(kKeyTab);
  EXPECT_EQ(player.scenario(), all.front().name);
  player.type({shift(kKeyTab)});
  player.play(milliseconds(50));
  player.type('r');
  EXPECT_EQ(player.hash(), last);
  EXPECT_EQ(player.world().grid().bounds(), (Rectangle{0, 0, 96, 54}));
  EXPECT_TRUE(player.notices().all().empty());
}

TEST(Worlds, TabFindsAPlayersNewScenarioAndPassesOverABrokenOne) {
  const auto folder = std::filesystem::temp_directory_path() / ("talus-tab-" + std::to_string(process_number()));
  std::filesystem::create_directories(folder);
  Player player(shipped_state(), {.scenario = scenarios({}).back().title}, folder);
  std::ofstream(folder / "broken.json") << "{";
  std::ofstream(folder / "mine.json") << R"({"title": "Ember Falls", "shapes": []})";
  player.type(kKeyTab);
  EXPECT_EQ(player.scenario(), "mine");
  EXPECT_NE(player.notices().all().at(0).problems.at(0).file.find("broken.json"), std::string::npos);
  EXPECT_TRUE(player.load_scenario("EMBER falls"));
  EXPECT_EQ(player.scenario(), "ember-falls");
  EXPECT_TRUE(player.notices().all().empty());
  std::filesystem::remove_all(folder);
}

TEST(Worlds, WhatIsRefusedChangesNothingAndSaysWhy) {
  Player player(empty_state(), {.title = "First", .free_memory = [] { return std::size_t{1} << 30; }});
  player.click({1, 1});
  const std::uint64_t before = player.hash();
  const auto expect_refusal = [&](bool done, const char* words) {
    EXPECT_FALSE(done) << words;
    ASSERT_EQ(player.notices().all().size(), 1) << words;
    const Notice& notice = player.notices().all()[0];
    const std::string text = notice.problems.empty() ? notice.headline : to_string(notice.problems[0]);
    EXPECT_NE(text.find(words), std::string::npos) << text;
    EXPECT_EQ(notice.severity, NoticeSeverity::kError);
    EXPECT_EQ(player.hash(), before);
    EXPECT_EQ(player.title(), "First");
    player.notices().dismiss(0);
  };
  expect_refusal(player.new_world(kMaxSide, kMaxSide), "only 1024 MB is free");
  expect_refusal(player.new_world(0, 5), "width must be from 1");
  expect_refusal(player.new_world(5, kMaxSide + 1), "height must be from 1");
  expect_refusal(player.load_scenario("no such place"), "no such place");
  expect_refusal(player.apply(SetMaterials{}), "needs materials");
  expect_refusal(player.apply(Fill{{1, 1}, 200}), "no material 200");
  EXPECT_TRUE(player.new_world(1, 1));
}

#ifdef __linux__
TEST(Worlds, TheSystemSaysHowMuchMemoryIsFree) {
  const auto installed = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  EXPECT_GT(system_free_memory(), std::uint64_t{32} << 20);
  EXPECT_LE(system_free_memory(), installed);
}
#endif

}  // namespace
}  // namespace talus
