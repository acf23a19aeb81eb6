// A world of the shipped materials, to wire up and to watch.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/circuits/events.hpp"
#include "engine/limits.hpp"
#include "io/materials/material_file.hpp"
#include "io/scenes/catalog.hpp"
#include "io/scenes/scene.hpp"

namespace talus {

class MachineBench {
 public:
  struct Played {
    std::uint64_t tick;
    NoteEvent note;
  };

  explicit MachineBench(int width = 200, int height = 100) : world({shipped_material_table(), Grid(width, height)}) {}
  // Places and counts are then given as in a world so many times larger.
  MachineBench(World first, int shrink) : world(std::move(first)), shrink_(shrink) {}

  [[nodiscard]] MaterialId id(const char* name) const { return world.materials().find(name).value(); }

  void put(const char* name, const Shape& shape) { world.apply(Paint{shape, id(name), PaintOver::kEverything}); }
  void box(const char* name, const Rectangle& area) { put(name, area); }
  void dab(const char* name, Point middle, int radius) { put(name, Stroke{middle, middle, radius}); }
  void wire(const std::vector<Point>& path, int radius = 0) {
    for (std::size_t i = 1; i < path.size(); ++i) put("Wire", Stroke{path[i - 1], path[i], radius});
  }

  MachineBench& flip(Point at) {
    world.apply(Flip{{at.x / shrink_, at.y / shrink_}});
    return *this;
  }

  MachineBench& run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      world.step();
      if (world.circuit_events().tick + 1 != world.tick()) continue;
      for (const NoteEvent& note : world.circuit_events().notes) played.push_back({world.tick(), note});
    }
    return *this;
  }

  // Whether it comes to hold within so many ticks.
  template <typename Holds>
  bool comes(int ticks, const Holds& holds) {
    for (int tick = 0; tick < ticks && !holds(); tick += 2) run(2);
    return holds();
  }

  [[nodiscard]] bool live(Point at) const {
    const Cell cell = world.grid().at(at.x / shrink_, at.y / shrink_);
    if (world.materials()[cell.material].role == ElectricRole::kNone) throw std::logic_error("no part is there");
    return (cell.grain & kLive) != 0;
  }

  [[nodiscard]] int count(const char* name, const Rectangle& area = {0, 0, kMaxSide, kMaxSide}) const {
    const MaterialId wanted = id(name);
    const Rectangle cells =
        Rectangle{area.left / shrink_, area.top / shrink_, area.right / shrink_, area.bottom / shrink_}.clipped_to(
            world.bounds());
    int found = 0;
    for (int y = cells.top; y < cells.bottom; ++y) {
      const MaterialId* row = world.grid().material_row(y);
      for (int x = cells.left; x < cells.right; ++x) found += row[x] == wanted ? 1 : 0;
    }
    return found * shrink_ * shrink_;
  }

  World world;
  std::vector<Played> played;

 private:
  int shrink_ = 1;
};

inline MachineBench opened(const char* name, int shrink = 4) {
  return {make_world(load_scenario(name, shipped_materials(), {}).scene,
                     {shipped_material_table(), kDefaultWidth / shrink, kDefaultHeight / shrink, 1}),
          shrink};
}

}  // namespace talus
