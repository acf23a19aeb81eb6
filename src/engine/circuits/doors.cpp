#include "engine/circuits/doors.hpp"

namespace talus::circuits {
namespace {

// It looks the same each time.
void put_back(const Workplace& place, Point cell, MaterialId door) {
  place.grid.row(Grid::kDoorPlane, cell.y)[cell.x] = kAir;
  place.grid.set(cell.x, cell.y, place.materials.create(door, 0, Dice(0, 0).row(Purpose::kPaint, cell.y).roll(cell.x)));
}

}  // namespace

// Only a body is cut, or a machine that hangs from its door would fall.
void open_door(const Workplace& place, const Network& network, const Part& door) {
  bool any = false;
  network.for_each_cell(door, [&](Point cell) {
    if (place.material(cell) != door.material) return;
    place.grid.row(Grid::kDoorPlane, cell.y)[cell.x] = door.material;
    place.grid.set(cell.x, cell.y, {});
    if (place.body_at(cell) != kNoBody) place.log.add_cut({cell});
    any = true;
  });
  if (any) place.changed(door.box);
}

bool close_door(const Workplace& place, const Network& network, const Part& door, RoomFinder& rooms, bool pushes) {
  bool any = false;
  std::vector<Point> in_the_way;
  network.for_each_cell(door, [&](Point cell) {
    if (place.grid.door(cell.x, cell.y) == kAir) return;
    if (place.behaviour(cell).phase != 0) return in_the_way.push_back(cell);
    if (place.material(cell) != kAir && place.material(cell) != door.material) return;
    put_back(place, cell, door.material);
    any = true;
  });
  if (pushes && !in_the_way.empty()) {
    const int search = rooms.search_from(in_the_way);
    const auto passable = [&](Point cell) {
      return place.behaviour(cell).phase != 0 || place.material(cell) == door.material;
    };
    for (const Point cell : in_the_way) {
      const std::optional<RoomFinder::Edge> edge = rooms.next(search, place, passable);
      if (!edge) break;
      place.swap(cell, edge->air);
      put_back(place, cell, door.material);
      any = true;
    }
    rooms.forget();
  }
  if (any) place.changed(door.box);
  return !pushes && !in_the_way.empty();
}

}  // namespace talus::circuits
