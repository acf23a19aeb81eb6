// What the whole API shares.
//
// Failure. A function that can fail takes a TalusError last, which may be null. It then returns false, null or -1, and
// has changed nothing, unless memory ran out or a job system failed. No exception leaves the library, and it prints
// nothing.
//
// Pointers. None may be null unless its comment says so. The library keeps none that you pass, but for a job system's.
// Text is UTF-8.
//
// Threads. The library has no state of its own, and no set-up. Any number of threads may use an object through const
// pointers at once; a call that takes it without const must be the only one on that object.
//
// Compatibility. A struct that begins with `size` may gain members at its end, where 0 keeps the old behaviour. Start
// from its talus_default_...() function, which sets `size`. Every other struct is frozen. Enumerations may gain values.
#ifndef TALUS_BASE_H
#define TALUS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define TALUS_LINKAGE extern "C"
#else
#define TALUS_LINKAGE extern
#endif

#ifdef __GNUC__
#define TALUS_API TALUS_LINKAGE __attribute__((visibility("default")))
#else
#define TALUS_API TALUS_LINKAGE
#endif

#define TALUS_MAKE_VERSION(major, minor, patch) ((major)*1000000 + (minor)*1000 + (patch))
// That of these headers.
#define TALUS_VERSION_NUMBER TALUS_MAKE_VERSION(0, 1, 0)

// That of the library which is running. It serves every program built against the same version or an earlier one.
TALUS_API uint32_t talus_version(void);

// Under the same rule version, the same world and commands have the same future, bit for bit, on every machine.
TALUS_API uint32_t talus_rule_version(void);

enum {
  TALUS_TICKS_PER_SECOND = 240,
  TALUS_MAX_SIDE = 32768,  // cells along either side of a world
};

// The values of TalusError.code.
enum {
  TALUS_ERROR_ARGUMENT = 1,  // a value out of range, or an unknown name
  TALUS_ERROR_INPUT = 2,     // a file that cannot be read, or is faulty
  TALUS_ERROR_MEMORY = 3,
  TALUS_ERROR_FAILED = 4,  // anything else, such as a file that cannot be written
};

// It is written only on failure.
typedef struct TalusError {
  int32_t code;
  char message[1020];  // one line that is safe to print; for a file, "file: place: cause"
} TalusError;

// A cell. (0, 0) is the top left one, and y grows downwards.
typedef struct TalusPoint {
  int32_t x;
  int32_t y;
} TalusPoint;

// A place in cells, or a velocity in cells a second. Cell (0, 0) has its centre at (0.5, 0.5).
typedef struct TalusVector {
  float x;
  float y;
} TalusVector;

typedef struct TalusRectangle {
  int32_t x;
  int32_t y;
  int32_t width;
  int32_t height;
} TalusRectangle;

typedef struct TalusColor {
  uint8_t red;
  uint8_t green;
  uint8_t blue;
  uint8_t alpha;
} TalusColor;

// A file's content, on the disk or in memory. With neither a path nor bytes, it is none.
typedef struct TalusSource {
  const char* path;   // with bytes, only the name that messages give, and it may be null
  const void* bytes;  // null: they are read from the path
  size_t byte_count;
} TalusSource;

static inline TalusSource talus_file(const char* path) {
  const TalusSource source = {path, NULL, 0};
  return source;
}

static inline TalusSource talus_bytes(const void* bytes, size_t byte_count, const char* name) {
  const TalusSource source = {name, bytes ? bytes : "", byte_count};
  return source;
}

#endif
