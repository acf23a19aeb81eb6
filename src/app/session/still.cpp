#include "app/session/still.hpp"

#include <memory>

#include "engine/particles/particle_state.hpp"
#include "render/cpu/png.hpp"
#include "video/shot_painter.hpp"

namespace talus {
namespace {

constexpr Frame kTrailTicks = kTicksPerSecond * 2 / 3;

// Trails lie in the past, so the last moments are painted again, unless that would take too long.
bool repaints_trails(const WorldState& state) {
  constexpr std::size_t kMostParticles = 20'000;
  constexpr int kMostCells = 4096 * 2304;
  return state.particles->settings.trails && state.particles->particles.size() <= kMostParticles &&
         state.grid.width() * state.grid.height() <= kMostCells;
}

}  // namespace

std::function<std::string(const WorldState&)> still_maker(const History& history, const ClipOptions& options) {
  const WorldState& present = history.world().state();
  const Rectangle all = present.grid.bounds();
  const Size size = options.size.value_or(Size{all.width(), all.height()});
  if (!repaints_trails(present)) {
    return [=](const WorldState& state) {
      if (!options.size) return encode_png(state, options.picture);
      return png_of_shot(ShotPainter(size, all, options).paint(World(state)), state, options.shot);
    };
  }
  const Frame now = history.position();
  const auto replay = std::make_shared<Replay>(history.replay(now - kTrailTicks, now));
  return [=](const WorldState& state) {
    ShotPainter painter(size, all, options);
    for (Frame frame = now - kTrailTicks; frame < now; frame += 4) {
      if (frame < replay->frame()) continue;
      replay->advance_to(frame);
      painter.paint(replay->world());
    }
    replay->advance_to(now);
    return png_of_shot(painter.paint(replay->world()), state, options.shot);
  };
}

}  // namespace talus
