// A world's tints, signs and edges. All are saved with it, and count in its hash.
#ifndef TALUS_SCENERY_H
#define TALUS_SCENERY_H

#include "talus/base.h"
#include "talus/cells.h"
#include "talus/materials.h"
#include "talus/world.h"

// ---- Tints ----
//
// A cell with a tint is drawn in that colour. The tint goes where the cell goes, and into its debris, and ends when it
// burns, melts or turns into anything else.

// Tints the shape's cells that are of the filter's materials; a null filter is all but Air, which takes no tint. A null
// colour takes their tints off. Its alpha is ignored, and black is kept as (0, 0, 1).
TALUS_API bool talus_world_recolor(TalusWorld* world, const TalusShape* shape, const TalusColor* color,
                                   const TalusFilter* filter, TalusError* error);

// Its alpha is 255. For a cell with no tint, and outside the world, it is all zeros.
TALUS_API TalusColor talus_world_tint(const TalusWorld* world, int32_t x, int32_t y);

// ---- Signs ----
//
// Words that a view draws over the world. Nothing touches them.

enum {
  TALUS_MAX_SIGNS = 256,
  TALUS_MAX_SIGN_TEXT = 400,  // in bytes
  TALUS_MAX_SIGN_SIZE = 8,
};

typedef struct TalusSign {
  TalusPoint at;        // the cell that it points at, within the world
  const char* text;     // UTF-8, with "\n" between its lines
  int32_t size;         // from 1 up
  int32_t reserved[3];  // 0
} TalusSign;

// Replaces all the signs, a scene's too, and copies their texts. With a count of 0 the array may be null. If one is
// amiss, nothing changes.
TALUS_API bool talus_world_set_signs(TalusWorld* world, const TalusSign* signs, int32_t count, TalusError* error);

// Returns how many there are, and writes at most `capacity`. With a capacity of 0 the array may be null. The texts last
// until the next command or restore.
TALUS_API int32_t talus_world_signs(const TalusWorld* world, TalusSign* signs, int32_t capacity);

// ---- Edges ----

enum {
  TALUS_EDGES_WALL = 0,
  TALUS_EDGES_OPEN = 1,  // whatever goes over it is gone
  TALUS_EDGES_LOOP = 2,  // it comes in at the opposite edge, which must loop too
};

typedef struct TalusEdges {
  int32_t left;
  int32_t top;
  int32_t right;
  int32_t bottom;
} TalusEdges;

TALUS_API bool talus_world_set_edges(TalusWorld* world, TalusEdges edges, TalusError* error);
TALUS_API TalusEdges talus_world_edges(const TalusWorld* world);

#endif
