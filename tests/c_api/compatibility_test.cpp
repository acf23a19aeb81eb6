// What programs that are already built rely on. A number here may never change. The folder `released` checks
// all that the first version had.
#include <cstddef>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

using Sizes = std::vector<std::size_t>;

TEST(Compatibility, TheLibraryIsOfTheHeadersVersion) {
  EXPECT_EQ(talus_version(), TALUS_VERSION_NUMBER);
  EXPECT_GE(talus_rule_version(), 2);
}

TEST(Compatibility, TheLayoutsForGamesAreFrozen) {
  if (sizeof(void*) != 8) GTEST_SKIP();
  EXPECT_EQ((Sizes{sizeof(TalusActor), sizeof(TalusSpawner), sizeof(TalusCurrent), sizeof(TalusSound),
                   sizeof(TalusAmbience), offsetof(TalusActorDef, plough), offsetof(TalusPicture, scroll)}),
            (Sizes{96, 64, 64, 48, 16, 52, 28}));
}

TEST(Compatibility, TheLayoutsOfBodiesAreFrozen) {
  if (sizeof(void*) != 8) GTEST_SKIP();
  EXPECT_EQ(
      (Sizes{sizeof(TalusBody), sizeof(TalusJoint), sizeof(TalusImpact), offsetof(TalusLoosenDef, spin),
             offsetof(TalusHingeDef, motor_torque), offsetof(TalusRopeDef, length), offsetof(TalusMaterialInfo, mass)}),
      (Sizes{64, 64, 64, 36, 40, 24, 56}));
}

TEST(Compatibility, TheLayoutsOfAirAreFrozen) {
  if (sizeof(void*) != 8) GTEST_SKIP();
  EXPECT_EQ((Sizes{sizeof(TalusFan), sizeof(TalusAir), offsetof(TalusMaterialInfo, smothered)}), (Sizes{48, 32, 68}));
}

TEST(Compatibility, TheLayoutsOfMachinesAreFrozen) {
  if (sizeof(void*) != 8) GTEST_SKIP();
  EXPECT_EQ((Sizes{sizeof(TalusNote), offsetof(TalusMaterialInfo, role), offsetof(TalusMaterialInfo, stem)}),
            (Sizes{64, 72, 92}));
}

TEST(Compatibility, TheFirstVersionsMaterialInfoIsFilledAndNoMore) {
  const talus::Materials materials = talus::Materials::shipped();
  TalusMaterialInfo info = talus_default_material_info();
  info.size = offsetof(TalusMaterialInfo, strength);
  info.strength = -7;
  talus::call(talus_materials_describe, materials.get(), materials.find("Stone"), &info);
  EXPECT_STREQ(info.name, "Stone");
  EXPECT_EQ(info.strength, -7);
}

TEST(Compatibility, ALaterHeadersStructsWorkUntilTheyAskForMore) {
  struct {
    TalusWorldDef def = small_def();
    std::uint64_t later = 0;
  } longer;
  longer.def.size = sizeof longer;
  const talus::World world(longer.def);
  EXPECT_EQ(world.width(), 160);
  longer.later = 1;
  expect_failure([&] { const talus::World other(longer.def); }, TALUS_ERROR_ARGUMENT, "later version");
  expect_failure([] { const talus::World other(TalusWorldDef{}); }, TALUS_ERROR_ARGUMENT, "talus_default_");

  struct {
    TalusMaterialInfo info = talus_default_material_info();
    std::uint64_t later = 7;
  } answer;
  answer.info.size = sizeof answer;
  talus::call(talus_materials_describe, world.materials().get(), 0, &answer.info);
  EXPECT_STREQ(answer.info.name, "Air");
  EXPECT_EQ(answer.later, 7);
}

}  // namespace
}  // namespace host
