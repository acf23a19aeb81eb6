// Finds the cells of a row that may act in the flow phase. A cell that changes later only ever stops one.
#include "row.glsl"

// The kinds of pass, in order. Each is made towards one side and then the other.
const int kIntoAir = 0;
const int kIntoFluids = 1;
const int kPowders = 2;
const int kSplashes = 3;

// For each kind of pass, a bit for each cell of a stretch.
struct Actors {
  uvec4 leftwards;
  uvec4 rightwards;
};

// A stretch is read with kSplashRoom more cells at each end, and all must fit the bits of a word.
const int kLongestStretch = 16;

Actors find_actors(int first, int count) {
  uint air = 0u, fresh = 0u, flying = 0u, liquids = 0u, powders = 0u, streams = 0u;
  uint like_left = 0u, presses_left = 0u, pressed_by_left = 0u;
  uint left = 0u, left_traits = 0u;
  int index = index_of(first - kSplashRoom, y);
  for (int passed = 0; passed < count + 2 * kSplashRoom; passed += 8) {
    uint words[8];
    REPEAT(8, more, words[more] = cells_as_found[index + passed + more];)
    REPEAT(8, more,
      uint cell = words[more];
      uint traits = traits_in(cell);
      uint bit = 1u << passed + more;
      if (material_in(cell) == kAir) air |= bit;
      if (!changed(cell)) fresh |= bit;
      if (airborne(cell)) flying |= bit;
      if (has(traits, kFlows)) liquids |= bit;
      if (has(traits, kHeaps)) powders |= bit;
      if (has(traits, kPools | kHeaps)) streams |= bit;
      if (material_in(cell ^ left) == 0u) like_left |= bit;
      if (displaces(traits, left_traits)) presses_left |= bit;
      if (displaces(left_traits, traits)) pressed_by_left |= bit;
      left = cell;
      left_traits = traits;
    )
  }

  // From here on, the first of each pair is for the way to the left.
#define AHEAD(bits, distance) uvec2((bits) << (distance), (bits) >> (distance))
#define BEHIND(bits) AHEAD(bits, 1).yx
  uint stretch = (1u << count) - 1u << kSplashRoom;
  uvec2 faces = uvec2(presses_left, pressed_by_left >> 1) & AHEAD(fresh, 1) & fresh & stretch;
  uvec2 fronts = faces & liquids & (~flying | uvec2(like_left >> 1, like_left) & BEHIND(fresh));
  uvec2 into_air = fronts & AHEAD(air, 1), into_fluids = fronts & ~into_air;
  uvec2 grains = faces & powders & ~flying;
  uvec2 splashes = faces & streams & ~(flying & BEHIND(air));
  for (int ahead = 1; ahead <= kSplashRoom; ++ahead) splashes &= AHEAD(air & fresh, ahead);
#undef AHEAD
#undef BEHIND
  return Actors(uvec4(into_air.x, into_fluids.x, grains.x, splashes.x) >> kSplashRoom,
                uvec4(into_air.y, into_fluids.y, grains.y, splashes.y) >> kSplashRoom);
}
