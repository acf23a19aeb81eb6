#include "c_api/host.hpp"

namespace host {
namespace {

TEST_F(Library, ASpawnerIsAddedChangedAndRemoved) {
  world.set_spawners(
      {{{10, 0, 4, 1}, sand, 12.5F, {}, 0, 0, 0, {}}, {{100, 0, 2, 2}, water, 100, {-200, 0}, 5, 50, 0, {}}});
  world.step(200);
  EXPECT_NEAR(world.count(only(sand)), 4 * 200 * 0.125, 35);
  EXPECT_GT(world.count(talus_rectangle(0, 0, 90, 90), only(water)), 0);

  std::vector<TalusSpawner> spawners = world.spawners();
  ASSERT_EQ(spawners.size(), 2);
  EXPECT_EQ(std::tuple(spawners[0].chance, spawners[1].velocity.x, spawners[1].duration), std::tuple(12.5F, -200, 50));
  spawners.pop_back();
  spawners[0].material = stone;
  world.set_spawners(spawners);
  world.step(200);
  EXPECT_EQ(world.count(only(stone)), 4);

  spawners[0].material = 254;
  expect_failure([&] { world.set_spawners(spawners); }, TALUS_ERROR_ARGUMENT, "spawner 1 has an unknown material");
  spawners[0].reserved[4] = 1;
  expect_failure([&] { world.set_spawners(spawners); }, TALUS_ERROR_ARGUMENT, "a spawner's reserved members");
  EXPECT_EQ(world.spawners().at(0).material, stone);
  world.set_spawners({});
  EXPECT_TRUE(world.spawners().empty());
}

TEST_F(Library, ACurrentCarriesSandUntilItIsRemoved) {
  TalusCurrent current{{0, 0, 80, 90}, {2, 0}, 0, 100, 0, 0, 0, {}};
  world.set_currents({current});
  EXPECT_EQ(world.currents().at(0).hop.x, 2);
  const auto dropped_sand_left_behind = [&] {
    world.paint(talus_rectangle(10, 0, 5, 1), sand);
    world.step(200);
    return world.count(talus_rectangle(0, 0, 60, 90), only(sand));
  };
  EXPECT_EQ(dropped_sand_left_behind(), 0);
  world.set_currents({});
  EXPECT_EQ(dropped_sand_left_behind(), 5);
  current.hop.y = 17;
  expect_failure([&] { world.set_currents({current}); }, TALUS_ERROR_ARGUMENT, "current 1 has a hop out of range");
}

TEST_F(Library, AParticleIsFollowedChangedAndRemovedByItsId) {
  world.set_choice("spawn-mode", "off");
  world.populate(20);
  TalusParticleDef def = talus_default_particle_def();
  def.position = {80, 40};
  const std::uint32_t id = world.launch(def);
  world.step(30);
  const TalusParticle wanted{{20, 30}, {-5, 7}, 3, id, {1, 2, 3, 255}, TALUS_AIR};
  world.set_particle(wanted);
  const talus::Snapshot changed = world.snapshot();
  const std::string bytes = world.bytes();
  TalusWorldDef saved = talus_default_world_def();
  saved.source = text_source(bytes, "saved");
  const talus::World loaded(saved);

  world.remove_particle(id);
  world.remove_particle(id);
  world.set_particle(wanted);
  EXPECT_FALSE(world.particle(id));
  EXPECT_EQ(world.particles().size(), loaded.particles().size() - 1);
  world.restore(changed);
  for (const TalusParticle& found : {world.particle(id).value(), loaded.particle(id).value()}) {
    EXPECT_EQ(std::tuple(found.position.x, found.velocity.y, found.radius, +found.color.blue), std::tuple(20, 7, 3, 3));
  }
  TalusParticle huge = wanted;
  huge.radius = 65;
  expect_failure([&] { world.set_particle(huge); }, TALUS_ERROR_ARGUMENT, "radius must be");
}

}  // namespace
}  // namespace host
