#include "cli/program_fixture.hpp"

namespace talus::puzzle_test {
namespace {

using testing::HasSubstr;
using PuzzleProgram = Program;

TEST_F(PuzzleProgram, TheBotPlaysAlikeEachTimeAndItsReplayVerifies) {
  const Outcome played = talus("puzzle --autoplay --seed 3 --pieces 12 --json --out run.toml");
  EXPECT_THAT(played.out, testing::ContainsRegex(R"("seed": 3, "score": [0-9]+, .*"pieces": 12,)"));
  EXPECT_EQ(talus("puzzle --autoplay --seed 3 --pieces 12 --json").out, played.out);
  EXPECT_EQ(talus("puzzle run.toml --json").out, played.out);
  EXPECT_THAT(talus("check run.toml").out, HasSubstr("run.toml: ok (puzzle replay, classic, "));
  expect_refused(talus("run run.toml --ticks 1"), "this file belongs to the puzzle");

  std::string forged = get("run.toml");
  put("forged.toml", forged.insert(forged.find("score = ") + 8, "9"));
  expect_refused(talus("puzzle forged.toml"), "forged.toml: the replay claims a score of 9");
  EXPECT_EQ(talus("check forged.toml").status, kExitRefused);
}

TEST_F(PuzzleProgram, SettingsComeFromTheConfigFolderOrAnOptionAndAreChecked) {
  put("all.toml", talus("puzzle --print-config").out);
  EXPECT_EQ(talus("check all.toml").out, "all.toml: ok (puzzle settings)\n");

  std::filesystem::create_directory("talus");
  put("talus/puzzle.toml", "[sand-puzzle]\nblock = 4\n");
  EXPECT_THAT(talus("puzzle --autoplay --pieces 1 --json").out, HasSubstr(R"("grains": 64,)"));
  EXPECT_THAT(talus("puzzle --autoplay --pieces 1 --json --config all.toml").out, HasSubstr(R"("grains": 576,)"));

  put("talus/puzzle.toml", "block = 4\n");
  expect_refused(talus("puzzle --autoplay"), "line 1, settings, block: settings go under the heading [sand-puzzle]");
  EXPECT_THAT(talus("check talus/puzzle.toml").out, HasSubstr("1 error (puzzle settings)"));
}

TEST_F(PuzzleProgram, ExplainsWhatItCannotDo) {
  expect_refused(talus("puzzle --autoplay --mode arcad"), R"(did you mean "arcade"?)");
  expect_refused(talus("puzzle --daily --seed 1"), "leave out --seed");
  expect_refused(talus("puzzle --out a.toml"), "this needs --autoplay");
  expect_refused(talus("puzzle in.json"), "this is not a replay of the puzzle");
  const Outcome blind = talus("puzzle");
  EXPECT_EQ(blind.status, kExitFailed);
  EXPECT_THAT(blind.err, HasSubstr("there is no display"));
}

}  // namespace
}  // namespace talus::puzzle_test
