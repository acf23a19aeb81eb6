#include "puzzle/games.hpp"

namespace talus::puzzle {
namespace {

std::int64_t total_score(const PuzzleConfig& config, GameMode mode, BotSkill skill, int seeds = 6, int pieces = 150) {
  std::int64_t total = 0;
  for (int seed = 1; seed <= seeds; ++seed) total += played(config, mode, seed, pieces, skill).result().score;
  return total;
}

TEST(Bot, ComesToAnEndInEveryMode) {
  for (const GameMode mode : {GameMode::kClassic, GameMode::kArcade, GameMode::kTimed}) {
    EXPECT_EQ(played(small_config(), mode, 1, 5000).phase(), GamePhase::kOver);
  }
}

TEST(Bot, WithSkillBeatsRandomPlay) {
  // The arcade's speeds suit only the full board.
  for (const auto& [mode, config] :
       {std::pair{GameMode::kClassic, small_config()}, {GameMode::kArcade, shipped_config()}}) {
    EXPECT_GT(total_score(config, mode, BotSkill::kSkilled, 12, 600),
              2 * total_score(config, mode, BotSkill::kRandom, 12, 600));
  }
}

TEST(Bot, FindsThatEachColourSettingChangesTheDifficulty) {
  const auto score_with = [](int colors, int stick_chance, int board_bias) {
    PuzzleConfig config = small_config();
    config.rules.colors = colors;
    config.rules.stick_chance = stick_chance;
    config.rules.board_bias = board_bias;
    return total_score(config, GameMode::kClassic, BotSkill::kSkilled);
  };
  const std::int64_t hard = score_with(8, 0, 0);
  EXPECT_GT(score_with(4, 0, 0), 2 * hard);
  EXPECT_GT(score_with(8, 6000, 0), 2 * hard);
  EXPECT_GT(score_with(8, 0, 9000), 2 * hard);
}

}  // namespace
}  // namespace talus::puzzle
