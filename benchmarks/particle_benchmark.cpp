// Runs particles of radius 1.5 that cover a tenth of a 16:9 world, with the default speeds and gravity and no spawning.
// Reports the time for 1/120 s, the overlap that is left between ticks, and the drift of energy.
// usage: particle_benchmark COUNT SECONDS [THREADS [OPTION=VALUE]...]   (also: target=NAME)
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

void measure(const std::vector<std::string>& words) {
  ParticleSettings settings;
  settings.particles = std::stoi(words[0]);
  settings.spawn_mode = SpawnMode::kOff;
  const int frames = std::max(4, static_cast<int>(std::stod(words[1]) * 120));
  const int threads = words.size() > 2 ? std::stoi(words[2]) : 1;
  StepOptions options;
  if (threads != 1) options.executor = make_team_executor(threads);
  for (std::size_t index = 3; index < words.size(); ++index) {
    const std::string name = words[index].substr(0, words[index].find('='));
    const std::string value = words[index].substr(words[index].find('=') + 1);
    const ParticleOption* option = find_particle_option(name);
    if (name == "target") {
      options.vector_target = value;
    } else if (option != nullptr && option->accepts(std::stod(value))) {
      option->set(settings, std::stod(value));
    } else {
      throw std::invalid_argument("cannot set " + words[index]);
    }
  }

  const double height = std::sqrt(settings.particles * std::numbers::pi * 1.5 * 1.5 * 10 * 9 / 16);
  World world({std::make_shared<const MaterialTable>(MaterialSet{}),
               Grid(static_cast<int>(height * 16 / 9), static_cast<int>(height)), 1},
              options);
  world.apply(StartParticles{settings});
  const double energy = total_energy(world);
  std::vector<double> times;
  double overlap = 0;
  double collisions = 0;
  for (int frame = 1; frame <= frames; ++frame) {
    const double start = milliseconds(threads);
    for (int tick = 0; tick < 2; ++tick) {
      world.step();
      collisions += world.events().collisions;
    }
    times.push_back(milliseconds(threads) - start);
    if (frame * 4 / frames != (frame - 1) * 4 / frames) overlap += mean_overlap(world.state().particles->particles) / 4;
  }
  std::sort(times.begin(), times.end());
  const double median = times[times.size() / 2];
  std::printf(
      "%d particles, %d threads: median %.3f ms (%.1f ns each), overlap %.2e px, drift %+.2e, %.1f collisions/s "
      "each%s\n",
      settings.particles, threads, median, median * 1e6 / settings.particles, overlap,
      (total_energy(world) - energy) / std::abs(energy), 2 * collisions * 120 / frames / settings.particles,
      world.state().particles->stopped ? ", stopped" : "");
}

}  // namespace
}  // namespace talus

int main(int count, char** arguments) {
  try {
    if (count < 3) throw std::invalid_argument("usage: particle_benchmark COUNT SECONDS [THREADS [OPTION=VALUE]...]");
    talus::measure({arguments + 1, arguments + count});
    return 0;
  } catch (const std::exception& problem) {
    std::fprintf(stderr, "%s\n", problem.what());
  }
  return 2;
}
