// An endless world: a window on it scrolls, what leaves is kept as regions, and what comes is made or loaded.
// A region is an ordinary small world. So it is painted, stepped, saved and loaded as any other is, on any thread.
#ifndef TALUS_REGIONS_H
#define TALUS_REGIONS_H

#include "talus/base.h"
#include "talus/world.h"

// A new world of all that lies in an area, which must be within this one: its cells, bodies, particles and fixtures.
// What crosses the area's edge is cut there. Destroy it with talus_world_destroy().
TALUS_API TalusWorld* talus_world_copy_region(const TalusWorld* world, const TalusRectangle* area, TalusError* error);

// The world's bounds move so many cells to the right and down, and so all that it holds moves the other way. What
// leaves is lost, and Air comes in. A body keeps its id unless an edge cuts it. The air keeps its wind, warmth and
// pressure if `across` is a multiple of 64 and `down` one of 16.
TALUS_API bool talus_world_scroll(TalusWorld* world, int32_t across, int32_t down, TalusError* error);

// Replaces all that lies in an area with a region, whose top left cell goes to (x, y). It must fit within the world.
// Materials are matched by name, and bodies, particles and fixtures get new ids. Actors and the block stay: loose cells
// that they cover go to the nearest Air in the region, or else round it, and solid ones are left out. It fails if they
// can reach none. A region has no air of its own: the area keeps its wind, warmth and pressure.
TALUS_API bool talus_world_put_region(TalusWorld* world, const TalusWorld* region, int32_t x, int32_t y,
                                      TalusError* error);

#endif
