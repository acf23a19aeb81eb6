// Each shipped material does what its description says.
#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <tuple>

#include "engine/limits.hpp"
#include "engine/world/world.hpp"
#include "io/materials/material_file.hpp"
#include "io/tank.hpp"

namespace talus::shipped {
namespace {

TEST(ShippedMaterials, LoadCleanlyAndKeepWhatOverlaysRelyOn) {
  const LoadedMaterials loaded = load_materials(std::filesystem::path(TALUS_SOURCE_DIR) / "data/materials.json", {});
  for (const Problem& problem : loaded.problems) ADD_FAILURE() << to_string(problem);
  EXPECT_EQ(loaded.set.tags, (std::vector<std::string>{"flammable", "corrodible", "wet", "hot", "matter", "magnetic"}));

  const std::set<std::string> screes{
      "Air",   "Sand",     "Stone", "Wood",         "Water",       "Dirty Water", "Oil",   "Acid",      "Lava",
      "Fire",  "Smoke",    "Steam", "Hot Stone",    "Ash",         "Hot Ash",     "Ember", "Glow",      "Dirt",
      "Mud",   "Plant",    "Seed",  "Salt",         "Salt Water",  "Ice",         "Snow",  "Gunpowder", "Molten Glass",
      "Glass", "Obsidian", "Void",  "Water Source", "Sand Source", "Lava Source"};
  std::set<std::string> irreplaceable;
  std::map<std::string, int> density;
  for (const Material& material : loaded.set.materials) {
    if (!material.replaceable) irreplaceable.insert(material.name);
    density[material.name] = material.movement.density;
    EXPECT_FALSE(material.description.empty()) << material.name;
    EXPECT_EQ(material.group.empty(), material.name == "Air") << material.name;
  }
  EXPECT_EQ(irreplaceable, screes);
  EXPECT_EQ((std::vector{density["Oil"], density["Water"], density["Sand"]}), (std::vector{20, 30, 80}));
}

TEST(ShippedMaterials, SolidsStayPowdersHeapAndLiquidsLevel) {
  constexpr Rectangle kBlock{5, 16, 11, 24};
  constexpr Rectangle kAboveLevel{0, 0, Tank::kWidth, Tank::kHeight - 4};
  const auto dropped = [&](const char* name) { return std::move(Tank({}).paint(name, kBlock).run(kSecond / 2)); };
  for (const char* name : {"Stone", "Wood", "Plant", "Ice", "Glass", "Obsidian", "Glow", "Hot Stone", "Void"}) {
    EXPECT_EQ(dropped(name).count(name, kBlock), 48) << name;
  }
  for (const char* name : {"Sand", "Gravel", "Dirt", "Salt", "Snow", "Ash", "Gunpowder", "Seed"}) {
    const Tank tank = dropped(name);
    EXPECT_EQ(tank.count(name, {0, kBlock.bottom, Tank::kWidth, Tank::kHeight}), 48) << name;
    EXPECT_GT(tank.count(name, kAboveLevel), 0) << name;
  }
  for (const char* name : {"Water", "Oil", "Acid", "Dirty Water", "Salt Water", "Molten Glass"}) {
    EXPECT_EQ(dropped(name).run(kSecond / 2).on_floor(name), 48) << name;
  }
  EXPECT_EQ(dropped("Lava").run(4 * kSecond).on_floor("Lava"), 48);
  Tank mud = dropped("Mud");
  EXPECT_GT(mud.run(4 * kSecond).on_floor("Mud"), 44);
  EXPECT_EQ(mud.on_floor("Mud") + mud.on_floor("Dirt"), 48);  // it has begun to dry
}

TEST(ShippedMaterials, FlamesAndGasesRise) {
  for (const auto& [name, ticks] : {std::pair{"Fire", 28}, {"Ember", 28}, {"Steam", 28}, {"Smoke", 90}}) {
    Tank tank({name});
    const int in_upper_half = tank.run(ticks).count(name, {0, 0, Tank::kWidth, Tank::kHeight / 2});
    EXPECT_GT(in_upper_half, Tank::kLayer / 2) << name;
  }
}

TEST(ShippedMaterials, TheHeavierSinks) {
  for (const auto& [heavy, light] :
       {std::pair{"Water", "Oil"}, {"Water", "Dirty Water"}, {"Acid", "Water"}, {"Salt Water", "Water"}}) {
    EXPECT_EQ(Tank({heavy, light}).run(10 * kSecond).on_floor(heavy), Tank::kLayer) << heavy << " in " << light;
  }
  EXPECT_EQ(Tank({"Mud", "Water"}).run(10 * kSecond).on_floor("Mud"), Tank::kLayer);       // it is viscous
  EXPECT_GT(Tank({"Sand", "Water"}).run(kSecond).on_floor("Sand"), Tank::kLayer * 3 / 4);  // it lands in heaps
}

TEST(ShippedMaterials, MeetingsMakeWhatTheyShould) {
  struct Meeting {
    const char* upper;
    const char* lower;
    const char* product;
  };
  const std::vector<Meeting> meetings{{"Acid", "Stone", "Dirty Water"},
                                      {"Lava", "Wood", "Fire"},
                                      {"Lava", "Sand", "Molten Glass"},
                                      {"Water", "Lava", "Hot Stone"},
                                      {"Water", "Lava", "Obsidian"},
                                      {"Water", "Hot Stone", "Steam"},
                                      {"Dirt", "Water", "Mud"},
                                      {"Salt", "Water", "Salt Water"},
                                      {"Salt", "Ice", "Salt Water"},
                                      {"Ice", "Hot Stone", "Water"},
                                      {"Snow", "Hot Stone", "Water"},
                                      {"Snow", "Salt Water", "Water"},
                                      {"Ash", "Water", "Dirt"},
                                      {"Seed", "Water", "Plant"},
                                      {"Seed", "Mud", "Plant"},
                                      {"Plant", "Ember", "Fire"},
                                      {"Air", "Hot Ash", "Fire"},
                                      {"Lava", "Salt Water", "Scoria"},
                                      {"Water", "Burning Wood", "Charcoal"},
                                      {"Charcoal", "Fire", "Burning Wood"},
                                      {"Cement", "Water", "Wet Concrete"},
                                      {"Sand", "Furnace", "Molten Glass"},
                                      {"Air", "Torch", "Fire"},
                                      {"Gas", "Ember", "Fire"},
                                      {"Sawdust", "Ember", "Fire"}};
  for (const auto& [upper, lower, product] : meetings) {
    EXPECT_TRUE(Tank({upper, lower}).makes(product, kSecond)) << upper << " on " << lower << " makes " << product;
  }
  EXPECT_TRUE(Tank({"Water", "Molten Glass"}).makes("Glass", 2));
}

TEST(ShippedMaterials, ThingsLeftAloneCoolDryOrFade) {
  for (const auto& [name, product] : {std::pair{"Hot Ash", "Ash"}, {"Fire", "Smoke"}, {"Wet Concrete", "Concrete"}}) {
    EXPECT_TRUE(Tank({name}).makes(product, 8 * kSecond)) << name;
  }
  for (const auto& [name, product] : {std::pair{"Hot Stone", "Stone"},
                                      {"Molten Glass", "Glass"},
                                      {"Mud", "Dirt"},
                                      {"Steam", "Water"},
                                      {"Lava", "Hot Stone"},
                                      {"Molten Metal", "Metal"},
                                      {"Molten Gold", "Gold"},
                                      {"Molten Wax", "Wax"},
                                      {"Liquid Nitrogen", "Mist"},
                                      {"Burning Coal", "Ash"},
                                      {"Dry Ice", "Fog"}}) {
    EXPECT_TRUE(Tank({name}).makes(product, 2 * kMinute)) << name;
  }
  EXPECT_LT(Tank({"Fire"}).lasts("Fire"), kSecond);
  EXPECT_LT(Tank({"Mist"}).run(kSecond).count("Mist"), Tank::kLayer / 3);
  EXPECT_GT(Tank({"Smoke"}).run(kSecond).count("Smoke"), Tank::kLayer * 2 / 3);
  EXPECT_LT(Tank({"Smoke"}).lasts("Smoke"), 4 * kSecond);
}

TEST(ShippedMaterials, GunpowderFlashesPlantsBurnFastAndWoodSlowly) {
  const auto lit = [](const char* fuel) {
    return std::move(Tank({fuel, fuel, fuel, fuel, fuel, fuel}).paint("Fire", {4, 8, 12, 10}));
  };
  EXPECT_LT(lit("Gunpowder").lasts("Gunpowder"), kSecond / 4);
  EXPECT_LT(lit("Plant").run(kSecond).count("Plant"), 10);
  EXPECT_LT(lit("Oil").run(2 * kSecond).count("Oil"), 10);
  Tank wood = lit("Wood");
  EXPECT_GT(wood.run(kSecond).count("Wood"), Tank::kLayer);
  EXPECT_LT(wood.run(5 * kSecond).count("Wood"), 10);
  EXPECT_GT(wood.count("Ash"), 10);
}

TEST(ShippedMaterials, AnythingWetPutsOutFire) {
  // One row of flames under a lid, so that each touches the floor however slowly a liquid would start to fall.
  constexpr Rectangle kRow{0, Tank::kHeight - Tank::kDepth - 1, Tank::kWidth, Tank::kHeight - Tank::kDepth};
  const auto flames_on = [&](const char* floor) {
    return Tank({"Stone", floor}).paint("Fire", kRow).run(15).count("Fire");
  };
  EXPECT_EQ(flames_on("Stone"), Tank::kWidth);
  for (const char* name : {"Water", "Dirty Water", "Salt Water", "Mud"}) {
    EXPECT_LT(flames_on(name), Tank::kWidth / 2) << name;
  }
}

TEST(ShippedMaterials, AcidEatsWoodFastGlassBarelyAndObsidianNever) {
  const auto eaten = [](const char* name) {
    return 3 * Tank::kLayer - Tank({"Acid", name, name, name}).run(kSecond / 2).count(name);
  };
  EXPECT_GT(eaten("Wood"), 2 * eaten("Stone"));
  EXPECT_GT(eaten("Stone"), eaten("Glass"));
  EXPECT_EQ(eaten("Obsidian"), 0);

  constexpr int kTanks = 8;  // so few cells are eaten that one tank says little
  int left = 0;
  for (int seed = 1; seed <= kTanks; ++seed) {
    left += Tank({"Acid", "Glass"}, shipped_material_table(), seed).run(kMinute).count("Glass");
  }
  EXPECT_LT(left / kTanks, Tank::kLayer);
  EXPECT_GT(left / kTanks, Tank::kLayer * 2 / 3);
}

TEST(ShippedMaterials, APlantCreepsThroughAPool) {
  Tank tank({"Plant", "Water", "Water", "Water"});
  EXPECT_GT(tank.run(kSecond / 2).count("Water"), Tank::kLayer);
  EXPECT_EQ(tank.run(6 * kSecond).count("Plant"), 4 * Tank::kLayer);
}

TEST(ShippedMaterials, SlimeEatsGreeneryAndFogSmothersFlames) {
  EXPECT_EQ(Tank({"Slime", "Leaves"}).run(3 * kSecond).count("Slime"), 2 * Tank::kLayer);
  EXPECT_LT(Tank({"Fog", "Fire"}).run(15).count("Fire"), Tank::kLayer / 2);
}

TEST(ShippedMaterials, SourcesPourAndTheVoidSwallows) {
  // Liquids start to fall from rest, and bubbles are slow to leave a viscous one.
  for (const auto& [source, product, seconds] :
       {std::tuple{"Water Source", "Water", 2}, {"Sand Source", "Sand", 1}, {"Lava Source", "Lava", 6}}) {
    Tank tank({source, "Air", "Air"});
    EXPECT_EQ(tank.run(seconds * kSecond).on_floor(product), Tank::kLayer) << source;
    EXPECT_EQ(tank.count(source), Tank::kLayer) << source;
  }
  for (const Material& material : shipped_materials().materials) {
    if (material.name == "Void" || material.name == "Air") continue;
    Tank tank({"Void"});
    const char* name = material.name.c_str();
    EXPECT_EQ(tank.paint(name, {8, 30, 9, 31}).run(2).on_floor("Air"), 1) << name;
    EXPECT_EQ(tank.count("Void"), Tank::kLayer - 1) << name;
  }
}

TEST(ShippedMaterials, NothingOutshinesGlow) {
  const MaterialTable& table = *shipped_material_table();
  const auto light = [](const Material& one) {
    return one.emission * (one.color_max.red + one.color_max.green + one.color_max.blue);
  };
  for (const Material& material : table.set().materials) {
    EXPECT_LE(light(material), light(table.definition(*table.find("Glow")))) << material.name;
  }
}

TEST(ShippedMaterials, WaterWearsSoftRockAndHeatBakesClay) {
  EXPECT_TRUE(Tank({"Water", "Sandstone"}).makes("Sand", kSecond));
  EXPECT_TRUE(Tank({"Water", "Clay"}).makes("Red Sand", 2 * kSecond));
  EXPECT_TRUE(Tank({"Lava", "Clay"}).makes("Brick", 3 * kSecond));
}

// Where a layer of powder lies once it has sunk.
constexpr Rectangle kUnevenBed{0, Tank::kHeight - Tank::kDepth - 2, Tank::kWidth, Tank::kHeight};

TEST(ShippedMaterials, OnlyGoldSinksInQuicksilver) {
  for (const char* name : {"Sand", "Gravel", "Iron Filings"}) {
    EXPECT_EQ(Tank({name, "Quicksilver"}).run(kSecond).on_floor(name), 0) << name;
  }
  EXPECT_EQ(Tank({"Gold Dust", "Quicksilver"}).run(kSecond).count("Gold Dust", kUnevenBed), Tank::kLayer);
}

TEST(ShippedMaterials, DynamiteShattersStoneButNotMetalAndBurnsOut) {
  EXPECT_LT(Tank({"Fire", "Dynamite", "Stone"}).run(kSecond).count("Stone"), Tank::kLayer / 2);
  Tank tank({"Fire", "Dynamite", "Metal"});
  EXPECT_TRUE(tank.makes("Blast", kSecond));
  EXPECT_LT(tank.lasts("Blast"), kSecond / 2);
  EXPECT_EQ(tank.count("Metal"), Tank::kLayer);
}

TEST(ShippedMaterials, SeedsFlowerOnLeavesAndSandFallsThroughCloud) {
  EXPECT_TRUE(Tank({"Leaves"}).paint("Seed", {8, 20, 9, 21}).makes("Petal", 10 * kSecond));
  EXPECT_EQ(Tank({"Sand", "Cloud"}).run(kSecond).count("Sand", kUnevenBed), Tank::kLayer);
  EXPECT_EQ(Tank({"Cloud", "Air"}).run(kSecond).on_floor("Cloud"), 0);
}

TEST(ShippedMaterials, DensitiesAreOrderedAsInNature) {
  const MaterialTable& table = *shipped_material_table();
  int lighter = 0;
  for (const char* name : {"Fog",         "Snow",        "Sawdust",      "Alcohol",      "Liquid Nitrogen",
                           "Molten Wax",  "Oil",         "Water",        "Slime",        "Tar",
                           "Salt Water",  "Coal",        "Wash",         "Honey",        "Nitro",
                           "Mud",         "Salt",        "Wet Concrete", "Molten Glass", "Lava",
                           "Sand",        "Gravel",      "Cement",       "Molten Metal", "Iron Filings",
                           "Quicksilver", "Molten Gold", "Uranium",      "Gold Dust"}) {
    const int density = table[table.find(name).value()].density;
    EXPECT_GT(density, lighter) << name;
    lighter = density;
  }
}

TEST(ShippedMaterials, SandWaterAndStoneStayAtRoomTemperatureAndSleep) {
  Tank tank({"Sand", "Water", "Stone"});
  EXPECT_TRUE(tank.run(2 * kSecond).world().at_rest());
  for (int y = 0; y < Tank::kHeight; ++y) {
    for (int x = 0; x < Tank::kWidth; ++x) ASSERT_EQ(tank.world().grid().at(x, y).heat, 0);
  }
}

TEST(ShippedMaterials, IceAndSnowLastAMinuteAndThenThaw) {
  Tank tank({"Metal", "Air", "Air", "Air", "Air", "Air", "Stone"});
  tank.paint("Snow", {2, 0, 3, 1}).paint("Snow", {2, 26, 3, 27}).paint("Ice", {8, 16, 9, 17}).run(kMinute);
  EXPECT_EQ(tank.count("Snow"), 2);
  EXPECT_EQ(tank.count("Ice"), 1);
  EXPECT_EQ(tank.run(kMinute).count("Water"), 3);
  EXPECT_GT(Tank({"Ice", "Ice", "Ice", "Stone"}).run(kMinute).count("Ice"), 2 * Tank::kLayer);
}

// The wall keeps reactions out of it.
TEST(ShippedMaterials, HeatAloneMeltsBoilsAndLights) {
  for (const auto& [name, product] :
       {std::pair{"Ice", "Water"}, {"Snow", "Water"},        {"Water", "Steam"},
        {"Salt Water", "Salt"},    {"Dirty Water", "Steam"}, {"Mud", "Dirt"},
        {"Wax", "Molten Wax"},     {"Oil", "Fire"},          {"Tar", "Fire"},
        {"Gunpowder", "Fire"},     {"TNT", "Fire"},          {"Nitro", "Blast"},
        {"Wood", "Burning Wood"},  {"Coal", "Burning Coal"}, {"Alcohol", "Alcohol Vapour"},
        {"Sugar", "Honey"},        {"Rubber", "Tar"},        {"Fuse", "Spark"},
        {"Clay", "Brick"},         {"Quicksilver", "Smoke"}}) {
    EXPECT_TRUE(Tank({name, "Metal", "Heater"}).makes(product, 10 * kSecond)) << name;
  }
  for (const auto& [name, product] : {std::pair{"Metal", "Molten Metal"},
                                      {"Gold", "Molten Gold"},
                                      {"Glass", "Molten Glass"},
                                      {"Stone", "Lava"},
                                      {"Thermite", "Burning Thermite"}}) {
    EXPECT_TRUE(Tank({name, "Furnace"}).makes(product, 5 * kSecond)) << name;
  }
  EXPECT_FALSE(Tank({"Wax", "Insulator", "Furnace"}).makes("Molten Wax", 5 * kSecond));
}

TEST(ShippedMaterials, ColdFreezesWater) {
  EXPECT_TRUE(Tank({"Water", "Metal", "Cooler"}).makes("Ice", 5 * kSecond));
  EXPECT_TRUE(Tank({"Liquid Nitrogen", "Water"}).makes("Ice", kSecond));
}

TEST(ShippedMaterials, LavaStaysMoltenForSecondsAndThenCrustsOver) {
  Tank tank({"Lava", "Lava", "Lava", "Lava", "Lava"});
  constexpr Rectangle kSurface{0, 12, Tank::kWidth, 13};
  EXPECT_EQ(tank.run(15 * kSecond).count("Lava"), 5 * Tank::kLayer);
  EXPECT_EQ(tank.run(kMinute).count("Lava", kSurface), 0);
  EXPECT_GT(tank.count("Lava"), 3 * Tank::kLayer);
}

TEST(ShippedMaterials, WaterThatBoilsAndCondensesIsAllStillThere) {
  Tank tank({"Water", "Heater"});
  EXPECT_TRUE(tank.makes("Steam", kSecond));
  tank.run(kSecond).paint("Insulator", {0, 28, Tank::kWidth, 32});
  EXPECT_GT(tank.count("Steam"), Tank::kLayer / 2);
  EXPECT_EQ(tank.run(10 * kSecond).count("Water"), Tank::kLayer);
}

TEST(ShippedMaterials, AnOverlaysTagsStillMeltBurnAndQuench) {
  const LoadedMaterials loaded = read_overlay(shipped_materials(), R"({"materials": [
    {"name": "Coil", "tags": {"hot": 50}}, {"name": "Paper", "tags": {"flammable": 50}},
    {"name": "Rag", "tags": {"wet": 50}}]})",
                                              "overlay.json");
  const auto table = std::make_shared<const MaterialTable>(loaded.set);
  EXPECT_TRUE(Tank({"Ice", "Coil"}, table).makes("Water", kSecond));
  EXPECT_TRUE(Tank({"Snow", "Coil"}, table).makes("Water", kSecond));
  EXPECT_EQ(Tank({"Paper", "Fire"}, table).run(kSecond).count("Paper"), 0);
  EXPECT_TRUE(Tank({"Lava", "Rag"}, table).makes("Hot Stone", kSecond));
}

// 200 x 200, with a shape of each material.
World painted(std::initializer_list<std::pair<const char*, Shape>> shapes, std::uint64_t seed = 1) {
  World world({shipped_material_table(), Grid(200, 200), seed, 0});
  for (const auto& [name, shape] : shapes) {
    world.apply(Paint{shape, world.materials().find(name).value(), PaintOver::kEverything});
  }
  return world;
}

std::int64_t left_after(World world, const char* name, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) world.step();
  return census(world.state())[world.materials().find(name).value()];
}

TEST(ShippedMaterials, LavaAndWaterFallingTogetherSetOnlyOnTheGround) {
  const auto pair = [] {
    return painted({{"Lava", Rectangle{90, 0, 100, 16}}, {"Water", Rectangle{100, 0, 110, 16}}});
  };
  EXPECT_EQ(left_after(pair(), "Lava", 180), 160);
  EXPECT_GT(left_after(pair(), "Hot Stone", 220), 8);
}

TEST(ShippedMaterials, AChargeLitAsItFallsBurnsUp) {
  for (const char* name : {"Gunpowder", "Nitro"}) {
    World world = painted({{name, Rectangle{90, 10, 110, 50}}, {"Fire", Rectangle{98, 10, 102, 14}}});
    EXPECT_EQ(left_after(std::move(world), name, 60), 0) << name;
  }
}

TEST(ShippedMaterials, AThinFuseBurnsToItsEndAtAnySlopeEvenBuried) {
  std::uint64_t seed = 0;
  for (const char* around : {"Air", "Water", "Sand"}) {
    for (const Point end : {Point{199, 70}, {199, 199}, {130, 0}, {0, 40}, {60, 199}}) {
      World world = painted({{around, Rectangle{0, 0, 200, 200}},
                             {"Fuse", Stroke{{100, 100}, end}},
                             {"Spark", Rectangle{100, 100, 101, 101}}},
                            ++seed);
      EXPECT_EQ(left_after(std::move(world), "Fuse", 800), 0) << around << ", " << end.x << ", " << end.y;
    }
  }
}

TEST(ShippedMaterials, AThinSlopingWireConducts) {
  World world = painted({{"Metal", Stroke{{100, 100}, {106, 106}}},
                         {"Heater", Rectangle{99, 99, 101, 101}},
                         {"Wax", Rectangle{106, 106, 107, 107}}});
  EXPECT_EQ(left_after(std::move(world), "Wax", 5 * kSecond), 0);
}

TEST(ShippedMaterials, AFuseBurnsUnderWaterAndThermiteThroughMetal) {
  Tank wet({"Water", "Water", "Water", "Water"});
  EXPECT_EQ(wet.paint("Fuse", {7, 10, 9, 32}).paint("Fire", {6, 10, 10, 12}).run(kSecond).count("Fuse"), 0);
  Tank tank({"Burning Thermite", "Thermite", "Metal", "Air", "Air"});
  EXPECT_GT(tank.run(3 * kSecond).on_floor("Molten Metal"), 0);
}

}  // namespace
}  // namespace talus::shipped
