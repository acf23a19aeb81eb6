#include "engine/conduits/cloning.hpp"

#include "engine/grid/material_flood.hpp"

namespace talus::conduits {
namespace {

// Only what is loose can be made, so that a cloner can be built into a wall.
MaterialId made_by(const Workplace& place, Point cloner) {
  const MaterialId made = place.grid.life_row(cloner.y)[cloner.x];
  return place.materials[made].phase != 0 ? made : kNoMaterial;
}

MaterialId lesson_at(const Workplace& place, Point cloner) {
  for (const Point step : kSideSteps) {
    const Point other = cloner + step;
    if (place.material(other) == place.material(cloner) && made_by(place, other) != kNoMaterial) {
      return made_by(place, other);
    }
    if (place.behaviour(other).phase != 0) return place.material(other);
  }
  return kNoMaterial;
}

void teach(const Workplace& place, Point cloner, MaterialId made) {
  const Bitmap part(cells_joined_to(place.grid, cloner));
  part.for_each([&](int x, int y) {
    if (made_by(place, {x, y}) == kNoMaterial) place.grid.life_row(y)[x] = made;
  });
  place.shuffled(part.box);
}

}  // namespace

bool run_cloner(const Workplace& place, Point cell, bool works) {
  MaterialId made = made_by(place, cell);
  if (made == kNoMaterial) {
    made = lesson_at(place, cell);
    if (made == kNoMaterial) return false;
    teach(place, cell, made);
  }
  const int chance = place.materials.agents().conduit(place.material(cell)).clones;
  Rolls rolls(place.dice, Purpose::kSpawn, cell);
  bool could = false;
  for (const Point step : kSideSteps) {
    if (!works || place.material(cell + step) != kAir) continue;
    could = true;
    if (rolls.percent(chance)) place.put(cell + step, place.materials.create(made, 0, rolls.next()));
  }
  return could;
}

}  // namespace talus::conduits
