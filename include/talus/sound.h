// What a world sounds like, and where. Play it with your own samples, or with a mixer, which has the voices of the
// `talus` program. Hearing never changes a world.
#ifndef TALUS_SOUND_H
#define TALUS_SOUND_H

#include "talus/base.h"
#include "talus/world.h"

// ---- Sounds that are struck once ----

// Skip a kind that you do not know.
enum {
  TALUS_SOUND_CHIME = 0,  // these five are the notes of walls and machines
  TALUS_SOUND_MARIMBA = 1,
  TALUS_SOUND_PLUCK = 2,
  TALUS_SOUND_DRUM = 3,
  TALUS_SOUND_BELL = 4,
  TALUS_SOUND_PING = 5,     // two particles collide
  TALUS_SOUND_RUMBLE = 6,   // a blast
  TALUS_SOUND_THUD = 7,     // a particle strikes cells, or a body a powder
  TALUS_SOUND_PLOP = 8,     // a particle falls into a liquid
  TALUS_SOUND_KNOCK = 9,    // a body strikes something: a light one, such as wood
  TALUS_SOUND_CLACK = 10,   // one of stone
  TALUS_SOUND_CLANG = 11,   // of metal
  TALUS_SOUND_CLINK = 12,   // of something brittle
  TALUS_SOUND_SPLASH = 13,  // a body plunges into a liquid
  TALUS_SOUND_CRASH = 14,   // something breaks
  TALUS_SOUND_TINKLE = 15,  // something brittle breaks
  TALUS_SOUND_KICK = 16,    // these five are a machine's drum kit
  TALUS_SOUND_SNARE = 17,
  TALUS_SOUND_CLAP = 18,
  TALUS_SOUND_HI_HAT = 19,
  TALUS_SOUND_CYMBAL = 20,
};

typedef struct TalusSound {
  uint64_t tick;  // the world's before it happened
  int32_t kind;
  TalusVector position;
  float hertz;  // the heavier, the lower
  float gain;   // from 0 to 1, as heard from close by
  int32_t reserved[5];
} TalusSound;

// Those of the last talus_world_step(), oldest first, up to TALUS_MAX_EVENTS. They are thinned out, so that a collapse
// is a clatter and not a buzz. They are valid until the next step or restore.
TALUS_API const TalusSound* talus_world_sounds(const TalusWorld* world, int32_t* count);

// ---- Sounds that last ----

enum {
  TALUS_AMBIENCE_POURING = 0,    // powder that is landing
  TALUS_AMBIENCE_SPLASHING = 1,  // liquid that is landing, and white water
  TALUS_AMBIENCE_FIRE = 2,
  TALUS_AMBIENCE_STEAM = 3,
  TALUS_AMBIENCE_KINDS = 4,
};

typedef struct TalusAmbience {
  float cells;           // about how many make the sound
  float level;           // from 0 to 1
  TalusVector position;  // their mean; (0, 0) if there are none
} TalusAmbience;

// Of each kind in an area as it is now, such as what the camera shows. It reads every cell of the area, and writes
// TALUS_AMBIENCE_KINDS.
TALUS_API bool talus_world_ambience(const TalusWorld* world, const TalusRectangle* area, TalusAmbience* ambience,
                                    TalusError* error);

// ---- Mixing ----

// It turns sounds into samples, and knows no device. Only making one allocates. Like any object it is for one thread at
// a time, so render on the thread that plays, or hold your audio callback's lock. A pan is from -1, left, to 1.
typedef struct TalusMixer TalusMixer;

// `rate` is in frames a second, from 8,000 to 192,000.
TALUS_API TalusMixer* talus_mixer_create(int32_t rate, TalusError* error);
// It may be null.
TALUS_API void talus_mixer_destroy(TalusMixer* mixer);

// It starts with the next frame that is rendered. `hertz` is from 1 to 20,000. Past 96 at once, the faintest gives way.
TALUS_API bool talus_mixer_play(TalusMixer* mixer, int32_t kind, float hertz, float gain, float pan, TalusError* error);

// The sound glides to this level, and stays there.
TALUS_API bool talus_mixer_set_ambience(TalusMixer* mixer, int32_t kind, float level, float pan, TalusError* error);

// Writes two samples for each frame, left and right, from -1 to 1.
TALUS_API void talus_mixer_render(TalusMixer* mixer, float* samples, size_t frames);

#endif
