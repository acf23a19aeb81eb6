// Particles are discs that bounce off each other, the cells and walls. Wells pull them, and emitters fire them.
#ifndef TALUS_PARTICLES_H
#define TALUS_PARTICLES_H

#include "talus/base.h"
#include "talus/world.h"

// ---- Options ----

// The options are those of the `talus` command, without their dashes. A switch is 0 or 1. An option that takes a word,
// such as "spawn-mode", is set by talus_world_set_choice(), and reads as the word's index.
//
// By default each collision makes a new particle. Most games will set "spawn-mode" to "off".
TALUS_API bool talus_world_set_option(TalusWorld* world, const char* name, double value, TalusError* error);
TALUS_API bool talus_world_set_choice(TalusWorld* world, const char* name, const char* word, TalusError* error);
TALUS_API bool talus_world_option(const TalusWorld* world, const char* name, double* value, TalusError* error);

// Replaces the options, particles, walls, wells and emitters with a preset's. With a null source it is a built-in one.
// Otherwise it is from that preset file, where a null name means the first.
TALUS_API bool talus_world_start_preset(TalusWorld* world, const char* name, const TalusSource* source,
                                        TalusError* error);

// The names of the built-in presets, from index 0; null after the last. They live for ever.
TALUS_API const char* talus_preset_name(int32_t index);

// ---- Particles ----

// Notes are degrees of a scale, from 0 to 10.
enum { TALUS_NO_NOTE = -1 };

typedef struct TalusParticleDef {
  size_t size;
  TalusVector position;  // pulled in to the world's edge
  TalusVector velocity;  // at most 20,000
  float radius;          // from 0.25 to 64; 0: the option "particle-size"
  int32_t note;          // for a wall's pass_note
} TalusParticleDef;

static inline TalusParticleDef talus_default_particle_def(void) {
  const TalusParticleDef def = {sizeof(TalusParticleDef), {0, 0}, {0, 0}, 0, TALUS_NO_NOTE};
  return def;
}

// Adds one particle, and returns its id.
TALUS_API int64_t talus_world_launch(TalusWorld* world, const TalusParticleDef* def, TalusError* error);

// Particles that fly out from a place, or are scattered over the open parts of the world. Where there is no room, there
// are fewer.
TALUS_API bool talus_world_burst(TalusWorld* world, float x, float y, int32_t count, TalusError* error);
TALUS_API bool talus_world_populate(TalusWorld* world, int32_t count, TalusError* error);

typedef struct TalusParticle {
  TalusVector position;
  TalusVector velocity;
  float radius;
  uint32_t id;       // the same for as long as it lives, through saves and snapshots; 0 for a grain
  TalusColor color;  // a grain has its material's
  int32_t material;  // of a grain; TALUS_AIR for a particle
} TalusParticle;

// These return how many there are, and write at most `capacity`, in an order that changes from tick to tick. With a
// capacity of 0 the array may be null. Grains are cells that a blast or a splash has thrown, until they land.
TALUS_API int32_t talus_world_particles(const TalusWorld* world, TalusParticle* particles, int32_t capacity);
TALUS_API int32_t talus_world_grains(const TalusWorld* world, TalusParticle* grains, int32_t capacity);

// Whether there is a particle of this id. If so it goes to `particle`, which may be null. This and the next two look
// through all the particles.
TALUS_API bool talus_world_particle(const TalusWorld* world, uint32_t id, TalusParticle* particle);

// Gives the particle of this one's id its position, velocity, radius and colour, within the limits of a definition. For
// these two an id that names none is no mistake, as a particle may go at any time.
TALUS_API bool talus_world_set_particle(TalusWorld* world, const TalusParticle* particle, TalusError* error);
TALUS_API bool talus_world_remove_particle(TalusWorld* world, uint32_t id, TalusError* error);

// ---- Items: walls, wells and emitters ----
//
// Their places must be within the world or on its edge. With an id of 0 a definition adds an item. With another, it
// replaces the item of that id. Each function returns the id.

// A line of no thickness, which holds grains too. Loose cells under it move aside, and solid ones are cut away.
typedef struct TalusWallDef {
  size_t size;
  const TalusVector* points;  // at least two; a world holds 4,096 segments
  size_t point_count;
  uint32_t id;
  int32_t note;       // TALUS_NO_NOTE: the longer, the lower
  int32_t gate;       // from 2 to 16: it lets every so-manyth particle through; 0: none
  int32_t pass_note;  // it lets particles of this note through; not together with a gate
  int32_t silent;     // 1: it reports no chimes
  int32_t reserved;
} TalusWallDef;

static inline TalusWallDef talus_default_wall_def(const TalusVector* points, size_t point_count) {
  const TalusWallDef def = {sizeof(TalusWallDef), points, point_count, 0, TALUS_NO_NOTE, 0, TALUS_NO_NOTE, 0, 0};
  return def;
}

typedef struct TalusWellDef {
  size_t size;
  TalusVector position;
  uint32_t id;
  int32_t repels;  // 0 or 1
} TalusWellDef;

static inline TalusWellDef talus_default_well_def(void) {
  const TalusWellDef def = {sizeof(TalusWellDef), {0, 0}, 0, 0};
  return def;
}

typedef struct TalusEmitterDef {
  size_t size;
  TalusVector position;
  uint32_t id;
  float angle;   // degrees clockwise from up, from 0 to 360
  float rate;    // shots a second, from 0.1 to 20
  int32_t cap;   // it holds its fire while so many of its particles live; from 1 to 200
  int32_t note;  // of its particles
  int32_t reserved;
} TalusEmitterDef;

static inline TalusEmitterDef talus_default_emitter_def(void) {
  const TalusEmitterDef def = {sizeof(TalusEmitterDef), {0, 0}, 0, 0, 2, 12, TALUS_NO_NOTE, 0};
  return def;
}

TALUS_API int64_t talus_world_put_wall(TalusWorld* world, const TalusWallDef* def, TalusError* error);
TALUS_API int64_t talus_world_put_well(TalusWorld* world, const TalusWellDef* def, TalusError* error);
TALUS_API int64_t talus_world_put_emitter(TalusWorld* world, const TalusEmitterDef* def, TalusError* error);

// An id that names no item is no mistake.
TALUS_API bool talus_world_remove_item(TalusWorld* world, uint32_t id, TalusError* error);

// Each is one bit.
enum {
  TALUS_ALL_WALLS = 1,
  TALUS_ALL_WELLS = 2,
  TALUS_ALL_EMITTERS = 4,
  TALUS_ALL_PARTICLES = 8,
};

TALUS_API bool talus_world_remove_all(TalusWorld* world, int32_t kinds, TalusError* error);

// ---- Events ----

// The kinds of event, with the members that they set besides the tick and the position. Skip a kind that you do not
// know.
enum {
  TALUS_EVENT_COLLISION = 0,  // the tick's hardest between two particles: speed; count, of all in that tick
  TALUS_EVENT_CHIME = 1,      // one of the tick's 8 hardest strikes on a wall, at 40 or more: speed, wall, note
  TALUS_EVENT_IMPACT = 2,     // the tick's hardest of a particle on cells: speed, material
  TALUS_EVENT_BLAST = 3,      // cells went off: radius; count, of the grains thrown
  TALUS_EVENT_RING = 4,       // particles bred too fast, and a ring that thins them out has started
};

typedef struct TalusEvent {
  uint64_t tick;  // the world's before it happened
  int32_t kind;
  TalusVector position;
  float speed;  // at which the two closed, in cells a second
  float radius;
  int32_t count;
  int32_t material;
  uint32_t wall;
  int32_t note;
  int32_t reserved[5];
} TalusEvent;

enum { TALUS_MAX_EVENTS = 65536 };

// Those of the last talus_world_step(), oldest first, up to TALUS_MAX_EVENTS. They are valid until the next step or
// restore.
TALUS_API const TalusEvent* talus_world_events(const TalusWorld* world, int32_t* count);

#endif
