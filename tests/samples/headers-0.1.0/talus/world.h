// Making, stepping, saving and rewinding a world. Its next state is a pure function of this one and the commands.
#ifndef TALUS_WORLD_H
#define TALUS_WORLD_H

#include "talus/base.h"
#include "talus/materials.h"

typedef struct TalusWorld TalusWorld;

typedef void TalusJob(void* work, int32_t index);

// Calls job(work, 0) to job(work, count - 1) once each, in any order and on any threads, the calling one included, and
// returns when all have finished. Jobs never wait for each other. It must not use the world that is being stepped.
typedef void TalusRunJobs(void* context, int32_t count, TalusJob* job, void* work);

// A world starts empty, from a scenario, or from a source.
typedef struct TalusWorldDef {
  size_t size;
  const char* scenario;             // the name of a built-in one
  TalusSource source;               // a scene, a Scree canvas or a .talus world, known by its content
  const TalusMaterials* materials;  // null: the shipped ones. A .talus world brings its own.

  // Threads never change the result.
  TalusRunJobs* run_jobs;  // your job system; null: the library's own threads
  void* jobs_context;      // for run_jobs, for as long as the world lives
  int32_t threads;         // how many may work at once. Without run_jobs, 0 means all cores, and no more are used.

  int32_t width;  // a canvas and a .talus world bring their own size
  int32_t height;
  int32_t reserved;
  uint64_t seed;  // decides every roll of the dice. A .talus world brings its own.
} TalusWorldDef;

static inline TalusWorldDef talus_default_world_def(void) {
  const TalusWorldDef def = {sizeof(TalusWorldDef), NULL, {NULL, NULL, 0}, NULL, NULL, NULL, 1, 1280, 720, 0, 1};
  return def;
}

TALUS_API TalusWorld* talus_world_create(const TalusWorldDef* def, TalusError* error);
// It may be null.
TALUS_API void talus_world_destroy(TalusWorld* world);

// The names of the built-in scenarios, from index 0; null after the last. They live for ever.
TALUS_API const char* talus_scenario_name(int32_t index);

// What was amiss in the last file or scenario that it read, a line for each thing; often empty.
TALUS_API const char* talus_world_warnings(const TalusWorld* world);

// Four ticks make a frame at 60 Hz. Afterwards, talus_world_events() tells what happened.
TALUS_API bool talus_world_step(TalusWorld* world, int32_t ticks, TalusError* error);

TALUS_API int32_t talus_world_width(const TalusWorld* world);
TALUS_API int32_t talus_world_height(const TalusWorld* world);
TALUS_API uint64_t talus_world_tick(const TalusWorld* world);

// Whether no tick can change anything until a command does.
TALUS_API bool talus_world_at_rest(const TalusWorld* world);

// Covers all that decides the future or the picture, and is the hash that `talus run --json` prints. It reads every
// cell.
TALUS_API bool talus_world_hash(const TalusWorld* world, uint64_t* hash, TalusError* error);

// The world owns this handle. It follows the world through a change of materials, which ends the life of its texts.
TALUS_API const TalusMaterials* talus_world_materials(const TalusWorld* world);

// Cells keep their material by name, and those whose name has gone become Air. Ids may change.
TALUS_API bool talus_world_set_materials(TalusWorld* world, const TalusMaterials* materials, TalusError* error);

enum {
  TALUS_FORMAT_WORLD = 0,   // a .talus file: everything, so that it goes on exactly
  TALUS_FORMAT_CANVAS = 1,  // Scree's JSON: only each cell's material and life
  TALUS_FORMAT_PNG = 2,     // a picture, with one pixel for each cell
};

// Replaces the file whole or not at all.
TALUS_API bool talus_world_save(const TalusWorld* world, int32_t format, const char* path, TalusError* error);

// Takes the next piece of a file. If it returns false, the writing fails.
typedef bool TalusWrite(void* context, const void* bytes, size_t byte_count);

TALUS_API bool talus_world_write(const TalusWorld* world, int32_t format, TalusWrite* write, void* context,
                                 TalusError* error);

// A world's whole state, packed in memory. It never changes, and may outlive its world.
typedef struct TalusSnapshot TalusSnapshot;

// While the world's previous snapshot lives, only the chunks that have changed since are packed, and the rest shared.
TALUS_API TalusSnapshot* talus_world_snapshot(TalusWorld* world, TalusError* error);

// Takes the snapshot's state, which may be any world's and of any size. The world keeps its threads.
TALUS_API bool talus_world_restore(TalusWorld* world, const TalusSnapshot* snapshot, TalusError* error);

// It may be null.
TALUS_API void talus_snapshot_destroy(TalusSnapshot* snapshot);

#endif
