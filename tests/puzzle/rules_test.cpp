#include <algorithm>
#include <set>

#include "puzzle/games.hpp"

namespace talus::puzzle {
namespace {

constexpr std::array kEveryMode{GameMode::kClassic, GameMode::kArcade, GameMode::kTimed};

TEST(Waves, FlashTogetherAndHoldUpThePileUntilTheyGo) {
  PuzzleGame game =
      game_with({{{0, 52, 40, 56}, 1}, {{0, 50, 40, 52}, 2}, {{0, 46, 20, 50}, 3}, {{20, 46, 40, 50}, 4}});
  while (game.phase() == GamePhase::kSettling) game.tick();
  EXPECT_EQ(game.wave().size(), 240U);

  const std::uint32_t frozen = game.board().fingerprint();
  int ticks = 0;
  for (; game.phase() == GamePhase::kFlashing; game.tick(), ++ticks) {
    EXPECT_EQ(game.board().fingerprint(), frozen);
    EXPECT_FALSE(game.play({GameMove::Kind::kPlace, 0, {0, 0}}));
  }
  EXPECT_EQ(ticks, 9);
  EXPECT_EQ(game.board().grid().at(5, 49).material, 3);
  settle(game);
  EXPECT_EQ(game.board().grid().at(5, 55).material, 3);
  EXPECT_EQ(game.board().grains(), 160);
  EXPECT_EQ(game.result().score, 240);
  EXPECT_EQ(game.result().best_combo, 1);
}

TEST(Waves, OfACascadeScoreByTheirNumber) {
  // Once the second colour has gone, the two parts of the first meet.
  PuzzleGame game = game_with(
      {{{0, 52, 28, 56}, 1}, {{28, 52, 40, 56}, 3}, {{0, 49, 40, 52}, 2}, {{0, 45, 12, 49}, 4}, {{12, 45, 40, 49}, 1}});
  settle(game);
  EXPECT_EQ(game.result().score, 120 + 2 * 224);
  EXPECT_EQ(game.result().cleared, 120 + 224);
  EXPECT_EQ(game.result().best_combo, 2);
  EXPECT_EQ(points_for(100, 8), 800);
  EXPECT_EQ(points_for(100, 9), 800);
}

TEST(Waves, CountFromOneAfterEachPiece) {
  PuzzleConfig config = small_config();
  config.rules.colors = 1;
  PuzzleGame game = played(config, GameMode::kClassic, 1, 30);
  EXPECT_GT(events_of(game, GameEvent::Kind::kClear).size(), 3U);
  EXPECT_EQ(game.result().score, game.result().cleared);
}

TEST(Grains, AreConservedAtEveryTick) {
  for (const GameMode mode : kEveryMode) {
    PuzzleGame game(small_config(), mode, 5);
    PuzzleBot bot(BotSkill::kSkilled, game);
    while (game.phase() != GamePhase::kOver && game.result().pieces < 40) {
      bot.act(game);
      game.tick();
      const std::vector<std::int64_t> counted = census(game.board().world().state());
      ASSERT_TRUE(std::equal(counted.begin() + 1, counted.end(), game.board().counts().begin() + 1));
      ASSERT_EQ(game.board().grains() + game.result().cleared, 64 * game.result().pieces);
    }
    EXPECT_GT(game.result().cleared, 0);
  }
}

TEST(Placing, IsRefusedOnSandOffTheBoardAndWhileSandMoves) {
  PuzzleGame game = game_with({{{0, 50, 20, 56}, 7}, {{20, 50, 40, 56}, 8}});
  settle(game);
  const Point size = game.tray()[1]->size();
  for (const Point corner : {Point{0, 51 - size.y}, {-1, 0}, {0, -1}, {41 - size.x, 0}, {1 << 30, 1 << 30}}) {
    EXPECT_FALSE(game.play({GameMove::Kind::kPlace, 1, corner}));
  }
  EXPECT_FALSE(game.play({GameMove::Kind::kPlace, 3, {0, 0}}));
  EXPECT_FALSE(game.play({GameMove::Kind::kHardDrop}));
  EXPECT_TRUE(game.play({GameMove::Kind::kPlace, 1, {0, 50 - size.y}}));
  EXPECT_FALSE(game.play({GameMove::Kind::kPlace, 0, {20, 0}}));
  settle(game);
  EXPECT_TRUE(game.board().world().awake_chunks().empty());
  EXPECT_FALSE(game.play({GameMove::Kind::kPlace, 1, {20, 0}}));
  EXPECT_EQ(game.result().score, 0);
  EXPECT_EQ(game.moves().size(), 1U);
}

TEST(Tray, RefillsOnlyOnceAllThreeHaveSettled) {
  PuzzleGame game(small_config(), GameMode::kClassic, 1);
  const auto held = [&] {
    return std::count_if(game.tray().begin(), game.tray().end(), [](auto piece) { return piece.has_value(); });
  };
  std::vector<long> counts;
  for (const int slot : {2, 0, 1}) {
    ASSERT_TRUE(game.play({GameMove::Kind::kPlace, slot, {12 * slot, 0}}));
    counts.push_back(held());
    settle(game);
    counts.push_back(held());
  }
  EXPECT_THAT(counts, testing::ElementsAre(2, 2, 1, 1, 0, 3));
}

TEST(Ending, ComesWithAGrainOnTheDangerRowAndNotBelowIt) {
  for (const int top : {11, 12}) {
    PuzzleGame game = game_with({{{0, top, 20, 56}, 1}, {{20, top, 40, 56}, 2}});
    settle(game);
    EXPECT_EQ(game.result().ending, top == 11 ? GameEnding::kDangerLine : GameEnding::kUnfinished);
  }
}

TEST(Ending, WaitsForTheCascades) {
  PuzzleGame game = game_with({{{0, 20, 40, 56}, 3}, {{0, 8, 20, 20}, 1}, {{20, 8, 40, 20}, 2}});
  settle(game);
  EXPECT_EQ(game.phase(), GamePhase::kReady);
}

TEST(Ending, ComesWhenNoPieceHasRoom) {
  PuzzleConfig config = small_config();
  config.rules.danger_line = 55;
  PuzzleGame game = game_with({{{0, 3, 20, 56}, 1}, {{20, 3, 40, 56}, 2}}, GameMode::kClassic, config);
  settle(game);
  EXPECT_EQ(game.result().ending, GameEnding::kNoRoom);
}

TEST(Dealing, GivesAllSevenShapesInEachBagAndEveryRotation) {
  Dealer dealer(shipped_config().rules, 6, 3);
  std::set<std::vector<Tetromino>> orders;
  std::set<int> turns;
  for (int bag = 0; bag < 10; ++bag) {
    std::vector<Tetromino> order;
    for (int index = 0; index < 7; ++index) {
      const Piece piece = dealer.deal({});
      order.push_back(piece.shape);
      turns.insert(piece.turns);
    }
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), 7U);
    orders.insert(order);
  }
  EXPECT_EQ(orders.size(), 10U);
  EXPECT_EQ(turns.size(), 4U);
}

TEST(Dealing, WeighsColoursByTheLastPieceAndTheBoard) {
  constexpr int kDeals = 20'000;
  Dealer dealer(shipped_config().rules, 6, 3);
  std::array<double, 7> shares{};
  double repeats = 0;
  for (int deal = 0, last = 0; deal < kDeals; ++deal) {
    const MaterialId color = dealer.deal({0, 0, 300, 0, 100}).color;
    shares.at(color) += 1.0 / kDeals;
    repeats += std::exchange(last, color) == color ? 1.0 / kDeals : 0;
  }
  const double even = 0.68 / 6;
  EXPECT_NEAR(shares[1], even, 0.012);
  EXPECT_NEAR(shares[2], even + 0.24, 0.012);
  EXPECT_NEAR(shares[4], even + 0.08, 0.012);
  const double by_chance = 4 * even * even + (even + 0.24) * (even + 0.24) + (even + 0.08) * (even + 0.08);
  EXPECT_NEAR(repeats, 0.22 + 0.78 * by_chance, 0.012);
}

TEST(Sand, FromTheCeilingSettlesWithinThreeSeconds) {
  const PuzzleConfig& config = shipped_config();
  int slowest = 0;
  for (int kind = 0; kind < 4 * kTetrominoes; ++kind) {
    const Piece piece{static_cast<Tetromino>(kind / 4), kind % 4, 1, config.rules.block};
    SandBoard board(config, kind);
    for (const int column : {0, 0, 60}) {  // a heap at a wall has the longest slope
      for (const Rectangle& square : piece.squares(board.corner_for(piece, {column, 0}))) board.pour(square, 1);
      int ticks = 0;
      for (; !board.at_rest(); ++ticks) board.step(config.rules.sand_steps);
      slowest = std::max(slowest, ticks);
    }
  }
  EXPECT_LE(slowest, 3 * config.rules.tick_rate);
}

TEST(Sand, RestsAtTheSameStepOnEveryPath) {
  const auto course_with = [](const StepOptions& options, bool sleep) {
    PuzzleConfig config = small_config();
    config.sleep = sleep;
    PuzzleGame game(config, GameMode::kClassic, 2, SandBoard(config, 2, options));
    autoplay(game, BotSkill::kSkilled, 20);
    return replay_text(replay_of(game));
  };
  StepOptions options;
  const std::string course = course_with(options, true);
  EXPECT_EQ(course_with(options, false), course);
  for (const std::string& target : vector_targets()) {
    options.vector_target = target;
    EXPECT_EQ(course_with(options, true), course) << target;
  }
  options.backend = Backend::kReference;
  EXPECT_EQ(course_with(options, true), course);
}

// If this changes, so must kPuzzleVersion or kRuleVersion.
TEST(Runs, HaveAPinnedCourse) {
  std::vector<std::int64_t> found;
  for (const GameMode mode : {GameMode::kClassic, GameMode::kArcade}) {
    const PuzzleGame game = played(shipped_config(), mode, 1, 30);
    found.insert(found.end(), {game.result().score, game.result().ticks, game.board().fingerprint()});
  }
  EXPECT_THAT(found, testing::ElementsAre(20023, 2245, 1661960357, 13804, 1241, 2467844971));
}

}  // namespace
}  // namespace talus::puzzle
