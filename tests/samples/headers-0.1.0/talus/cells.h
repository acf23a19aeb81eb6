// Changing and reading a world's cells. Commands take effect at once, and never alter a TALUS_EDGE cell.
#ifndef TALUS_CELLS_H
#define TALUS_CELLS_H

#include "talus/base.h"
#include "talus/materials.h"
#include "talus/world.h"

enum {
  TALUS_SHAPE_RECTANGLE = 0,  // from its top left cell, up to but not including `to`
  TALUS_SHAPE_STROKE = 1,     // all that a round brush touches between two cells; radius 0 is one cell wide
  TALUS_SHAPE_SQUARE_STROKE = 2,
  TALUS_SHAPE_POLYGON = 3,  // by the even-odd rule; corner (x, y) is the top left of cell (x, y)
};

// It may reach outside the world. Make one with the functions below.
typedef struct TalusShape {
  int32_t kind;
  int32_t radius;
  TalusPoint from;
  TalusPoint to;
  const TalusPoint* corners;
  size_t corner_count;
} TalusShape;

static inline TalusShape talus_rectangle(int32_t x, int32_t y, int32_t width, int32_t height) {
  const TalusShape shape = {TALUS_SHAPE_RECTANGLE, 0, {x, y}, {x + width, y + height}, NULL, 0};
  return shape;
}

static inline TalusShape talus_stroke(int32_t from_x, int32_t from_y, int32_t to_x, int32_t to_y, int32_t radius) {
  const TalusShape shape = {TALUS_SHAPE_STROKE, radius, {from_x, from_y}, {to_x, to_y}, NULL, 0};
  return shape;
}

static inline TalusShape talus_disc(int32_t x, int32_t y, int32_t radius) { return talus_stroke(x, y, x, y, radius); }

static inline TalusShape talus_polygon(const TalusPoint* corners, size_t corner_count) {
  const TalusShape shape = {TALUS_SHAPE_POLYGON, 0, {0, 0}, {0, 0}, corners, corner_count};
  return shape;
}

// ---- Commands ----

typedef struct TalusPaintDef {
  size_t size;
  TalusShape shape;
  const TalusFilter* over;  // the materials that it may replace; null: all
  int32_t material;         // TALUS_AIR erases
  int32_t coverage;         // the percentage of the shape's cells, chosen by the world's dice for this tick
} TalusPaintDef;

static inline TalusPaintDef talus_default_paint_def(TalusShape shape, int32_t material) {
  const TalusPaintDef def = {sizeof(TalusPaintDef), shape, NULL, material, 100};
  return def;
}

TALUS_API bool talus_world_paint(TalusWorld* world, const TalusPaintDef* def, TalusError* error);

// Paints the cell, and every cell of its material that is joined to it side by side.
TALUS_API bool talus_world_fill(TalusWorld* world, int32_t x, int32_t y, int32_t material, TalusError* error);

// Paints an area from ids of your own: area->width of them for each row from the top. TALUS_EDGE leaves a cell as it
// is.
TALUS_API bool talus_world_set_cells(TalusWorld* world, const TalusRectangle* area, const uint8_t* materials,
                                     TalusError* error);

// Copies an area of any world, this one included, with its cells' life and heat. Materials are matched by name. Air,
// and those that the world lacks, leave it as it is.
TALUS_API bool talus_world_paste(TalusWorld* world, int32_t x, int32_t y, const TalusWorld* from,
                                 const TalusRectangle* area, TalusError* error);

// Heats every cell but Air, or with negative degrees cools it. What passes a threshold melts, boils, freezes or
// catches fire in the next tick.
TALUS_API bool talus_world_warm(TalusWorld* world, const TalusShape* shape, int32_t degrees, TalusError* error);

// Throws the powders and liquids within a radius of at most 255, and pushes particles away. Solids stand: to make a
// crater, paint it with a powder first.
TALUS_API bool talus_world_blast(TalusWorld* world, float x, float y, int32_t radius, TalusError* error);

// Moves the top left of a scene's block there, unless a solid is in the way. Grains make room.
TALUS_API bool talus_world_move_block(TalusWorld* world, int32_t x, int32_t y, TalusError* error);

// Removes every cell, particle, wall, spawner and the rest. The tick goes on counting, and the options stay.
TALUS_API bool talus_world_clear(TalusWorld* world, TalusError* error);

// ---- Questions ----

typedef struct TalusCell {
  uint8_t material;
  uint8_t life;       // what is left of its lifespan
  uint8_t shade;      // from 0 to 63; it travels with the grain
  bool airborne;      // it has not come to rest on anything
  float temperature;  // in degrees Celsius; Air's is always 20
} TalusCell;

// Outside the world, its material is TALUS_EDGE.
TALUS_API TalusCell talus_world_cell(const TalusWorld* world, int32_t x, int32_t y);

// The world's own plane of ids, not a copy: cell (x, y) is at [y * *stride + x]. It shows every later step and command,
// and is valid until the world is restored or destroyed.
TALUS_API const uint8_t* talus_world_cells(const TalusWorld* world, size_t* stride);

// Writes area->width temperatures for each row from the top. Outside the world they are 20.
TALUS_API bool talus_world_temperatures(const TalusWorld* world, const TalusRectangle* area, float* degrees,
                                        TalusError* error);

// How many of the shape's cells within the world are of the filter's materials. A null shape is the whole world, with
// its grains in flight.
TALUS_API int64_t talus_world_count(const TalusWorld* world, const TalusShape* shape, const TalusFilter* filter,
                                    TalusError* error);

typedef struct TalusHit {
  TalusPoint cell;
  TalusVector position;  // where the ray enters the cell
  TalusVector normal;    // of the side that it enters by; (0, 0) if it starts inside
  float fraction;        // of the way along the ray, from 0 to 1
  int32_t material;
} TalusHit;

// Whether a line meets a cell of the filter's materials within the world; a null filter is all but Air. It cannot slip
// between two cells that touch at a corner. The first such cell goes to `hit`, which may be null.
TALUS_API bool talus_world_cast_ray(const TalusWorld* world, float from_x, float from_y, float to_x, float to_y,
                                    const TalusFilter* filter, TalusHit* hit);

// Rises whenever anything in the world may have changed, even in a restore. It is never 0.
TALUS_API uint64_t talus_world_revision(const TalusWorld* world);

// Rectangles that do not overlap, and cover every cell that has changed since a revision; since 0, the whole world.
// Returns how many there are, and writes at most `capacity`. With a capacity of 0, `changes` may be null.
TALUS_API int32_t talus_world_changes(const TalusWorld* world, uint64_t since, TalusRectangle* changes,
                                      int32_t capacity, TalusError* error);

#endif
