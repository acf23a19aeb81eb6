// These run the real program, with no display.
#include <sys/wait.h>

#include <cstdlib>
#include <utility>

#include "cli/cli_fixture.hpp"

namespace talus::program_test {
namespace {

using testing::HasSubstr;

class Program : public CliTest {
 protected:
  Program() {
    setenv("TALUS", TALUS_PROGRAM, 1);
    put("in.json", kTinyCanvas);
  }

  static Outcome talus(const std::string& arguments) {
    const std::string line = "env -u DISPLAY -u WAYLAND_DISPLAY \"$TALUS\" >out 2>err " + arguments;
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, get("out"), get("err")};
  }
};

TEST_F(Program, AnswersHelpAndVersion) {
  for (const auto& [arguments, words] : {std::pair{"--help", "Commands:"},
                                         {"run --help", "--ticks N"},
                                         {"help bench", "--repeats N"},
                                         {"--version", "talus " TALUS_VERSION "\n"}}) {
    const Outcome outcome = talus(arguments);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, HasSubstr(words));
  }
}

TEST_F(Program, TakesOptionsInAnyOrderAndNumbersInDecimal) {
  const Outcome outcome = talus("run --out a.png in.json --ticks=010 --out a.talus --seed 18446744073709551615");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("8 x 8 at tick 10,"));
  EXPECT_THAT(outcome.out, HasSubstr("Wrote a.png\nWrote a.talus\n"));
  EXPECT_THAT(talus("check a.talus in.json").out, HasSubstr("tick 10)\nin.json: ok"));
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
                                         {"bnech", "did you mean \"bench\""},
                                         {"check", "at least one file"}}) {
    expect_refused(talus(arguments), words);
  }
}

TEST_F(Program, WithNoDisplayDrawsAPicture) {
  const Outcome outcome = talus("in.json");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("/talus.png\n"));
  EXPECT_EQ(get("talus.png").substr(1, 3), "PNG");
}

TEST_F(Program, AResultThatCannotBePrintedIsAFailure) {
  const Outcome outcome = talus("list >&-");
  EXPECT_EQ(outcome.status, kExitFailed);
  EXPECT_THAT(outcome.err, HasSubstr("standard output"));
}

}  // namespace
}  // namespace talus::program_test
