// Cells and air warm each other, and flames use the air up.
//
// The rule cools every cell that touches Air towards room temperature. So warm air adds just what makes that its own
// temperature instead. It adds none to a cell that is as warm: that radiates, or it would never cool in its own warmth.
#include <cmath>
#include <utility>

#include "engine/air/site.hpp"
#include "engine/grid/patches.hpp"
#include "engine/rule/heat.hpp"

namespace talus::air {
namespace {

constexpr float kWarmedBySide = 0.06F;  // the share of its difference from a cell that a block closes
constexpr float kBreath = 0.2F * kWarmingPeriod / kTicksPerSecond;
constexpr float kStifling = 0.5F;
constexpr float kFanning = 100;  // a wind above this heats what glows
constexpr std::size_t kMostSmothered = 48;
constexpr int kTempering = 32;  // a lasting gas closes one part in so many of its difference from the air

class Exchange {
 public:
  Exchange(const Site& site, Tile tile)
      : site_(site),
        tile_(tile),
        cells_(chunk_cells(tile.column, tile.row, site.grid.bounds())),
        slow_dice_(0, site.dice.tick() / 32) {}

  bool run(bool warm_air) {
    Layout& layout = site_.layout;
    layout.need(cells_);
    const Word* words = layout.words(tile_);
    layout.foresee_after(tile_);
    for (int y = cells_.top; y < cells_.bottom; y += kBlock) {
      __builtin_prefetch(&site_.air(AirState::kWarmth, {cells_.left, y}), 1);
      __builtin_prefetch(&site_.air(AirState::kSpent, {cells_.left, y}), 1);
    }
    for (int y = cells_.top; y < cells_.bottom; ++y) {
      const Word& word = words[y - cells_.top];
      if ((word.hot | (warm_air && word.room != 0 ? word.conducts & ~word.open : 0)) == 0) continue;
      for (const int plane : {0, Grid::kHeatPlane, Grid::kHeatPlane + 1}) {
        __builtin_prefetch(site_.grid.row(plane, y) + cells_.left);
      }
    }
    for (int y = cells_.top; y < cells_.bottom; ++y) {
      const Word& word = words[y - cells_.top];
      if ((word.hot & word.room) != 0) warm_from_within(y, word.hot & word.room);
      const std::uint64_t walls = (warm_air ? word.conducts : word.hot) & ~word.open;
      if (walls == 0) continue;
      const auto beside = [&](int across, int down, std::uint64_t rooms) {
        for_each_bit(walls & rooms, cells_.left, [&](int x) { meet({x, y}, {x + across, y + down}, word); });
      };
      beside(0, -1, (y > cells_.top ? (&word)[-1] : layout.word(tile_.column, y - 1)).room);
      beside(0, 1, (y + 1 < cells_.bottom ? (&word)[1] : layout.word(tile_.column, y + 1)).room);
      beside(-1, 0, word.room << 1 | ((walls & 1) != 0 ? layout.word(tile_.column - 1, y).room >> 63 : 0));
      beside(1, 0, word.room >> 1 | (walls >> 63 != 0 ? layout.word(tile_.column + 1, y).room << 63 : 0));
    }
    for (const Point cell : stifled_) smother(cell);
    if (changed_.empty()) return acted_;
    stifled_.empty() ? site_.altered(changed_, kHeatPlanes) : site_.changed(changed_);
    return acted_;
  }

 private:
  void add_heat(Point place, float heat) {
    const int whole = static_cast<int>(std::floor(heat + static_cast<float>(site_.roll(place) >> 16) / 65536));
    if (whole == 0) return;
    const int before = site_.grid.heat(place.x, place.y);
    site_.grid.set_heat(place.x, place.y, site_.behaviour(place).thermal.bounded(before + whole));
    changed_ = changed_.joined_with({place.x, place.y, place.x + 1, place.y + 1});
  }

  // Without it, the air on a level plate would never start to rise.
  static float unevenness(RowDice dice, int block) { return static_cast<float>(dice.byte(block)) / 128; }

  static float warmed(float warmth, float own, float unevenness) {
    return rounded(warmth + (own - warmth) * kWarmedBySide * unevenness, AirState::kWarmth);
  }

  // For hot cells that are part of the air.
  void warm_from_within(int y, std::uint64_t cells) {
    if (!std::exchange(woken_, true)) site_.flow.wake(site_.layout, tile_);
    acted_ = true;
    const RowDice dice = slow_dice_.row(Purpose::kWind, y / kBlock);
    const MaterialId* materials = site_.grid.material_row(y);
    const std::uint8_t* low = site_.grid.row(Grid::kHeatPlane, y);
    const std::uint8_t* high = site_.grid.row(Grid::kHeatPlane + 1, y);
    float* warmths = &site_.air(AirState::kWarmth, {0, y});
    std::uint64_t flames = 0;
    for_each_bit(cells, cells_.left, [&](int x) {
      const Behaviour& behaviour = site_.materials[materials[x]];
      const int felt = behaviour.thermal.felt(static_cast<std::int16_t>(low[x] | high[x] << 8));
      warmths[x >> 2] = warmed(warmths[x >> 2], static_cast<float>(felt) / kHeatPerDegree, unevenness(dice, x >> 2));
      flames |= std::uint64_t{behaviour.breathes} << (x & 63);
    });
    for_each_bit(flames, cells_.left, [&](int x) { breathe({x, y}, {x, y}); });
  }

  // `open` is the cell of air that it touches.
  void meet(Point place, Point open, const Word& word) {
    const Behaviour& behaviour = site_.behaviour(place);
    const auto has = [&](std::uint64_t bits) { return (bits >> (place.x & 63) & 1) != 0; };
    float& warmth = site_.air(AirState::kWarmth, open);
    const float own = static_cast<float>(behaviour.thermal.felt(site_.grid.heat(place.x, place.y))) / kHeatPerDegree;
    if (std::abs(warmth) > kLeastWarmth && (warmth - own) * warmth > kLeastWarmth * std::abs(warmth)) {
      add_heat(place, warmth * kHeatPerDegree * static_cast<float>(behaviour.thermal.lightness * kAirLossRate) / 65536);
    }
    if (!has(word.hot)) return;
    acted_ = true;
    site_.flow.wake_block(site_.layout, {open.x / kBlock, open.y / kBlock});
    warmth = warmed(warmth, own, unevenness(slow_dice_.row(Purpose::kWind, open.y >> 2), open.x >> 2));
    if (behaviour.breathes) breathe(place, open);
  }

  [[nodiscard]] bool roomy(Point cell) const {
    return site_.layout.in_room(cell) && cells_in(site_.layout.room_of({cell.x >> 2, cell.y >> 2})) > 12;
  }

  // The pores of what burns are too small to count, or they would put it out from within.
  void breathe(Point place, Point open) {
    const Point way = open != place ? Point{open.x - place.x, open.y - place.y} : Point{0, -1};
    const bool solid = open != place;
    for (int step = 0; !roomy(open); ++step) {
      open = {open.x + way.x, open.y + way.y};
      if (step == kBlock || !site_.layout.open(open)) return;
    }
    site_.flow.wake_block(site_.layout, {open.x / kBlock, open.y / kBlock});
    float& spent = site_.air(AirState::kSpent, open);
    spent = rounded(std::min(spent + kBreath, 1.0F), AirState::kSpent);
    if (spent > kStifling) {
      if (below(site_.roll(place), 4) == 0) stifled_.push_back(place);
    } else if (solid) {
      const float wind = std::abs(site_.wind(true, open)) + std::abs(site_.wind(false, open));
      if (wind > kFanning) add_heat(place, std::min(wind - kFanning, 200.0F) / 8);
    }
  }

  // A solid goes out some way in, or it would smoulder on inside.
  void smother(Point start) {
    const MaterialId material = site_.grid.material_row(start.y)[start.x];
    const Behaviour& burning = site_.materials[material];
    if (!burning.breathes || burning.smothered == material) return;
    const Thermal& thermal = site_.materials[burning.smothered].thermal;
    site_.layout.need(Rectangle{start.x, start.y, start.x + 1, start.y + 1}.grown(kMostSmothered + 1));
    std::vector<Point> places{start};
    for (std::size_t index = 0, done = 0; index < places.size() && done < (burning.fluid ? 1 : kMostSmothered);
         ++index) {
      const auto [x, y] = places[index];
      const Cell old = site_.grid.at(x, y);
      if (old.material != material) continue;
      Cell cell = site_.materials.create(burning.smothered, 0, old.shade());
      if (cell.material != kAir)
        cell.heat = static_cast<std::int16_t>(thermal.felt(std::min(old.heat / 2, thermal.high / 2)));
      site_.grid.set(x, y, cell);
      changed_ = changed_.joined_with({x, y, x + 1, y + 1});
      places.insert(places.end(), {{x, y - 1}, {x - 1, y}, {x + 1, y}, {x, y + 1}});
      ++done;
    }
  }

  const Site& site_;
  Tile tile_;
  Rectangle cells_;
  Dice slow_dice_;
  Rectangle changed_;
  std::vector<Point> stifled_;
  bool woken_ = false;
  bool acted_ = false;
};

}  // namespace

// The rule cools only the outside of a cloud, which would keep its heat for minutes.
void temper_gases(const Site& site, Tile tile) {
  if (!site.layout.any_light(tile)) return;
  const Rectangle cells = chunk_cells(tile.column, tile.row, site.grid.bounds());
  site.layout.need(cells);
  const Word* word = site.layout.words(tile);
  bool any = false;
  for (int y = cells.top; y < cells.bottom; ++y, ++word) {
    for_each_bit(word->light & word->room & word->conducts, cells.left, [&](int x) {
      const Behaviour& gas = site.behaviour({x, y});
      if (gas.ageing_chance > 0 || !gas.gaseous || gas.thermal.output != 0) return;
      const int before = site.grid.heat(x, y);
      const int gap = static_cast<int>(site.air(AirState::kWarmth, {x, y}) * kHeatPerDegree) - gas.thermal.felt(before);
      const std::int16_t after = gas.thermal.bounded(before + gap / kTempering + std::clamp(gap, -1, 1));
      if (after == before) return;
      site.grid.set_heat(x, y, after);
      any = true;
    });
  }
  if (any) site.altered(cells, kHeatPlanes);
}

bool exchange_heat(const Site& site, Tile tile, bool warm_air) { return Exchange(site, tile).run(warm_air); }

}  // namespace talus::air
