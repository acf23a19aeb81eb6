// Reactions that choose a side, a temperature or a current, that copy, or that have a fractional chance.
#include <gtest/gtest.h>

#include "engine/machine_worlds.hpp"

namespace talus::reaction_conditions_test {
namespace {

Reaction with(const char* target, std::vector<Transition> own, std::vector<Transition> theirs = {}) {
  return {TargetType::kMaterial, target, 100, ScanSample::kAll, false, std::move(own), std::move(theirs)};
}

// Gives a material one reaction.
std::vector<Material> reacting(Reaction reaction, char name = 'g') {
  std::vector<Material> materials = machine_materials();
  material_called(materials, std::string(1, name)).reactions = {std::move(reaction)};
  return materials;
}

TEST(ReactionConditions, SidesAreThoseOfTheWorldWhicheverWayItFalls) {
  const std::vector<std::pair<Sides, Point>> cases{
      {kSideUp, {1, 0}}, {kSideDown, {1, 2}}, {kSideLeft, {0, 1}}, {kSideRight, {2, 1}}};
  for (const auto& [side, cell] : cases) {
    for (const int heading : {1, -1}) {
      Reaction reaction = with("Air", {}, {{"Rock"}});
      reaction.sides = side;
      std::vector<Material> materials = reacting(reaction);
      material_called(materials, "g").movement.y_direction = heading;
      World world = machine({"   ", " g ", "   "}, 1, materials);
      EXPECT_TRUE(settles(world, 10));
      EXPECT_EQ(cells_of(world, '#'), std::vector{cell});
    }
  }
}

TEST(ReactionConditions, ATemperatureIsWaitedForAsleep) {
  Reaction reaction = with("Rock", {{"e"}});
  reaction.hotter_than = 100;
  reaction.colder_than = 200;
  std::vector<Material> materials = reacting(reaction);
  material_called(materials, "g").heat.conductivity = 0;
  for (const auto& [degrees, reacts] : {std::pair{80, false}, {81, true}, {179, true}, {180, false}}) {
    World world = machine({"g#"}, 1, materials);
    EXPECT_TRUE(settles(world, 10));
    world.apply(Warm{Rectangle{0, 0, 1, 1}, degrees});
    EXPECT_TRUE(settles(world, reacts ? 20000 : 10));
    EXPECT_EQ(tally(world, 'e'), reacts ? 1 : 0) << degrees;
  }
}

TEST(ReactionConditions, HeatThatCreepsIntoASleepingChunkStartsOne) {
  Reaction reaction = with("Air", {{"e"}});
  reaction.hotter_than = 30;
  std::vector<Material> materials = reacting(reaction);
  Heat& heat = material_called(materials, "O").heat;
  heat.conductivity = 255;
  World world = machine({"OOOOOOOg "}, 10, materials);
  world.apply(Warm{Rectangle{0, 0, 60, 10}, 2000});
  World reference(world.state(), {Backend::kReference, nullptr, true, ""});
  for (World* each : {&world, &reference}) advance(*each, 6000);
  EXPECT_GT(tally(world, 'e'), 0);
  EXPECT_EQ(hash_of(world.state()), hash_of(reference.state()));
}

TEST(ReactionConditions, APoweredOneNeedsCurrent) {
  Reaction reaction = with("Rock", {}, {{"e"}});
  reaction.powered = true;
  World world = machine({"BSL#"}, 1, reacting(reaction, 'L'));
  EXPECT_TRUE(settles(world, 10));
  EXPECT_EQ(tally(world, 'e'), 0);
  world.apply(Flip{{1, 0}});
  world.step();
  EXPECT_EQ(tally(world, 'e'), 1);
}

TEST(ReactionConditions, AnyLeavesOutAirItselfAndTheEdge) {
  Reaction reaction = with("", {}, {{.material = "", .copy = CopyOf::kSelf}});
  reaction.target_type = TargetType::kAny;
  World world = machine({"g#eO #"}, 1, reacting(reaction));
  EXPECT_TRUE(settles(world, 10));
  EXPECT_EQ(tally(world, 'g'), 4);

  std::swap(reaction.self_transitions, reaction.target_transitions);
  reaction.self_transitions[0].copy = CopyOf::kTarget;
  world = machine({"egg gO g"}, 1, reacting(reaction));
  EXPECT_TRUE(settles(world, 10));
  EXPECT_EQ(tally(world, 'e'), 3);
  EXPECT_EQ(tally(world, 'O'), 2);
}

TEST(ReactionConditions, AFractionalChanceHasItsHalfLife) {
  for (const double chance : {0.05, 1.5}) {
    Reaction reaction = with("Rock", {{"e"}});
    reaction.chance = chance;
    reaction.sides = kSideLeft;
    std::vector<Material> materials = reacting(reaction);
    const MaterialId reactant = letter(MaterialTable(sandbox_set(materials)), 'g');
    World world = drawn(
        128, 64, [&](int x, int) { return x % 2 == 0 ? kRock : reactant; }, materials);
    advance(world, static_cast<int>(std::lround(std::log(0.5) / std::log(1 - chance / 100))));
    EXPECT_NEAR(tally(world, 'e'), 2048, 110) << chance;
  }
}

TEST(ReactionConditions, OnlyAReactionCanCopyItsTarget) {
  std::vector<Material> materials = machine_materials();
  material_called(materials, "g").lifespan = {9, 1, 100, {{.material = "", .copy = CopyOf::kTarget}}};
  EXPECT_THROW(MaterialTable(sandbox_set(materials)), std::invalid_argument);
}

}  // namespace
}  // namespace talus::reaction_conditions_test
