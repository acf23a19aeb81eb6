// No run is lost, whatever is started and however many windows there are.

#include <filesystem>
#include <stdexcept>

#include "io/files/file_io.hpp"
#include "platform/system.hpp"
#include "puzzle/sitter.hpp"

namespace talus::puzzle {
namespace {

using testing::ElementsAre;

class KeptRuns : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(folder); }

  [[nodiscard]] PuzzleSessionOptions window() const {
    Problems problems;
    return {small_config(), store_in(folder, problems)};
  }

  static void place(Sitter& sitter, int pieces) {
    for (; pieces > 0; --pieces) {
      sitter.tap({kKeyTab, ' '});
      sitter.rest();
    }
  }

  static void begin(Sitter& sitter, const char* seed, int pieces) {
    sitter.choose_seed(SeedChoice::kTyped, seed);
    sitter.start(GameMode::kClassic);
    place(sitter, pieces);
  }

  // What a window that opened now would list, as "SEED:PIECES".
  [[nodiscard]] std::vector<std::string> kept() const {
    std::vector<std::string> runs;
    const Sitter later(window());
    for (const PuzzleReplay* run : later.state().records.unfinished())
      runs.push_back(std::to_string(run->seed) + ":" + std::to_string(run->result.pieces));
    return runs;
  }

  std::filesystem::path folder = testing::TempDir() + "talus-runs-" + std::to_string(process_number());
};

TEST_F(KeptRuns, ANewGameTakesNoneAway) {
  Sitter sitter(window());
  begin(sitter, "1", 2);
  sitter.choose({"Pause", "New game"});
  place(sitter, 1);
  begin(sitter, "2", 3);
  EXPECT_THAT(kept(), ElementsAre("2:3", "1:1", "1:2"));
  sitter.choose({"Pause", "Menu", "Unfinished", "run 3"});
  place(sitter, 2);
  EXPECT_THAT(kept(), ElementsAre("1:4", "2:3", "1:1"));
  sitter.lose();
  EXPECT_THAT(kept(), ElementsAre("2:3", "1:1"));
}

TEST_F(KeptRuns, TwoWindowsKeepOneEachAndSeeTheOthersScore) {
  Sitter one(window());
  Sitter other(window());
  begin(one, "1", 1);
  begin(other, "2", 2);
  place(one, 2);
  EXPECT_THAT(kept(), ElementsAre("1:3", "2:2"));
  one.lose();
  EXPECT_THAT(kept(), ElementsAre("2:2"));
  EXPECT_TRUE(other.follow_records());
  EXPECT_FALSE(other.follow_records());
  other.choose({"Pause", "Menu", "High scores"});
  EXPECT_EQ(other.value("score 1"), one.value("score"));
}

TEST_F(KeptRuns, OneThatTwoWindowsGoOnWithBecomesTwo) {
  Sitter one(window());
  begin(one, "1", 1);
  Sitter other(window());
  other.choose({"Classic"});
  place(one, 3);
  place(other, 1);
  EXPECT_THAT(kept(), ElementsAre("1:2", "1:4"));
}

TEST_F(KeptRuns, OneWithoutASerialNumberGoesOn) {
  std::filesystem::create_directories(folder);
  PuzzleGame game = played(small_config(), GameMode::kClassic, 7, 2);
  write_file(folder / "unfinished-classic.toml", replay_text(replay_of(game)));
  Sitter sitter(window());
  begin(sitter, "1", 1);
  EXPECT_THAT(kept(), ElementsAre("1:1", "7:2"));
  sitter.choose({"Pause", "Menu", "Unfinished", "run 2"});
  place(sitter, 1);
  EXPECT_THAT(kept(), ElementsAre("7:3", "1:1"));
}

TEST_F(KeptRuns, ALinkStartsItsGameUnlessThatIsBegun) {
  Sitter sitter(window());
  begin(sitter, "1", 1);
  for (const auto& [seed, screen] : {std::pair{"1", "title"}, {"", "title"}, {"2", "playing"}}) {
    Sitter linked(window());
    linked.choose_seed(SeedChoice::kTyped, seed);
    linked.start_unless_begun(GameMode::kClassic);
    EXPECT_EQ(linked.value("screen"), screen) << seed;
  }
  EXPECT_THAT(kept(), ElementsAre("1:1"));
}

TEST_F(KeptRuns, OneThatIsGivenUpScoresAndCanBeBroughtBack) {
  PuzzleConfig easy = small_config();
  easy.rules.colors = 1;
  const PuzzleReplay run = replay_of(played(easy, GameMode::kClassic, 7, 12));
  ASSERT_GT(run.result.score, 0);
  Problems problems;
  PuzzleRecords(window().store, problems).keep(run);
  const auto best = [&] { return PuzzleRecords(window().store, problems).best(GameMode::kClassic, easy.rules); };

  Sitter sitter(window());
  sitter.choose({"Unfinished", "Give up run 1"});
  EXPECT_THAT(kept(), ElementsAre());
  EXPECT_EQ(best(), run.result.score);
  sitter.choose({"Undo"});
  EXPECT_THAT(kept(), ElementsAre("7:12"));
  EXPECT_EQ(best(), 0);
}

TEST_F(KeptRuns, ADoubleClickPressesOneButton) {
  Sitter sitter(window());
  begin(sitter, "1", 1);
  begin(sitter, "2", 1);
  sitter.choose({"Pause", "Menu", "Unfinished", "Give up run 1"});
  sitter.wait(12);
  sitter.click("Give up run 1");
  EXPECT_THAT(kept(), ElementsAre("1:1"));

  sitter.choose({"Menu"});
  const Position arcade = sitter.place("Arcade");
  for (int click = 0; click < 2; ++click) sitter.drag(arcade, arcade, true);
  EXPECT_EQ(sitter.game().falling()->piece.turns, 0);
  sitter.wait(31);
  sitter.drag(arcade, arcade, true);
  EXPECT_EQ(sitter.game().falling()->piece.turns, 1);
}

TEST_F(KeptRuns, AFullDiskKeepsTheLastGoodStateUntilThereIsRoom) {
  bool full = false;
  PuzzleSessionOptions options = window();
  options.store.write = [&full, write = options.store.write](const std::string& name, const std::string& text) {
    if (full && !text.empty()) throw std::runtime_error("no space");
    write(name, text);
  };
  {
    Sitter sitter(options);
    begin(sitter, "1", 1);
    full = true;
    place(sitter, 2);
    EXPECT_THAT(kept(), ElementsAre("1:1"));
    full = false;
  }
  EXPECT_THAT(kept(), ElementsAre("1:3"));
}

TEST_F(KeptRuns, AHighScoreIsSavedAsAReplayThatVerifies) {
  Sitter sitter(window());
  begin(sitter, "1", 0);
  sitter.lose();
  const std::string score = sitter.value("score");
  sitter.choose({"Save replay", "High scores", "Save score 1"});
  const std::vector<SavedReplay> saves = sitter.take_saves();
  ASSERT_EQ(saves.size(), 2U);
  for (const SavedReplay& saved : saves) {
    EXPECT_EQ(saved.stem, "talus-classic-" + score);
    EXPECT_EQ(std::to_string(verified(read_replay(saved.text, ""), small_config(), "").result().score), score);
  }
}

}  // namespace
}  // namespace talus::puzzle
