// Actors are a game's characters: upright boxes that move in each tick, at the velocity that you give them, until
// something stops them. They climb steps, wade, float, plough through powder, shove bodies and ride on them. What they
// move into goes aside, and no cell is lost or doubled. They are saved and rewound with the world, and count in its
// hash.
//
// An actor's cells are TALUS_EDGE, so sand piles on it, bodies strike it, and nothing harms it. Particles pass through
// it. A view draws it as air, or as the liquid beside it: the sprite is yours. It lasts through a scroll or a
// resize if it stays wholly inside. talus_world_put_region() neither brings nor removes one.
#ifndef TALUS_ACTORS_H
#define TALUS_ACTORS_H

#include "talus/base.h"
#include "talus/world.h"

enum {
  TALUS_MAX_ACTORS = 256,
  TALUS_MAX_ACTOR_SIDE = 128,
  TALUS_TOP_ACTOR_SPEED = 960,  // each way, in cells a second
};

typedef struct TalusActorDef {
  size_t size;
  TalusRectangle area;  // within the world
  TalusVector velocity;
  uint32_t id;     // your choice, but not 0
  float gravity;   // in cells a second squared, from 0 to 10,000. That of bodies is 600.
  float density;   // in g/cm³, from 0.01 to 100. Below 1 it floats in Water.
  float strength;  // the mass of the heaviest body that it can slide along level ground; at most 1,000,000
  int32_t step;    // the highest that it climbs or follows down, in cells; at most its height
  int32_t plough;  // it pushes aside powder of up to this depth, and climbs what is deeper; at most its height
} TalusActorDef;

static inline TalusActorDef talus_default_actor_def(uint32_t id, TalusRectangle area) {
  const TalusActorDef def = {
      sizeof(TalusActorDef), area,           {0, 0}, id, 600, 0.9F, 4.0F * (float)area.width * (float)area.height,
      area.height / 3,       area.height / 6};
  return def;
}

// Adds an actor, or moves and changes that of the id. Loose cells in its way go to the nearest air. It fails if a
// solid is in the way, or there is no air for them.
TALUS_API bool talus_world_put_actor(TalusWorld* world, const TalusActorDef* def, TalusError* error);

// It leaves Air. An id that names none is no mistake.
TALUS_API bool talus_world_remove_actor(TalusWorld* world, uint32_t id, TalusError* error);

// The speed across lasts until you change it, so an actor goes on pushing at what stops it. In a liquid it makes up to
// 45% less headway. The speed down is changed by gravity and liquids, and ended by a floor or a ceiling.
TALUS_API bool talus_world_set_actor_velocity(TalusWorld* world, uint32_t id, TalusVector velocity, TalusError* error);

// Each is one bit.
enum {
  TALUS_SIDE_BELOW = 1,
  TALUS_SIDE_LEFT = 2,
  TALUS_SIDE_RIGHT = 4,
  TALUS_SIDE_ABOVE = 8,
};

typedef struct TalusActor {
  uint32_t id;
  TalusRectangle area;   // its cells
  TalusVector position;  // exactly, of its top left corner; within a cell of the area's
  TalusVector velocity;
  int32_t blocked;      // the sides at which a solid lies against it, or more powder than it ploughs
  int32_t ground;       // the material that it stands on; TALUS_AIR if none
  int32_t ground_body;  // and the body, or 0
  int32_t depth;        // how many of its rows have liquid beside them; its height if it is submerged
  int32_t liquid;       // the material beside the lowest of those; TALUS_AIR if none
  TalusVector flow;     // the mean velocity of that liquid. It does not carry the actor unless you add it.
  int32_t load;         // the grains that are piled on it, up to 64 in each column
  int32_t reserved[7];
} TalusActor;

// Whether there is an actor of this id. If so it goes to `actor`, which may be null.
TALUS_API bool talus_world_actor(const TalusWorld* world, uint32_t id, TalusActor* actor);

// Returns how many there are, and writes at most `capacity`, by id. With a capacity of 0 the array may be null.
TALUS_API int32_t talus_world_actors(const TalusWorld* world, TalusActor* actors, int32_t capacity);

#endif
