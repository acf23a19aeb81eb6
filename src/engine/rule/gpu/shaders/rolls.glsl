// The dice of the move phase. Four columns share the bytes of each hash, so each of their threads rolls a quarter of
// the 16 rows of a level for them all. A strip's levels count from its highest, and their rows from the lowest.
#include "common.glsl"

// A sweep starts low enough to know every stack that reaches its first row.
const int kRunUp = kStack + kChunkHeight;
const int kMostLevels = kMostStripRows + kRunUp / kChunkHeight + 1;

// For each quarter of each level, the dice of its rows. Coins are rolled for four rows together. Percentages are rolled
// for pairs of rows that are eight apart, and a quarter has two pairs.
shared uvec4 coin_dice[4 * kMostLevels];
shared uvec4 percent_dice[4 * kMostLevels];
shared uvec2 dithers[4 * kMostLevels];
shared uint rightward_rows[kMostLevels];

// Where columns leave something for each other. The outermost look two further, at values that come to nothing.
const int kSlots = kThreads + 4;
shared uvec2 messages[2][kSlots];
shared uint coins[kThreads];

// `bottom` is the lowest row of the highest level.
void prepare_dice(int bottom, int levels) {
  for (int quarter = thread_in_group(); quarter < 4 * levels; quarter += kThreads) {
    int y = bottom + quarter / 4 * kChunkHeight;
    int part = quarter % 4;
    uvec4 for_coins, for_percents, dither;
    REPEAT(4, row,
      for_coins[row] = row_dice(dice_key, kForCoins, y - 4 * part - row);
      for_percents[row] = row_dice(dice_key, kForScatter, y - 2 * part - row / 2 - row % 2 * 8);
      dither[row] = uint(dither_in(for_percents[row]));
    )
    coin_dice[quarter] = for_coins;
    percent_dice[quarter] = for_percents;
    dithers[quarter] = dither.xz | dither.yw << 16;
  }
  for (int level = kThreads - 1 - thread_in_group(); level < levels; level += kThreads) {
    uint rows = 0u;
    for (int up = 0; up < kChunkHeight + zero; ++up) {
      rows |= uint(first_side(row_dice(dice_key, kForCoins, bottom + level * kChunkHeight - up)) > 0) << up;
    }
    rightward_rows[level] = rows;
  }
}

uvec4 rolls_at(uvec4 rows, int x) {
  return uvec4(roll_at(rows.x, x), roll_at(rows.y, x), roll_at(rows.z, x), roll_at(rows.w, x));
}

// From two pairs of rows with a byte of dice for each of two columns, the percentages: a byte for each row of a pair,
// and a half for each column.
uvec2 to_percents(uvec4 bytes, uvec4 dither) {
  uvec4 scaled = (bytes & 0x00ff00ffu) * 100u + dither;
  return blend(0x00ff00ffu, scaled.xz >> 8, scaled.yw);
}

// A barrier must come between this and the two functions after it.
void roll(int x, int level) {
  int thread = thread_in_group();
  int quarter = 4 * level + (thread & 3);
  uvec4 bytes = rolls_at(percent_dice[quarter], x >> 2);
  uvec2 both = dithers[quarter];
  uvec4 dither = uvec4(both & 0xffffu, both >> 16).xzyw * 0x00010001u;
  messages[0][thread] = to_percents(bytes, dither);
  messages[1][thread] = to_percents(bytes >> 8, dither);

  // Each column gets a byte: four rows of kLeansRight, and four of kSinkCoins.
  bytes = rolls_at(coin_dice[quarter], x >> 2);
  uvec4 flips = (bytes & 0x01010101u) + ((bytes | bytes << 1) & 0x04040404u) * 4u;
  coins[thread] = flips.x + flips.y * 2u + flips.z * 4u + flips.w * 8u;
}

// For the two pairs of rows of a quarter.
uvec2 percents_of(int part) {
  int thread = thread_in_group();
  return messages[thread & 1][(thread & ~3) + part] * (0x10000u >> (thread & 2) * 8) >> 16;
}

// The cells that lean right, and in the upper half those whose roll allows a straight swap.
uint own_coins() {
  int first = thread_in_group() & ~3;
  uvec4 parts = uvec4(coins[first], coins[first + 1], coins[first + 2], coins[first + 3]);
  parts = parts * (1u << 24 - (thread_in_group() & 3) * 8) >> 24;
  uint nibbles = parts.x + (parts.z << 8) + (parts.y << 16) + (parts.w << 24);
  uint differences = (nibbles ^ nibbles >> 12) & 0xf0f0u;
  return nibbles ^ differences ^ differences << 12;
}
