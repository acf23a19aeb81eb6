#include "engine/rule/gpu/gpu_stepper.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "engine/rule/gpu/tables.hpp"
#include "engine/rule/levelling.hpp"
#include "engine/world/world.hpp"

namespace talus {
namespace gpu {
namespace {

// A thread of the flow phase has at most 32 cells of its row.
int flow_threads(const Device& device, int width) {
  int threads = device.software() ? 32 : 256;
  while (threads * 32 < width) threads *= 2;
  return threads;
}

// Whether a cell could go off, be cut, or give gas.
bool any_to_log(const MaterialTable& materials, const tuned::ByteTables& reachable) {
  if (!reachable.warm && !reachable.any_ageing && !reachable.any_reactions) return false;
  for (int id = 0; id < materials.count(); ++id) {
    const Behaviour& behaviour = materials[static_cast<MaterialId>(id)];
    if (reachable.covered[id] && (behaviour.holds || behaviour.gas > 0 || (reachable.warm && behaviour.blast > 0)))
      return true;
  }
  return false;
}

}  // namespace

GpuStepper::GpuStepper(std::shared_ptr<Device> device, const Grid& grid, const MaterialTable& materials,
                       const StepOptions& options)
    : device_(std::move(device)),
      world_(grid.bounds()),
      grid_(*device_, world_, options.executor),
      wake_(device_->pass("wake")),
      move_(device_->pass("move", device_->software() ? 64 : 128)),
      report_(device_->pass("report")),
      count_(device_->pass("count")),
      edited_(world_),
      woken_(world_),
      touched_{ChunkSet(world_), ChunkSet(world_), ChunkSet(world_), ChunkSet(world_)},
      report_words_(1 + static_cast<std::size_t>(edited_.words_per_row()) * edited_.rows()) {
  grid_.settings.sleeps = options.sleep ? 1 : 0;
  awake_.allocate(grid_.chunk_count() * sizeof(std::uint32_t));
  meet(grid, world_);
  wake(world_);
  prepare_for(materials);
  send_edits(grid);
  static_cast<void>(grid_.list_sizes());  // waits, so that the first tick is not charged with all this
}

void GpuStepper::prepare_for(const MaterialTable& materials) {
  if (reachable_.cover(stock_)) return;
  tuned::ByteTables reachable = foresee(materials);
  const std::vector<std::uint32_t> words = table_words(materials, reachable);
  tables_.allocate(words.size() * sizeof(words[0]));
  tables_.write(words.data(), tables_.bytes());

  grid_.use(reachable.planes);
  if (any_to_log(materials, reachable) && take_notes_.program == 0) {
    notes_.allocate(grid_.cell_count() * sizeof(std::uint32_t));
    notes_.fill(0);
    take_notes_ = device_->pass("notes");
  }
  if (reachable.any_pools && !leveller_) leveller_.emplace(*device_, grid_);
  if (reachable.warm || reachable.any_ageing || reachable.any_reactions) {
    survey_ = device_->pass("survey", device_->software() ? 32 : 128);
  }
  if (reachable.any_reactions) {
    sites_.allocate_at_least(grid_.cell_count() / 32 * 2 * sizeof(std::uint32_t));
    react_ = device_->pass("react");
  }
  if ((reachable.any_traits & (tuned::kFlows | tuned::kHeaps)) != 0) {
    flow_ = device_->pass("flow", flow_threads(*device_, world_.width()));
  }
  grid_.settings.any_anchors = (reachable.any_traits & tuned::kAnchors) != 0 || reachable.any_inertia ? 1 : 0;
  grid_.settings.any_reactions = reachable.any_reactions ? 1 : 0;
  reachable_ = std::move(reachable);
}

void GpuStepper::wake(const Rectangle& changed) {
  edited_.add(changed);
  any_edited_ = true;
  quiet_ticks_ = 0;
}

// Also binds what every pass needs.
void GpuStepper::send_edits(const Grid& grid) {
  grid_.bind();
  tables_.bind(Binding::kTables);
  if (!any_edited_) return;
  grid_.send(grid, edited_);
  woken_.add_all(edited_);
  edited_.clear();
  any_edited_ = false;
}

// Between ticks, want of room for a field is no error: the next tick finds that out again.
void GpuStepper::catch_up(const Grid& grid) {
  try {
    grid_.use(stock_.planes);
  } catch (const BeyondAccelerator&) {
    return grid_.bind();
  }
  send_edits(grid);
}

const tuned::ByteTables& GpuStepper::foresee(const MaterialTable& materials) {
  if (!foreseen_.cover(stock_)) foreseen_ = tuned::ByteTables(materials, stock_);
  return foreseen_;
}

Stepper::Reach GpuStepper::reach(const MaterialTable& materials) {
  const tuned::ByteTables& tables = foresee(materials);
  return {tables.planes, tables.count, tables.any_inertia, tables.agency};
}

bool GpuStepper::at_rest() const { return grid_.settings.sleeps != 0 && quiet_ticks_ >= kPairings; }

void GpuStepper::step(const Tick& tick) {
  if (at_rest()) return;
  prepare_for(tick.materials);
  grid_.settings.dice_key = tick.dice.key();
  grid_.settings.tick = static_cast<std::uint32_t>(tick.dice.tick());
  send_edits(tick.grid);
  grid_.empty_lists();
  if (leveller_ && levels_now(tick.dice)) leveller_->level();
  react_and_flow(tick.dice);
  move(tick.dice);
  take_report(tick.log);
  ++grid_.settings.serial;
}

void GpuStepper::react_and_flow(const Dice& dice) {
  awake_.bind(Binding::kAwake);
  sites_.bind(Binding::kSites);
  notes_.bind(Binding::kNotes);
  device_->run_threads(wake_, grid_.chunk_count(), {survey_.program != 0 ? 1 : 0});
  if (survey_.program != 0) {
    const Pairing pairing = pairing_of(dice);
    device_->run_list(survey_, List::kAwake, {pairing.vertical ? 1 : 0, pairing.parity});
  }
  if (react_.program != 0) {
    for (const int colour : colour_order(dice)) device_->run_list(react_, List::kSite, {colour});
  }
  if (flow_.program != 0) {
    const int first = first_flow_parity(dice);
    for (const int parity : {first, 1 - first}) device_->run_list(flow_, List::kFlowingRow, {parity});
  }
}

// A strip begins with three rows of chunks that it only reads, so strips are as high as still leaves enough of them to
// fill a GPU.
void GpuStepper::move(const Dice& dice) {
  constexpr int kEnoughStrips = 2048;
  const int columns = move_.threads - 2 * kHalo;
  const int across = (world_.width() + columns - 1) / columns;
  const int all_rows = grid_.settings.chunk_rows;
  const int rows = std::clamp(across * all_rows / kEnoughStrips, device_->software() ? 5 : 1, kMostStripRows);
  device_->run_grid(move_, across, (all_rows + rows - 1) / rows, {first_swap_parity(dice), rows});
  grid_.trade_copies();
}

void GpuStepper::take_report(TickLog& log) {
  const int halves_in_row = 2 * edited_.words_per_row();
  const std::size_t bytes = report_words_.size() * sizeof(report_words_[0]);
  grid_.make_outbox(bytes);
  device_->run_threads(report_, std::int64_t{halves_in_row} * edited_.rows(), {halves_in_row});
  grid_.read_outbox(report_words_.data(), bytes);

  woken_.clear();
  newest_ = (newest_ + 1) % kPairings;
  touched_[newest_].assign(&report_words_[1]);
  quiet_ticks_ = touched_[newest_].empty() ? std::min(quiet_ticks_ + 1, kPairings) : 0;
  if (const auto count = static_cast<std::uint32_t>(report_words_[0]); count > 0) take_notes(count, log);
}

void GpuStepper::take_notes(std::size_t count, TickLog& log) {
  std::vector<std::array<std::uint32_t, 2>> found(count);
  grid_.make_outbox(count * sizeof(found[0]));
  device_->run_threads(take_notes_, std::int64_t{grid_.settings.chunk_columns} * world_.height());
  grid_.read_outbox(found.data(), count * sizeof(found[0]));
  for (const auto& [place, note] : found) {
    const Point cell{static_cast<int>(place & 0xffff), static_cast<int>(place >> 16)};
    for (const std::uint32_t radius : {note & 255, note >> 8 & 255}) {
      if (radius > 0) log.add_blast({cell.x, cell.y, static_cast<int>(radius)});
    }
    if ((note & kCut) != 0) log.add_cut({cell, (note & kFirm) != 0});
    if (note >> kPuffShift != 0) log.add_puff({cell, static_cast<std::int32_t>(note) >> kPuffShift});
  }
}

// What the move phase looks at, around what has been touched.
std::vector<Rectangle> GpuStepper::awake_chunks() const {
  ChunkSet recent(world_);
  recent.add_all(edited_);
  recent.add_all(woken_);
  for (const ChunkSet& chunks : touched_) recent.add_all(chunks);
  if (grid_.settings.sleeps == 0) recent.add(world_);
  ChunkSet awake(world_);
  recent.for_each([&](int column, int row) {
    const Rectangle cells = chunk_cells(column, row, world_);
    awake.add({cells.left - 1, cells.top - kStack - kHalo, cells.right + 1, cells.bottom + 1});
  });
  return awake.chunks();
}

void GpuStepper::fetch(Grid& grid, const ChunkSet& chunks) {
  grid_.bind();
  tables_.bind(Binding::kTables);
  grid_.fetch(grid, chunks);
}

std::int64_t GpuStepper::count_filled(const Grid& grid) {
  catch_up(grid);
  grid_.empty_lists();
  device_->run_groups(count_, world_.height());
  return static_cast<std::int64_t>(grid_.list_sizes()[List::kFilled]);
}

bool GpuStepper::bind_for_drawing(const Grid& grid) {
  if (device_->headless()) return false;
  catch_up(grid);
  return true;
}

}  // namespace gpu

bool bind_gpu_cells(const World& world) {
  auto* stepper = dynamic_cast<gpu::GpuStepper*>(world.remote_stepper());
  return stepper != nullptr && stepper->bind_for_drawing(world.state_within({}).grid);
}

}  // namespace talus
