// A world as pixels, drawn on the CPU with the look of the `talus` program.
#ifndef TALUS_VIEW_H
#define TALUS_VIEW_H

#include "talus/base.h"
#include "talus/world.h"

// It keeps its last picture, and redraws only what has changed. Use one for each camera.
typedef struct TalusView TalusView;

// Each is one bit.
enum {
  TALUS_VIEW_HEAT = 1,      // colours cells by their temperature
  TALUS_VIEW_FLAT_AIR = 2,  // Air has one colour, with no dither
  TALUS_VIEW_VIGNETTE = 4,
};

typedef struct TalusViewDef {
  size_t size;
  int32_t width;  // in pixels, at most TALUS_MAX_SIDE; 0: the world's at this scale
  int32_t height;
  TalusVector origin;  // the place in the world that is at the picture's top left corner
  float scale;         // pixels along a cell, from 1/1024 to 1024
  float glow;          // from 0, which is faster, to 3
  float between;       // particles are drawn this far from the tick before (0) to this one (1)
  int32_t flags;
} TalusViewDef;

static inline TalusViewDef talus_default_view_def(void) {
  const TalusViewDef def = {sizeof(TalusViewDef), 0, 0, {0, 0}, 1, 1, 1, 0};
  return def;
}

// The view owns it, and it is valid until the next draw. It may gain members at its end.
typedef struct TalusPicture {
  const TalusColor* pixels;  // row by row from the top, with no gaps; opaque, but for those outside the world
  int32_t width;
  int32_t height;
  const TalusRectangle* changes;  // they cover the pixels that differ from the last draw: all that a texture needs
  int32_t change_count;
} TalusPicture;

TALUS_API TalusView* talus_view_create(TalusError* error);
// It may be null.
TALUS_API void talus_view_destroy(TalusView* view);

// A null definition is the default one: the whole world, with one pixel for each cell.
TALUS_API const TalusPicture* talus_view_draw(TalusView* view, const TalusWorld* world, const TalusViewDef* def,
                                              TalusError* error);

#endif
