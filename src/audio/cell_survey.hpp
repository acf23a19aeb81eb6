#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "audio/sound.hpp"
#include "engine/grid/rectangle.hpp"

namespace talus {

class Grid;
class MaterialTable;
class World;

// Works out the ambience from the cells: powders and liquids that are landing, and flames and hot vapour that are
// rising. It names no material. Each tick it reads only a few bands of rows, about 65,000 cells in a world of any size.
class CellSurvey {
 public:
  // Call it after each tick.
  void read(const World& world);
  [[nodiscard]] Ambience ambience() const;

  struct Tally {
    float cells = 0;
    Vector2 places;  // their sum

    [[nodiscard]] float level_as(std::size_t bed) const;  // from 0 to 1
  };
  using Band = std::array<Tally, kBedCount>;

  // All of an area within the world, at once.
  [[nodiscard]] static Band tally(const World& world, const Rectangle& area);

 private:
  void learn(const std::shared_ptr<const MaterialTable>& materials);
  void read_area(const Grid& grid, const Rectangle& area, Band& band) const;
  void read_row(const Grid& grid, int y, int first, int end, Band& band) const;

  std::shared_ptr<const MaterialTable> materials_;
  std::array<std::uint8_t, 256> beds_{};  // by material; kBedCount for one that is silent
  std::vector<Band> bands_;
  int width_ = 1;
};

}  // namespace talus
