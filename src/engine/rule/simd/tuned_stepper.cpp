// A tick is up to three passes over the awake chunks: heat, the survey and the move, each cut into one band of rows for
// each thread. Between the last two, the cells that the survey found die, react and flow in scalar code.
#include "engine/rule/simd/tuned_stepper.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "engine/rule/chemistry.hpp"
#include "engine/rule/reference/reference.hpp"
#include "engine/rule/simd/kernels.hpp"

namespace talus {
namespace tuned {
namespace {

// Rough costs in nanoseconds, for deciding how many threads a step is worth.
constexpr int kRunsChunkCost = 30;
constexpr int kHeatChunkCost = 150;
constexpr int kSurveyChunkCost = 60;
constexpr int kMoveChunkCost = 250;
constexpr int kSitesCost = 30;
constexpr int kFrontSitesCost = 120;

// The cells of colour 0 among 64, for each colour that the first of them may have.
constexpr std::array<std::uint64_t, kColours> kColourMasks = [] {
  std::array<std::uint64_t, kColours> masks{};
  for (int first = 0; first < kColours; ++first) {
    for (int x = 0; x < 64; ++x) masks[first] |= static_cast<std::uint64_t>(colour_of(first + x, 0) == 0) << x;
  }
  return masks;
}();

// Apart from its neighbours in memory, so that threads do not share cache lines.
struct alignas(128) Worker {
  explicit Worker(int width) : scratch(width) {}

  Findings findings;
  Halo halo;
  MoveScratch scratch;
};

template <typename Item>
void take(std::vector<Item>& from, std::vector<Item>& into) {
  into.insert(into.end(), from.begin(), from.end());
  from.clear();
}

class TunedStepper final : public Stepper {
 public:
  TunedStepper(const Grid& grid, const StepOptions& options, const Kernels& kernels)
      : kernels_(kernels),
        executor_(options.executor),
        sleep_(options.sleep),
        after_stage_(options.after_stage),
        activity_(grid.bounds()),
        partings_(grid.width()),
        held_runs_(grid.height()) {
    wake(grid.bounds());
    meet(grid, grid.bounds());
  }

  void step(const Tick& tick) override {
    if (!sleep_) wake(tick.grid.bounds());
    if (at_rest_) return;
    cover_stock(tick.materials);

    const Context context{tick, tables_, partings_, activity_};
    if (tables_.any_pools) level(context);
    finished(Stage::kLevelling);
    if (tables_.warm) conduct(context);
    finished(Stage::kHeat);
    const Findings& findings = survey(context);
    finished(Stage::kSurvey);
    die(tick, findings.dying);
    for (const int colour : colour_order(tick.dice)) react(tick, findings.reacting, colour);
    finished(Stage::kReact);
    flow(context, findings.fronts);
    finished(Stage::kFlow);
    move(context);
    activity_.end_tick();
    at_rest_ = activity_.at_rest();
    finished(Stage::kMove);
  }

  void wake(const Rectangle& changed) override {
    activity_.stir(changed);
    at_rest_ = false;
  }

  void meet(const Grid& grid, const Rectangle& cells) override { stock_.meet(grid, cells); }

  [[nodiscard]] Reach reach(const MaterialTable& materials) override {
    cover_stock(materials);
    return {tables_.planes, tables_.count, tables_.any_inertia, tables_.agency};
  }
  [[nodiscard]] bool at_rest() const override { return at_rest_; }
  [[nodiscard]] const ChunkSet& changed_chunks() const override { return activity_.changed(); }
  [[nodiscard]] std::vector<Rectangle> awake_chunks() const override { return activity_.awake_chunks(); }

 private:
  void cover_stock(const MaterialTable& materials) {
    if (!tables_.cover(stock_)) tables_ = ByteTables(materials, stock_);
  }

  void finished(Stage stage) const {
    if (after_stage_) after_stage_(stage);
  }

  [[nodiscard]] int jobs_for(std::int64_t cost) const {
    if (!executor_) return 1;
    return static_cast<int>(std::clamp<std::int64_t>(cost / executor_->least_job(), 1, executor_->concurrency()));
  }

  template <typename Job>
  void run(int jobs, const Job& job) {
    if (jobs == 1) return job(0);
    executor_->run(jobs, job);
  }

  // Calls visit(first, end) on equal slices of the numbers below `count`.
  template <typename Visit>
  void run_slices(std::size_t count, int cost_of_each, const Visit& visit) {
    const int jobs = jobs_for(static_cast<std::int64_t>(count) * cost_of_each);
    run(jobs, [&](int job) { visit(count * job / jobs, count * (job + 1) / jobs); });
  }

  // Cuts the world into bands with about as many awake chunks each, and readies a worker for each band.
  void cut_bands(const Grid& grid, const ChunkSet& awake, int chunk_cost) {
    std::int64_t total = 0;
    for (int row = 0; executor_ && row < awake.rows(); ++row) total += awake.count(row);
    const int jobs = jobs_for(total * chunk_cost);
    bands_.assign(1, {0, grid.height()});
    std::int64_t passed = 0;
    for (int row = 1; row < awake.rows() && static_cast<int>(bands_.size()) < jobs; ++row) {
      passed += awake.count(row - 1);
      if (passed * jobs < total * static_cast<int>(bands_.size())) continue;
      bands_.back().bottom = row * kChunkHeight;
      bands_.push_back({row * kChunkHeight, grid.height()});
    }
    while (workers_.size() < bands_.size()) workers_.push_back(std::make_unique<Worker>(grid.width()));
  }

  template <typename Job>
  void run_bands(const Job& job) {
    run(static_cast<int>(bands_.size()), [&](int band) { job(bands_[band], *workers_[band]); });
  }

  // Only rows that have changed are searched for runs again, and only bodies that can see such a row are examined.
  void level(const Context& context) {
    activity_.keep_for_levelling();
    if (!levels_now(context.tick.dice)) return;
    const int height = context.tick.grid.height();
    const ChunkSet& changed = activity_.begin_levelling();
    changed_rows_.clear();
    for (int row = 0; row < changed.rows(); ++row) {
      if (changed.count(row) > 0) changed_rows_.push_back(row * kChunkHeight);
    }
    const int row_cost = kRunsChunkCost * chunk_columns(context.tick.grid.width());
    run_slices(changed_rows_.size(), row_cost, [&](std::size_t first, std::size_t end) {
      for (std::size_t index = first; index < end; ++index) {
        for (int y = changed_rows_[index]; y < std::min(changed_rows_[index] + kChunkHeight, height); ++y) {
          kernels_.find_held_runs(context, y, held_runs_[y]);
        }
      }
    });

    int done = 0;
    for (const int top : changed_rows_) {
      const int bottom = std::min(top + kChunkHeight + kLevelReach, height);
      leveller_.examine(context.tick, held_runs_, std::max(top, done), bottom);
      done = bottom;
    }
    for (const Point place : leveller_.unlevel())
      activity_.keep_levelling({place.x, place.y, place.x + 1, place.y + 1});
    leveller_.finish(context.tick, [this](const Rectangle& cells) { activity_.stir(cells); });
  }

  void conduct(const Context& context) {
    const ChunkSet& awake = activity_.begin_heat();
    cut_bands(context.tick.grid, awake, kHeatChunkCost);
    run_bands([&](Band band, Worker& /*worker*/) { kernels_.conduct(context, awake, band); });
  }

  const Findings& survey(const Context& context) {
    const ChunkSet& awake = activity_.begin_survey(tables_.any_feel_heat);
    cut_bands(context.tick.grid, awake, kSurveyChunkCost);
    Findings& all = workers_[0]->findings;
    all.dying.clear();
    all.reacting.clear();
    all.fronts.clear();
    run_bands([&](Band band, Worker& worker) { kernels_.survey(context, awake, band, worker.findings); });
    for (std::size_t band = 1; band < bands_.size(); ++band) {
      Findings& part = workers_[band]->findings;
      take(part.dying, all.dying);
      take(part.reacting, all.reacting);
      take(part.fronts, all.fronts);
    }
    return all;
  }

  // Reports that some of 64 cells have changed, or their neighbours `around` cells away.
  void stir(const Sites& sites, std::uint64_t changed, int around) {
    if (changed == 0) return;
    activity_.stir({sites.x + std::countr_zero(changed) - around, sites.y - around,
                    sites.x + 64 - std::countl_zero(changed) + around, sites.y + 1 + around});
  }

  void die(const Tick& tick, const std::vector<Sites>& dying) {
    run_slices(dying.size(), kSitesCost, [&](std::size_t first, std::size_t end) {
      for (std::size_t index = first; index < end; ++index) {
        const Sites& sites = dying[index];
        for (std::uint64_t cells = sites.cells; cells != 0; cells &= cells - 1) {
          talus::die(tick, sites.x + std::countr_zero(cells), sites.y);
        }
        stir(sites, sites.cells, 0);
      }
    });
  }

  void react(const Tick& tick, const std::vector<Sites>& reacting, int colour) {
    run_slices(reacting.size(), kSitesCost, [&](std::size_t first, std::size_t end) {
      for (std::size_t index = first; index < end; ++index) {
        const Sites& sites = reacting[index];
        std::uint64_t changed = 0;
        std::uint64_t cells = sites.cells & kColourMasks[colour_of(sites.x + kColours - colour, sites.y)];
        for (; cells != 0; cells &= cells - 1) {
          const int offset = std::countr_zero(cells);
          if (talus::react(tick, sites.x + offset, sites.y)) changed |= std::uint64_t{1} << offset;
        }
        stir(sites, changed, 1);
      }
    });
  }

  void flow(const Context& context, const std::vector<FrontSites>& fronts) {
    const auto starts_row = [&](std::size_t index) {
      return index == 0 || index == fronts.size() || fronts[index].y != fronts[index - 1].y;
    };
    const int first_parity = first_flow_parity(context.tick.dice);
    for (const int parity : {first_parity, 1 - first_parity}) {
      run_slices(fronts.size(), kFrontSitesCost, [&](std::size_t first, std::size_t end) {
        // A row belongs to the slice in which it starts.
        for (std::size_t index = first; index < end; ++index) {
          if (fronts[index].y % 2 != parity || !starts_row(index)) continue;
          std::size_t count = 1;
          while (!starts_row(index + count)) ++count;
          kernels_.flow(context, {fronts.data() + index, count});
          index += count - 1;
        }
      });
    }
  }

  void move(const Context& context) {
    const ChunkSet& awake = activity_.begin_move();
    cut_bands(context.tick.grid, awake, kMoveChunkCost);
    run_bands([&](Band band, Worker& worker) { worker.halo.capture(context.tick.grid, band, awake, tables_.planes); });
    run_bands([&](Band /*band*/, Worker& worker) { kernels_.move(context, awake, worker.halo, worker.scratch); });
  }

  Kernels kernels_;
  std::shared_ptr<Executor> executor_;
  bool sleep_;
  std::function<void(Stage)> after_stage_;
  Activity activity_;
  bool at_rest_ = false;
  StackPartings partings_;
  Stock stock_;
  ByteTables tables_;
  HeldRuns held_runs_;
  Leveller leveller_;
  std::vector<int> changed_rows_;  // the top of each
  std::vector<Band> bands_;
  std::vector<std::unique_ptr<Worker>> workers_;
};

}  // namespace
}  // namespace tuned

std::unique_ptr<Stepper> make_tuned_stepper(const Grid& grid, const StepOptions& options) {
  const std::optional<tuned::Kernels> kernels = tuned::kernels_for(options.vector_target);
  if (!kernels) return make_reference_stepper(grid);
  return std::make_unique<tuned::TunedStepper>(grid, options, *kernels);
}

}  // namespace talus
