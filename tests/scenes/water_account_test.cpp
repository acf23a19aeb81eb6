// Soil and living things neither make nor lose water or earth: not in any change that they declare, and not as they
// run.
#include <gmock/gmock.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/life/creature_cell.hpp"
#include "engine/limits.hpp"
#include "scenes/machine_bench.hpp"

namespace talus::water_account_test {
namespace {

using Names = std::set<std::string>;

// Each of these holds one cell of it.
Names water() {
  return {"Water", "Steam", "Ice", "Snow", "Vapour", "Mud", "Damp Soil", "Plant", "Compost", "Algae", "Fish"};
}
Names earth() { return {"Dirt", "Mud", "Soil", "Damp Soil", "Worm"}; }

// Finds the changes that do not balance, among those of the group Life and of the few older materials that feed it.
class Audit {
 public:
  Audit(const MaterialSet& set, Names holders) : holders_(std::move(holders)) {
    const Names older{"Water", "Dirt", "Mud", "Seed", "Plant"};
    for (const Material& material : set.materials) {
      if (material.group != "Life" && !older.contains(material.name)) continue;
      check_cell(material);
      check_creature(material);
      for (const Reaction& reaction : material.reactions) check_reaction(material.name, reaction);
    }
  }

  Names faults;

 private:
  [[nodiscard]] int gain(const std::string& from, const std::string& to) const {
    return static_cast<int>(holders_.count(to)) - static_cast<int>(holders_.count(from));
  }

  [[nodiscard]] std::set<int> gains(const std::string& from, const std::vector<Transition>& outcomes,
                                    const std::string& self, const std::string& target = {}) const {
    std::set<int> found;
    for (const Transition& outcome : outcomes) {
      const std::string& copied = outcome.copy == CopyOf::kSelf ? self : target;
      found.insert(outcome.stays() ? 0 : gain(from, outcome.copy == CopyOf::kNone ? outcome.material : copied));
    }
    return found.empty() ? std::set{0} : found;
  }

  void expect_same(const std::string& from, const std::string& to) {
    if (gain(from, to) != 0) faults.insert(from + " to " + to);
  }

  void check_cell(const Material& material) {
    for (const auto& outcomes :
         {material.lifespan.on_death, material.heat.above.becomes, material.heat.below.becomes}) {
      for (const Transition& outcome : outcomes) expect_same(material.name, outcome.material);
    }
    if (!material.debris.empty()) expect_same(material.name, material.debris);
    if (material.growth.stem.empty()) return;
    for (const std::string& name : material.growth.through) expect_same(name, "Air");
    for (const std::string& name : {material.name, material.growth.stem, material.growth.crown}) {
      expect_same("Air", name);
    }
  }

  void check_creature(const Material& material) {
    const Creature& creature = material.creature;
    if (creature.gait == Gait::kNone) return;
    expect_same(creature.habitat.empty() ? "Air" : creature.habitat.front(), material.name);
    expect_same(material.name, creature.remains);
    for (const Food& food : creature.eats) expect_same(food.target, food.leaves);
  }

  // The two cells draw their outcomes apart, so every pair must balance.
  void check_reaction(const std::string& name, const Reaction& reaction) {
    for (const int own : gains(name, reaction.self_transitions, name, reaction.target)) {
      for (const int other : gains(reaction.target, reaction.target_transitions, name, reaction.target)) {
        if (own + other != 0) faults.insert(name + " + " + reaction.target);
      }
    }
  }

  Names holders_;
};

TEST(WaterAccount, EveryChangeBalancesButForACreeperThatBurns) {
  EXPECT_EQ(Audit(shipped_materials(), water()).faults, Names{"Plant to Fire"});
  EXPECT_EQ(Audit(shipped_materials(), earth()).faults, Names{});
}

TEST(WaterAccount, MudThatOnlyDriedWouldBeCaught) {
  MaterialSet set = shipped_materials();
  set.materials[*shipped_material_table()->find("Mud")].lifespan.on_death = {{"Dirt"}};
  EXPECT_THAT(Audit(set, water()).faults, testing::Contains("Mud to Dirt"));
}

std::int64_t total(const MachineBench& bench, const Names& holders) {
  const std::vector<std::int64_t> cells = census(bench.world.state());
  std::int64_t sum = 0;
  for (const std::string& name : holders) sum += cells[bench.id(name.c_str())];
  return sum;
}

std::int64_t earth_in(MachineBench& bench) {
  std::int64_t carried = 0;
  for (const Point at : bench.world.creatures())
    carried += life::cargo_of(bench.world.grid().at(at.x, at.y)) != 0 ? 1 : 0;
  return total(bench, earth()) + carried;
}

TEST(WaterAccount, WaterSoaksIntoDirtAndComesBackAsRain) {
  MachineBench bench(64, 48);
  bench.box("Dirt", {0, 44, 64, 48});
  bench.box("Water", {0, 43, 32, 44});
  EXPECT_TRUE(bench.comes(5 * kTicksPerSecond, [&] { return bench.count("Water") == 0; }));
  EXPECT_TRUE(bench.comes(60 * kTicksPerSecond, [&] { return bench.count("Vapour") > 0; }));
  EXPECT_TRUE(bench.comes(60 * kTicksPerSecond, [&] { return bench.count("Water") > 0; }));
  EXPECT_EQ(total(bench, water()), 32);
}

TEST(WaterAccount, WaterSinksThroughSoilAndSeepsOutBelow) {
  MachineBench bench(32, 48);
  bench.box("Soil", {0, 16, 32, 28});
  bench.box("Water", {0, 12, 32, 16});
  EXPECT_GT(bench.run(15 * kTicksPerSecond).count("Water", {0, 40, 32, 48}), 100);
  EXPECT_EQ(total(bench, water()), 128);
}

TEST(WaterAccount, TheTerrariumKeepsEveryCell) {
  MachineBench bench = opened("terrarium", 4);
  const std::pair before{total(bench, water()), earth_in(bench)};
  for (int second = 0; second < 30; ++second) {
    bench.run(kTicksPerSecond);
    ASSERT_EQ(std::pair(total(bench, water()), earth_in(bench)), before) << second;
  }
}

}  // namespace
}  // namespace talus::water_account_test
