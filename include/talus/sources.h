// Spawners, which make cells, and currents, which carry them. They last, are saved with the world, and count in its
// hash. As with fans, you add, change or remove one by reading the list, editing it and setting it again.
#ifndef TALUS_SOURCES_H
#define TALUS_SOURCES_H

#include "talus/base.h"
#include "talus/world.h"

enum {
  TALUS_MAX_SPAWNERS = 1000,
  TALUS_MAX_CURRENTS = 1000,
  TALUS_LONGEST_HOP = 16,
};

// In each tick, each Air cell of the area may become the material. With all three times 0, it works for ever.
typedef struct TalusSpawner {
  TalusRectangle area;  // within the world
  int32_t material;
  float chance;  // a percentage, for each cell; kept to a ten-thousandth
  TalusVector
      velocity;      // unless it is 0, liquids with inertia in the area are held at this; whole, at most 960 each way
  int32_t start;     // the first tick in which it works
  int32_t duration;  // in ticks; 0: it never stops
  int32_t period;    // from one start to the next; 0: it starts once
  int32_t reserved[5];  // 0
} TalusSpawner;

// In each tick, each loose cell of the area may hop through the fluids that are lighter than itself. A liquid with
// inertia is dragged towards the speed that the hops would give.
typedef struct TalusCurrent {
  TalusRectangle area;  // within the world
  TalusPoint hop;       // in cells to the right and down; at most TALUS_LONGEST_HOP each way
  int32_t spread;       // each of the two is off by up to so many cells, at random; at most TALUS_LONGEST_HOP
  int32_t chance;       // a percentage
  int32_t start;        // these three as for a spawner
  int32_t duration;
  int32_t period;
  int32_t reserved[5];  // 0
} TalusCurrent;

// Each replaces all of its kind, a scene's too. With a count of 0 the array may be null. If one is amiss, nothing
// changes.
TALUS_API bool talus_world_set_spawners(TalusWorld* world, const TalusSpawner* spawners, int32_t count,
                                        TalusError* error);
TALUS_API bool talus_world_set_currents(TalusWorld* world, const TalusCurrent* currents, int32_t count,
                                        TalusError* error);

// Each returns how many there are, and writes at most `capacity`, in the order in which they were set. With a capacity
// of 0 the array may be null.
TALUS_API int32_t talus_world_spawners(const TalusWorld* world, TalusSpawner* spawners, int32_t capacity);
TALUS_API int32_t talus_world_currents(const TalusWorld* world, TalusCurrent* currents, int32_t capacity);

#endif
