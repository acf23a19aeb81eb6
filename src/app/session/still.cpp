#include "app/session/still.hpp"

#include "engine/particles/particle_state.hpp"
#include "render/cpu/png.hpp"

namespace talus {
namespace {

constexpr Frame kTrailTicks = kTicksPerSecond * 2 / 3;
constexpr Frame kTicksBetweenTrails = 4;

ShotPainter painter_of_still(const Rectangle& world, const ClipOptions& options) {
  return {options.size.value_or(Size{world.width(), world.height()}), world, options};
}

}  // namespace

std::shared_ptr<TrailPainter> TrailPainter::of(const History& history, const ClipOptions& options) {
  constexpr std::size_t kMostParticles = 20'000;
  constexpr int kMostCells = 4096 * 2304;
  const WorldState& state = history.world().state();
  const bool wanted = state.particles->settings.trails && state.particles->particles.size() <= kMostParticles &&
                      state.grid.width() * state.grid.height() <= kMostCells;
  return wanted ? std::make_shared<TrailPainter>(history, options) : nullptr;
}

TrailPainter::TrailPainter(const History& history, const ClipOptions& options)
    : present_(history.position()),
      replay_(history.early_replay(present_ - kTrailTicks, present_)),
      painter_(painter_of_still(history.world().bounds(), options)) {}

const Plane<Pixel>* TrailPainter::paint_on() {
  if (replay_.catch_up()) return nullptr;
  const Frame left = present_ - replay_.frame();
  const Plane<Pixel>* painted = left % kTicksBetweenTrails == 0 ? &painter_.paint(replay_.world()) : nullptr;
  if (left == 0) return painted;
  replay_.advance_to(replay_.frame() + 1);
  return nullptr;
}

std::string still_of(const WorldState& state, const ClipOptions& options, const Plane<Pixel>* trails) {
  if (trails != nullptr) return png_of_shot(*trails, state, options.shot);
  if (!options.size) return encode_png(state, options.picture);
  return png_of_shot(painter_of_still(state.grid.bounds(), options).paint(World(state)), state, options.shot);
}

ClipOptions screenshot_options(const PictureOptions& picture) {
  ClipOptions still{.picture = picture};
  still.picture.legend = true;
  return still;
}

}  // namespace talus
