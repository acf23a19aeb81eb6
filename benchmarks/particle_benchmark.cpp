// Runs particles of radius 1.5 that cover a tenth of a 16:9 world, with the default speeds and gravity and no spawning.
// Reports the time for 1/120 s, the most memory held between frames, the overlap that is left, and the drift of energy.
// usage: particle_benchmark COUNT SECONDS [THREADS [OPTION=VALUE]...]
// Beside the particles' options: target=NAME; height=CELLS, for a world of that size whatever the count; heaped=COUNT,
// to start so many in one spot; and giants=COUNT, to give so many the largest radius.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <exception>
#include <numbers>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/particles/events.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"
#include "engine/particles/self_gravity.hpp"
#include "engine/world/world.hpp"
#include "platform/memory.hpp"
#include "platform/threads/team.hpp"

namespace talus {
namespace {

// One thread is timed by the processor's clock, which other programs disturb less.
double milliseconds(int threads) {
  if (threads == 1) return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Self-gravity's part takes time as the square of the count.
double total_energy(const World& world) {
  const Particles& all = world.state().particles->particles;
  const double gravity = world.state().particles->settings.gravity;
  double energy = 0;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const double speed = std::hypot(all.velocity_x[index], all.velocity_y[index]);
    const double height = world.grid().height() - double{all.y[index]};
    energy += all.radius[index] * all.radius[index] * (speed * speed / 2 + gravity * height);
    for (std::size_t other = 0; world.state().particles->settings.self_gravity && other < index; ++other) {
      const Vector2 apart = all.position(index) - all.position(other);
      energy -= physics::SelfGravity::kConstant * physics::square(all.radius[index] * all.radius[other]) /
                std::sqrt(physics::square(apart) + physics::square(physics::SelfGravity::kSoftening));
    }
  }
  return energy;
}

// The depths of all overlaps, summed, for each particle.
double mean_overlap(const Particles& all) {
  std::vector<std::size_t> order(all.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return all.x[a] < all.x[b]; });
  const float widest = 2 * *std::max_element(all.radius.begin(), all.radius.end());
  double sum = 0;
  for (auto a = order.begin(); a != order.end(); ++a) {
    for (auto b = a + 1; b != order.end() && all.x[*b] - all.x[*a] < widest; ++b) {
      if (std::abs(all.y[*a] - all.y[*b]) > widest) continue;
      sum += std::max(0.0F, all.radius[*a] + all.radius[*b] - std::hypot(all.x[*a] - all.x[*b], all.y[*a] - all.y[*b]));
    }
  }
  return sum / static_cast<double>(all.size());
}

struct Trial {
  ParticleSettings settings{.spawn_mode = SpawnMode::kOff};
  StepOptions options;
  int frames = 0;
  int threads = 1;
  int height = 0;
  int heaped = 0;
  int giants = 0;
};

Trial trial_of(const std::vector<std::string>& words) {
  Trial trial;
  trial.settings.particles = std::stoi(words[0]);
  trial.frames = std::max(4, static_cast<int>(std::stod(words[1]) * 120));
  if (words.size() > 2) trial.threads = std::stoi(words[2]);
  if (trial.threads != 1) trial.options.executor = make_team_executor(trial.threads);
  for (std::size_t index = 3; index < words.size(); ++index) {
    const std::string name = words[index].substr(0, words[index].find('='));
    const std::string value = words[index].substr(words[index].find('=') + 1);
    const ParticleOption* option = find_particle_option(name);
    if (name == "target") {
      trial.options.vector_target = value;
    } else if (name == "height" || name == "heaped" || name == "giants") {
      (name == "height" ? trial.height : name == "heaped" ? trial.heaped : trial.giants) = std::stoi(value);
    } else if (option != nullptr && option->accepts(std::stod(value))) {
      option->set(trial.settings, std::stod(value));
    } else {
      throw std::invalid_argument("cannot set " + words[index]);
    }
  }
  return trial;
}

World world_of(const Trial& trial) {
  const int count = trial.settings.particles;
  const double height = trial.height > 0 ? trial.height : std::sqrt(count * std::numbers::pi * 1.5 * 1.5 * 10 * 9 / 16);
  World world({std::make_shared<const MaterialTable>(MaterialSet{}),
               Grid(static_cast<int>(height * 16 / 9), static_cast<int>(height)), 1},
              trial.options);
  world.apply(StartParticles{trial.settings});
  if (trial.heaped == 0 && trial.giants == 0) return world;
  WorldState state = world.state();
  Particles& all = state.particles.edit().particles;
  const Vector2 size{static_cast<float>(state.grid.width()), static_cast<float>(state.grid.height())};
  for (int index = 0; index < count; ++index) {
    if (index < trial.giants) all.radius[index] = kMostParticleRadius;
    all.set_position(
        index, physics::confined(index < trial.heaped ? size * 0.5F : all.position(index), all.radius[index], size));
  }
  world.replace(std::move(state));
  return world;
}

void measure(const Trial& trial) {
  World world = world_of(trial);
  const int count = trial.settings.particles;
  const int frames = trial.frames;
  const bool roomy = trial.height == 0 && trial.heaped == 0;  // or the sums would take far longer than the run
  const double energy = roomy ? total_energy(world) : 0;
  std::vector<double> times;
  double overlap = 0;
  double collisions = 0;
  std::size_t memory = 0;
  for (int frame = 1; frame <= frames; ++frame) {
    const double start = milliseconds(trial.threads);
    for (int tick = 0; tick < 2; ++tick) {
      world.step();
      collisions += world.events().collisions;
    }
    times.push_back(milliseconds(trial.threads) - start);
    memory = std::max(memory, heap_bytes());
    if (roomy && frame * 4 / frames != (frame - 1) * 4 / frames)
      overlap += mean_overlap(world.particles()->particles) / 4;
  }
  std::sort(times.begin(), times.end());
  const double median = times[times.size() / 2];
  std::printf("%d particles, %d threads: median %.3f ms (%.1f ns each), slowest %.3f ms, peak %.0f MB, ", count,
              trial.threads, median, median * 1e6 / count, times.back(), static_cast<double>(memory) / 1e6);
  if (roomy) std::printf("overlap %.2e px, drift %+.2e, ", overlap, (total_energy(world) - energy) / std::abs(energy));
  std::printf("%.1f collisions/s each%s\n", 2 * collisions * 120 / frames / count,
              world.particles()->stopped ? ", stopped" : "");
}

}  // namespace
}  // namespace talus

int main(int count, char** arguments) {
  try {
    if (count < 3) throw std::invalid_argument("usage: particle_benchmark COUNT SECONDS [THREADS [OPTION=VALUE]...]");
    talus::measure(talus::trial_of({arguments + 1, arguments + count}));
    return 0;
  } catch (const std::exception& problem) {
    std::fprintf(stderr, "%s\n", problem.what());
  }
  return 2;
}
