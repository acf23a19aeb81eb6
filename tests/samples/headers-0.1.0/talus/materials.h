// Sets of materials. A set never changes, so any number of worlds and threads may share one.
//
// A material is known by its id in its set, from 0 up. Ids may differ between versions and files: look them up by name.
#ifndef TALUS_MATERIALS_H
#define TALUS_MATERIALS_H

#include "talus/base.h"

typedef struct TalusMaterials TalusMaterials;

enum {
  TALUS_AIR = 0,
  TALUS_EDGE = 255,  // what lies outside the world, under a wall, or in a scene's block
};

// Those that Talus comes with.
TALUS_API TalusMaterials* talus_materials_shipped(TalusError* error);

// These two read material files, and fail if one rejects any material. A core file stands alone. An overlay adds to
// `base`, or if that is null to the shipped set.
TALUS_API TalusMaterials* talus_materials_read_core(const TalusSource* source, TalusError* error);
TALUS_API TalusMaterials* talus_materials_read_overlay(const TalusMaterials* base, const TalusSource* source,
                                                       TalusError* error);

// It may be null. The worlds that use the set keep it.
TALUS_API void talus_materials_destroy(TalusMaterials* materials);

// What was amiss in its file, a line for each thing; often empty. It lives as long as the set.
TALUS_API const char* talus_materials_warnings(const TalusMaterials* materials);

// Air included.
TALUS_API int32_t talus_materials_count(const TalusMaterials* materials);

// The id, in any letter case. If there is none, the error offers the nearest name.
TALUS_API int32_t talus_materials_find(const TalusMaterials* materials, const char* name, TalusError* error);

// How a material moves. Each is one bit.
enum {
  TALUS_PHASE_AIR = 1,
  TALUS_PHASE_GAS = 2,  // flames too
  TALUS_PHASE_LIQUID = 4,
  TALUS_PHASE_POWDER = 8,
  TALUS_PHASE_SOLID = 16,  // TALUS_EDGE too
};

typedef struct TalusMaterialInfo {
  size_t size;
  const char* name;  // these three live as long as the set, and are never null
  const char* group;
  const char* description;
  int32_t phase;
  int32_t density;   // from 0 to 255; Water's is 30
  int32_t emission;  // how brightly it glows, from 0 to 255
  TalusColor color;  // the mean of its shades
} TalusMaterialInfo;

static inline TalusMaterialInfo talus_default_material_info(void) {
  const TalusMaterialInfo info = {sizeof(TalusMaterialInfo), "", "", "", 0, 0, 0, {0, 0, 0, 0}};
  return info;
}

// Fills in `info`, whose size you have set.
TALUS_API bool talus_materials_describe(const TalusMaterials* materials, int32_t material, TalusMaterialInfo* info,
                                        TalusError* error);

// A choice of materials: one bit for each id. All zeros is none.
typedef struct TalusFilter {
  uint32_t bits[8];
} TalusFilter;

// `material` is taken modulo 256.
static inline bool talus_filter_has(const TalusFilter* filter, int32_t material) {
  return (filter->bits[(material & 255) / 32] >> (material & 31) & 1U) != 0;
}

static inline void talus_filter_set(TalusFilter* filter, int32_t material, bool chosen) {
  uint32_t* word = &filter->bits[(material & 255) / 32];
  *word = chosen ? *word | 1U << (material & 31) : *word & ~(1U << (material & 31));
}

// Those of some phases, as in TALUS_PHASE_POWDER | TALUS_PHASE_SOLID.
TALUS_API TalusFilter talus_materials_of_phases(const TalusMaterials* materials, int32_t phases);

// Those that carry a tag of the material file, such as "hot" or "wet".
TALUS_API bool talus_materials_with_tag(const TalusMaterials* materials, const char* tag, TalusFilter* filter,
                                        TalusError* error);

#endif
