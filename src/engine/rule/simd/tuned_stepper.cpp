// A tick is up to three passes over the awake chunks: heat, the survey and the move, each cut into one band of rows for
// each thread. Between the last two, the cells that the survey found die, react and flow in scalar code.
#include "engine/rule/simd/tuned_stepper.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>

#include "engine/rule/chemistry.hpp"
#include "engine/rule/reference/reference.hpp"
#include "engine/rule/simd/crew.hpp"

namespace talus {
namespace tuned {
namespace {

// Rough costs in nanoseconds, for sharing the work among threads.
constexpr int kRunsChunkCost = 30;
constexpr int kHeatChunkCost = 250;
constexpr int kSurveyChunkCost = 100;
constexpr int kMoveChunkCost = 400;
constexpr int kSiteCost = 80;
constexpr int kFrontSitesCost = 150;

std::int64_t members_of(const ChunkSet& chunks) {
  std::int64_t total = 0;
  for (int row = 0; row < chunks.rows(); ++row) total += chunks.count(row);
  return total;
}

void react_at(const Context& context, std::span<const Site> sites) {
  constexpr std::size_t kAhead = 3;
  const Grid& grid = context.tick.grid;
  const int planes = context.tables.warm ? Grid::kHeatPlane + 2 : Grid::kHeatPlane;
  for (std::size_t index = 0; index < sites.size(); ++index) {
    // Reactions are few and far between, so each would wait for its cells.
    const Site coming = sites[std::min(index + kAhead, sites.size() - 1)];
    for (int plane = 0; plane < planes; ++plane) {
      for (const int down : {-1, 0, 1}) __builtin_prefetch(grid.row(plane, coming.y + down) + coming.x);
    }
    const int x = sites[index].x;
    const int y = sites[index].y;
    if (react(context.tick, x, y)) context.reports.stir(x, y, {x - 1, y - 1, x + 2, y + 2});
  }
}

// All five turns in one pass down the world, each two rows behind the one before, while the rows are in the cache.
void react_in_waves(const Context& context, const Findings& findings) {
  const std::array<int, kColours> order = colour_order(context.tick.dice);
  std::array<std::span<const Site>, kColours> left;
  for (int turn = 0; turn < kColours; ++turn) left[turn] = findings.reacting[order[turn]];
  const auto done = [](std::span<const Site> sites) { return sites.empty(); };
  for (int bottom = kChunkHeight; !std::all_of(left.begin(), left.end(), done); bottom += kChunkHeight) {
    for (int turn = 0; turn < kColours; ++turn) {
      std::size_t count = 0;
      while (count < left[turn].size() && left[turn][count].y < bottom - 2 * turn) ++count;
      react_at(context, left[turn].first(count));
      left[turn] = left[turn].subspan(count);
    }
  }
}

class TunedStepper final : public Stepper {
 public:
  TunedStepper(const Grid& grid, const StepOptions& options, const Kernels& kernels)
      : kernels_(kernels),
        sleep_(options.sleep),
        after_stage_(options.after_stage),
        activity_(grid.bounds()),
        crew_(options.executor, activity_, grid),
        partings_(grid.width()),
        held_runs_(grid.height()) {
    wake(grid.bounds());
    meet(grid, grid.bounds());
  }

  void step(const Tick& tick) override {
    if (!sleep_) wake(tick.grid.bounds());
    if (at_rest_) return;
    cover_stock(tick.materials);

    if (crew_.shares()) divide(tick.grid);
    if (tables_.any_pools) level(tick);
    finished(Stage::kLevelling);
    if (tables_.warm) conduct(tick);
    finished(Stage::kHeat);
    survey(tick);
    finished(Stage::kSurvey);
    if (tables_.any_ageing) die(tick);
    if (tables_.any_reactions) react(tick);
    finished(Stage::kReact);
    flow(tick);
    finished(Stage::kFlow);
    move(tick);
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
    if (tables_.cover(stock_)) return;
    tables_ = ByteTables(materials, stock_);
    slots_ = SlotTables(materials, tables_);
  }

  void finished(Stage stage) const {
    if (after_stage_) after_stage_(stage);
  }

  [[nodiscard]] Context context_of(const Tick& tick, Worker& worker) {
    return {tick, tables_, slots_, partings_, activity_, worker.reports};
  }

  [[nodiscard]] std::int64_t cost_of(const ChunkSet& chunks, int cost_of_each) const {
    return crew_.shares() ? members_of(chunks) * cost_of_each : 0;
  }

  // By what is awake, and by what the last survey found.
  void divide(const Grid& grid) {
    costs_.resize(activity_.changed().rows());
    for (int row = 0; row < std::ssize(costs_); ++row) {
      const Activity::Counts awake = activity_.awake_in(row);
      costs_[row] += (tables_.warm ? awake.heat * kHeatChunkCost : 0) + awake.survey * kSurveyChunkCost +
                     awake.move * kMoveChunkCost;
    }
    crew_.divide(grid, costs_);
    std::fill(costs_.begin(), costs_.end(), 0);
  }

  // Only rows that have changed are searched for runs again, and only bodies that can see such a row are examined.
  void level(const Tick& tick) {
    activity_.keep_for_levelling();
    if (!levels_now(tick.dice)) return;
    const int height = tick.grid.height();
    const ChunkSet& changed = activity_.begin_levelling();
    changed_rows_.clear();
    for (int row = 0; row < changed.rows(); ++row) {
      if (changed.count(row) > 0) changed_rows_.push_back(row * kChunkHeight);
    }
    crew_.in_bands(std::ssize(changed_rows_) * kRunsChunkCost * chunk_columns(tick.grid.width()), [&](Worker& worker) {
      const Context context = context_of(tick, worker);
      for (const int top : changed_rows_) {
        if (top < worker.band().top || top >= worker.band().bottom) continue;
        for (int y = top; y < std::min(top + kChunkHeight, height); ++y) {
          kernels_.find_held_runs(context, y, held_runs_[y]);
        }
      }
    });

    int done = 0;
    for (const int top : changed_rows_) {
      const int bottom = std::min(top + kChunkHeight + kLevelReach, height);
      leveller_.examine(tick, held_runs_, std::max(top, done), bottom);
      done = bottom;
    }
    for (const Point place : leveller_.unlevel())
      activity_.keep_levelling({place.x, place.y, place.x + 1, place.y + 1});
    leveller_.finish(tick, [this](const Rectangle& cells) { activity_.stir(cells); });
  }

  void conduct(const Tick& tick) {
    const ChunkSet& awake = activity_.begin_heat();
    crew_.in_bands(cost_of(awake, kHeatChunkCost),
                   [&](Worker& worker) { kernels_.conduct(context_of(tick, worker), awake, worker.band()); });
  }

  void survey(const Tick& tick) {
    const ChunkSet& awake = activity_.begin_survey(tables_.any_feel_heat);
    crew_.in_bands(cost_of(awake, kSurveyChunkCost), [&](Worker& worker) {
      Findings& found = worker.findings;
      found.dying.clear();
      for (std::vector<Site>& sites : found.reacting) sites.clear();
      found.fronts.clear();
      kernels_.survey(context_of(tick, worker), awake, worker.band(), found);
      if (!crew_.shares()) return;
      for (const Site site : found.reacting[0]) costs_[site.y / kChunkHeight] += kColours * kSiteCost;
      for (const FrontSites& sites : found.fronts) costs_[sites.y / kChunkHeight] += kFrontSitesCost;
    });
  }

  void die(const Tick& tick) {
    const auto list_of = [](const Findings& findings) -> const auto& { return findings.dying; };
    crew_.in_lists(kSiteCost, list_of, [&](Worker& worker, std::span<const Sites> dying) {
      for (const auto& [x, y, cells] : dying) {
        for (std::uint64_t left = cells; left != 0; left &= left - 1) talus::die(tick, x + std::countr_zero(left), y);
        worker.reports.stir(x, y, {x + std::countr_zero(cells), y, x + 64 - std::countl_zero(cells), y + 1});
      }
    });
  }

  void react(const Tick& tick) {
    if (crew_.workers().size() == 1) {
      return crew_.in_bands(0, [&](Worker& worker) { react_in_waves(context_of(tick, worker), worker.findings); });
    }
    for (const int colour : colour_order(tick.dice)) {
      const auto list_of = [colour](const Findings& findings) -> const auto& { return findings.reacting[colour]; };
      crew_.in_lists(kSiteCost, list_of,
                     [&](Worker& worker, std::span<const Site> sites) { react_at(context_of(tick, worker), sites); });
    }
  }

  void flow(const Tick& tick) {
    const auto list_of = [](const Findings& findings) -> const auto& { return findings.fronts; };
    const int first_parity = first_flow_parity(tick.dice);
    for (const int parity : {first_parity, 1 - first_parity}) {
      crew_.in_lists(kFrontSitesCost, list_of, [&](Worker& worker, std::span<const FrontSites> fronts) {
        const Context context = context_of(tick, worker);
        for (std::size_t first = 0, end = 0; first < fronts.size(); first = end) {
          while (end < fronts.size() && fronts[end].y == fronts[first].y) ++end;
          if (fronts[first].y % 2 == parity) kernels_.flow(context, fronts.subspan(first, end - first));
        }
      });
    }
  }

  void move(const Tick& tick) {
    const ChunkSet& awake = activity_.begin_move();
    const std::int64_t cost = cost_of(awake, kMoveChunkCost);
    crew_.in_bands(cost, [&](Worker& owner) {
      for (const auto& other : crew_.workers()) other->halo.capture(tick.grid, owner.band(), awake, tables_.planes);
    });
    crew_.in_bands(
        cost, [&](Worker& worker) { kernels_.move(context_of(tick, worker), awake, worker.halo, worker.scratch); });
  }

  Kernels kernels_;
  bool sleep_;
  std::function<void(Stage)> after_stage_;
  Activity activity_;
  Crew crew_;
  bool at_rest_ = false;
  StackPartings partings_;
  Stock stock_;
  ByteTables tables_;
  SlotTables slots_;
  HeldRuns held_runs_;
  Leveller leveller_;
  std::vector<int> changed_rows_;    // the top of each
  std::vector<std::int64_t> costs_;  // of each chunk row
};

}  // namespace
}  // namespace tuned

std::unique_ptr<Stepper> make_tuned_stepper(const Grid& grid, const StepOptions& options) {
  const std::optional<tuned::Kernels> kernels = tuned::kernels_for(options.vector_target);
  if (!kernels) return make_reference_stepper(grid);
  return std::make_unique<tuned::TunedStepper>(grid, options, *kernels);
}

}  // namespace talus
