#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "engine/particles/particle_state.hpp"
#include "io/text/json.hpp"
#include "io/text/text.hpp"
#include "platform/memory.hpp"
#include "shells/cli/bench_worlds.hpp"
#include "shells/cli/commands.hpp"
#include "shells/cli/open_world.hpp"
#include "shells/cli/progress.hpp"

namespace talus {
namespace {

constexpr int kLargeSide = 4096;
constexpr int kBusyTicks = 100;
constexpr int kFileTicks = 1000;
constexpr int kSloshingTicks = 480;
constexpr int kTumblingTicks = 480;
constexpr int kWindTicks = 960;
constexpr int kCountPeriod = 8;         // moving cells are counted once in this many ticks
constexpr int kSettlingTicks = 200;     // the most that a low world gets to fall asleep
constexpr int kRestingTicks = 100'000;  // timed once it has
constexpr int kMostRepeats = 5;         // unless --repeats says otherwise,
constexpr double kEnoughSeconds = 0.5;  // and fewer once they have taken this long

struct Trial {
  std::string name;
  std::function<World(const StepOptions&)> make;
  int ticks = 0;
  bool settles = false;
  bool sloshes = false;
};

struct Measurement {
  std::string name;
  int width = 0;
  int height = 0;
  int threads = 0;
  int ticks = 0;
  int repeats = 0;
  double seconds = std::numeric_limits<double>::infinity();  // of the best repeat
  double bytes = 0;
  std::size_t awake_chunks = 0;
  std::size_t particles = 0;
  std::uint64_t hash = 0;
  double moving_cells = 0;  // in the mean tick; counted only in a world that sloshes

  [[nodiscard]] double cells() const { return static_cast<double>(width) * height; }
  [[nodiscard]] double milliseconds_a_tick() const { return 1000 * seconds / ticks; }
  [[nodiscard]] double megacells_a_second() const { return cells() * ticks / seconds / 1e6; }
  [[nodiscard]] double nanoseconds_a_moving_cell() const { return 1e9 * seconds / ticks / moving_cells; }
};

// In a run of its own, since counting would fetch the cells from a GPU and disturb the caches.
double mean_moving_cells(World world, int ticks) {
  std::int64_t total = 0;
  int counts = 0;
  for (int tick = 1; tick <= ticks; ++tick) {
    world.step();
    if (tick % kCountPeriod != kCountPeriod / 2 && (tick < ticks || counts > 0)) continue;
    const Grid& grid = world.grid();
    for (int y = 0; y < grid.height(); ++y) {
      const std::uint8_t* stirs = grid.row(Grid::kStirPlane, y);
      total += grid.width() - std::count(stirs, stirs + grid.width(), 0);
    }
    ++counts;
  }
  return static_cast<double>(total) / std::max(counts, 1);
}

// Lets the world fall asleep, and returns how many ticks to time: few if it cannot sleep, as each then costs in full.
int settle(World& world) {
  for (int tick = 0; tick < kSettlingTicks + world.bounds().height() / 16 && world.step_options().sleep; ++tick) {
    world.step();
    if (world.awake_chunks().empty()) return kRestingTicks;
  }
  return kBusyTicks;
}

Measurement measure(const Trial& trial, const StepOptions& stepping, const BenchOptions& options,
                    const Console& console) {
  Measurement result{trial.name};
  result.threads = stepping.executor ? stepping.executor->concurrency() : 1;
  double spent = 0;
  while (result.repeats < options.repeats.value_or(spent < kEnoughSeconds ? kMostRepeats : 1)) {
    const double heap_before = static_cast<double>(heap_bytes());
    World world = trial.make(stepping);
    const int usual_ticks = trial.settles ? settle(world) : trial.ticks;
    result.ticks = options.ticks.value_or(usual_ticks);
    const double seconds = std::max(step_timed(world, result.ticks, console), 1e-9);
    result.bytes = std::max(static_cast<double>(heap_bytes()) - heap_before, static_cast<double>(world.grid().bytes()));
    result.seconds = std::min(result.seconds, seconds);
    result.width = world.bounds().width();
    result.height = world.bounds().height();
    result.awake_chunks = world.awake_chunks().size();
    result.particles = world.particles()->particles.size();
    result.hash = hash_of(world.state());
    spent += seconds;
    ++result.repeats;
  }
  if (trial.sloshes) result.moving_cells = mean_moving_cells(trial.make(stepping), result.ticks);
  return result;
}

std::vector<Trial> built_in_trials(const WorldOptions& world, const Console& console) {
  const std::shared_ptr<const MaterialTable> materials = open_materials(world.materials, console);
  const auto maker = [&materials, seed = world.seed.value_or(kDefaultSeed)](auto* state, int width, int height) {
    return [=](const StepOptions& stepping) { return World(state(materials, width, height, seed), stepping); };
  };
  const int width = world.width.value_or(kDefaultWidth);
  const int height = world.height.value_or(kDefaultHeight);
  std::vector<Trial> trials{{"busy", maker(busy_world, width, height), kBusyTicks}};
  if (!world.width && !world.height) trials.push_back({"busy", maker(busy_world, kLargeSide, kLargeSide), kBusyTicks});
  trials.push_back({"warm", maker(warm_world, width, height), kBusyTicks});
  trials.push_back({"chemistry", maker(chemistry_world, width, height), kBusyTicks});
  trials.push_back(
      {.name = "sloshing", .make = maker(sloshing_world, width, height), .ticks = kSloshingTicks, .sloshes = true});
  trials.push_back({"slurry", maker(slurry_world, width, height), kBusyTicks});
  trials.push_back({"settled", maker(settled_world, width, height), 0, true});
  if (materials->find("Metal") && materials->any_strength()) {
    trials.push_back({"bodies", maker(tumbling_world, width, height), kTumblingTicks});
    if (!world.width && !world.height)
      trials.push_back({"bodies", maker(tumbling_world, 10 * width, height), kTumblingTicks});
    trials.push_back({"piled", maker(piled_world, width, height), 0, true});
  }
  if (materials->find("Stone") && materials->any_air())
    trials.push_back({"wind", maker(windy_world, width, height), kWindTicks});
  trials.push_back({"particles", maker(particle_world, width, height), kBusyTicks});
  return trials;
}

// Every file is read before any is timed, so that a mistake costs no waiting.
std::vector<Trial> file_trials(const BenchOptions& options, const Console& console) {
  std::vector<Trial> trials;
  for (const std::filesystem::path& file : options.files) {
    PlayOptions source{options.world, {}, 1};
    source.world.file = file;
    const auto start = std::make_shared<const WorldState>(open_world(source, console).world.state());
    const auto make = [start](const StepOptions& stepping) { return World(*start, stepping); };
    trials.push_back({printable(file.filename().string()), make, kFileTicks});
  }
  return trials;
}

std::vector<StepOptions> steppings_for(const BenchOptions& options) {
  std::vector<StepOptions> steppings;
  for (const int threads : options.threads.empty() ? std::vector{1, 0} : options.threads) {
    StepOptions stepping = step_options_for(options.backend, threads);
    const bool one_core = threads == 0 && (!stepping.executor || stepping.executor->concurrency() == 1);
    const bool needless = options.threads.empty() && threads == 1 && stepping.backend == Backend::kGpu;
    if (!needless && (steppings.empty() || !one_core)) steppings.push_back(std::move(stepping));
  }
  return steppings;
}

std::string vector_target_of(const StepOptions& stepping) {
  const std::vector<std::string> targets = vector_targets();
  if (stepping.backend == Backend::kReference || targets.empty()) return "none";
  return stepping.vector_target.empty() ? targets.front() : stepping.vector_target;
}

std::string json_row(const Measurement& row) {
  const std::string moving = row.moving_cells > 0
                                 ? fmt::format(R"("moving_cells": {:.0f}, "ns_per_moving_cell": {:.6g}, )",
                                               row.moving_cells, row.nanoseconds_a_moving_cell())
                                 : "";
  return fmt::format(R"(  {{"world": {}, "width": {}, "height": {}, "threads": {}, "ticks": {}, "repeats": {}, )"
                     R"("ms_per_tick": {:.6g}, "mcells_per_second": {:.6g}, "bytes_per_cell": {:.3f}, )"
                     R"("awake_chunks": {}, "particles": {}, {}"hash": "{:016x}"}})",
                     json_string(row.name), row.width, row.height, row.threads, row.ticks, row.repeats,
                     row.milliseconds_a_tick(), row.megacells_a_second(), row.bytes / row.cells(), row.awake_chunks,
                     row.particles, moving, row.hash);
}

constexpr const char* kTableRow = "{:<{}}  {:>13}  {:>9}  {:>7}  {:>7}  {:>9}  {:>11}  {:>10}  {:>9}\n";

std::string table_row(const Measurement& row, std::size_t name_width) {
  const double milliseconds = row.milliseconds_a_tick();
  return fmt::format(
      kTableRow, row.name, name_width, fmt::format("{} x {}", row.width, row.height), grouped(row.particles),
      row.threads, grouped(row.ticks), fmt::format("{:.{}f}", milliseconds, milliseconds < 0.1 ? 6 : 3),
      grouped(static_cast<std::uint64_t>(row.megacells_a_second())), fmt::format("{:.2f}", row.bytes / row.cells()),
      row.moving_cells > 0 ? fmt::format("{:.2f}", row.nanoseconds_a_moving_cell()) : "-");
}

}  // namespace

int bench_command(const BenchOptions& options, const Console& console) {
  const std::vector<StepOptions> steppings = steppings_for(options);
  const std::vector<Trial> trials =
      options.files.empty() ? built_in_trials(options.world, console) : file_trials(options, console);
  const std::string target = vector_target_of(steppings.front());

  std::size_t name_width = 7;
  for (const Trial& trial : trials) name_width = std::max(name_width, trial.name.size());
  if (!options.json) {
    console.out << fmt::format("Backend {}, vector target {}. Each row is the best of its runs.\n\n",
                               options.backend.backend, target)
                << fmt::format(kTableRow, "World", name_width, "Size", "Particles", "Threads", "Ticks", "ms/tick",
                               "Mcells/s", "Bytes/cell", "ns/moving")
                << std::flush;
  }
  std::vector<std::string> rows;
  for (const Trial& trial : trials) {
    for (const StepOptions& stepping : steppings) {
      const Measurement row = measure(trial, stepping, options, console);
      rows.push_back(json_row(row));
      if (!options.json) console.out << table_row(row, name_width) << std::flush;
    }
  }
  if (options.json) {
    console.out << fmt::format("{{\"backend\": {}, \"vector_target\": {}, \"results\": [\n{}\n]}}\n",
                               json_string(options.backend.backend), json_string(target), joined(rows, ",\n"));
  }
  return 0;
}

}  // namespace talus
