// Rigid bodies: loose solids that fall, spin, float and break. A body's cells lie among all the others, so whatever
// reads, paints or draws cells finds them too. Only a solid with a strength can come loose.
//
// Speeds are in cells a second to the right and down. Angles are in degrees clockwise, and spins in those a second.
#ifndef TALUS_BODIES_H
#define TALUS_BODIES_H

#include "talus/base.h"
#include "talus/cells.h"
#include "talus/world.h"

enum {
  TALUS_NO_BODY = 0,
  TALUS_MAX_BODIES = 8192,      // past this, the smallest turn to debris
  TALUS_MAX_JOINTS = 4096,      // past this, a new one fails
  TALUS_LEAST_BODY = 12,        // in cells; a smaller piece turns to debris
  TALUS_LARGEST_BODY = 262144,  // a larger piece stays fixed
  TALUS_TOP_BODY_SPEED = 960,   // each way
  TALUS_TOP_SPIN = 3600,
};

// ---- Making and fixing ----

typedef struct TalusLoosenDef {
  size_t size;
  const TalusShape* shapes;
  size_t shape_count;
  int32_t material;  // the only one that is freed; TALUS_AIR: any
  TalusVector velocity;
  float spin;
} TalusLoosenDef;

static inline TalusLoosenDef talus_default_loosen_def(const TalusShape* shapes, size_t shape_count) {
  const TalusLoosenDef def = {sizeof(TalusLoosenDef), shapes, shape_count, TALUS_AIR, {0, 0}, 0};
  return def;
}

// Frees the solids in the shapes, from the ground or from other bodies. Each connected piece becomes a body. Returns
// the id of the largest, or TALUS_NO_BODY.
TALUS_API int32_t talus_world_loosen(TalusWorld* world, const TalusLoosenDef* def, TalusError* error);

// Frees the whole piece of solid that has this cell. If that has a hold on the ground, then with `tear` it frees as
// much of it as is of the cell's material. Returns the body that then has the cell, or TALUS_NO_BODY.
TALUS_API int32_t talus_world_loosen_piece(TalusWorld* world, int32_t x, int32_t y, bool tear, TalusError* error);

// The bodies that the shape touches stay where they are, as though painted there.
TALUS_API bool talus_world_pin(TalusWorld* world, const TalusShape* shape, TalusError* error);

// ---- Questions ----

typedef struct TalusBody {
  int32_t id;  // when a body splits, its largest piece keeps it. It is not used again until 65,535 others have been.
  int32_t cell_count;
  TalusVector position;  // of its centre of mass
  TalusVector velocity;
  float angle;  // from -180 to 180; 0 as it came loose
  float spin;
  float mass;      // the sum of its cells' masses; a cell of Water has 1
  float radius;    // from its position to its farthest cell
  int32_t asleep;  // 0 or 1
  int32_t reserved[5];
} TalusBody;

// The body that has this cell, or TALUS_NO_BODY.
TALUS_API int32_t talus_world_body_at(const TalusWorld* world, int32_t x, int32_t y);

// Whether there is a body of this id. If so it goes to `body`, which may be null.
TALUS_API bool talus_world_body(const TalusWorld* world, int32_t id, TalusBody* body);

// Returns how many there are, and writes at most `capacity`. With a capacity of 0 the array may be null.
TALUS_API int32_t talus_world_bodies(const TalusWorld* world, TalusBody* bodies, int32_t capacity);

// ---- Moving ----

// It wakes the body. An id that names none is no mistake, as a body may break at any time.
TALUS_API bool talus_world_set_body_motion(TalusWorld* world, int32_t id, TalusVector velocity, float spin,
                                           TalusError* error);

// A world has one hand. It takes hold of the body at a place, or within 4 cells of it, and this returns the body's id
// or TALUS_NO_BODY. Pulling draws the hold towards a place. The hand lets go by itself a second after it was last used,
// so pull before each step. The body keeps its speed when it is let go.
TALUS_API int32_t talus_world_grab(TalusWorld* world, float x, float y, TalusError* error);
TALUS_API bool talus_world_pull(TalusWorld* world, float x, float y, TalusError* error);
TALUS_API bool talus_world_let_go(TalusWorld* world, TalusError* error);

// ---- Joints ----
//
// Each end holds a cell of a body, or of a fixed solid, and lets go if that is destroyed. Where there is neither, it
// holds the place itself. Adding a joint fails unless one end at least finds a body, and not the same as the other.

// The two turn about the pivot, and do not collide with each other.
typedef struct TalusHingeDef {
  size_t size;
  TalusVector pivot;
  TalusPoint first;    // a cell of a body, or within 4 cells of one
  TalusPoint second;   // it counts only with has_second
  int32_t has_second;  // 0: the first is hinged to the world
  float motor_speed;   // of the first against the second; with 0 the motor is a brake
  float motor_torque;  // 0: no motor. 1 could hold the weight of both at the first one's rim. At most 100.
  int32_t reserved;
} TalusHingeDef;

// Hinges the body at a cell to the world.
static inline TalusHingeDef talus_default_hinge_def(TalusVector pivot, TalusPoint first) {
  const TalusHingeDef def = {sizeof(TalusHingeDef), pivot, first, {0, 0}, 0, 0, 0, 0};
  return def;
}

// It has no weight, and nothing collides with it.
typedef struct TalusRopeDef {
  size_t size;
  TalusPoint first;
  TalusPoint second;
  float length;  // at most 65,536; it is never less than the distance between the ends
  int32_t reserved;
} TalusRopeDef;

static inline TalusRopeDef talus_default_rope_def(TalusPoint first, TalusPoint second) {
  const TalusRopeDef def = {sizeof(TalusRopeDef), first, second, 0, 0};
  return def;
}

TALUS_API bool talus_world_add_hinge(TalusWorld* world, const TalusHingeDef* def, TalusError* error);
TALUS_API bool talus_world_add_rope(TalusWorld* world, const TalusRopeDef* def, TalusError* error);

enum {
  TALUS_JOINT_HINGE = 0,
  TALUS_JOINT_ROPE = 1,
};

typedef struct TalusJoint {
  int32_t kind;
  int32_t first_body;  // TALUS_NO_BODY for the world
  int32_t second_body;
  TalusVector first;  // where its ends are now; both of a hinge are at its pivot
  TalusVector second;
  float length;       // of a rope
  float motor_speed;  // of a hinge
  float motor_torque;
  int32_t reserved[6];
} TalusJoint;

// As talus_world_bodies(), oldest first.
TALUS_API int32_t talus_world_joints(const TalusWorld* world, TalusJoint* joints, int32_t capacity);

// Removes the hinges whose pivot lies within a radius, and the ropes whose straight line passes there. Returns how
// many.
TALUS_API int32_t talus_world_remove_joints(TalusWorld* world, float x, float y, float radius, TalusError* error);

// ---- Impacts ----

// A body struck something, or plunged into a liquid or a powder. Its energy is mass * speed * speed / 2.
typedef struct TalusImpact {
  uint64_t tick;  // the world's before it happened
  TalusVector position;
  float speed;  // at which the two closed: 40 or more
  float mass;   // that took the blow
  int32_t body;
  int32_t other;     // the body that it struck, or TALUS_NO_BODY
  int32_t material;  // of the body, there
  int32_t struck;    // the material that it struck; TALUS_EDGE for the world's edge, the block or a wall
  int32_t broken;    // how many cells it turned to debris
  int32_t reserved[5];
} TalusImpact;

// The 8 of the most energy in each tick of the last talus_world_step(), oldest first, up to TALUS_MAX_EVENTS. They are
// valid until the next step or restore.
TALUS_API const TalusImpact* talus_world_impacts(const TalusWorld* world, int32_t* count);

#endif
