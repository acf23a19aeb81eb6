// Times the drawing of a 1280 x 720 frame, four ticks after the last, in this thread's CPU time.
//
// For OpenGL, the calls that move or draw pixels are replaced after the first frame by ones that do nothing, since a
// software driver would do the GPU's work inside them. What is left is Talus's own work and the driver's bookkeeping.
//
// With --gpu nothing is replaced, and a frame is timed by the wall clock until the GPU has finished it.
#include <SDL.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <memory>
#include <string_view>
#include <vector>

#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"
#include "shells/desktop/presenter.hpp"
#include "shells/desktop/window.hpp"

namespace talus {
namespace {

constexpr Rectangle kFrame{0, 0, kDefaultWidth, kDefaultHeight};
constexpr int kFrames = 25;
constexpr int kTicksInFrame = 4;

double milliseconds(bool whole) {
  timespec now{};
  clock_gettime(whole ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

World busy_world(int times) {
  const auto materials = shipped_material_table();
  World world({materials, Grid(kDefaultWidth * times, kDefaultHeight * times)});
  const Stroke everywhere{{0, 0}, {kDefaultWidth * times, 0}, kDefaultHeight * times};
  world.apply(Paint{everywhere, materials->find("Sand").value(), PaintOver::kAirOnly, 25});
  world.step();
  world.apply(Paint{everywhere, materials->find("Water").value(), PaintOver::kAirOnly, 33});
  return world;
}

World scenario_world(std::string_view name = kDefaultScenario) {
  const auto materials = shipped_material_table();
  World world =
      make_world(load_scenario(name, materials->set()).scene, {materials, kDefaultWidth, kDefaultHeight, 1, {}});
  for (int tick = 0; tick < 720; ++tick) world.step();
  return world;
}

World particle_world(int count) {
  World world({shipped_material_table(), Grid(kDefaultWidth, kDefaultHeight)});
  world.apply(
      StartParticles{{.spawn_mode = SpawnMode::kOff, .particles = count, .particle_size = 0.5, .trails = true}});
  return world;
}

// Swaps one of libepoxy's function pointers for as long as it lives.
template <typename... Arguments>
class Silenced {
 public:
  using Function = void (*)(Arguments...);
  explicit Silenced(Function& function) : place_(function), real_(std::exchange(function, [](Arguments...) {})) {}
  Silenced(const Silenced&) = delete;
  Silenced& operator=(const Silenced&) = delete;
  ~Silenced() { place_ = real_; }

 private:
  Function& place_;
  Function real_;
};

template <typename... Arguments>
Silenced<Arguments...> silence(void (*&function)(Arguments...)) {
  return Silenced<Arguments...>(function);
}

struct SilencedDriver {
  decltype(silence(epoxy_glTexSubImage2D)) uploads = silence(epoxy_glTexSubImage2D);
  decltype(silence(epoxy_glDrawArrays)) draws = silence(epoxy_glDrawArrays);
  decltype(silence(epoxy_glDrawArraysInstanced)) instances = silence(epoxy_glDrawArraysInstanced);
  decltype(silence(epoxy_glBufferData)) buffers = silence(epoxy_glBufferData);
  decltype(silence(epoxy_glClear)) clears = silence(epoxy_glClear);
};

void measure(Presenter& presenter, bool whole, const char* name, World world, int ticks = kTicksInFrame,
             bool light = true) {
  const float scale = static_cast<float>(kDefaultWidth) / static_cast<float>(world.grid().width());
  const Staging staging{kFrame, {{0, 0}, scale}, {.vignette = true, .light = light}, {0, 0, 0}, 1, ticks > 0};
  presenter.forget();
  presenter.draw(world, staging, nullptr);
  const auto silenced = whole ? nullptr : std::make_unique<SilencedDriver>();
  std::vector<double> times;
  std::vector<double> waits;
  for (int frame = 0; frame < kFrames; ++frame) {
    for (int tick = 0; tick < ticks; ++tick) world.step();
    const double start = milliseconds(whole);
    presenter.draw(world, staging, nullptr);
    const double sent = milliseconds(whole);
    if (whole) glFinish();
    times.push_back(milliseconds(whole) - start);
    waits.push_back(milliseconds(whole) - sent);
  }
  std::sort(times.begin(), times.end());
  std::printf("  %-28s median %7.3f ms, worst %7.3f ms", name, times[kFrames / 2], times.back());
  std::sort(waits.begin(), waits.end());
  if (whole) std::printf("; waiting for the GPU %7.3f ms", waits[kFrames / 2]);
  std::printf("\n");
}

}  // namespace
}  // namespace talus

int main(int count, char** words) try {
  using namespace talus;
  const bool real_gpu = count > 1 && std::string_view(words[1]) == "--gpu";
  for (const Drawing drawing : {Drawing::kOpenGl, Drawing::kCpu}) {
    const Window window("Bench", {kDefaultWidth, kDefaultHeight}, drawing);
    SDL_SetWindowSize(window.handle(), kDefaultWidth, kDefaultHeight);  // it may have been fitted to a small screen
    const bool on_cpu = window.drawing() == Drawing::kCpu;
    const bool whole = real_gpu && !on_cpu;
    const char* driver = whole ? reinterpret_cast<const char*>(glGetString(GL_RENDERER)) : "OpenGL, outside the driver";
    std::printf("%s, %d x %d\n", on_cpu ? "CPU" : driver, window.pixels().width, window.pixels().height);
    Presenter& presenter = window.presenter();
    measure(presenter, whole, "paused", scenario_world(), 0);
    for (const char* name : {"volcano", "dam-break", "forest-fire"})
      measure(presenter, whole, name, scenario_world(name));
    measure(presenter, whole, "volcano, flat", scenario_world("volcano"), kTicksInFrame, false);
    measure(presenter, whole, "busy", busy_world(1));
    if (!real_gpu) measure(presenter, whole, "busy, 5120 x 2880 cells", busy_world(4));
    measure(presenter, whole, "1,000 particles, trails", particle_world(1'000));
    measure(presenter, whole, "100,000 particles, trails", particle_world(100'000));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
