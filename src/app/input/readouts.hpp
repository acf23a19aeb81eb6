// What panels say about a world.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/world/world.hpp"

namespace talus {

struct BodyReadout {
  float mass = 0;            // in cells of water
  std::optional<int> speed;  // of its centre, in cells a second; none while it sleeps
};

struct AirReadout {
  int speed = 0;       // in cells a second
  int hundredths = 0;  // of an atmosphere above the sky's

  bool operator==(const AirReadout&) const = default;
};

struct CellReadout {
  Point cell;
  MaterialId material = kAir;  // or kInBlock, or kUnderWall
  std::string name;            // the material's, "Block", "Wall", or a particle and its speed
  std::optional<int> life;     // only for a material that ages
  bool airborne = false;
  std::optional<int> degrees{};       // Celsius; not for the block, nor for still Air at 20
  std::optional<int> speed{};         // in cells a second; only for what moves with a liquid
  std::optional<BodyReadout> body{};  // that has the cell
  std::optional<AirReadout> air{};    // for Air or a gas, where that is not still
  std::vector<std::string> states{};  // of a part or a creature: see cell_states.hpp
};

// Empty outside the world. Anywhere on its figure, a creature is read.
[[nodiscard]] std::optional<CellReadout> read_cell(const World& world, Point cell);

struct Counts {
  int materials = 0;       // those loaded, but for Air
  std::int64_t cells = 0;  // neither Air nor the block
  int awake_chunks = 0;
  int chunks = 0;
};

// Follows one world, and looks again only at the chunks that have changed.
class LiveCounts {
 public:
  [[nodiscard]] const Counts& of(const World& world);

 private:
  void count_changed_chunks(const World& world);

  Counts counts_;
  Rectangle bounds_;
  std::uint64_t revision_ = 0;
  std::uint64_t tick_ = 0;
  std::vector<std::uint16_t> cells_by_chunk_;
};

}  // namespace talus
