#pragma once

#include <optional>

#include "engine/air/flow.hpp"

namespace talus::air {

// All that the air's dealings with the cells work on, for the length of one tick.
struct Site : Host {
  Layout& layout;
  Flow& flow;

  [[nodiscard]] const Behaviour& behaviour(Point cell) const { return materials[grid.material_row(cell.y)[cell.x]]; }
  [[nodiscard]] float& air(AirState::Plane plane, Point cell) const {
    return flow.at(plane, {cell.x >> 2, cell.y >> 2});
  }
  [[nodiscard]] std::uint32_t roll(Point cell) const { return dice.row(Purpose::kWind, cell.y).roll(cell.x); }

  // For cells of which only these planes have changed. A world need not search them for what it knows it has.
  void altered(const Rectangle& cells, PlaneSet planes) const {
    ((reach.planes & planes) == planes ? shuffled : changed)(cells);
  }

  // Along one axis, at the middle of a cell, in cells a second.
  [[nodiscard]] float wind(bool across, Point cell) const {
    const AirState::Plane plane = across ? AirState::kAcross : AirState::kDown;
    const float before = air(plane, cell);
    const float after = air(plane, across ? Point{cell.x + kBlock, cell.y} : Point{cell.x, cell.y + kBlock});
    return wind_between(before, after, across ? cell.x : cell.y);
  }
};

// Each of these has a source file of its own.

// The wind lifts grains, and drags the surface of liquids.
void scour(const Site& site, Tile tile);

// Cells and air warm each other, and flames use the air up. Returns whether a cell there has acted on the air.
inline constexpr int kWarmingPeriod = 4;
bool exchange_heat(const Site& site, Tile tile, bool warm_air);

// A gas with no lifespan and no output takes on the temperature of the air that it is in.
void temper_gases(const Site& site, Tile tile);

// What cells have given or taken as they changed, in the tick just past.
void release_gas(const Site& site, const std::vector<Puff>& puffs);

// The wall of a tile that is the most overstrained, if any is.
[[nodiscard]] std::optional<Burst> find_burst(const Site& site, Tile tile);

}  // namespace talus::air
