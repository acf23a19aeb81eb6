#include <csignal>

#include "cli/cli_fixture.hpp"
#include "io/files/embedded.hpp"
#include "io/files/streams.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/json.hpp"
#include "platform/interrupt.hpp"
#include "shells/cli/outputs.hpp"
#include "shells/cli/progress.hpp"

namespace talus::run_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RunCommand : public CliTest {
 protected:
  static RunOptions on(const std::string& file, std::uint64_t ticks, std::vector<std::filesystem::path> outputs = {}) {
    RunOptions options;
    options.world.file = file;
    options.threads = 1;
    options.ticks = ticks;
    options.outputs = std::move(outputs);
    options.json = true;
    return options;
  }

  static std::string hash(const RunOptions& options) {
    const Outcome outcome = call(run_command, options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return std::string(JsonDocument(outcome.out, "out").root().find("hash").value().string());
  }

  const std::string canvas = put("in.json", kTinyCanvas);
};

TEST_F(RunCommand, ReportsOneObjectAndWritesEachFormat) {
  const Outcome outcome = call(run_command, on(canvas, 960, {"a.talus", "a.json", "a.PNG"}));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  const JsonDocument report(outcome.out, "out");
  std::vector<std::string_view> keys;
  for (const Json member : report.root()) keys.push_back(member.key());
  EXPECT_THAT(keys, ElementsAre("width", "height", "tick", "hash", "awake_chunks", "step_seconds", "particles",
                                "bodies", "cells"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("width": 8, "height": 8, "tick": 960,)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"({"Air": 48, "Water": 12, "Sand": 4})"));
  EXPECT_THAT(files(), ElementsAre("a.PNG", "a.json", "a.talus", "in.json"));
  EXPECT_EQ(get("a.PNG").substr(1, 3), "PNG");
  EXPECT_THAT(get("a.json"), HasSubstr(R"("runs":[[0,0,4)"));
}

TEST_F(RunCommand, ASavedWorldCountsOnInPlace) {
  const std::string half = hash(on(canvas, 3, {"a.talus"}));
  hash(on("a.talus", 4, {"a.talus"}));
  EXPECT_EQ(hash(on("a.talus", 0)), hash(on(canvas, 7)));
  EXPECT_NE(hash(on("a.talus", 0)), half);
}

TEST_F(RunCommand, ScenesAndScenariosTakeAnySize) {
  RunOptions options = on("", 2);
  options.world.width = 96;
  options.world.height = 54;
  const std::string by_default = hash(options);
  EXPECT_THAT(call(run_command, options).out, HasSubstr(R"("width": 96, "height": 54,)"));
  options.world.scenario = kDefaultScenario;
  EXPECT_EQ(hash(options), by_default);
  options.world.file = put("scene.json", std::string(embedded_file("scenarios/" + options.world.scenario + ".json")));
  options.world.scenario.clear();
  EXPECT_EQ(hash(options), by_default);
  options.outputs = {"scene.json"};
  expect_refused(call(run_command, options), "overwrite the scene file");
}

TEST_F(RunCommand, ASeedForksASavedWorld) {
  RunOptions options = on(canvas, 1, {"a.talus"});
  options.world.seed = 9;
  hash(options);
  options = on("a.talus", 5);
  const std::string own = hash(options);
  options.world.seed = 9;
  EXPECT_EQ(hash(options), own);
  options.world.seed = kDefaultSeed;
  EXPECT_NE(hash(options), own);
}

TEST_F(RunCommand, ASavedWorldKeepsItsMaterialsUnlessGivenOthers) {
  RunOptions options =
      on(put("goo.json", R"({"version":1,"width":2,"height":1,"palette":["Goo"],"runs":[[0,0,2]]})"), 0, {"a.talus"});
  options.world.materials.overlay = put("overlay.json", kGooOverlay);
  hash(options);
  options = on("a.talus", 0);
  EXPECT_THAT(call(run_command, options).out, HasSubstr(R"({"Goo": 2})"));

  options.world.materials.overlay = "missing.json";
  expect_refused(call(run_command, options), "missing.json");
  options.world.materials.overlay = put("none.json", R"({"materials": []})");
  const Outcome outcome = call(run_command, options);
  EXPECT_THAT(outcome.out, HasSubstr(R"({"Air": 2})"));
  EXPECT_THAT(outcome.err, HasSubstr("lack \"Goo\", which loses its 2 cells"));
}

// With this many ticks, a mistake found only after stepping would never be reported.
TEST_F(RunCommand, MistakesAreRefusedBeforeSteppingAndChangeNothing) {
  const RunOptions good = on(canvas, ~0ULL, {put("old.talus", "precious")});
  const auto refused = [&](const std::string& words, const std::function<void(RunOptions&)>& change) {
    RunOptions options = good;
    change(options);
    expect_refused(call(run_command, options), words);
  };
  put("overlay.json", kGooOverlay);
  std::filesystem::create_directory("folder.png");
  refused("cannot write .avi", [](RunOptions& options) { options.outputs.emplace_back("a.avi"); });
  refused("no ending", [](RunOptions& options) { options.outputs.emplace_back("a"); });
  refused("no folder nowhere", [](RunOptions& options) { options.outputs.emplace_back("nowhere/a.png"); });
  refused("is a folder", [](RunOptions& options) { options.outputs.emplace_back("folder.png"); });
  refused("overwrite the material file", [](RunOptions& options) {
    options.world.materials.overlay = "overlay.json";
    options.outputs.emplace_back("./overlay.json");
  });
  refused("leave out --height", [](RunOptions& options) { options.world.height = 8; });
  refused("not both", [](RunOptions& options) { options.world.scenario = "any"; });
  refused("expected cpu, gpu or reference", [](RunOptions& options) { options.backend.backend = "abacus"; });
  refused("--vector-target", [](RunOptions& options) { options.backend.vector_target = "abacus"; });
  refused("give it to --materials", [](RunOptions& options) { options.world.file = "overlay.json"; });
  refused("no such file", [](RunOptions& options) { options.world.file = "missing.json"; });
  refused("old.talus: this is neither", [](RunOptions& options) { options.world.file = "old.talus"; });
  EXPECT_EQ(get("old.talus"), "precious");
  EXPECT_THAT(files(), ElementsAre("folder.png", "in.json", "old.talus", "overlay.json"));
}

TEST_F(RunCommand, ThePreviewOverwritesNothing) {
  put("talus.png", "precious");
  std::ostringstream out;
  EXPECT_EQ(preview_command(on(canvas, 0), ".", {out, out}), 0);
  EXPECT_THAT(out.str(), HasSubstr("talus-2.png"));
  EXPECT_EQ(get("talus.png"), "precious");
  EXPECT_EQ(get("talus-2.png").substr(1, 3), "PNG");
}

TEST_F(RunCommand, AnInterruptedWriteKeepsTheOldFile) {
  put("old.talus", "precious");
  static std::size_t files_at_signal = 0;
  const auto previous = std::signal(SIGINT, [](int /*signal*/) { files_at_signal = files().size(); });
  const auto write = [](const std::function<void()>& stop_if_signalled) {
    stream_to_file("old.talus", [&](const ByteSink& sink) {
      sink("half");
      std::raise(SIGINT);
      stop_if_signalled();
    });
  };
  EXPECT_THROW(with_signals_held(write), std::runtime_error);
  std::signal(SIGINT, previous);
  EXPECT_EQ(files_at_signal, 2U);
  EXPECT_EQ(get("old.talus"), "precious");
}

TEST_F(RunCommand, AnOutputKeepsItsLinkAndPermissions) {
  namespace fs = std::filesystem;
  fs::permissions(put("real.json", "old"), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real.json", "link.json");
  hash(on(canvas, 0, {"link.json"}));
  EXPECT_TRUE(fs::is_symlink("link.json"));
  EXPECT_THAT(get("real.json"), HasSubstr("palette"));
  EXPECT_EQ(fs::status("real.json").permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(RunCommand, TheHeatViewColoursPicturesAndClips) {
  RunOptions options = on(canvas, 0, {"plain.png", "plain.gif"});
  hash(options);
  options.heat_view = true;
  options.outputs = {"heat.png", "heat.gif"};
  hash(options);
  EXPECT_NE(get("heat.png"), get("plain.png"));
  EXPECT_NE(get("heat.gif"), get("plain.gif"));
}

TEST_F(RunCommand, TheFlowViewColoursPicturesAndClipsButNotTogetherWithHeat) {
  RunOptions options = on(canvas, 0, {"plain.png", "plain.gif"});
  hash(options);
  options.flow_view = true;
  options.outputs = {"flow.png", "flow.gif"};
  hash(options);
  EXPECT_NE(get("flow.png"), get("plain.png"));
  EXPECT_NE(get("flow.gif"), get("plain.gif"));
  options.heat_view = true;
  expect_refused(call(run_command, options), "--heat-view");
}

TEST_F(RunCommand, ThePressureViewHasALegendInPicturesAndClipsUnlessItIsLeftOut) {
  put("sky.json", R"({"shapes": []})");
  RunOptions options = on("sky.json", 0, {"legend.png", "legend.gif"});
  options.pressure_view = true;
  hash(options);
  options.no_legend = true;
  options.outputs = {"bare.png", "bare.gif"};
  hash(options);
  EXPECT_NE(get("legend.png"), get("bare.png"));
  EXPECT_NE(get("legend.gif"), get("bare.gif"));
  options.flow_view = true;
  expect_refused(call(run_command, options), "--pressure-view");
}

TEST_F(RunCommand, NoNameFromAWorldCanSteerTheTerminal) {
  MaterialSet set;
  set.materials.emplace_back().name = "Bell\a\x1b[2J\u009b";
  WorldState state{std::make_shared<MaterialTable>(set), Grid(2, 2)};
  state.grid.set(0, 0, state.materials->create(1, 0, 0));
  write_output(state, "odd.talus");
  RunOptions options = on("odd.talus", 0, {"\x1b.json"});
  for (const bool json : {false, true}) {
    options.json = json;
    const Outcome outcome = call(run_command, options);
    EXPECT_THAT(outcome.out, testing::ContainsRegex(R"(Bell\\u0007\\u001[bB]\[2J\\u009[bB])"));
    EXPECT_EQ((outcome.out + outcome.err).find_first_of("\a\x1b\x9b"), std::string::npos);
  }
}

TEST(ProgressBar, ShowsOnlyOnLongRunsAtATerminalAndWipesItself) {
  const auto shown = [](bool terminal, double seconds) {
    std::ostringstream err;
    const Console console{err, err, terminal};
    ProgressBar(console, 4000).update(1000, seconds);
    return err.str();
  };
  const std::string line = "[######------------------]  25%  tick 1,000 of 4,000, 6 s left";
  EXPECT_EQ(shown(true, 2), "\r" + line + "\r" + std::string(line.size(), ' ') + "\r");
  EXPECT_EQ(shown(true, 0.1), "");
  EXPECT_EQ(shown(false, 2), "");
}

}  // namespace
}  // namespace talus::run_test
