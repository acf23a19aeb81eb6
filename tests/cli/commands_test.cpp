#include "cli/cli_fixture.hpp"
#include "io/files/embedded.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/json.hpp"
#include "io/worlds/world_file.hpp"
#include "shells/cli/bench_worlds.hpp"

namespace talus::commands_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Commands = CliTest;

TEST_F(Commands, CheckFindsEachKindByContent) {
  save_world({shipped_material_table(), Grid(3, 2), 1, 1200}, "a");
  CheckOptions options;
  options.files = {"a", put("b", kTinyCanvas), put("c", kGooOverlay),
                   put("d", write_core_materials(shipped_materials())),
                   put("e", std::string(embedded_files("scenarios/").at(0).bytes))};
  const Outcome outcome = call(check_command, options);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr("a: ok (world, 3 x 2, tick 1,200)\nb: ok (canvas, 8 x 8)\n"
                                     "c: ok (overlay, 1 material)\nd: ok (core file, "));
  EXPECT_THAT(outcome.out, HasSubstr("e: ok (scene)"));
}

TEST_F(Commands, CheckReportsEveryProblemAndFailsOnlyForErrors) {
  CheckOptions options;
  options.files = {put("goo.json", R"({"version":1,"width":1,"height":1,"palette":["Goo"],"runs":[[0,0,1]]})")};
  Outcome outcome = call(check_command, options);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("ok, 1 warning"));

  options.materials.overlay = put("overlay.json", kGooOverlay);
  options.files.insert(options.files.begin(),
                       {"missing", put("bad.json", R"({"version":2,"width":0,"height":1,"palette":[],"runs":[]})")});
  outcome = call(check_command, options);
  EXPECT_EQ(outcome.status, kExitRefused);
  EXPECT_EQ(outcome.out, "missing: 1 error\nbad.json: 2 errors\ngoo.json: ok (canvas, 1 x 1)\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.json: version"), HasSubstr("bad.json: width")));
}

TEST_F(Commands, CheckKnowsSettingsAndThePuzzlesFiles) {
  CheckOptions options;
  options.files = {put("a", R"({"theme": "Kiln", "volume": 3})"), put("b", "[sand-puzzle]\ncolors = 3"),
                   put("c", "# not [sand-puzzle]\n[mine]"), put("settings.json", "{}")};
  EXPECT_EQ(call(check_command, options).out,
            "a: ok, 1 warning (settings)\nb: ok (puzzle settings)\nc: ok (1 preset)\nsettings.json: ok (settings)\n");
}

TEST_F(Commands, CheckRefusesWhatARunRefusesInTheSameWords) {
  std::string discs;
  for (int i = 0; i < 1000; ++i) discs += R"({"material": "Sand", "disc": [50, 50], "radius": 100},)";
  for (const std::string& file : {put("heavy.json", R"({"shapes": [)" + discs + "]}"), put("none.toml", "# none\n")}) {
    CheckOptions check;
    check.files = {file};
    RunOptions run;
    run.world.file = file;
    run.ticks = 0;
    const Outcome checked = call(check_command, check);
    EXPECT_EQ(checked.status, kExitRefused);
    EXPECT_EQ(checked.err, call(run_command, run).err);
  }
}

TEST_F(Commands, ListNamesTheMaterialsAndScenarios) {
  ListOptions options;
  options.materials.overlay = put("overlay.json", kGooOverlay);
  EXPECT_THAT(call(list_command, options).out,
              AllOf(HasSubstr("  Sand "), HasSubstr("  Goo\n"), HasSubstr(scenarios().at(0).description)));
  options.json = true;
  const JsonDocument list(call(list_command, options).out, "out");
  EXPECT_EQ(list.root().find("materials").value().size(), shipped_materials().materials.size() + 1);
  EXPECT_EQ(list.root().find("scenarios").value().size(), scenarios().size());
}

TEST_F(Commands, ListGivesSynonymsAndWhatAPartDoes) {
  ListOptions options;
  options.materials.overlay = put("overlay.json", R"({"materials": [
      {"name": "Bell Wire", "synonyms": ["flex", "lead"], "electric": {"role": "conductor"}}]})");
  EXPECT_THAT(call(list_command, options).out,
              AllOf(HasSubstr("  Bell Wire         (flex, lead)\n"), HasSubstr(". (iron, ")));
  options.json = true;
  EXPECT_THAT(
      call(list_command, options).out,
      AllOf(HasSubstr(R"("synonyms": ["flex", "lead"])"), HasSubstr(R"("electric": {"role": "conductor"},)"),
            HasSubstr(R"("creature": null)"), HasSubstr(R"("to": "Portal Out")"), HasSubstr(R"("gait": "swim")")));
}

TEST_F(Commands, TheBenchWorldsHaveTheirShares) {
  const std::shared_ptr<const MaterialTable> materials = shipped_material_table();
  const std::vector<std::int64_t> busy = census(busy_world(materials, 400, 400, 1));
  World settled(settled_world(materials, 40, 40, 1));
  for (const char* name : {"Sand", "Water"}) {
    EXPECT_NEAR(busy[materials->find(name).value()], 40'000, 700);
    EXPECT_EQ(census(settled.state())[materials->find(name).value()], 400);
  }
  for (int i = 0; i < 20; ++i) settled.step();
  EXPECT_TRUE(settled.at_rest());
  EXPECT_EQ(settled.grid().at(0, 39).material, materials->find("Sand"));
  for (int x = 0; x < 40; ++x) EXPECT_EQ(settled.grid().at(x, 20).material, materials->find("Water"));
}

TEST_F(Commands, BenchTimesEachWorldOnEachThreadCount) {
  BenchOptions options;
  options.world.width = 64;
  options.world.height = 16;
  options.threads = {1, 2};
  options.ticks = 3;
  options.repeats = 2;
  options.json = true;
  const JsonDocument report(call(bench_command, options).out, "out");
  std::string rows;
  const Json results = report.root().find("results").value();
  for (const Json row : results) {
    const auto number = [&](const char* key) { return row.find(key).value().number(); };
    rows += std::string(row.find("world").value().string()) + row.find("threads").value().describe() + " ";
    EXPECT_EQ(number("repeats"), 2);
    EXPECT_GE(number("bytes_per_cell"), 3);
    EXPECT_NEAR(number("ms_per_tick") * number("mcells_per_second"), 64 * 16 / 1e3, 1e-3);
  }
  EXPECT_EQ(rows,
            "busy1 busy2 warm1 warm2 chemistry1 chemistry2 sloshing1 sloshing2 slurry1 slurry2 "
            "settled1 settled2 bodies1 bodies2 piled1 piled2 wind1 wind2 particles1 particles2 ");

  options.files = {put("in.json", kTinyCanvas)};
  expect_refused(call(bench_command, options), "own size");
}

TEST_F(Commands, BenchTimesEachMovingCellOfAHalfFullWorldThatSloshes) {
  const WorldState start = sloshing_world(shipped_material_table(), 1280, 720, 1);
  const MaterialId water = start.materials->find("Water").value();
  EXPECT_EQ(census(start)[water], 1280 * 360);
  for (const auto& [x, surface] : {std::pair{0, 240}, {640, 360}, {1279, 480}}) {
    EXPECT_EQ(start.grid.at(x, surface - 1).material, kAir);
    EXPECT_EQ(start.grid.at(x, surface).material, water);
  }

  BenchOptions options;
  options.world.width = 128;
  options.world.height = 72;
  options.threads = {1};
  options.ticks = 100;
  options.repeats = 1;
  options.json = true;
  const JsonDocument report(call(bench_command, options).out, "out");
  const Json results = report.root().find("results").value();
  for (const Json row : results) {
    const auto number = [&](const char* key) { return row.find(key).value().number(); };
    const bool sloshes = row.find("world").value().string() == "sloshing";
    ASSERT_EQ(row.find("ns_per_moving_cell").has_value(), sloshes);
    if (!sloshes) continue;
    EXPECT_GT(number("moving_cells"), 128 * 36 * 0.7);
    EXPECT_LE(number("moving_cells"), 128 * 36);
    EXPECT_NEAR(number("ns_per_moving_cell") * number("moving_cells") / 1e6 / number("ms_per_tick"), 1, 1e-3);
  }
}

}  // namespace
}  // namespace talus::commands_test
