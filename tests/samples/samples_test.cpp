// The files in this folder stand for what people have stored. Every later Talus must open them whole, so never change
// one: when a format grows, add another.
#include <gmock/gmock.h>

#include "app/puzzle/replay.hpp"
#include "app/session/capture_files.hpp"
#include "app/session/settings.hpp"
#include "app/session/works/work_folder.hpp"
#include "engine/air/air_state.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_io.hpp"
#include "io/links/world_link.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/worlds/world_file.hpp"

namespace talus {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::filesystem::path path_of(const char* name) { return std::filesystem::path(TALUS_SAMPLES) / name; }

std::string bytes_of(const char* name) { return read_file(path_of(name), kMegabyte); }

TEST(Sample, Materials) {
  const auto [set, problems] = read_core_materials(bytes_of("materials.json"), "materials.json");
  EXPECT_THAT(problems, IsEmpty());
  ASSERT_EQ(set.materials.size(), 4U);
  const Material& grit = set.materials[1];
  EXPECT_EQ(grit.movement, (Movement{1, 80, 20, true, true, false, false, 33, 70, 100}));
  EXPECT_EQ(grit.heat, (Heat{40, 4, 20, 0, {150, 30, {{"Syrup", 1}}}, {}}));
  EXPECT_EQ(grit.blast, 6);
  EXPECT_EQ(set.materials[2].movement.spread_rate, 12);
  const Material& flare = set.materials[3];
  EXPECT_EQ(flare.lifespan, (Lifespan{40, 2, 80, {{"Air", 1}}}));
  ASSERT_EQ(flare.reactions.size(), 2U);
  EXPECT_THAT(flare.reactions[0].target_transitions,
              ElementsAre(Transition{"Flare", 3, LifespanBase::kReactor}, Transition{"", 1}));
  EXPECT_TRUE(flare.reactions[1].halt_update);
}

TEST(Sample, Canvas) {
  Problems problems;
  const WorldState state = load_canvas(path_of("canvas.json"), shipped_material_table(), 1, problems);
  EXPECT_THAT(problems, IsEmpty());
  EXPECT_EQ(state.grid.bounds(), (Rectangle{0, 0, 6, 4}));
  const Cell flame = state.grid.at(2, 2);
  EXPECT_EQ(shipped_materials().materials[flame.material].name, "Fire");
  EXPECT_EQ(flame.life, 17);
}

TEST(Sample, Scene) {
  const auto [scene, problems] = load_scene(path_of("scene.json"), shipped_materials());
  EXPECT_THAT(problems, IsEmpty());
  EXPECT_EQ(scene.paint.size(), 6U);
  const World world = make_world(scene, {shipped_material_table(), 200, 100});
  EXPECT_EQ(world.fixtures().block, (Rectangle{140, 40, 160, 50}));
  EXPECT_EQ(world.fixtures().spawners.size(), 1U);
  EXPECT_EQ(world.fixtures().currents.size(), 1U);
  EXPECT_EQ(world.particles()->settings.scale, Scale::kDorian);
  EXPECT_EQ(world.particles()->scene.walls.size(), 2U);
  EXPECT_EQ(world.particles()->particles.size(), 1);
}

TEST(Sample, SceneWithForces) {
  const auto [scene, problems] = load_scene(path_of("forces-scene.json"), shipped_materials());
  EXPECT_THAT(problems, IsEmpty());
  const World world = make_world(scene, {shipped_material_table(), 200, 100});
  const Fixtures& fixtures = world.fixtures();
  EXPECT_EQ(std::tuple(fixtures.sky, fixtures.wind), std::tuple(Sky{Backdrop::kSea, 18 * 60 + 30}, -40));
  EXPECT_EQ(fixtures.edges, (Edges{Edge::kLoop, Edge::kOpen, Edge::kLoop, Edge::kWall}));
  EXPECT_THAT(fixtures.signs, ElementsAre(Sign{100, 20, "Fähre\n渡し", 2}));
  EXPECT_EQ(fixtures.fans.at(0).across, 240);
  EXPECT_LT(fixtures.spawners.at(0).down, 0);
  const BodyState& bodies = *world.state().bodies;
  EXPECT_EQ(bodies.bodies.size(), 3U);
  ASSERT_EQ(bodies.joints.size(), 2U);
  EXPECT_TRUE(bodies.joints[0].motor && bodies.joints[1].is_rope());
  EXPECT_EQ(world.grid().at(5, 98).tint, (Tint{16, 32, 48}));
  EXPECT_NE(world.grid().at(71, 11).grain & kClosed, 0);
  EXPECT_EQ(world.grid().at(171, 11).life, world.materials().id_of("Sand"));
}

TEST(Sample, Overlay) {
  const auto [set, problems] = load_overlay(shipped_materials(), path_of("overlay.json"));
  EXPECT_THAT(problems, IsEmpty());
  const MaterialTable table(set);
  const Material& cordial = table.definition(table.id_of("Cordial"));
  EXPECT_EQ(cordial.movement, table.definition(table.id_of("Water")).movement);
  EXPECT_EQ(cordial.tags.at("sweet"), 80);
  EXPECT_EQ(table[table.id_of("Sand")].density, 90);
}

// Its world has the tints, the sky, the signs, the edges and the actors that the other samples lack.
TEST(Sample, Work) {
  WorkFolder folder(path_of("works"));
  const std::vector<Work> works = folder.list();
  ASSERT_EQ(works.size(), 1U);
  EXPECT_EQ(works[0],
            (Work{"ferry", works[0].written, false, "Fähre", "harbour", "mine.json", true, true, true, true}));

  const Score capture = read_notes(folder.capture_of(works[0]));
  ASSERT_EQ(capture.notes.size(), 2U);
  const auto& [time, note] = capture.notes[1];
  EXPECT_EQ(std::tuple(capture.tempo, time, note.key, note.channel), std::tuple(96, 1.5, 48, 10));

  Problems problems;
  const WorldState state = read_world(*folder.world_of(works[0]), "ferry.talus", problems);
  EXPECT_FALSE(has_errors(problems));
  EXPECT_EQ(state.grid.at(5, 98).tint, (Tint{16, 32, 48}));
  EXPECT_EQ(state.fixtures.sky.backdrop, Backdrop::kSea);
  EXPECT_EQ(state.fixtures.signs.at(0).text, "Fähre\n渡し");
  EXPECT_EQ(state.fixtures.edges.top, Edge::kOpen);
  const Actor& actor = state.fixtures.actors.at(0);
  EXPECT_EQ(std::tuple(actor.id, actor.density, actor.step, actor.plough), std::tuple(7U, 1.5F, 3, 2));
  EXPECT_EQ(hash_of(state), 0xa3f555838858a08aU);
}

TEST(Sample, MovingLiquid) {
  Problems problems;
  const WorldState state = load_world(path_of("flow.talus"), problems);
  EXPECT_FALSE(has_errors(problems));
  EXPECT_TRUE(state.materials->set().materials[1].movement.inertia);
  EXPECT_GT(state.fixtures.spawners.at(0).across, 0);
  EXPECT_EQ(state.grid.planes_in_use(state.grid.bounds()), kRequiredPlanes | kMotionPlanes);
  EXPECT_EQ(hash_of(state), 0x1ef3572a3f5bc136U);
}

TEST(Sample, Bodies) {
  Problems problems;
  const WorldState state = load_world(path_of("bodies.talus"), problems);
  EXPECT_FALSE(has_errors(problems));
  const Material& slab = state.materials->set().materials[1];
  EXPECT_EQ(std::tuple(slab.strength, slab.mass, slab.debris), std::tuple(40, 0.6, "Grit"));
  ASSERT_EQ(state.bodies->bodies.size(), 3U);
  ASSERT_EQ(state.bodies->joints.size(), 2U);
  EXPECT_TRUE(state.bodies->bodies.back().asleep());
  EXPECT_TRUE(state.bodies->joints[0].motor && state.bodies->joints[1].is_rope() && state.bodies->hand);
  EXPECT_EQ(hash_of(state), 0x55ea61ac159380caU);
}

// tests/io checks each byte of the cells in cells.talus.
TEST(Sample, World) {
  Problems problems;
  const WorldState state = load_world(path_of("world.talus"), problems);
  EXPECT_FALSE(has_errors(problems));
  EXPECT_EQ(state.tick, 60U);
  EXPECT_EQ(state.materials->set().materials[3].name, "Flare");
  EXPECT_EQ(state.fixtures.spawners.size(), 1U);
  EXPECT_EQ(state.particles->scene.walls.at(0).midi_note, 36);
  EXPECT_EQ(hash_of(state), 0x872bf3ef0c4ee721U);
}

TEST(Sample, Machines) {
  Problems problems;
  const WorldState state = load_world(path_of("machines.talus"), problems);
  EXPECT_FALSE(has_errors(problems));
  const MaterialTable& materials = *state.materials;
  EXPECT_THAT(materials.set().materials[3].electric.note.midi_keys, ElementsAre(60, 64));
  const Reaction& reaction = materials.set().materials[5].reactions.at(0);
  EXPECT_EQ(std::tuple(reaction.target_type, reaction.sides, reaction.hotter_than, reaction.chance),
            std::tuple(TargetType::kAny, kSideUp, 300, 0.25));
  EXPECT_THAT(materials.set().materials[7].creature.digs, ElementsAre("Shot"));
  EXPECT_EQ(state.grid.at(2, 0).grain & (kLive | kClosed), kLive | kClosed);
  EXPECT_EQ(state.grid.door(6, 0), materials.id_of("Hatch"));
  EXPECT_EQ(state.grid.at(16, 0).life, materials.id_of("Shot"));
}

TEST(Sample, Air) {
  Problems problems;
  const WorldState state = load_world(path_of("air.talus"), problems);
  EXPECT_FALSE(has_errors(problems));
  const std::vector<Material>& materials = state.materials->set().materials;
  EXPECT_EQ(std::tuple(materials[2].gas, materials[3].movement.drag, materials[4].smothered),
            std::tuple(4, 80, "Wall"));
  EXPECT_THAT(state.fixtures.fans, ElementsAre(Fan{{3, 3, 9, 12}, 120, -20, {0, 60, 120}}));
  EXPECT_EQ(state.fixtures.wind, 15);
  EXPECT_EQ(state.air->pockets.size(), 1U);
  EXPECT_GT(air_at(*state.air, 54, 10).degrees, 50);
  EXPECT_EQ(hash_of(state), 0x6a1ef9c700740d19U);
}

TEST(Sample, Makings) {
  const auto [set, problems] = read_core_materials(bytes_of("makings.json"), "makings.json");
  EXPECT_THAT(problems, IsEmpty());
  ASSERT_EQ(set.materials.size(), 12U);
  const Material& brine = set.materials[1];
  EXPECT_EQ(std::tuple(brine.name, brine.emission, brine.reactions.size(), brine.tags.size()),
            std::tuple("Brine", 7, 1U, 1U));
  const Material& grit = set.materials[2];
  EXPECT_EQ(std::pair(grit.color_min, grit.color_max), std::pair(Color{0x55, 0x66, 0x33}, Color{0xa0, 0xb0, 0xc0}));
  EXPECT_THAT(grit.reactions, ElementsAre(Reaction{TargetType::kAny,
                                                   "",
                                                   0.05,
                                                   ScanSample::kFirstToReact,
                                                   false,
                                                   {{"", 1, LifespanBase::kInitial, CopyOf::kTarget}},
                                                   {{"Air"}, {"Grit"}},
                                                   kSideUp | kSideLeft,
                                                   -5,
                                                   300}));
  EXPECT_EQ(set.materials[3].electric.note, (PartNote{NoteVoice::kDrum, 3, 10, {36, 38}}));
  EXPECT_EQ(set.materials[4].electric.below, -0.25);
  EXPECT_EQ(set.materials[7].passes, (Passage{kPowders | kLiquids, kSideUp, "", 50}));
  EXPECT_EQ(set.materials[10].creature,
            (Creature{Gait::kSwim,
                      25,
                      6,
                      {"Brine"},
                      9,
                      {{TargetType::kMaterial, "Shoot"}, {TargetType::kTag, "edible", 60, "Brine"}},
                      "magnetic",
                      {"Grit"},
                      120,
                      6,
                      900,
                      "Grit",
                      2.5,
                      3,
                      "Shoot"}));
  EXPECT_EQ(set.materials[11].growth, (Growth{"Lift", 20, 2, 240, 2, 15, {"Brine"}, "edible", "Grit", 2}));
  EXPECT_EQ(read_material_snapshot(write_material_snapshot(MaterialTable(set).set()), "f"), set);
  EXPECT_EQ(read_core_materials(write_core_materials(set), "f").set, set);
}

TEST(Sample, Presets) {
  const Preset preset = read_preset(bytes_of("presets.toml"), "presets.toml", "sample");
  EXPECT_THAT(preset.problems, IsEmpty());
  EXPECT_EQ(preset.settings.min_particles, 12);  // from its base
  EXPECT_EQ(preset.settings.particle_size, 2.5);
  EXPECT_EQ(preset.settings.root, Root::kD);
  EXPECT_EQ(preset.startup.seed, 12U);
  ASSERT_EQ(preset.layout.walls.size(), 3U);
  EXPECT_EQ(preset.layout.walls[1].points.size(), 3U);
  EXPECT_EQ(preset.layout.walls[1].midi_channel, 10);
  EXPECT_EQ(preset.layout.walls[2].pass_note, 5);
  EXPECT_TRUE(preset.layout.wells.at(0).repels);
  EXPECT_EQ(preset.layout.emitters.at(0).cap, 9);
}

TEST(Sample, PuzzleSettings) {
  Problems problems;
  const puzzle::PuzzleConfig config = puzzle::load_config(path_of("puzzle.toml"), problems);
  EXPECT_THAT(problems, IsEmpty());
  EXPECT_EQ(config.rules.block, 4);
  EXPECT_EQ(config.rules.stick_chance, puzzle::kSure / 2);
  EXPECT_EQ(config.background, (Color{0x10, 0x20, 0x30}));
}

TEST(Sample, ReplaysReachTheirScores) {
  for (const auto& [name, score] : {std::pair{"classic-replay.toml", 640}, {"arcade-replay.toml", 384}}) {
    const puzzle::PuzzleReplay replay = puzzle::load_replay(path_of(name));
    EXPECT_EQ(puzzle::verified(replay, puzzle::shipped_config(), name).result().score, score);
  }
}

// It builds on the first dictionary, and has every way of packing a section.
TEST(Sample, Link) {
  const std::string link = bytes_of("link.txt");
  Problems problems;
  const auto [state, label] =
      read_linked_world(link.substr(link.find(kWorldFragment) + kWorldFragment.size()), "link", problems);
  EXPECT_FALSE(has_errors(problems));
  EXPECT_EQ(label, LinkLabel{"link-sample.json"});
  EXPECT_EQ(state.materials->set().materials.back().name, "Syrup");
  EXPECT_EQ(hash_of(state), 0xe61adc8e86b17262U);
}

TEST(Sample, Settings) {
  Problems problems;
  const Settings settings = load_settings(path_of("settings.json"), problems);
  EXPECT_THAT(problems, IsEmpty());
  const Settings stored{.theme = "Kiln",
                        .hotbar = {"Lava", "", "Oil"},
                        .toggles = {{"bloom", false}, {"midi_clock", true}},
                        .folders = {{"worlds", "/home/player/worlds"}},
                        .bloom_percent = 150,
                        .volume_percent = 40,
                        .window_width = 1400,
                        .window_height = 800,
                        .maximized = true};
  EXPECT_EQ(settings, stored);
}

}  // namespace
}  // namespace talus
