// The parts of a clipping's circuits and where they touch, as circuits::Network would find them in a world.
#pragma once

#include <vector>

#include "engine/world/command.hpp"

namespace talus {

// Only what is solid counts. A cell goes by its index in the clipping.
struct CircuitLayout {
  static constexpr int kNoPart = -1;

  struct Part {
    ElectricRole role = ElectricRole::kNone;
    Rectangle box;
    std::vector<int> cells;

    [[nodiscard]] bool faces_a_way() const;
  };

  // One place where another part touches a gate, a diode or a crossing.
  struct Contact {
    int other = 0;
    std::vector<int> own_cells;
    std::vector<int> other_cells;
    bool level = false;  // it lies in the left or the right quarter of the part's box
    bool right = false;
  };

  explicit CircuitLayout(const Clipping& clipping);

  [[nodiscard]] Point place_of(int cell) const { return {cell % width, cell / width}; }
  // Those of the four that lie in the clipping.
  [[nodiscard]] std::vector<int> cells_beside(int cell) const;
  [[nodiscard]] std::vector<Contact> contacts_of(int part) const;

  int width;
  std::vector<int> part_at;  // for each cell
  std::vector<Part> parts;
};

}  // namespace talus
