// Moving, turning and scaling a part of a world, and giving a world another size.
#ifndef TALUS_ARRANGING_H
#define TALUS_ARRANGING_H

#include "talus/base.h"
#include "talus/world.h"

enum {
  TALUS_PLACE_FLIP_ACROSS = 1,  // left becomes right, before it is turned
  TALUS_PLACE_FLIP_DOWN = 2,    // top becomes bottom, likewise
  TALUS_PLACE_MOVE = 4,         // the original is taken away; it must be of the same world
};

typedef struct TalusPlaceDef {
  size_t size;
  const TalusWorld* from;  // any world, this one included. A stamp is a small one.
  TalusRectangle area;     // of that world; it must lie within it
  TalusPoint center;       // the cell where its middle goes
  int32_t degrees;         // clockwise
  int32_t percent;         // of its size, from 10 to 800
  uint32_t flags;
  int32_t reserved;
} TalusPlaceDef;

static inline TalusPlaceDef talus_default_place_def(const TalusWorld* from, TalusRectangle area, int32_t x, int32_t y) {
  const TalusPlaceDef def = {sizeof(TalusPlaceDef), from, area, {x, y}, 0, 100, 0, 0};
  return def;
}

// As talus_world_paste(), but transformed, and with the fixtures, walls, wells, emitters and signs that lie wholly in
// the area. Thin solids stay joined, and circuits go on working: if one may not, talus_world_warnings() says so.
TALUS_API bool talus_world_place(TalusWorld* world, const TalusPlaceDef* def, TalusError* error);

// The world's bounds become `frame`, which is given in its present cells and may reach beyond it. All that lies in the
// frame is kept, but the air starts still. A body that the new edges cut gets a new id.
TALUS_API bool talus_world_resize(TalusWorld* world, const TalusRectangle* frame, TalusError* error);

#endif
