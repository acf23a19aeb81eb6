#include "engine/liquids/liquid_stepper.hpp"

#include <algorithm>

#include "platform/thread_own.hpp"

namespace talus::liquids {
namespace {

// A solver is a third of a small world's memory. So those that a thread steps alone share one, which stays in its
// cache.
constexpr int kSmallSide = 128;
struct SpareSolver {
  std::unique_ptr<FlowSolver> solver;
};

// Marks every liquid of a chunk as airborne, which takes it from the rule.
void lift(Grid& grid, Masks& masks, const Chunk& chunk) {
  for (int y = chunk.row * kChunkHeight; y < (chunk.row + 1) * kChunkHeight; ++y) {
    Word& word = masks.at(chunk.column, y);
    for_each_cell(word.liquid & ~word.airborne, chunk.column, [&](int x) { grid.grain_row(y)[x] |= kAirborne; });
    word.supported = 0;
  }
}

// Returns whether a cell has changed.
bool land(Grid& grid, const Masks& masks, const Chunk& chunk) {
  bool changed = false;
  for (int y = chunk.row * kChunkHeight; y < (chunk.row + 1) * kChunkHeight; ++y) {
    const Word& word = masks.at(chunk.column, y);
    for_each_cell(word.liquid & word.airborne, chunk.column, [&](int x) { grid.grain_row(y)[x] &= ~kAirborne; });
    for_each_cell(word.stirred, chunk.column, [&](int x) { grid.set_motion(x, y, {}); });
    changed |= ((word.liquid & word.airborne) | word.stirred) != 0;
  }
  return changed;
}

bool any_stirred(const Grid& grid, const Rectangle& cells) {
  std::uint8_t any = 0;
  for (int y = cells.top; y < cells.bottom && any == 0; ++y) {
    const std::uint8_t* stirs = grid.row(Grid::kStirPlane, y) + cells.left;
    __builtin_prefetch(stirs + kChunkWidth);
    for (int x = 0; x < kChunkWidth; ++x) any |= stirs[x];
  }
  return any != 0;
}

}  // namespace

LiquidStepper::LiquidStepper(const Rectangle& world, const StepOptions& options)
    : world_(world),
      kernels_(options.backend == Backend::kReference ? plain_kernels() : vector_kernels(options.vector_target)),
      sharer_(options.backend == Backend::kReference ? nullptr : options.executor),
      sleep_(options.sleep),
      masks_(world),
      regions_(world),
      borrows_solver_(!options.executor && world.right <= kSmallSide && world.bottom <= kSmallSide),
      touched_(world),
      unsurveyed_(world),
      stirred_(world),
      changed_(world),
      scratch_(world),
      calms_(static_cast<std::size_t>(chunk_columns(world.right)) * chunk_rows(world.bottom)),
      bands_(std::max(chunk_rows(world.bottom), chunk_columns(world.right))) {
  touched_.add(world);
}

void LiquidStepper::prepare(const Host& host) {
  if (tables_.count != host.reach.materials) tables_ = Tables(host.materials, host.reach.materials);
  tables_.any_lid = has_plane(host.reach.planes, Grid::kLidPlane);
  if (!sleep_) touched_.add(world_);
  unsurveyed_.add_all(touched_);
}

// A chunk's review reads its neighbours' bit planes, and the materials just beneath it.
void LiquidStepper::survey(const Host& host) {
  if (unsurveyed_.empty()) return;
  scratch_.clear();
  listed_.clear();
  unsurveyed_.for_each([&](int column, int row) { scratch_.add(chunk_cells(column, row, world_).grown(1)); });
  if (host.fetch) host.fetch(unsurveyed_);

  // The last row of the chunk above is compared with this one's first.
  unsurveyed_.for_each([&](int column, int row) { unsurveyed_.assign(column, std::max(row - 1, 0), true); });
  unsurveyed_.for_each([&](int column, int row) { listed_.push_back({column, row}); });
  unsurveyed_.clear();
  const int columns = chunk_columns(world_.right);
  sharer_.share(listed_.size(), listed_.size() * 200, [&](std::size_t index) {
    const Chunk& chunk = listed_[index];
    calms_[chunk.row * columns + chunk.column] = kernels_.survey(host.grid, tables_, masks_, chunk.column, chunk.row);
  });
  listed_.clear();
  scratch_.for_each([&](int column, int row) { listed_.push_back({column, row}); });
  sharer_.share(listed_.size(), listed_.size() * 30, [&](std::size_t index) {
    const Chunk& chunk = listed_[index];
    regions_.review(host.grid, tables_, masks_, chunk.column, chunk.row, calms_[chunk.row * columns + chunk.column]);
  });
}

void LiquidStepper::solve(const Host& host) {
  survey(host);
  regions_.decide(masks_, host.dice.tick());
  stirred_.clear();
  for (const Chunk& chunk : regions_.landing()) {
    if (land(host.grid, masks_, chunk)) changed_.assign(chunk.column, chunk.row, true);
  }
  const std::vector<Chunk>& moving = regions_.moving();
  if (moving.empty()) return;

  host.grid.expect_motion();
  sharer_.share(moving.size(), moving.size() * 30, [&](std::size_t index) { lift(host.grid, masks_, moving[index]); });
  std::unique_ptr<FlowSolver>& home = borrows_solver_ ? thread_own<SpareSolver>().solver : solver_;
  std::unique_ptr<FlowSolver> solver = std::move(home);  // one that fails part way is not used again
  if (!solver || !solver->suits(world_, kernels_)) solver = std::make_unique<FlowSolver>(world_, kernels_, sharer_);
  solver->run(host.grid, host.materials, tables_, masks_, host.dice, moving, changed_);
  home = std::move(solver);
  touched_.add_all(changed_);
}

void LiquidStepper::find_stirred(const Host& host) {
  touched_.for_each([&](int column, int row) {
    stirred_.assign(column, row, any_stirred(host.grid, chunk_cells(column, row, world_)));
  });
}

void LiquidStepper::put_gases_back(const Host& host, const std::vector<DisplacedGas>& gases) {
  for (const DisplacedGas& gas : gases) changed_.add(put_back(host.grid, tables_, gas));
}

void LiquidStepper::move(const Host& host) {
  const std::uint64_t tick = host.dice.tick();
  if (kernels_.repack == nullptr) {
    put_gases_back(host, repack_plainly(host.grid, tables_, tick));
    stirred_.for_each([&](int column, int row) { changed_.add(chunk_cells(column, row, world_).grown(1)); });
    return;
  }

  const bool rows = moves_along_rows(tick);
  scratch_.clear();
  stirred_.for_each([&](int column, int row) {
    const auto [left, top, right, bottom] = chunk_cells(column, row, world_);
    scratch_.add(rows ? Rectangle{left - 1, top, right + 1, bottom} : Rectangle{left, top - 1, right, bottom + 1});
  });
  for (const int band : busy_bands_) bands_[band].areas.clear();
  busy_bands_.clear();
  std::size_t chunks = 0;
  scratch_.for_each([&](int column, int row) {
    ++chunks;
    Rectangle cells = chunk_cells(column, row, world_);
    cells.right = cells.left + kChunkWidth;
    std::vector<Rectangle>& areas = bands_[rows ? row : column].areas;
    if (areas.empty()) busy_bands_.push_back(rows ? row : column);
    if (!areas.empty() && (rows ? areas.back().right == cells.left : areas.back().bottom == cells.top)) {
      areas.back() = areas.back().joined_with(cells);
    } else {
      areas.push_back(cells);
    }
  });
  const PlaneSet planes = (host.reach.planes & kTravellingPlanes) | kMotionPlanes;
  sharer_.share(busy_bands_.size(), chunks * 800, [&](std::size_t index) {
    Band& band = bands_[busy_bands_[index]];
    band.gases.clear();
    for (const Rectangle& area : band.areas)
      kernels_.repack({host.grid, tables_, planes, tick, area, changed_, band.gases});
    put_gases_back(host, band.gases);
  });
}

const ChunkSet& LiquidStepper::step(const Host& host) {
  changed_.clear();
  prepare(host);
  if (host.dice.tick() % kSolvePeriod == 0) solve(host);
  if (host.grid.has_motion()) {
    if (host.fetch) host.fetch(unsurveyed_);
    find_stirred(host);
    if (!stirred_.empty()) move(host);
  }
  touched_.clear();
  touched_.add_all(changed_);
  idle_ = sleep_ && touched_.empty() && unsurveyed_.empty() && regions_.restless().empty();
  return changed_;
}

bool LiquidStepper::at_rest(const Host& host) {
  prepare(host);
  survey(host);
  return regions_.restless().empty();
}

}  // namespace talus::liquids
