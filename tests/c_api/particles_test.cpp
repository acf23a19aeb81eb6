#include <array>
#include <vector>

#include "c_api/host.hpp"

namespace host {
namespace {

std::uint32_t launch_at(talus::World& world, TalusVector position, TalusVector velocity) {
  TalusParticleDef def = talus_default_particle_def();
  def.position = position;
  def.velocity = velocity;
  return world.launch(def);
}

std::vector<TalusEvent> events_of(const talus::World& world, int kind) {
  std::vector<TalusEvent> events = world.events();
  std::erase_if(events, [&](const TalusEvent& event) { return event.kind != kind; });
  return events;
}

TEST_F(Library, OptionsAreSetByName) {
  world.set_option("Wall elasticity", 0.5);
  world.set_choice("spawn-mode", "OFF");
  EXPECT_EQ(std::pair(world.option("wall-elasticity"), world.option("spawn-mode")), std::pair(0.5, 2.0));
  expect_failure([&] { world.set_option("gravity", 0.5); }, TALUS_ERROR_ARGUMENT, "gravity must be a whole number");
  expect_failure([&] { world.set_option("gravty", 1); }, TALUS_ERROR_ARGUMENT, "mean \"gravity\"");
  expect_failure([&] { world.set_choice("spawn-mode", "on"); }, TALUS_ERROR_ARGUMENT, "center, collision or off");
  expect_failure([&] { world.start_preset("hrap"); }, TALUS_ERROR_ARGUMENT, "mean \"harp\"");

  const TalusSource file = text_source("[a]\ngravity = 5\n[b]\nmin-particles = 7\nwall-elasticity = 0.25\n", "p.toml");
  world.start_preset("b", &file);
  EXPECT_EQ(world.particles().size(), 7);
  EXPECT_EQ(world.option("wall-elasticity"), 0.25);
}

TEST_F(Library, AStepReportsTheEventsOfAllItsTicks) {
  world.set_option("gravity", 0);
  world.set_choice("spawn-mode", "off");
  const std::array<TalusVector, 2> points{{{50, 0}, {50, 20}}};
  TalusWallDef wall = talus_default_wall_def(points.data(), points.size());
  wall.note = 7;
  const std::uint32_t wall_id = world.put(wall);
  world.paint(talus_rectangle(70, 30, 10, 20), stone);
  const std::uint32_t first = launch_at(world, {40, 10}, {240, 0});
  EXPECT_EQ(launch_at(world, {40, 40}, {240, 0}), first + 1);
  launch_at(world, {40, 70}, {240, 0});
  launch_at(world, {80, 70}, {-240, 0});
  world.step(35);

  const auto chimes = events_of(world, TALUS_EVENT_CHIME);
  const auto collisions = events_of(world, TALUS_EVENT_COLLISION);
  const auto impacts = events_of(world, TALUS_EVENT_IMPACT);
  ASSERT_EQ(std::tuple(chimes.size(), collisions.size(), impacts.size()), std::tuple(1U, 1U, 1U));
  EXPECT_EQ(std::tuple(chimes[0].wall, chimes[0].note, chimes[0].tick), std::tuple(wall_id, 7, 8U));
  EXPECT_NEAR(collisions[0].speed, 480, 1);
  EXPECT_NEAR(collisions[0].position.x, 60, 1);
  EXPECT_EQ(impacts[0].material, stone);
  world.step();
  EXPECT_TRUE(world.events().empty());
}

TEST_F(Library, ABlastThrowsGrainsAndSparesParticles) {
  world.set_choice("spawn-mode", "off");
  world.paint(talus_rectangle(0, 70, 160, 20), sand);
  world.burst({20, 20}, 30);
  world.blast({80, 70}, 12);
  const std::vector<TalusParticle> grains = world.grains();
  ASSERT_GT(grains.size(), 150);
  EXPECT_EQ(grains[0].material, sand);
  EXPECT_EQ(world.count(only(sand)), 3200);
  EXPECT_EQ(world.count(talus_rectangle(0, 0, 160, 90), only(sand)), 3200 - grains.size());
  world.step(60);
  EXPECT_EQ(world.particles().size(), 30);
  EXPECT_TRUE(events_of(world, TALUS_EVENT_RING).empty());

  world.paint(talus_disc(130, 60, 2), world.materials().find("TNT"));
  world.warm(talus_disc(130, 60, 2), 2000);
  world.step(60);
  const auto blasts = events_of(world, TALUS_EVENT_BLAST);
  ASSERT_FALSE(blasts.empty());
  EXPECT_NEAR(blasts[0].position.x, 130, 4);
  EXPECT_GT(blasts[0].radius, 0);
}

TEST_F(Library, ItemsAreAddedReplacedAndRemoved) {
  std::array<TalusVector, 2> points{{{10, 10.5F}, {30, 10.5F}}};
  TalusWallDef wall = talus_default_wall_def(points.data(), points.size());
  wall.id = world.put(wall);
  points[0].y = points[1].y = 20.5F;
  EXPECT_EQ(world.put(wall), wall.id);
  EXPECT_EQ(std::pair(+world.cell(20, 10).material, +world.cell(20, 20).material), std::pair(+TALUS_AIR, +TALUS_EDGE));
  world.remove_item(wall.id);
  EXPECT_EQ(world.count(only(TALUS_EDGE)), 0);
  expect_failure([&] { world.put(wall); }, TALUS_ERROR_ARGUMENT, "there is no wall with the id 1");

  world.set_option("gravity", 0);
  TalusWellDef well = talus_default_well_def();
  well.position = {120, 45};
  world.put(well);
  launch_at(world, {80, 45}, {0, 0});
  world.step(5);
  EXPECT_GT(world.particles().at(0).velocity.x, 0);
  world.remove_all(TALUS_ALL_WELLS | TALUS_ALL_PARTICLES);

  TalusEmitterDef emitter = talus_default_emitter_def();
  emitter.position = {80, 45};
  emitter.rate = 20;
  emitter.cap = 1;
  world.put(emitter);
  world.step(60);
  EXPECT_EQ(world.particles().size(), 1);
  emitter.position.x = 999;
  expect_failure([&] { world.put(emitter); }, TALUS_ERROR_ARGUMENT, "emitter");
}

TEST_F(Library, AParticlesIdIsNotUsedAgainAfterAClear) {
  const std::uint32_t first = world.launch(talus_default_particle_def());
  world.clear();
  EXPECT_NE(world.launch(talus_default_particle_def()), first);
}

}  // namespace
}  // namespace host
