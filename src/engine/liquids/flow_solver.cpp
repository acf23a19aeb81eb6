#include "engine/liquids/flow_solver.hpp"

#include <algorithm>
#include <utility>

namespace talus::liquids {
namespace {

// From 0 for the liveliest to 1.
float share_of(int calm) { return static_cast<float>(calm - kLiveliest) / (kCalmest - kLiveliest); }

// The share of its velocity that a region loses in a solve: 8% a second while it is lively, and more as it calms.
float drag_at(int calm) {
  const float share = share_of(calm);
  return (0.08F + 3 * share * share * share) * kSolvePeriod / kTicksPerSecond;
}

}  // namespace

FlowSolver::FlowSolver(const Rectangle& world, const Kernels& kernels, WorkSharer sharer)
    : world_(world),
      kernels_(kernels),
      sharer_(std::move(sharer)),
      blocks_(world),
      multigrid_(chunk_columns(world.right) * kBlocksInWord, chunk_rows(world.bottom) * kBlockRowsInChunk, kernels_,
                 sharer_) {}

// `cost` is of one strip, in rough nanoseconds.
template <typename Work>
void FlowSolver::for_each_task(int cost, const Work& work) {
  sharer_.share(tasks_.size(), tasks_.size() * cost, [&](std::size_t index) { work(tasks_[index]); });
}

// Gives the multigrid the strips in which this was found. Returns whether there are any.
bool FlowSolver::pose(int needed) {
  bool any = false;
  for (const Task& task : tasks_) {
    if ((task.found & needed) == 0) continue;
    multigrid_.finest().rows[task.strip.row].cover(task.strip.column * kBlocksInWord,
                                                   (task.strip.column + 1) * kBlocksInWord);
    any = true;
  }
  return any;
}

void FlowSolver::solve_pressure() {
  if (!pose(kHasNodes)) return;
  Level& level = multigrid_.finest();
  for_each_task(100, [&](const Task& task) {
    if ((task.found & kHasNodes) != 0) kernels_.pose_pressure(blocks_, level, task.strip, share_of(task.calm));
  });
  multigrid_.solve(Multigrid::Leaks::kThroughFaces, 1000);
  for_each_task(100, [&](const Task& task) {
    if ((task.found & kHasNodes) != 0) kernels_.apply_pressure(blocks_, level, task.strip, drag_at(task.calm));
  });
  multigrid_.clear();
}

void FlowSolver::solve_viscosity(Blocks::Plane flow, Blocks::Plane shear) {
  pose(kHasViscosity);
  Level& level = multigrid_.finest();
  for_each_task(50, [&](const Task& task) {
    if ((task.found & kHasViscosity) != 0) kernels_.pose_viscosity(blocks_, level, task.strip, flow);
  });
  multigrid_.solve(Multigrid::Leaks::kWithinBlocks, 4);
  for_each_task(20, [&](const Task& task) {
    if ((task.found & kHasViscosity) != 0) {
      const int left = task.strip.column * kBlocksInWord;
      std::copy_n(level.planes.at(Level::kValue, left, task.strip.row), kBlocksInWord,
                  blocks_.planes.at(shear, left, task.strip.row));
    }
  });
  multigrid_.clear();
}

void FlowSolver::run(Grid& grid, const MaterialTable& materials, const Tables& tables, Masks& masks, const Dice& dice,
                     std::span<const Chunk> chunks, ChunkSet& changed) {
  tasks_.clear();
  for (std::vector<std::span<const Chunk>>& rows : turns_) rows.clear();
  for (auto first = chunks.begin(); first != chunks.end();) {
    const auto end = std::find_if(first, chunks.end(), [&](const Chunk& chunk) { return chunk.row != first->row; });
    for (int row = first->row * kBlockRowsInChunk; row < (first->row + 1) * kBlockRowsInChunk; ++row) {
      for (auto chunk = first; chunk != end; ++chunk) tasks_.push_back({{chunk->column, row}, chunk->calm});
    }
    turns_[first->row % kTurns].push_back(chunks.subspan(first - chunks.begin(), end - first));
    first = end;
  }

  const Solve solve{grid, materials, tables, masks, blocks_, dice};
  for_each_task(30, [&](const Task& task) { find_room(masks, task.strip); });
  for_each_task(200, [&](const Task& task) {
    kernels_.gather(grid, tables, masks, blocks_, task.strip);
    shut_sky(blocks_, task.strip);
  });
  for (const Task& task : tasks_) fill_cavities(grid, tables, blocks_, task.strip);
  for_each_task(20, [&](Task& task) { task.found = kernels_.choose_nodes(blocks_, task.strip); });
  solve_pressure();

  // Viscosity acts on the flow that the pressure drives, and the pressure must then allow for it.
  if (std::any_of(tasks_.begin(), tasks_.end(), [](const Task& task) { return (task.found & kHasViscosity) != 0; })) {
    for_each_task(20, [&](const Task& task) { kernels_.find_spin(blocks_, task.strip); });
    solve_viscosity(Blocks::kAcross, Blocks::kShearAcross);
    solve_viscosity(Blocks::kDown, Blocks::kShearDown);
    solve_pressure();
  }
  for_each_task(300, [&](const Task& task) {
    const bool any = (task.found & kHasNodes) != 0;
    const std::uint64_t nodes = any ? kernels_.scatter(grid, masks, blocks_, task.strip, task.calm, solve.fades()) : 0;
    steer_spray(solve, task.strip, nodes, task.calm);
  });
  for (const std::vector<std::span<const Chunk>>& rows : turns_) {
    sharer_.share(rows.size(), chunks.size() * 200, [&](std::size_t index) {
      for (const Chunk& chunk : rows[index]) changed.add(settle(solve, chunk.column, chunk.row));
    });
  }
  for_each_task(20, [&](const Task& task) {
    for (int plane = 0; plane < Blocks::kSharedPlanes; ++plane) {
      std::fill_n(blocks_.planes.at(plane, task.strip.column * kBlocksInWord, task.strip.row), kBlocksInWord, 0.0F);
    }
  });
}

}  // namespace talus::liquids
