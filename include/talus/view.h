// A world as pixels, drawn on the CPU with the look of the `talus` program.
#ifndef TALUS_VIEW_H
#define TALUS_VIEW_H

#include "talus/base.h"
#include "talus/world.h"

// It keeps its last picture, and redraws only what has changed or come into view. Use one for each camera.
typedef struct TalusView TalusView;

enum {
  TALUS_BACKDROP_PLAIN,
  TALUS_BACKDROP_CLOUDS,
  TALUS_BACKDROP_HILLS,
  TALUS_BACKDROP_MOUNTAINS,
  TALUS_BACKDROP_FOREST,
  TALUS_BACKDROP_DUNES,
  TALUS_BACKDROP_SEA,
  TALUS_BACKDROP_CITY,
  TALUS_BACKDROP_STORM,
  TALUS_BACKDROP_SPACE,
  TALUS_BACKDROP_CAVE,
  TALUS_BACKDROP_WORKSHOP,
};

// What lies behind a world, and lights it. It is saved and rewound with the world, and changes only the picture.
typedef struct TalusSky {
  int32_t backdrop;
  float hour;  // from 0 to 24, kept to the nearest minute
} TalusSky;

TALUS_API bool talus_world_set_sky(TalusWorld* world, TalusSky sky, TalusError* error);
TALUS_API TalusSky talus_world_sky(const TalusWorld* world);

// Each is one bit. Of HEAT, FLOW and PRESSURE, a view may have only one.
enum {
  TALUS_VIEW_HEAT = 1,      // colours cells and the air by their temperature
  TALUS_VIEW_FLAT_AIR = 2,  // the flat look, with no sky or light: Air has one colour, with no dither
  TALUS_VIEW_VIGNETTE = 4,
  TALUS_VIEW_FLOW = 8,       // colours the wind and moving liquid by direction and speed
  TALUS_VIEW_PRESSURE = 16,  // colours the air by its pressure
  TALUS_VIEW_LEGEND = 32,    // says what those colours mean, in a picture of at least 200 x 150

  // These two let your own backdrop show. A view may have one, but not with HEAT, FLOW, PRESSURE or VIGNETTE. Alpha is
  // premultiplied: draw `pixel + backdrop * (1 - alpha)`. Glow adds light and hides nothing, so a colour may pass its
  // alpha.
  TALUS_VIEW_CLEAR_AIR = 64,   // wherever there is air. With FLAT_AIR the light is even, for you to add your own.
  TALUS_VIEW_CLEAR_SKY = 128,  // in place of the sky, so caves and rooms keep their lit wall; not with FLAT_AIR

  TALUS_VIEW_SCROLL = 256,  // you follow the picture's `scroll`, so its changes leave out what has only moved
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
  const TalusColor* pixels;  // row by row from the top, with no gaps; clear outside the world, and as the flags say
  int32_t width;
  int32_t height;
  const TalusRectangle* changes;  // they cover the pixels that differ from the last draw: all that a texture needs
  int32_t change_count;
  // With TALUS_VIEW_SCROLL, move the last picture so many pixels to the right and down before you take the changes.
  // Otherwise it is (0, 0).
  TalusPoint scroll;
} TalusPicture;

TALUS_API TalusView* talus_view_create(TalusError* error);
// It may be null.
TALUS_API void talus_view_destroy(TalusView* view);

// A null definition is the default one: the whole world, with one pixel for each cell.
TALUS_API const TalusPicture* talus_view_draw(TalusView* view, const TalusWorld* world, const TalusViewDef* def,
                                              TalusError* error);

#endif
