#include "pilot.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "ears.hpp"
#include "screen.hpp"

namespace dig {

Controls pilot(const Game& game) {
  const TalusVector way = game.way_to_gem().value_or(TalusVector{0, 100});
  const TalusActor miner = game.miner();
  const int frame = game.progress().frame;
  const bool strolls = game.metres_down() < 5 && std::abs(way.x) > 40;
  Controls controls;
  controls.walk = way.x > 3 ? 1 : way.x < -3 ? -1 : 0;
  controls.up = strolls ? miner.depth > 11 || (frame % 50 < 15 && (miner.blocked & TALUS_SIDE_RIGHT) != 0) : way.y < -2;
  controls.down = !strolls && way.y > 2;
  if (!strolls) controls.drill = way;
  if (strolls && frame % 60 > 45 && (miner.blocked & TALUS_SIDE_RIGHT) != 0) controls.drill = TalusVector{way.x, 0};
  if (frame % 400 == 330) controls.bomb = TalusVector{-way.x, -0.3F * std::abs(way.x)};
  return controls;
}

void check() {
  Game game(1);
  Screen screen(game);
  Ears ears;
  int deepest = 0;
  int scrolls = 0;
  int blasts = 0;
  int scrolled_at = 0;
  float loudest = 0;
  const Progress& now = game.progress();
  while ((now.gems.count() < 2 || now.frame % Game::kFramesInMoment != 0) && now.health > 0 &&
         now.frame < 60 * kFramesPerSecond) {
    const TalusPoint origin = game.land().origin();
    game.advance(pilot(game));
    screen.follow(game);
    if (now.frame % 30 == 0) screen.draw(game);
    for (const float sample : ears.hear(game, screen.shown())) loudest = std::max(loudest, sample);
    deepest = std::max(deepest, game.miner().depth);
    for (const TalusSound& sound : game.sounds()) blasts += sound.kind == TALUS_SOUND_RUMBLE ? 1 : 0;
    if (origin.x != game.land().origin().x || origin.y != game.land().origin().y) {
      ++scrolls;
      scrolled_at = now.frame;
    }
  }

  const std::uint64_t hash = game.world().hash();
  const int end = now.frame;
  Controls back;
  back.rewind = true;
  for (int moment = 0; moment <= (end - scrolled_at) / Game::kFramesInMoment + 1; ++moment) game.advance(back);
  const int undone = end - now.frame;
  for (int frame = 0; frame < undone; ++frame) game.advance(pilot(game));
  std::printf("gems: %d, scrolls: %d, waded: %d, blasts: %d, loudest: %.2f, replayed: %d frames, %s\n",
              static_cast<int>(now.gems.count()), scrolls, deepest, blasts, loudest, undone,
              game.world().hash() == hash ? "the same" : "DIFFERENT");
}

}  // namespace dig
