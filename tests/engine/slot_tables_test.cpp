#include "engine/rule/simd/slot_tables.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>

#include "engine/comparison.hpp"
#include "engine/limits.hpp"

namespace talus::tuned {
namespace {

// Each scatters with the chance of its id, up to 100.
MaterialTable numbered_powders() {
  MaterialSet set;
  set.materials.resize(kMaxMaterials);
  for (int id = 1; id < kMaxMaterials; ++id) {
    set.materials[id].name = "Powder " + std::to_string(id);
    set.materials[id].movement = {1, 80, static_cast<std::uint8_t>(std::min(id, 100)), true, true, false, false};
  }
  return MaterialTable(set);
}

TEST(SlotTables, EachMaterialHasASlotOfItsOwnAndFewTakeFewShuffles) {
  const MaterialTable materials = numbered_powders();
  for_seeds(6'600'000, 200, [&](std::uint32_t seed, Random& random) {
    Stock stock;
    const int drawn = seed % 2 == 0 ? 8 : random.from(1, 400);
    for (int draw = 0; draw < drawn; ++draw) stock.present.set(random.from(0, kMaxMaterials - 1));
    const ByteTables by_id(materials, stock);
    const SlotTables tables(materials, by_id);
    std::set<int> slots{tables.slot_of(kNoMaterial)};
    for (int id = 0; id < kMaxMaterials; ++id) {
      if (!by_id.covered[id]) continue;
      EXPECT_LT(tables.slot_of(id), tables.count) << "seed " << seed;
      EXPECT_TRUE(slots.insert(tables.slot_of(id)).second) << "seed " << seed;
    }
    EXPECT_LE(tables.count, drawn == 8 ? 32 : 256) << "seed " << seed;
  });
}

TEST(SlotTables, OddsAreThoseOfThePercentages) {
  const MaterialTable materials = numbered_powders();
  Stock stock;
  for (int id = 0; id <= 100; ++id) stock.present.set(id);
  const SlotTables tables(materials, ByteTables(materials, stock));
  for (int chance = 0; chance <= 100; ++chance) {
    const int slot = tables.slot_of(chance);
    for (int dither = 0; dither < 100; ++dither) {
      const int bound = tables.scatter.bound[slot] - (dither > tables.scatter.slack[slot] ? 1 : 0);
      int wrong = 0;
      for (int byte = 0; byte < 256; ++byte)
        wrong += (std::min(byte, 254) < bound) == (to_percent(byte, dither) < chance) ? 0 : 1;
      ASSERT_EQ(wrong, 0) << chance << "%, dither " << dither;
    }
  }
}

}  // namespace
}  // namespace talus::tuned
