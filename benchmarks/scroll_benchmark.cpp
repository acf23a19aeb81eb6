// The processor time of a view's frame of 1280 x 720, at two pixels a cell, while the camera pans by two cells a frame.
#include <cstdio>
#include <ctime>
#include <exception>
#include <talus/talus.hpp>

namespace {

constexpr int kFrames = 120;

// In milliseconds.
double frame_time(talus::World& world, int flags, float pan, int ticks) {
  TalusViewDef def{sizeof def, 1280, 720, {200, 330}, 2, 1, 1, flags};
  talus::View view;
  view.draw(world, def);
  std::clock_t spent = 0;
  for (int frame = 0; frame < kFrames; ++frame) {
    world.step(ticks);
    def.origin.x += pan;
    const std::clock_t start = std::clock();
    view.draw(world, def);
    spent += std::clock() - start;
  }
  return 1000.0 * static_cast<double>(spent) / CLOCKS_PER_SEC / kFrames;
}

void measure(const char* look, int flags) {
  TalusWorldDef def = talus_default_world_def();
  def.scenario = "volcano";
  talus::World world(def);
  world.step(TALUS_TICKS_PER_SECOND);
  const talus::Snapshot start = world.snapshot();
  const double paused = frame_time(world, flags, 2, 0);
  const double panning = frame_time(world, flags, 2, 4);
  world.restore(start);
  std::printf("%-20s %12.2f %12.2f %12.2f\n", look, paused, panning, frame_time(world, flags, 0, 4));
}

}  // namespace

int main() {
  try {
    std::printf("%-20s %12s %12s %12s\n", "ms a frame", "pan, paused", "pan, running", "only running");
    measure("lit", 0);
    measure("flat", TALUS_VIEW_FLAT_AIR);
    measure("clear air", TALUS_VIEW_CLEAR_AIR);
    measure("clear air, flat", TALUS_VIEW_CLEAR_AIR | TALUS_VIEW_FLAT_AIR);
  } catch (const std::exception& failure) {
    std::printf("%s\n", failure.what());
    return 1;
  }
}
