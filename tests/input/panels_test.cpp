#include "app/input/palette_groups.hpp"
#include "input/player.hpp"

namespace talus {
namespace {

TEST(Palette, IsGroupedAndSearchedInAnyLetterCase) {
  MaterialSet set = table_of({"Wall", "Grit", "Éther", "Mine"})->set();
  set.core_count = 4;
  set.tags = {"flammable"};
  set.materials[1].group = set.materials[3].group = "Solids";
  set.materials[2].group = "Powders";
  set.materials[2].description = "Falls fast.";
  set.materials[3].tags["flammable"] = set.materials[4].tags["flammable"] = 5;
  const MaterialTable table(set);
  const auto found = [&](const char* search) {
    std::string text;
    for (const PaletteGroup& group : palette_groups(table, search)) {
      text += group.heading;
      for (const MaterialId id : group.materials) text += std::to_string(id);
    }
    return text;
  };
  EXPECT_EQ(found("  "), "Solids13Powders2Custom4");
  EXPECT_EQ(found("éTH"), "By name3");
  EXPECT_EQ(found("SOLID"), "Related13");
  EXPECT_EQ(found("fast  falls"), "Related2");
  EXPECT_EQ(found("flam"), "Related34");
  EXPECT_EQ(found("flam custom"), "Related4");
  EXPECT_EQ(found("w.*"), "");
}

TEST(Palette, ASearchRanksNamesThenSynonymsThenMentions) {
  MaterialSet set = table_of({"Rust", "Pyrite", "Metal", "Cast Iron", "Iron Filings", "Irony"})->set();
  set.materials[1].description = "What iron becomes.";
  set.materials[2].synonyms = {"iron ore"};
  set.materials[3].synonyms = {"steel", "Iron"};
  const MaterialTable table(set);
  const std::vector<PaletteGroup> groups = palette_groups(table, "IRON");
  ASSERT_EQ(groups.size(), 3U);
  EXPECT_EQ(groups[0].materials, (std::vector<MaterialId>{6, 5, 4}));
  EXPECT_EQ(groups[1].materials, (std::vector<MaterialId>{3, 2}));
  EXPECT_EQ(groups[2].materials, std::vector<MaterialId>{1});
  EXPECT_EQ(best_match(table, "stee"), 3);
  EXPECT_EQ(best_match(table, "gold"), std::nullopt);
}

TEST(Readouts, NameTheCellUnderThePointer) {
  MaterialSet set = table_of({"Wall", "Spark"})->set();
  set.materials[2].lifespan = {.initial = 90, .tick = 1, .on_death = {{"Air"}}};
  WorldState state{std::make_shared<MaterialTable>(set), Grid(64, 48)};
  place_block(state, {0, 0, 4, 4});
  Player player(std::move(state));
  EXPECT_FALSE(player.cell_under_pointer());
  player.click({8, 8});
  EXPECT_EQ(player.cell_under_pointer().value().name, "Wall");
  EXPECT_EQ(player.cell_under_pointer().value().life, std::nullopt);
  player.type('2');
  player.click({9, 8});
  EXPECT_EQ(player.cell_under_pointer().value().life, 90);
  player.go_to({1, 1});
  EXPECT_EQ(player.cell_under_pointer().value().name, "Block");
  player.go_to({64, 1});
  EXPECT_FALSE(player.cell_under_pointer());
}

TEST(Readouts, CountsFollowAWorldToRest) {
  Player player(empty_state(130, 40));
  player.apply(Paint{Rectangle{120, 0, 130, 3}, kGrit});
  EXPECT_GT(player.counts().awake_chunks, 0);
  player.play(milliseconds(1000), 10);
  EXPECT_EQ(player.counts().materials, 3);
  EXPECT_EQ(player.counts().cells, 30);
  EXPECT_EQ(player.counts().awake_chunks, 0);
  EXPECT_EQ(player.counts().chunks, 9);
}

TEST(Timings, ComeFromTheShellsClockAndOnlyWhenShown) {
  milliseconds time(0);
  Player player(empty_state(), {.now = [&] { return time += milliseconds(2); }});
  player.select(kGrit);
  player.hold({9, 0});
  player.play(milliseconds(50));
  EXPECT_EQ(player.timings()[0].milliseconds, 0);
  player.perform(Action::kToggleTimings);
  player.play(milliseconds(200));
  for (const StageTiming& timing : player.timings()) EXPECT_EQ(timing.milliseconds, 2) << timing.name;

  const milliseconds before = time;
  World copy(player.world().state(), player.world().step_options());
  copy.step();
  EXPECT_EQ(time, before);
}

TEST(Notices, ProblemsStayAndInformationGoes) {
  milliseconds time(0);
  Player player(empty_state(), {.now = [&] { return time; }});
  const auto& shown = player.notices().all();
  player.notify({"Reloaded", {{Severity::kWarning, "mine.json", "", "an unknown field"}}});
  EXPECT_EQ(shown.at(0).severity, NoticeSeverity::kWarning);
  player.notify({"Reloaded", {{Severity::kRejectFile, "mine.json", "", "a comma is missing"}}});
  EXPECT_EQ(shown.at(0).severity, NoticeSeverity::kError);
  EXPECT_EQ(player.sleep_limit(), std::nullopt);
  for (const char* headline : {"a", "b", "c", "d"}) player.notify({headline, {}, NoticeSeverity::kWarning});
  player.notify({"Copied"});
  player.notify({"Saved"});
  ASSERT_EQ(shown.size(), 4);
  EXPECT_EQ(shown[0].headline + shown[1].headline + shown[2].headline + shown[3].headline, "ReloadedcdSaved");

  time += milliseconds(1000);
  EXPECT_EQ(player.sleep_limit(), milliseconds(2000));
  time += milliseconds(2000);
  player.play(milliseconds(0));
  player.notices().dismiss(0);
  ASSERT_EQ(shown.size(), 2);
  EXPECT_EQ(shown[1].headline, "d");
}

}  // namespace
}  // namespace talus
