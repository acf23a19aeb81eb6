// The shipped materials that copy, carry, soak, froth, ferment and devour do what their descriptions say.
#include <gtest/gtest.h>

#include "io/tank.hpp"

namespace talus::shipped {
namespace {

constexpr int kLayer = Tank::kLayer;

TEST(ShippedOddities, AClonerWaitsAndThenKeepsToWhatFirstTouchedIt) {
  Tank tank({"Cloner", "Air", "Air", "Air"});
  EXPECT_TRUE(tank.run(kSecond).world().at_rest());
  tank.paint("Salt", {8, 15, 9, 16}).run(10).paint("Oil", {2, 15, 3, 16}).run(2 * kSecond);
  EXPECT_EQ(tank.on_floor("Salt"), kLayer);
  EXPECT_EQ(tank.count("Oil"), 1);
}

TEST(ShippedOddities, PortalsCarrySandPastAWall) {
  Tank tank({"Sand", "Portal In", "Stone", "Portal Out", "Air", "Air"});
  EXPECT_EQ(tank.run(2 * kSecond).count("Sand", {0, 24, Tank::kWidth, Tank::kHeight}), kLayer);
}

TEST(ShippedOddities, AFilterPassesWaterAndHoldsSand) {
  EXPECT_EQ(Tank({"Water", "Filter", "Air", "Air"}).run(4 * kSecond).on_floor("Water"), kLayer);
  EXPECT_EQ(Tank({"Sand", "Filter", "Air", "Air"}).run(kSecond).count("Sand", {0, 16, Tank::kWidth, 20}), kLayer);
}

TEST(ShippedOddities, SoapFrothsWithoutTakingWaterAndCleans) {
  Tank tank({"Soap", "Water"});
  EXPECT_GT(tank.run(5 * kSecond).count("Foam"), 2 * kLayer);
  EXPECT_EQ(tank.run(20 * kSecond).count("Foam"), 0);
  EXPECT_EQ(tank.count("Water"), kLayer);
  EXPECT_GT(Tank({"Soap", "Dirty Water"}).run(4 * kSecond).count("Water"), kLayer * 3 / 4);
  EXPECT_LT(Tank({"Soap", "Oil"}).run(4 * kSecond).count("Oil"), kLayer / 4);
}

TEST(ShippedOddities, FoamPutsOutWood) {
  EXPECT_GT(Tank({"Foam", "Burning Wood"}).run(kSecond / 4).count("Charcoal"), Tank::kWidth / 2);
}

TEST(ShippedOddities, RustStartsInBrineEatsMetalAndIsSmeltedBack) {
  EXPECT_TRUE(Tank({"Salt Water", "Iron Filings"}).makes("Rust", kSecond));
  EXPECT_TRUE(Tank({"Salt Water", "Metal"}).run(2 * kSecond).world().at_rest());
  EXPECT_EQ(Tank({"Rust", "Metal"}).run(kMinute).count("Rust"), 2 * kLayer);
  EXPECT_EQ(Tank({"Rust", "Gold"}).run(5 * kSecond).count("Gold"), kLayer);
  EXPECT_TRUE(Tank({"Rust", "Furnace"}).makes("Molten Metal", 5 * kSecond));
}

TEST(ShippedOddities, ASpongeSoaksUpWaterAndDripsItAllBack) {
  Tank tank({"Water", "Sponge", "Sponge", "Glass", "Air", "Air", "Air"});
  EXPECT_EQ(tank.run(5 * kSecond).count("Water"), 0);
  EXPECT_EQ(tank.count("Wet Sponge"), kLayer);
  EXPECT_EQ(tank.paint("Air", {0, 16, Tank::kWidth, 20}).run(kMinute).count("Water"), kLayer);
  EXPECT_EQ(tank.count("Sponge"), 2 * kLayer);
}

TEST(ShippedOddities, HeatAndCurrentDryASponge) {
  EXPECT_EQ(Tank({"Wet Sponge", "Stone"}).run(2 * kSecond).count("Wet Sponge"), kLayer);
  EXPECT_TRUE(Tank({"Wet Sponge", "Battery"}).makes("Water", kSecond));
  EXPECT_TRUE(Tank({"Wet Sponge", "Heater"}).makes("Steam", 2 * kSecond));
}

TEST(ShippedOddities, MetalsAndBrineConductAndRubberDoesNot) {
  const auto conducts = [](const char* name) { return Tank({"Igniter", name, "Battery"}).makes("Fire", kSecond / 2); };
  for (const char* name : {"Metal", "Gold", "Iron Filings", "Gold Dust", "Quicksilver", "Salt Water", "Sodium"}) {
    EXPECT_TRUE(conducts(name)) << name;
  }
  for (const char* name : {"Rubber", "Rust", "Water", "Glass"}) EXPECT_FALSE(conducts(name)) << name;
}

TEST(ShippedOddities, SugarFermentsToAWashWhichDistils) {
  EXPECT_TRUE(Tank({"Sugar", "Water"}).makes("Wash", kSecond));
  EXPECT_TRUE(Tank({"Wash", "Honey"}).makes("Alcohol", 2 * kSecond));

  Tank tank({"Wash", "Wash", "Glass", "Heater"});
  EXPECT_TRUE(tank.makes("Alcohol Vapour", 5 * kSecond));
  EXPECT_TRUE(tank.makes("Water", kSecond));
  EXPECT_EQ(tank.count("Steam"), 0);
  EXPECT_EQ(Tank({"Alcohol Vapour"}).run(kMinute).count("Alcohol"), kLayer);
  EXPECT_TRUE(Tank({"Alcohol Vapour", "Ember"}).makes("Blue Flame", kSecond));
}

TEST(ShippedOddities, SodiumExplodesOnWaterAndKeepsUnderOil) {
  EXPECT_TRUE(Tank({"Sodium", "Water"}).makes("Fire", kSecond / 2));
  EXPECT_EQ(Tank({"Oil", "Sodium"}).run(2 * kSecond).on_floor("Sodium"), kLayer);
  EXPECT_TRUE(Tank({"Acid", "Sodium"}).makes("Salt", kSecond));
}

TEST(ShippedOddities, AVirusEatsWoodButNotGlassAndDiesOut) {
  Tank tank({"Virus", "Wood", "Wood", "Glass", "Wood"});
  EXPECT_LT(tank.lasts("Virus"), 10 * kSecond);
  EXPECT_EQ(tank.count("Wood"), kLayer);
  EXPECT_EQ(tank.count("Glass"), kLayer);
  EXPECT_LT(Tank({"Soap", "Virus"}).lasts("Virus"), kSecond / 4);
}

TEST(ShippedOddities, AntimatterFallsUpwardsAndTakesMatterWithIt) {
  EXPECT_EQ(Tank({"Antimatter"}).run(kSecond).count("Antimatter", {0, 0, Tank::kWidth, 8}), kLayer);
  Tank tank({"Metal", "Metal", "Metal", "Air", "Antimatter"});
  EXPECT_EQ(tank.run(4 * kSecond).count("Antimatter"), 0);
  EXPECT_LT(tank.count("Metal"), 3 * kLayer - kLayer / 2);
}

TEST(ShippedOddities, UraniumHasACriticalSizeAndWaterCoolsIt) {
  EXPECT_FALSE(Tank({}).paint("Uranium", {6, 30, 10, 32}).makes("Blast", 20 * kSecond));
  EXPECT_TRUE(Tank({"Uranium", "Uranium", "Uranium"}).makes("Blast", 10 * kSecond));
  EXPECT_FALSE(Tank({"Water", "Water", "Uranium"}).makes("Blast", 10 * kSecond));
}

TEST(ShippedOddities, ACrystalGrowsInBrineAndLeavesFreshWater) {
  Tank tank({"Salt Water", "Salt Water", "Crystal"});
  EXPECT_GT(tank.run(10 * kSecond).count("Crystal"), kLayer + Tank::kWidth);
  EXPECT_GT(tank.count("Water"), Tank::kWidth);
  EXPECT_TRUE(Tank({"Water", "Crystal"}).run(2 * kSecond).world().at_rest());
}

}  // namespace
}  // namespace talus::shipped
