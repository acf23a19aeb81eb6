#include "engine/air/air_stepper.hpp"

#include "engine/air/carrying.hpp"
#include "engine/air/pockets.hpp"
#include "engine/liquids/motion.hpp"

namespace talus::air {
namespace {

Kernels kernels_for(const StepOptions& options) {
  return options.backend == Backend::kReference ? plain_kernels() : vector_kernels(options.vector_target);
}

}  // namespace

struct AirStepper::Parts {
  Parts(AirState& all, const Grid& grid, const MaterialTable& materials, const StepOptions& options)
      : state(all),
        world(grid.bounds()),
        layout(grid, materials, kernels_for(options)),
        flow(all, world, kernels_for(options),
             WorkSharer(options.backend == Backend::kReference ? nullptr : options.executor)),
        pockets(world),
        carrier(world, materials, kernels_for(options)),
        touched(world),
        unfollowed(world),
        unfelt(world),
        hot(world),
        warmed(world),
        turn(world) {
    touched.add(world);
  }

  Site site(const Host& host) {
    layout.bind(host.grid, host.reach.materials, (host.reach.planes & kHeatPlanes) != 0, host.fetch);
    catch_up();
    return {host, layout, flow};
  }

  void catch_up() {
    if (!std::exchange(any_touched, false)) return;
    pockets.notice(touched);
    unfollowed.add_all(touched);
    unfelt.add_all(touched);
    touched.clear();
    any_unfollowed = true;
    quiet = 0;
  }

  void follow_cells() {
    if (!std::exchange(any_unfollowed, false)) return;
    flow.follow_cells(layout, unfollowed);
    unfollowed.clear();
  }

  // Each row of tiles has its turn once in a few ticks.
  void warm(const Site& site) {
    const auto has_turn = [&](int row) { return (row + site.dice.tick()) % kWarmingPeriod == 0; };
    if ((site.reach.planes & kHeatPlanes) == 0 && !flow.any_awake()) {
      ++quiet;
      return;
    }
    turn.clear();
    unfelt.for_each([&](int column, int row) {
      if (!has_turn(row)) return;
      hot.assign(column, row, layout.any_hot({column, row}));
      unfelt.assign(column, row, false);
    });
    warmed.clear();
    warmed.add_around(flow.warm());
    turn.add_all(warmed);
    turn.add_all(hot);
    bool acted = false;
    turn.for_each([&](int column, int row) {
      if (has_turn(row)) acted |= exchange_heat(site, {column, row}, warmed.touches(chunk_cells(column, row, world)));
    });
    quiet = acted ? 0 : quiet + 1;
  }

  // A tile has a last look as it falls asleep, and stays awake while a wall is to burst.
  void find_bursts(const Site& site) {
    for (const Tile tile : flow.strained()) {
      const bool awake = state.tiles[state.index_of(tile.column, tile.row)] == AirState::Tile::kAwake;
      if (awake && site.dice.tick() % 4 != 1) continue;
      if (const std::optional<Burst> burst = find_burst(site, tile); burst && !site.withstands(burst->cell)) {
        bursts.push_back(*burst);
        flow.wake(layout, tile);
      }
    }
    std::stable_sort(bursts.begin(), bursts.end(),
                     [](const Burst& one, const Burst& other) { return one.excess > other.excess; });
  }

  AirState& state;
  Rectangle world;
  Layout layout;
  Flow flow;
  Pockets pockets;
  Carrier carrier;
  ChunkSet touched;
  ChunkSet unfollowed;
  ChunkSet unfelt;
  ChunkSet hot;
  ChunkSet warmed;
  ChunkSet turn;
  bool any_touched = true;
  bool any_unfollowed = false;
  int quiet = 0;  // the ticks for which no cell has changed, or has acted on the air
  std::vector<Burst> bursts;
};

AirStepper::AirStepper(AirState& state, const Grid& grid, const MaterialTable& materials, const StepOptions& options)
    : parts_(std::make_unique<Parts>(state, grid, materials, options)) {}
AirStepper::~AirStepper() = default;

void AirStepper::notice(const Rectangle& cells) {
  parts_->layout.notice(cells);
  parts_->touched.add(cells);
  parts_->any_touched = true;
}

void AirStepper::notice(const ChunkSet& chunks) {
  if (chunks.empty()) return;
  parts_->layout.notice(chunks);
  parts_->touched.add_all(chunks);
  parts_->any_touched = true;
}

// The cells may have changed since the air last saw them.
void AirStepper::reconsider() {
  Parts& parts = *parts_;
  parts.flow.take_stock(&parts.unfollowed);
  parts.pockets.unsettle();
  parts.bursts.clear();
  parts.any_touched = true;
}

bool AirStepper::at_rest() const {
  const Parts& parts = *parts_;
  return !parts.any_touched && !parts.flow.any_awake() && parts.quiet >= kWarmingPeriod && parts.pockets.settled();
}

bool AirStepper::hold_liquids(const Host& host) {
  Parts& parts = *parts_;
  if (host.dice.tick() % liquids::kSolvePeriod != 0) return false;
  const Site site = parts.site(host);
  if (parts.pockets.settled()) return false;
  if ((!host.reach.inertia || !host.materials.any_air()) && parts.state.lids.empty() && parts.state.pockets.empty()) {
    parts.pockets.pass();
    return false;
  }
  return parts.pockets.run(site, parts.state);
}

bool AirStepper::step(const Host& host, const std::vector<Puff>& puffs) {
  Parts& parts = *parts_;
  const Site site = parts.site(host);
  parts.bursts.clear();
  parts.follow_cells();
  release_gas(site, puffs);
  if (host.materials.any_air()) {
    parts.warm(site);
  } else {
    parts.quiet = kWarmingPeriod;
  }
  parts.flow.step(parts.layout, host);
  if (parts.flow.stepped().empty()) return false;

  parts.pockets.unsettle();
  const std::uint64_t tick = host.dice.tick();
  if (host.materials.any_strength()) parts.find_bursts(site);
  for (const Tile tile : parts.flow.stepped()) {
    if ((tile.row + tick) % 4 == 0) scour(site, tile);
    if ((tile.row + tick) % 8 == 2) temper_gases(site, tile);
  }
  parts.carrier.run(site);
  return true;
}

bool AirStepper::perform(const Host& host, const Blow& blow) {
  const Site site = parts_->site(host);
  bool any = false;
  for_each_span(blow.shape, parts_->world, [&](int y, int left, int right) {
    site.flow.hold(site.layout, {left, y, right, y + 1}, {blow.across, blow.down});
    any = true;
  });
  return any;
}

// A block takes a share for each of its cells that the shape covers.
bool AirStepper::perform(const Host& host, const Pump& pump) {
  const Site site = parts_->site(host);
  const float added = static_cast<float>(std::clamp(pump.hundredths, -100 * kMostPressure, 100 * kMostPressure)) / 100;
  bool any = false;
  for_each_span(pump.shape, parts_->world, [&](int y, int left, int right) {
    for (int x = left; x < right && added != 0; ++x) {
      if (!site.layout.in_room({x, y})) continue;
      const Point block{x / kBlock, y / kBlock};
      site.flow.add_pressure(site.layout, block, added / static_cast<float>(std::popcount(site.layout.room_of(block))));
      any = true;
    }
  });
  return any;
}

const std::vector<Burst>& AirStepper::bursts() const { return parts_->bursts; }

std::optional<float> AirStepper::pressure_at(Point cell) const {
  if (!parts_->layout.in_room(cell)) return std::nullopt;
  return parts_->flow.at(AirState::kPressure, {cell.x / kBlock, cell.y / kBlock});
}

const ChunkSet& AirStepper::awake() const { return parts_->flow.awake(); }
bool AirStepper::any_awake() const { return parts_->flow.any_awake(); }

}  // namespace talus::air
