// These run the real program, with no display.
#include <utility>

#include "cli/program_fixture.hpp"

namespace talus::program_test {
namespace {

using testing::HasSubstr;

TEST_F(Program, AnswersHelpAndVersion) {
  for (const auto& [arguments, words] : {std::pair{"--help", "Commands:"},
                                         {"--help", " 2 hourglass"},
                                         {"run --help", "--ticks N"},
                                         {"help bench", "--repeats N"},
                                         {"--version", "talus " TALUS_VERSION "\n"}}) {
    const Outcome outcome = talus(arguments);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(words));
  }
}

TEST_F(Program, NamesAnOptionsValuesForTheShells) {
  EXPECT_EQ(talus("--values-of spawn-mode").out, "center\ncollision\noff\n");
  EXPECT_THAT(talus("--values-of scenario").out, HasSubstr("\nvolcano\t"));
  EXPECT_EQ(talus("--values-of seed").out, "");
}

TEST_F(Program, TakesOptionsInAnyOrderAndNumbersInDecimal) {
  const Outcome outcome = talus("run --out a.png in.json --ticks=010 --out a.talus --seed 18446744073709551615");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("8 x 8 at tick 10,"));
  EXPECT_THAT(outcome.out, HasSubstr("Wrote a.png\nWrote a.talus\n"));
  EXPECT_THAT(talus("check a.talus in.json").out, HasSubstr("tick 10)\nin.json: ok"));
}

TEST_F(Program, WithNoGpuARunOnItFailsAndWritesNothing) {
  setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "no-driver.json", 1);
  const Outcome outcome = talus("run in.json --ticks 1 --backend gpu --out a.talus");
  unsetenv("__EGL_VENDOR_LIBRARY_FILENAMES");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("--backend gpu: "));
  EXPECT_FALSE(std::filesystem::exists("a.talus"));
}

TEST_F(Program, UsageMistakesExitWithTwo) {
  for (const auto& [arguments, words] : {std::pair{"run in.json", "--ticks N"},
                                         {"run in.json --ticks", "--ticks needs a value"},
                                         {"run in.json --ticks -5", "whole number"},
                                         {"run in.json --ticks 1e3", "whole number"},
                                         {"run in.json --ticks 1 --ticks 2", "only once"},
                                         {"run in.json --ticks 1 --materials --json", "needs a value before --json"},
                                         {"in.json --ticks 1", "option of \"talus run\""},
                                         {"run in.json --tiks 1", "did you mean \"--ticks\""},
                                         {"run in.json more.json --ticks 1", "too many"},
                                         {"run --ticks 1 --width 32769", "limit of 32768"},
                                         {"run --ticks 1 --materials ''", "empty"},
                                         {"--seed 3 run in.json --ticks 1", "must come first"},
                                         {"run in.json --ticks 9 --fps 30", "this is for a clip"},
                                         {"run in.json --ticks 9 --out a.gif --fps 60", "1 to 50 frames"},
                                         {"run in.json --ticks 9 --out a.gif --scale nan", "above 0"},
                                         {"run in.json --ticks 9 --out a.gif --scale 2000", "limit of 8192"},
                                         {"run in.json --ticks 9 --out a.gif --from 10", "ends after 9 ticks"},
                                         {"run in.json --ticks 9 --out a.png --speed 2", "this is for a clip"},
                                         {"run in.json --ticks 9 --out a.gif --speed 5000", "0.01 to 1000"},
                                         {"run in.json --ticks 9 --aspect 1:1", "a clip or a picture"},
                                         {"run in.json --ticks 9 --out a.png --aspect 9:0", "such as 16:9"},
                                         {"run in.json --ticks 9 --out a.png --crop 1,2,3", "width and height"},
                                         {"run in.json --ticks 9 --out a.png --crop 4,4,5,2", "world of 8 x 8"},
                                         {"run in.json --ticks 9 --out a.png --scale 2000", "limit of 8192"},
                                         {"run --ticks 0 -s 1 -s 2", "--scenario: give it only once"},
                                         {"--generate csh", "man, bash, zsh or fish"},
                                         {"bnech", "did you mean \"bench\""},
                                         {"check", "at least one file"}}) {
    expect_refused(talus(arguments), words);
  }
}

TEST_F(Program, WithNoDisplayDrawsAPicture) {
  const Outcome outcome = talus("in.json --cpu");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("/talus.png\n"));
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(get("talus.png").substr(1, 3), "PNG");
}

TEST_F(Program, RecordsClipsWithoutChangingTheRun) {
  const auto first_line = [](const Outcome& outcome) { return outcome.out.substr(0, outcome.out.find('\n')); };
  const Outcome outcome = talus("run in.json --ticks 70 --out a.GIF --out a.png --out b.gif --scale 2,5 --from 9");
  EXPECT_THAT(outcome.out, HasSubstr("Wrote a.GIF\nWrote a.png\nWrote b.gif\n"));
  EXPECT_EQ(first_line(outcome), first_line(talus("run in.json --ticks 70")));
  EXPECT_EQ(get("a.GIF"), get("b.gif"));
  EXPECT_THAT(talus("check b.gif").out, HasSubstr("ok (image, 20 x 20)"));
}

TEST_F(Program, ScalesAndCropsPicturesAndClips) {
  talus("run in.json --ticks 9 --out a.png --out a.gif --crop '2, 0, 6, 8' --aspect 1:2 --scale 5 --speed 0,5");
  EXPECT_THAT(talus("check a.png").out, HasSubstr("20 x 40"));
  EXPECT_THAT(talus("check a.gif").out, HasSubstr("20 x 40"));
  talus("run in.json --ticks 0 --out b.png --scale 3");
  EXPECT_EQ(get("b.png").substr(16, 8), std::string("\0\0\0\x18\0\0\0\x18", 8));
  EXPECT_THAT(talus("run b.png --ticks 0 --json").out, HasSubstr(R"({"Air": 48, "Water": 12, "Sand": 4})"));
}

TEST_F(Program, OpensAnImageAndWillNotOverwriteIt) {
  talus("run in.json --ticks 0 --out a.png");
  EXPECT_THAT(talus("run a.png --ticks 0 --json").out, HasSubstr(R"({"Air": 48, "Water": 12, "Sand": 4})"));
  EXPECT_THAT(talus("run a.png --ticks 0 --width 16 --json").out, HasSubstr(R"("Water": 48, "Sand": 16})"));
  expect_refused(talus("run a.png --ticks 0 --out a.png"), "would overwrite the image");
}

TEST_F(Program, AResultThatCannotBePrintedIsAFailure) {
  const Outcome outcome = talus("list >&-");
  EXPECT_EQ(outcome.status, kExitFailed);
  EXPECT_THAT(outcome.err, HasSubstr("standard output"));
}

TEST_F(Program, WritesALinkAndOpensIt) {
  const Outcome made =
      talus("run -s volcano --width 320 --height 180 --ticks 9 --link --out a.talus --page sand.example/");
  EXPECT_THAT(made.out, testing::MatchesRegex("https://sand.example/#world=[-_A-Za-z0-9]+\n"));
  put("link", made.out);
  EXPECT_EQ(talus("run \"$(cat link)\" --ticks 0 --out b.talus").status, 0);
  EXPECT_EQ(get("b.talus"), get("a.talus"));
  EXPECT_THAT(talus("run a.talus --ticks 0 --link --json").out,
              testing::HasSubstr(R"(, "link": "http://127.0.0.1:8000/#world=)"));
  expect_refused(talus("\"$(tail -c +22 link | head -c 99)\""), "error: link: the link is cut short");
  expect_refused(talus("run in.json --ticks 0 --page sand.example"), "add --link");
}

}  // namespace
}  // namespace talus::program_test
