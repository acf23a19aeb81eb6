// Machines. Parts are materials, so you build a circuit by painting it. A part is a piece of one such material whose
// cells are joined side by side.
#ifndef TALUS_CIRCUITS_H
#define TALUS_CIRCUITS_H

#include "talus/base.h"
#include "talus/world.h"

// ---- Commands ----

// Closes or opens the switch that has this cell, or presses such a touch sensor for about a third of a second. At any
// other cell it does nothing. Current follows in the next tick.
TALUS_API bool talus_world_flip(TalusWorld* world, int32_t x, int32_t y, TalusError* error);

// ---- Questions ----

// Whether current reached this cell, or came from it, in the last tick. False outside the world.
TALUS_API bool talus_world_is_live(const TalusWorld* world, int32_t x, int32_t y);

// Whether this cell is of a switch that is closed. False outside the world.
TALUS_API bool talus_world_is_closed(const TalusWorld* world, int32_t x, int32_t y);

// ---- Notes ----

enum {
  TALUS_VOICE_WORLD = 1,  // the world's option "chime-timbre"
  TALUS_VOICE_CHIME = 2,
  TALUS_VOICE_MARIMBA = 3,
  TALUS_VOICE_PLUCK = 4,
  TALUS_VOICE_DRUM = 5,
  TALUS_VOICE_BELL = 6,
};

// A part played its material's note. With the option "bpm", that is on a step of the beat.
typedef struct TalusNote {
  uint64_t tick;         // the world's before it happened
  TalusVector position;  // the middle of the part
  int32_t material;
  int32_t voice;
  int32_t note;          // a degree of the world's scale, from 0 to 10, as a wall's is
  int32_t midi_key;      // or -1 for that of the degree
  int32_t midi_channel;  // from 1 to 16
  int32_t reserved[7];
} TalusNote;

// At most 16 in each tick of the last talus_world_step(), oldest first, up to TALUS_MAX_EVENTS. They are valid until
// the next step or restore.
TALUS_API const TalusNote* talus_world_notes(const TalusWorld* world, int32_t* count);

#endif
