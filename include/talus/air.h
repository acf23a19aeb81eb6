// The air: its wind, pressure and heat. It is kept on blocks of 4 x 4 cells, and any solid is airtight.
//
// Speeds are in cells a second to the right and down. Pressures are in atmospheres above the open sky's.
#ifndef TALUS_AIR_H
#define TALUS_AIR_H

#include "talus/base.h"
#include "talus/cells.h"
#include "talus/world.h"

enum {
  TALUS_TOP_WIND = 480,      // of a gust, a fan or the world's wind
  TALUS_MOST_PRESSURE = 64,  // the least is -1, a vacuum
  TALUS_MAX_FANS = 1000,
};

// ---- Commands ----

// Gives the air in the shape this velocity, once. A speed above TALUS_TOP_WIND is held to that.
TALUS_API bool talus_world_blow(TalusWorld* world, const TalusShape* shape, float across, float down,
                                TalusError* error);

// Adds to the pressure of the air in the shape, or with a negative number takes from it. It counts to a hundredth.
TALUS_API bool talus_world_pump(TalusWorld* world, const TalusShape* shape, float atmospheres, TalusError* error);

// ---- Fans and the wind ----
//
// They last, are saved with the world, and keep it from coming to rest. Their speeds are rounded to whole numbers.

// It holds the air in its area at a velocity. With all three times 0, it does so for ever.
typedef struct TalusFan {
  TalusRectangle area;   // within the world
  TalusVector velocity;  // at most TALUS_TOP_WIND each way
  int32_t start;         // the first tick in which it blows
  int32_t duration;      // in ticks; 0: it never stops
  int32_t period;        // from one start to the next; 0: it starts once
  int32_t reserved[3];   // 0
} TalusFan;

// Replaces all the fans, a scene's too. With a count of 0 the array may be null. If one is amiss, nothing changes.
TALUS_API bool talus_world_set_fans(TalusWorld* world, const TalusFan* fans, int32_t count, TalusError* error);

// Returns how many there are, and writes at most `capacity`. With a capacity of 0 the array may be null.
TALUS_API int32_t talus_world_fans(const TalusWorld* world, TalusFan* fans, int32_t capacity);

// The wind through the whole world, to the right: at most TALUS_TOP_WIND either way.
TALUS_API bool talus_world_set_wind(TalusWorld* world, float across, TalusError* error);
TALUS_API float talus_world_wind(const TalusWorld* world);

// ---- Questions ----

typedef struct TalusAir {
  TalusVector velocity;
  float pressure;
  float temperature;  // in degrees Celsius
  float spent;        // the share that flames have used, from 0 to 1
  int32_t reserved[3];
} TalusAir;

// Of the block that holds this cell. In a block that has no air, and outside the world, it is still and at 20 degrees.
TALUS_API TalusAir talus_world_air(const TalusWorld* world, int32_t x, int32_t y);

#endif
