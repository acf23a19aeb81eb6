// The Particles workspace, played without a window.
#include <random>

#include "app/input/particles/dial.hpp"
#include "app/input/particles/frame_log.hpp"
#include "engine/particles/particle_state.hpp"
#include "input/player.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_catalog.hpp"

namespace talus {
namespace {

// In an empty world of 300 x 250 cells, at one pixel to a cell.
struct Juggler : Player {
  explicit Juggler(ControllerOptions options = {}) : Player(empty_state(300, 250), std::move(options)) {
    type(function_key(6));
  }

  [[nodiscard]] const ParticleState& state() const { return *world().state().particles; }
  [[nodiscard]] const ParticleScene& scene() const { return state().scene; }
  [[nodiscard]] std::size_t population() const { return state().particles.size(); }
  [[nodiscard]] std::string toast() const { return notices().all().back().headline; }

  void trace(Key key, std::initializer_list<Point> cells) {
    go_to(*cells.begin());
    type({key});
    for (const Point cell : cells) go_to(cell);
    release_key(key);
  }
  void undo() { type({control('z')}); }
};

Vector2 middle_of(Point cell) { return {cell.x + 0.5F, cell.y + 0.5F}; }

TEST(Workspaces, ShareTheWorldButNotTheirKeysOrButtons) {
  Juggler player;
  const std::uint64_t empty = player.hash();
  player.type({control(kKeyTab)});
  EXPECT_EQ(player.mode(), Mode::kPuzzle);
  player.type({control(kKeyTab)});
  EXPECT_EQ(player.mode(), Mode::kSand);
  EXPECT_EQ(player.hash(), empty);
  player.click({9, 9});
  EXPECT_EQ(player.count(kWall), 1);
  EXPECT_FALSE(player.world().state().particles.used());

  player.type({control(kKeyTab), {'c'}, {'2'}, {'1'}});  // in the Sand workspace these clear, and choose materials
  player.click({100, 100});
  EXPECT_EQ(player.count(kWall), 1);
  EXPECT_EQ(player.population(), 10U);
  EXPECT_EQ(player.selected(), "Wall");
  EXPECT_FALSE(player.preview().brush);
  EXPECT_EQ(keys_of(Action::kTogglePause, Mode::kParticles), "Space or P");
  EXPECT_EQ(keys_of(Action::kHelp, Mode::kParticles), "F1");
  EXPECT_EQ(keys_of(Action::kClear, Mode::kParticles), "");
}

TEST(ParticleKeys, StepTheirOptionsAndSaySo) {
  Juggler player;
  player.type({{kKeyUp}, {kKeyUp}, {kKeyDown}, {kKeyLeft}, {kKeyLeft}, {kKeyLeft}, {']'}, {'='}, {'-'}, {'-'}, {'b'}});
  player.type({{'x'}, {'f'}, {'a'}, {'i'}, {'l'}, {'t'}, {'c'}, {'k'}});
  EXPECT_EQ(player.state().settings, (ParticleSettings{.gravity = 110,
                                                       .wall_elasticity = 1.05,
                                                       .particle_elasticity = 0.85,
                                                       .matter = true,
                                                       .flow = true,
                                                       .self_gravity = true,
                                                       .spawn_mode = SpawnMode::kCollision,
                                                       .explosion_threshold = 25,
                                                       .bpm = 120,
                                                       .color_mode = ColorMode::kVelocity,
                                                       .trails = true,
                                                       .kaleidoscope = true,
                                                       .wall_chimes = true}));
  player.type({{'b'}, {'b'}});
  EXPECT_EQ(player.toast(), "Spawn: center");
  for (int press = 0; press < 20; ++press) player.type(kKeyRight);
  EXPECT_EQ(player.toast(), "Particle elasticity: 1.50");

  player.set_option(*find_particle_option("bpm"), 90);
  player.type('l');
  EXPECT_EQ(player.toast(), "Tempo: off");
  player.type('l');
  EXPECT_EQ(player.toast(), "Tempo: 90 bpm");
  EXPECT_FALSE(player.set_option(*find_particle_option("bpm"), 7));
}

TEST(ParticleKeys, AHeldKeyIsOneStepToUndo) {
  Juggler player;
  player.type({{kKeyUp}, {kKeyUp}});
  for (int repeat = 0; repeat < 5; ++repeat) player.press_key({kKeyUp}, true);
  EXPECT_EQ(player.state().settings.gravity, 170);
  EXPECT_EQ(player.notices().all().size(), 1U);
  player.undo();
  EXPECT_TRUE(player.notices().all().empty());
  EXPECT_EQ(player.state().settings.gravity, 110);
}

TEST(ParticleKeys, WorkTheClock) {
  Juggler player;
  player.click({50, 50});
  player.type({{'n'}, {','}, {','}, {'.'}});
  EXPECT_TRUE(player.paused());
  EXPECT_EQ(player.world().tick(), 2U);
  EXPECT_EQ(player.clock().speed(), 0.95);
  player.type({{'/'}, control(kKeyLeft), {'p'}});
  EXPECT_EQ(player.play(milliseconds(100)), 24);
  EXPECT_EQ(player.world().tick(), 25U);
}

// Every key that changes the world is undone exactly, and none quits by itself.
TEST(ParticleKeys, NoneDiscardsWork) {
  for (const ActionInfo& info : actions()) {
    const Key key = keys_in(Mode::kParticles, info.action).first;
    if (key.character == 0 || key.control || info.group == ActionGroup::kTime) continue;
    Juggler player;
    player.click({50, 50});
    player.trace({'v'}, {{100, 100}, {150, 100}});
    player.trace({'w'}, {{20, 200}});
    player.trace({'u'}, {{200, 200}});
    player.particles().select(player.scene().walls.front().id);
    const std::uint64_t before = player.hash();
    player.trace(key, {{70, 20}, {120, 30}});
    if (player.hash() != before) player.undo();
    EXPECT_EQ(player.hash(), before) << info.label;
    for (const Action request : player.take_requests()) EXPECT_NE(request, Action::kQuit) << info.label;
  }
}

TEST(ParticleButtons, BurstLaunchAndExplode) {
  Juggler player;
  player.click({50, 50});
  player.click({250, 100}, Button::kMiddle);
  ASSERT_EQ(player.population(), 11U);
  EXPECT_EQ(player.state().particles.radius.back(), 4.5F);
  EXPECT_EQ(player.state().particles.y.back(), 100.5F);
  EXPECT_TRUE(player.camera().fitted());
  player.click({30, 40}, Button::kRight);
  EXPECT_EQ(player.state().ring->center, middle_of({30, 40}));

  const std::uint64_t before = player.hash();
  player.drag({{50, 50}, {70, 50}}, Button::kLeft, {.control = true});
  EXPECT_EQ(player.camera().viewport().origin.x, 50);
  EXPECT_FALSE(player.dragging());
  player.turn_wheel({4});
  EXPECT_EQ(player.camera().viewport().scale, 2);
  EXPECT_EQ(player.hash(), before);
}

TEST(ParticleButtons, AHeldBurstSpraysAtAnyFrameRate) {
  const auto spray = [](int frames) {
    Juggler player;
    player.type({{'b'}, {'b'}});
    player.hold({150, 100});
    player.play(milliseconds(250), frames);
    EXPECT_EQ(player.population(), 10U);
    player.play(milliseconds(250), frames);
    player.release(Button::kLeft);
    player.play(milliseconds(250), frames);
    EXPECT_EQ(player.population(), 40U);
    return player.hash();
  };
  EXPECT_EQ(spray(1), spray(37));
}

TEST(ParticleButtons, ActWhereTheKaleidoscopeShowsThem) {
  Juggler player;
  player.type('k');
  player.trace({'w'}, {{279, 239}});
  EXPECT_EQ(player.scene().wells.at(0).position, middle_of({20, 10}));
}

TEST(HeldWell, FollowsThePointerAndShiftUntilItsKeyIsReleased) {
  Juggler player;
  player.go_to({40, 40});
  player.type('g');
  player.play(std::chrono::seconds(1), 60);
  EXPECT_EQ(player.state().held_well, Well{middle_of({40, 40})});
  player.type(kKeyUp);  // another edit does not let it go
  player.move(player.pixel({90, 40}), {.shift = true});
  player.play(milliseconds(10));
  EXPECT_EQ(player.state().held_well, (Well{middle_of({90, 40}), true}));
  player.release_key(shift('G'));
  EXPECT_FALSE(player.state().held_well);
  EXPECT_TRUE(player.idle());

  player.click({100, 100});
  player.type({shift('g')});
  player.play(milliseconds(10));
  EXPECT_TRUE(player.state().held_well->repels);
  player.lose_focus();
  player.play(milliseconds(250));
  EXPECT_FALSE(player.state().held_well);
}

TEST(WallTool, DrawsOneStrokeOfLongEnoughSegments) {
  Juggler player;
  player.trace({'v'}, {{20, 20}, {25, 20}});
  EXPECT_TRUE(player.scene().walls.empty());

  player.go_to({20, 20});
  player.type('v');
  player.click({20, 20});  // the button adds nothing to the key
  for (const Point cell : {Point{25, 20}, {40, 20}, {40, 25}, {40, 60}, {45, 60}}) player.go_to(cell);
  EXPECT_EQ(player.scene().walls.at(0).points.size(), 3U) << "it stands while it is drawn";
  player.release_key({'v'});
  EXPECT_EQ(player.scene().walls.at(0).points,
            (std::vector{middle_of({20, 20}), middle_of({40, 20}), middle_of({40, 60}), middle_of({45, 60})}));
  EXPECT_EQ(player.population(), 0U);
  EXPECT_FALSE(player.particles().selected());

  player.type('7');
  player.drag({{100, 100}, {130, 180}, {200, 100}}, Button::kLeft, {.shift = true});
  EXPECT_EQ(player.scene().walls.at(1).points, (std::vector{middle_of({100, 100}), middle_of({200, 100})}));
  EXPECT_EQ(player.particles().selected(), SceneItem(player.scene().walls[1]));
  player.undo();
  player.undo();
  EXPECT_TRUE(player.scene().walls.empty());
}

TEST(WallTool, ItsCellsAreNoMaterialToTheSandTools) {
  Juggler player;
  player.trace({'v'}, {{20, 20}, {60, 20}});
  player.click({200, 200});
  player.type({{function_key(5)}, {'i'}});
  const std::uint64_t before = player.hash();
  player.click({30, 20});
  EXPECT_EQ(player.cell_under_pointer()->name, "Wall");
  EXPECT_EQ(player.tools().tool(), Tool::kEyedropper);
  player.type('s');
  player.drag({{10, 10}, {40, 30}});  // a wall that is wholly selected would come along, as a wall
  player.type({control('x'), control('v')});
  player.click({150, 150});
  player.type('f');
  player.click({30, 20});
  EXPECT_EQ(player.hash(), before);
  EXPECT_EQ(player.counts().cells, 0);

  const Vector2 place = player.state().particles.position(0);
  player.go_to({static_cast<int>(place.x), static_cast<int>(place.y)});
  EXPECT_EQ(player.cell_under_pointer()->name.rfind("Particle · ", 0), 0U);
}

TEST(EmitterTool, ATapAimsAtTheCentreAndADragAlongItself) {
  Juggler player;
  player.trace({'u'}, {{20, 125}, {20, 130}});
  player.trace({'u'}, {{100, 100}, {50, 100}, {60, 140}});
  EXPECT_EQ(player.scene().emitters.at(0).angle, 90);
  EXPECT_EQ(player.scene().emitters.at(1).angle, 225);
  player.undo();
  EXPECT_EQ(player.scene().emitters.size(), 1U);
}

TEST(InspectTool, SelectsMovesAimsCopiesAndDeletes) {
  Juggler player;
  player.trace({'v'}, {{20, 20}, {80, 20}});
  player.trace({'u'}, {{20, 125}});
  player.type('d');
  player.click({50, 33});
  EXPECT_FALSE(player.particles().selected());
  player.hold({50, 31});
  player.go_to({299, 61});
  EXPECT_EQ(player.at(30, 20), kUnderWall) << "a wall moves only when it is put down";
  player.release(Button::kLeft);
  EXPECT_EQ(player.scene().walls.at(0).points, (std::vector<Vector2>{{240, 50.5F}, {300, 50.5F}}));
  EXPECT_EQ(player.at(30, 20), kAir);

  player.click({22, 125});
  player.drag({{68, 125}, {20, 200}});
  EXPECT_EQ(player.scene().emitters.at(0).angle, 180);
  player.release_key({'d'});
  EXPECT_EQ(player.particles().tool(), ParticleTool::kBurst);

  player.type({control('c'), control('v')});
  EXPECT_EQ(player.scene().emitters.at(1).position, middle_of({20, 200}));
  EXPECT_EQ(player.scene().emitters.at(1).angle, 180);
  player.type(kKeyDelete);
  EXPECT_EQ(player.scene().emitters.size(), 1U);
  EXPECT_FALSE(player.can(Action::kDeleteSelection));
  player.undo();
  EXPECT_TRUE(player.particles().selected());
  player.type({{kKeyEscape}, {kKeyEscape}});
  EXPECT_FALSE(player.particles().selected());
  EXPECT_EQ(player.take_requests(), std::vector{Action::kCancel});
  EXPECT_EQ(player.population(), 0U);
}

TEST(ParticleToolbox, ALentToolIsUsedOnceAndALimitIsReported) {
  Juggler player;
  player.particles().set_tool(ParticleTool::kRepeller);
  player.particles().lend_tool();
  player.click({50, 50});
  player.click({150, 50});
  EXPECT_TRUE(player.scene().wells.at(0).repels);
  EXPECT_EQ(player.population(), 10U);

  player.type('5');
  for (int well = 0; well < kMaxWells; ++well) player.click({well, 200});
  EXPECT_EQ(player.scene().wells.size(), std::size_t{kMaxWells});
  EXPECT_EQ(player.toast(), "That cannot be done: a world holds at most 64 wells");
}

TEST(PresetStart, IsOneEditAndRestartBringsBackItsScene) {
  Juggler player({.title = "First"});
  player.apply(Paint{Rectangle{0, 0, 5, 5}, kWall});
  const std::uint64_t before = player.hash();
  const Preset harp = load_preset("harp", {});
  player.start_preset(harp);
  EXPECT_EQ(player.title(), "harp");
  EXPECT_EQ(player.count(kWall), 0);
  player.particles().select(player.scene().walls.at(0).id);
  player.type({shift('v'), shift('r'), shift('c'), {kKeyUp}});
  EXPECT_EQ(player.scene(), ParticleScene{});
  player.type('r');
  EXPECT_EQ(player.scene().walls.size(), 6U);
  EXPECT_EQ(player.population(), 30U);
  EXPECT_EQ(player.state().settings.gravity, 10);

  for (int edit = 0; edit < 6; ++edit) player.undo();
  EXPECT_EQ(player.hash(), before);
  EXPECT_EQ(player.title(), "First");
  player.start_preset(harp, true);
  EXPECT_EQ(player.count(kWall), 25);
  EXPECT_FALSE(player.particles().selected()) << "the selection was of another world";
}

TEST(PresetStart, AmongTheSandIsNeitherTheScenarioNorThePreset) {
  Player player({shipped_material_table(), Grid(96, 64)});
  player.load_scenario("hourglass");
  const std::string title = player.title();
  player.start_preset(load_preset("harp", {}), true);
  EXPECT_EQ(player.title(), "harp with sand");
  EXPECT_EQ(player.scenario(), "");
  const std::uint64_t started = player.hash();
  player.play(milliseconds(100));
  player.perform(Action::kReset);
  EXPECT_EQ(player.hash(), started);
  for (int edit = 0; edit < 2; ++edit) player.perform(Action::kUndo);
  EXPECT_EQ(player.title() + player.scenario(), title + "hourglass");
}

TEST(PresetStart, HasItsOwnSizeOrElseThatToStartWith) {
  Player player({shipped_material_table(), Grid(96, 64)});
  const Preset sized{.startup = {.width = 300, .height = 200}};
  player.set_start_size({120, 160});
  player.start_preset(sized, true);
  EXPECT_EQ(player.world().bounds(), (Rectangle{0, 0, 96, 64}));
  player.start_preset({});
  EXPECT_EQ(player.world().bounds(), (Rectangle{0, 0, 120, 160}));
  player.start_preset(sized);
  EXPECT_EQ(player.world().bounds(), (Rectangle{0, 0, 300, 200}));
  player.load_scenario("hourglass");
  player.set_start_size({160, 120});
  player.perform(Action::kReset);
  EXPECT_EQ(player.world().bounds(), (Rectangle{0, 0, 120, 160}));
}

TEST(KeysThatSweepAway, AreOffInTheMiddleOfSomething) {
  Player player;
  const auto expect_harmless = [&](std::initializer_list<Key> keys) {
    const std::uint64_t before = player.hash();
    player.type(keys);
    EXPECT_EQ(player.hash(), before);
  };
  const std::initializer_list<Key> keys{{'r'}, {'c'}, {kKeyTab}, shift(kKeyTab)};
  player.hold({5, 5});
  expect_harmless(keys);
  player.release(Button::kLeft);
  player.type({control('a')});
  expect_harmless(keys);
  player.type({control('c'), {kKeyEscape}, control('v')});
  expect_harmless(keys);
  EXPECT_EQ(player.notices().all().back().headline, "Previous scenario is off during a paste. Esc ends it");
  player.type({{kKeyEscape}, {'r'}});
  EXPECT_EQ(player.count(kWall), 0);

  player.set_mode(Mode::kParticles);
  player.perform(Action::kWallTool);
  player.drag({{5, 5}, {40, 5}});
  ASSERT_EQ(player.world().particles()->scene.walls.size(), 1U);
  player.hold({5, 30});
  expect_harmless({{'r'}, shift('v')});
}

TEST(BulletTime, SlowsTheTicksAndWhatIsDrawnNeverStallsOrGoesBack) {
  Juggler player;
  player.set_option(*find_particle_option("bullet-time"), 1);
  player.click({50, 50});
  player.click({150, 50}, Button::kRight);
  EXPECT_EQ(player.play(milliseconds(50), 3), 1);
  const auto moment = [&] { return static_cast<double>(player.world().tick()) + player.between(); };
  for (int frame = 0; frame < 50; ++frame) {
    const double last = moment();
    player.play(milliseconds(10));
    ASSERT_NEAR(moment() - last, 0.24, 1e-3) << frame;
  }
  player.type(' ');
  player.play(milliseconds(10));
  const double paused = moment();
  player.type(' ');
  player.play(milliseconds(10));
  EXPECT_EQ(moment(), paused);
  player.play(std::chrono::seconds(1), 60);
  EXPECT_EQ(player.bullet_time(), 1);
}

TEST(RestingPointer, HidesUnlessItHoldsAWellOrTheWindowIsLeft) {
  nanoseconds now{};
  Juggler player({.now = [&] { return now; }});
  player.go_to({10, 10});
  now += milliseconds(1500);
  player.go_to({10, 10});
  EXPECT_FALSE(player.pointer_hidden());
  EXPECT_EQ(player.sleep_limit(), milliseconds(500));
  now += milliseconds(500);
  EXPECT_TRUE(player.pointer_hidden());
  EXPECT_EQ(player.sleep_limit(), std::nullopt);
  player.type('g');
  EXPECT_FALSE(player.pointer_hidden());
  player.release_key({'g'});
  player.lose_focus();
  EXPECT_FALSE(player.pointer_hidden());
  player.go_to({11, 10});
  now += Controller::kPointerRest;
  EXPECT_TRUE(player.pointer_hidden());
  player.set_mode(Mode::kSand);
  EXPECT_FALSE(player.pointer_hidden());
}

TEST(Dials, StopOnlyAtAcceptedValuesAndAtBothEndsAndTheDefault) {
  for (const ParticleOption& option : particle_options()) {
    const Dial dial(option.range);
    for (int step = 0; step <= 200; ++step) EXPECT_TRUE(option.accepts(dial.value_at(step / 200.0F))) << option.name;
    EXPECT_EQ(dial.value_at(0), option.range.zero.empty() ? option.range.least : 0) << option.name;
    EXPECT_EQ(dial.value_at(1), option.range.most) << option.name;
    EXPECT_EQ(dial.value_at(dial.share_of(option.default_value())), option.default_value()) << option.name;
  }
  EXPECT_EQ(reading_of(*find_particle_option("gravity"), -30), "-30%");
  EXPECT_EQ(reading_of(*find_particle_option("particle-size"), 2), "2.0 px");
  EXPECT_EQ(reading_of(*find_particle_option("bpm"), 92.25), "92.25 bpm");
  EXPECT_EQ(note_name(0) + note_name(4) + note_name(kHighestNote), "C4A4C6");
}

TEST(FrameLogs, SumUpTheLast120Frames) {
  FrameLog log;
  EXPECT_EQ(log.summary().most, 0);
  for (int frame = 0; frame < 50; ++frame) log.add(1000);
  for (int frame = 120; frame > 0; --frame) log.add(frame);
  EXPECT_EQ(log.at(0), 120);
  EXPECT_EQ(log.summary().mean, 60.5);
  EXPECT_EQ(log.summary().p95, 114);
  EXPECT_EQ(log.summary().most, 120);
}

TEST(ParticleInput, AnyOfItLeavesASoundWorldThatScrubsExactly) {
  Juggler player;
  player.apply(Paint{Rectangle{0, 200, 300, 230}, kGrit});
  std::mt19937 dice(11);
  const auto roll = [&](std::size_t sides) { return static_cast<int>(dice() % sides); };
  for (int turn = 0; turn < 1500; ++turn) {
    const Position position{static_cast<float>(roll(400)), static_cast<float>(roll(300))};
    const Modifiers modifiers{roll(9) == 0, roll(4) == 0};
    const auto button = static_cast<Button>(roll(8) % 6 % 3);
    const ActionInfo& info = actions()[roll(actions().size())];
    const int kind = roll(100);
    if (kind < 35) {
      player.press_key(keys_in(Mode::kParticles, info.action).first);
      player.set_mode(Mode::kParticles);
    } else if (kind < 45) {
      player.press(button, position, modifiers);
    } else if (kind < 70) {
      player.move(position, modifiers);
    } else if (kind < 80) {
      player.release(button);
    } else if (kind < 90) {
      player.release_key({static_cast<char32_t>("gvud"[roll(4)])});
    } else {
      player.play(milliseconds(8));
    }
    static_cast<void>(player.particle_preview());
    for (const Notice& notice : player.notices().all())
      ASSERT_EQ(notice.severity, NoticeSeverity::kInformation) << notice.headline;
  }
  player.set_paused(false);
  player.clock().set_speed(1);
  player.type({{'j'}, {'g'}});
  player.play(milliseconds(250));
  EXPECT_NO_THROW(check_state(player.world().state()));
  const std::uint64_t end = player.hash();
  player.scrub_to(player.history().last() - 3);
  EXPECT_NE(player.hash(), end);
  player.scrub_to(player.history().last());
  EXPECT_EQ(player.hash(), end);
}

}  // namespace
}  // namespace talus
