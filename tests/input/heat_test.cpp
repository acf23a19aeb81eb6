#include <gmock/gmock.h>

#include "app/input/heat_facts.hpp"
#include "input/player.hpp"

namespace talus::heat_test {
namespace {

using testing::ElementsAre;

// Full of a wall that conducts nothing, so each cell shows what the brush gave it.
WorldState insulated_slab() {
  MaterialSet set = empty_state().materials->set();
  set.materials[kWall].heat.conductivity = 0;
  WorldState state{std::make_shared<MaterialTable>(set), Grid(64, 48)};
  state.grid.fill(state.grid.bounds(), state.materials->create(kWall, 0, 0));
  return state;
}

int heat_of(const Player& player, int x, int y) { return player.world().grid().heat(x, y); }

TEST(HeatTools, WorkWhileHeldAtOneRateWhateverTheFrameRateAndUndoAsOneStep) {
  for (const auto& [key, degrees] : {std::pair{'w', 20 + 50 + 4 * 60}, {'k', 20 - 25 - 2 * 60}}) {
    for (const int frames : {1, 15, 36}) {
      Player player(insulated_slab());
      const std::uint64_t before = player.hash();
      player.type(key);
      player.hold({9, 9});
      for (int frame = 0; frame < frames; ++frame) player.go_to({9, 9});
      EXPECT_EQ(player.play(milliseconds(250), frames), 60);
      player.release(Button::kLeft);
      player.play(milliseconds(50));
      EXPECT_EQ(player.cell_under_pointer().value().degrees, degrees);
      EXPECT_EQ(heat_of(player, 10, 9), 0);
      player.type({control('z')});
      EXPECT_EQ(player.hash(), before);
    }
  }
}

TEST(HeatTools, ADragLeavesNoGapAndTheSameHeatHoweverOftenItIsReported) {
  for (const int radius : {0, 3, 12}) {
    const auto dragged = [&](int stride) {
      Player player(insulated_slab());
      player.tools().brush().set_radius(radius);
      player.type('w');
      player.hold({2, 20});
      for (int x = 2; x <= 61; x += stride) player.go_to({x, 20});
      player.release(Button::kLeft);
      for (int x = 2; x <= 61; ++x) EXPECT_GT(heat_of(player, x, 20 + radius), 0) << x;
      EXPECT_EQ(heat_of(player, 30, 21 + radius), 0);
      return player.hash();
    };
    EXPECT_EQ(dragged(1), dragged(59)) << radius;
  }
}

TEST(HeatTools, TheRightButtonErasesAndChoosingAMaterialPaintsAgain) {
  Player player(insulated_slab());
  player.type({{'q'}, {'k'}});
  player.click({4, 4}, Button::kRight);
  EXPECT_EQ(player.at(4, 4), kAir);
  EXPECT_EQ(player.cell_under_pointer().value().degrees, std::nullopt);
  for (const char32_t tool : {'k', 'w', 'p', 's', 'i'}) {
    player.type({{tool}, {'3'}});
    EXPECT_EQ(player.tools().tool(), Tool::kSquareBrush);
  }
}

Material& add(MaterialSet& set, const char* name, Movement movement = {}) {
  Material& material = set.materials.emplace_back();
  material.name = name;
  material.movement = movement;
  return material;
}

std::shared_ptr<const MaterialTable> changing_materials() {
  MaterialSet set;
  add(set, "Ice").heat = {.temperature = -30, .above = {0, 80, {{"Water"}}}, .below = {}};
  add(set, "Water", {.density = 30, .can_fall = true, .is_fluid = true, .is_liquid = true}).heat = {
      .above = {100, 0, {{"Ice", 1}, {"Steam", 9}}}, .below = {-1, 0, {{"Ice"}}}};
  add(set, "Steam", {.y_direction = -1, .density = 2, .can_fall = true, .is_fluid = true}).heat.below = {
      99, 0, {{"Water"}}};
  add(set, "Wood").heat.above = {300, 0, {{"Fire"}}};
  add(set, "Straw");
  add(set, "Slag").heat = {.temperature = 800, .output = -1, .above = {}, .below = {}};
  Material& fire = add(set, "Fire");
  fire.heat.temperature = 900;
  fire.heat.output = 5;
  fire.reactions.emplace_back().target = "Straw";
  fire.reactions[0].target_transitions = {{"Fire"}};
  return std::make_shared<MaterialTable>(set);
}

TEST(HeatFacts, NameEachChangeByWhatItMakes) {
  const auto table = changing_materials();
  const auto facts = [&](const char* name) { return heat_facts(*table, table->find(name).value()); };
  EXPECT_THAT(facts("Ice"), ElementsAre("Starts at −30 °C.", "Melts to Water at 0 °C."));
  EXPECT_THAT(facts("Water"), ElementsAre("Boils to Steam at 100 °C.", "Freezes to Ice at −1 °C."));
  EXPECT_THAT(facts("Steam"), ElementsAre("Condenses to Water at 99 °C."));
  EXPECT_THAT(facts("Wood"), ElementsAre("Ignites at 300 °C."));
  EXPECT_THAT(facts("Fire"), ElementsAre("Holds itself at 900 °C."));
  EXPECT_THAT(facts("Slag"), ElementsAre("Starts at 800 °C.", "Keeps cooling."));
  EXPECT_THAT(facts("Straw"), ElementsAre());
  for (const char* name : {"Wood", "Straw"}) EXPECT_TRUE(can_ignite(*table, table->find(name).value())) << name;
  for (const char* name : {"Water", "Fire"}) EXPECT_FALSE(can_ignite(*table, table->find(name).value())) << name;
}

TEST(HeatFacts, TheReadoutStandsStillWhileACellMelts) {
  WorldState state{changing_materials(), Grid(4, 4)};
  state.grid.set(1, 1, {1, 255, 0, static_cast<std::int16_t>(heat_at(55))});
  EXPECT_EQ(read_cell(World(state), {1, 1}).value().degrees, 0);
}

}  // namespace
}  // namespace talus::heat_test
