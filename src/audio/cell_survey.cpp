#include "audio/cell_survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "engine/world/world.hpp"

namespace talus {
namespace {

constexpr int kBandRows = 16;
constexpr int kLeastRound = 16;         // ticks in which every band is read
constexpr int kCellsInRound = 1 << 20;  // at that pace
constexpr float kFoamWeight = 0.25F;
constexpr int kGasRows = 4;  // gases and foam are counted in one row of so many
constexpr std::uint64_t kHighBits = 0x8080808080808080;
static_assert(kAirborne == 0x80 && kAir == 0);

// By bed: the cells at which it has about half its full level.
constexpr std::array<float, kBedCount> kHalfLevelCells{40, 70, 250, 2000};

std::size_t bed_of(const MaterialTable& materials, MaterialId id) {
  const Behaviour& behaviour = materials[id];
  // Flames cling to their fuel too, and are heard all the same.
  if (!behaviour.falls || (behaviour.anchor_tag != 0 && behaviour.heading > 0)) return kBedCount;
  if (behaviour.heading > 0) return static_cast<std::size_t>(behaviour.fluid ? Bed::kSplashing : Bed::kPouring);
  const bool burns = behaviour.thermal.initial >= heat_at(400) || materials.definition(id).emission >= 128;
  if (burns) return static_cast<std::size_t>(Bed::kFire);
  return behaviour.thermal.initial >= heat_at(80) ? static_cast<std::size_t>(Bed::kSteam) : kBedCount;
}

std::uint64_t eight_cells(const std::uint8_t* first) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, first, sizeof bytes);
  return bytes;
}

// The high bit of each byte that is not 0.
std::uint64_t occupied(std::uint64_t bytes) { return (bytes | ((bytes & ~kHighBits) + ~kHighBits)) & kHighBits; }

// A moving pool is airborne down to its bed, and only its white water is heard.
float weight_of(bool gas, std::uint8_t stir, bool lands, bool in_counted_row) {
  if (stir != 0) return in_counted_row && stir >> kFoamShift > kMostFoam / 2 ? kFoamWeight : 0;
  if (gas) return in_counted_row ? kGasRows : 0;
  return lands ? 1 : 0;
}

}  // namespace

// The grid's border can be read, and is at rest.
void CellSurvey::read_row(const Grid& grid, int y, int first, int end, Band& band) const {
  const std::uint8_t* grains = grid.grain_row(y);
  const MaterialId* materials = grid.material_row(y);
  const std::uint8_t* stirs = grid.has_motion() ? grid.row(Grid::kStirPlane, y) : nullptr;
  const std::ptrdiff_t down = grid.stride();
  const bool counts_gas = y % kGasRows == 0;
  for (int left = first; left < end; left += 8) {
    const std::uint64_t airborne = eight_cells(grains + left) & kHighBits;
    if (airborne == 0) continue;
    const std::uint64_t landing =
        airborne & ~eight_cells(grains + left + down) & occupied(eight_cells(materials + left + down));
    for (std::uint64_t cells = counts_gas ? airborne : landing; cells != 0; cells &= cells - 1) {
      const int bit = std::countr_zero(cells);
      const int x = left + bit / 8;
      const std::size_t bed = beds_[materials[x]];
      const bool gas = bed >= static_cast<std::size_t>(Bed::kFire);
      if (bed == kBedCount || x >= end) continue;
      const float weight = weight_of(gas, stirs != nullptr ? stirs[x] : 0, (landing >> bit & 1) != 0, counts_gas);
      band[bed].cells += weight;
      band[bed].places = band[bed].places + Vector2{static_cast<float>(x), static_cast<float>(y)} * weight;
    }
  }
}

void CellSurvey::read_area(const Grid& grid, const Rectangle& area, Band& band) const {
  for (int y = area.top; y < area.bottom; ++y) read_row(grid, y, area.left, area.right, band);
}

void CellSurvey::learn(const std::shared_ptr<const MaterialTable>& materials) {
  if (materials_ == materials) return;
  materials_ = materials;
  for (std::size_t id = 0; id < beds_.size(); ++id) {
    beds_[id] = static_cast<std::uint8_t>(bed_of(*materials_, static_cast<MaterialId>(id)));
  }
}

CellSurvey::Band CellSurvey::tally(const World& world, const Rectangle& area) {
  CellSurvey survey;
  survey.learn(world.material_table());
  Band band;
  survey.read_area(world.state_within(area.grown(1)).grid, area, band);
  return band;
}

float CellSurvey::Tally::level_as(std::size_t bed) const {
  return std::sqrt(cells / (cells + 3 * kHalfLevelCells[bed]));
}

void CellSurvey::read(const World& world) {
  const WorldState& state = world.state_within({});
  const Grid& grid = state.grid;
  learn(state.materials);
  width_ = grid.width();
  bands_.resize((grid.height() + kBandRows - 1) / kBandRows);
  const std::size_t round = kLeastRound * (1 + std::int64_t{width_} * grid.height() / kCellsInRound);
  for (std::size_t index = state.tick % round; index < bands_.size(); index += round) {
    bands_[index] = {};
    const int top = static_cast<int>(index) * kBandRows;
    const Grid& band = world.state_within({0, top, width_, top + kBandRows + 1}).grid;
    read_area(band, {0, top, width_, std::min(top + kBandRows, grid.height())}, bands_[index]);
  }
}

Ambience CellSurvey::ambience() const {
  constexpr float kWidth = 0.7F;  // of the stereo field, as the cells' mean place says little of their spread
  Ambience ambience;
  for (std::size_t bed = 0; bed < kBedCount; ++bed) {
    Tally all;
    for (const Band& band : bands_) all = {all.cells + band[bed].cells, all.places + band[bed].places};
    if (all.cells == 0) continue;
    ambience.beds[bed] = {all.level_as(bed), kWidth * (2 * all.places.x / all.cells / static_cast<float>(width_) - 1)};
  }
  return ambience;
}

}  // namespace talus
