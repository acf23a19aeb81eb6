#include "puzzle/games.hpp"

namespace talus::puzzle {
namespace {

using Kind = GameMove::Kind;

PuzzleGame arcade_starting_with(Tetromino shape, std::initializer_list<Layer> layers = {}) {
  for (std::uint64_t seed = 0;; ++seed) {
    PuzzleGame game = game_with(layers, GameMode::kArcade, shipped_config(), seed);
    settle(game);
    if (game.falling()->piece.shape == shape) return game;
  }
}

Rectangle falling_box(const PuzzleGame& game) { return game.falling()->piece.box(game.falling()->corner); }

void run_for(PuzzleGame& game, int ticks) {
  for (; ticks > 0; --ticks) game.tick();
}

TEST(Rotation, WorksAtTheSpawnPointForEveryShapeBothWays) {
  for (int shape = 0; shape < kTetrominoes; ++shape) {
    for (const int direction : {1, -1}) {
      PuzzleGame game = arcade_starting_with(static_cast<Tetromino>(shape));
      for (int turn = 1; turn <= 4; ++turn) {
        ASSERT_TRUE(game.play({Kind::kRotate, direction}));
        const Rectangle box = falling_box(game);
        EXPECT_EQ(game.falling()->piece.turns, (4 + direction * turn) % 4);
        EXPECT_GE(box.top, 0);
        EXPECT_EQ(box.left + box.right, 120);
      }
    }
  }
}

TEST(Rotation, IsClockwise) {
  const Piece turned{Tetromino::kT, 1, 1, 1};  // its stem was up, and is now to the right
  EXPECT_THAT(turned.squares(), testing::UnorderedElementsAre(Rectangle{0, 0, 1, 1}, Rectangle{0, 1, 1, 2},
                                                              Rectangle{0, 2, 1, 3}, Rectangle{1, 1, 2, 2}));
}

TEST(Rotation, BesideAWallPushesThePieceIn) {
  for (const int wall : {0, 120}) {
    PuzzleGame game = arcade_starting_with(Tetromino::kI);
    game.play({Kind::kRotate, 1});
    game.play({Kind::kSteer, wall});
    run_for(game, 40);
    ASSERT_EQ(falling_box(game).left, wall == 0 ? 0 : 108);
    ASSERT_TRUE(game.play({Kind::kRotate, 1}));
    EXPECT_EQ(falling_box(game).left, wall == 0 ? 0 : 72);
    EXPECT_EQ(falling_box(game).width(), 48);
  }
}

TEST(Rotation, IsRefusedIntoSandOrTheFloor) {
  PuzzleGame on_sand = arcade_starting_with(Tetromino::kI, {{{0, 100, 60, 168}, 7}, {{60, 100, 120, 168}, 8}});
  PuzzleGame on_floor = arcade_starting_with(Tetromino::kI);
  for (const auto& [game, ground] : {std::pair{&on_sand, 100}, {&on_floor, 168}}) {
    while (falling_box(*game).bottom < ground - 2) game->tick();
    const Rectangle before = falling_box(*game);
    EXPECT_FALSE(game->play({Kind::kRotate, 1}));
    EXPECT_EQ(falling_box(*game), before);
  }
}

TEST(Arcade, FallsFasterWithASoftDropAndAtOnceWithAHardOne) {
  PuzzleGame game = arcade_starting_with(Tetromino::kO);
  run_for(game, 60);
  EXPECT_EQ(falling_box(game).top, 30);
  game.play({Kind::kSoftDrop, 1});
  run_for(game, 10);
  EXPECT_EQ(falling_box(game).top, 70);

  const Piece next = *game.tray()[0];
  ASSERT_TRUE(game.play({Kind::kHardDrop}));
  EXPECT_TRUE(game.board().is_empty({0, 0, 120, 144}));
  EXPECT_EQ(game.board().grains(), 576);
  EXPECT_EQ(game.falling()->piece, next);
  EXPECT_EQ(falling_box(game).top, 0);
}

TEST(Arcade, GainsSpeedWithEachLevel) {
  PuzzleGame game = played(shipped_config(), GameMode::kArcade, 1, 16);
  EXPECT_EQ(game.level(), 3);
  EXPECT_EQ(events_of(game, GameEvent::Kind::kLevel).size(), 2U);
  // The piece stands still while a wave flashes, and in the tick that starts one.
  for (int ticks = 0; ticks < 30;) {
    const bool was_ready = game.phase() == GamePhase::kReady;
    game.tick();
    if (was_ready && game.phase() == GamePhase::kReady) ++ticks;
  }
  EXPECT_EQ(falling_box(game).top, (30 + 2 * 6) / 2);
}

TEST(Arcade, LeftAloneEndsAndATimedOneEndsOnTime) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    PuzzleGame alone(shipped_config(), GameMode::kArcade, seed);
    while (alone.phase() != GamePhase::kOver && alone.result().pieces < 150) alone.tick();
    EXPECT_EQ(alone.phase(), GamePhase::kOver) << seed;
  }

  PuzzleConfig config = small_config();
  config.rules.time_limit = 10;
  PuzzleGame timed(config, GameMode::kTimed, 1);
  run_for(timed, 599);
  EXPECT_EQ(timed.ticks_left(), 1);
  run_for(timed, 1);
  EXPECT_FALSE(timed.play({Kind::kHardDrop}));
  settle(timed);
  EXPECT_EQ(timed.result().ending, GameEnding::kTimeUp);
}

}  // namespace
}  // namespace talus::puzzle
