#include "io/scenes/part_states.hpp"

#include <memory>

namespace talus {

void close_switches(World& world, const Shape& shape, MaterialId material) {
  for_each_span(shape, world.bounds(), [&](int y, int left, int right) {
    for (int x = left; x < right; ++x) {
      const Cell cell = world.grid().at(x, y);
      if (cell.material == material && (cell.grain & kClosed) == 0) world.apply(Flip{{x, y}});
    }
  });
}

void teach_cloners(World& world, const Shape& shape, MaterialId cloner, MaterialId made) {
  for_each_span(shape, world.bounds(), [&](int y, int left, int right) {
    auto row = std::make_shared<Clipping>(Clipping{right - left, 1, {}, world.state().materials});
    for (int x = left; x < right; ++x) {
      Cell cell = world.grid().at(x, y);
      cell.life = made;
      row->cells.push_back(cell.material == cloner ? cell : Cell{});
    }
    world.apply(Paste{row, {left, y}});
  });
}

}  // namespace talus
