#include <map>
#include <set>

#include "app/ui/captions.hpp"
#include "app/ui/forms/bars.hpp"
#include "app/ui/forms/cards.hpp"
#include "app/ui/forms/menus.hpp"
#include "app/ui/forms/particles.hpp"
#include "app/ui/forms/tool_options.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particle_state.hpp"
#include "session/session_fixture.hpp"
#include "ui/dummy_form.hpp"

namespace talus {
namespace {

class Panels : public SessionFixture {
 protected:
  DummyPanel panel(void (*list)(Form&, Controller&)) {
    return {[this, list](Form& form) { list(form, controller()); }};
  }
  DummyPanel tool_bar(bool folded = false) {
    return {[this, folded](Form& form) { list_tools(form, controller(), folded); }};
  }
  const ParticleState& particles() { return *controller().world().particles(); }

  FrameMeter meter;
};

TEST_F(Panels, EveryToolHasAButtonThatChoosesItAlone) {
  const DummyPanel tools = tool_bar();
  const std::map<ActionGroup, std::string> tabs{{ActionGroup::kTools, "Paint"},
                                                {ActionGroup::kBodies, "Bodies"},
                                                {ActionGroup::kAirTools, "Air"},
                                                {ActionGroup::kParticleTools, ""}};
  const std::set others{Action::kSmallerBrush, Action::kLargerBrush, Action::kToggleLoose, Action::kWindLeft,
                        Action::kWindRight};
  int sand = 0;
  int particle = 0;
  for (const ActionInfo& info : actions()) {
    if (!tabs.contains(info.group) || others.contains(info.action)) continue;
    const bool for_sand = info.group != ActionGroup::kParticleTools;
    controller().set_mode(for_sand ? Mode::kSand : Mode::kParticles);
    if (for_sand) tools.press(tabs.at(info.group));
    tools.press(info.label);
    EXPECT_EQ(
        for_sand ? static_cast<int>(controller().tools().tool()) : static_cast<int>(controller().particles().tool()),
        for_sand ? sand++ : particle++);
    for (const Listed& button : tools.all("button")) {
      if (button.control.label == info_of(Action::kTogglePanel).label) continue;
      EXPECT_EQ(button.value == "on",
                button.control.label == info.label || button.control.label == tabs.at(info.group));
    }
  }
  controller().set_mode(Mode::kSand);
  tools.press("Paint");
  EXPECT_THAT(tools.labels("button"), testing::Contains("Paint loose"));
}

TEST_F(Panels, AFoldedBarSwapsItsToolsAndComesBackToTheLastOfEach) {
  const DummyPanel tools = tool_bar(true);
  tools.press("Line");
  EXPECT_THAT(tools.labels("button"), testing::Not(testing::Contains("Rope")));
  tools.press("Body tools");
  EXPECT_EQ(controller().tools().tool(), Tool::kGrab);
  tools.press("Rope");
  EXPECT_THAT(tools.find("figure", "Rope").value, testing::StartsWith("Drag from"));
  tools.press("Air tools");
  EXPECT_EQ(controller().tools().tool(), Tool::kWind);
  tools.press("Painting tools");
  EXPECT_EQ(controller().tools().tool(), Tool::kLine);
  tools.press("Body tools");
  EXPECT_EQ(controller().tools().tool(), Tool::kRope);
}

TEST_F(Panels, TheJointCardSetsTheMotorOrTheRopeToCome) {
  const DummyPanel card = panel(list_tool_options);
  const BodyOptions& options = controller().tools().body_options();
  EXPECT_TRUE(card.all("slider").empty());
  controller().perform(Action::kMotorTool);
  card.edit("slider", "Turns at", "0");
  EXPECT_EQ(card.find("slider", "Turns at").value, "brake");
  card.edit("choice", "", "Anticlockwise");
  card.edit("slider", "Turns at", "1");
  card.edit("slider", "Torque", "1");
  EXPECT_EQ(options.motor, (Motor{-1080, kMostTorque}));
  controller().perform(Action::kRopeTool);
  card.edit("slider", "Slack", "0.26");
  EXPECT_EQ(options.slack_percent, 25);
}

TEST_F(Panels, TheAirCardSetsTheWorldsWind) {
  const DummyPanel card = panel(list_tool_options);
  controller().perform(Action::kWindTool);
  card.edit("slider", "World wind", "0.25");
  EXPECT_EQ(controller().world().fixtures().wind, -240);
  EXPECT_EQ(card.find("slider", "World wind").value, "240 left");
  card.edit("default of", "World wind");
  EXPECT_EQ(controller().world().fixtures().wind, 0);
}

TEST_F(Panels, TheAirCardEditsTheSelectedFixtureOrElseTheNextAndLeavesTheRestOfItAlone) {
  const DummyPanel card = panel(list_tool_options);
  const Fixtures& fixtures = controller().world().fixtures();
  FixtureEditor& editor = controller().tools().fixtures();
  controller().perform(Action::kSpawnerTool);
  card.edit("slider", "Rate", "1");
  EXPECT_EQ(std::get<Spawner>(editor.pattern(FixtureKind::kSpawner).parts).chance, Spawner::kCertain);
  EXPECT_TRUE(fixtures.spawners.empty());

  Spawner spawner{{1, 1, 4, 4}, 1, 1234, {0, 77, 0}, 333, 0};
  editor.add({spawner});
  const std::int64_t edits = controller().history().edit_count();
  EXPECT_EQ(card.find("slider", "Rate").value, "0.1234%");
  EXPECT_EQ(controller().history().edit_count(), edits);
  card.edit("choice", "", "Water");
  card.edit("slider", "Vertical", "0");
  spawner.material = controller().world().materials().find("Water").value();
  spawner.down = -960;
  EXPECT_EQ(fixtures.spawners, std::vector{spawner});

  for (int tick = 0; tick < 100; ++tick) controller().perform(Action::kStep);
  card.press("Timing");
  card.edit("slider", "Runs for", "0.27");
  EXPECT_EQ(fixtures.spawners.at(0).timing, (Timing{100, kTicksPerSecond, 0})) << "it was over, and begins again";
  card.press("Remove");
  EXPECT_TRUE(fixtures.spawners.empty());
}

TEST(Captions, MovingAirGivesItsSpeedPressureAndTemperature) {
  EXPECT_EQ(cell_text({.cell = {}, .name = "Air", .life = {}, .degrees = 45, .air = AirReadout{120, -5}}),
            "Air · 120 cells/s · −0.05 atm · 45 °C");
}

TEST(Captions, ABodysCellGivesItsMassAndSpeed) {
  CellReadout cell{.cell = {}, .name = "Wood", .life = {}, .degrees = 20, .body = BodyReadout{1234.4F, 56}};
  EXPECT_EQ(cell_text(cell), "Wood body · mass 1,234 · 56 cells/s · 20 °C");
  cell.body = {2.4F, std::nullopt};
  EXPECT_EQ(cell_text(cell), "Wood body · mass 2.4 · at rest · 20 °C");
}

TEST_F(Panels, TheRunControlsPauseUndoAndSetTheSpeed) {
  const DummyPanel run{[&](Form& form) { list_run_controls(form, controller(), meter); }};
  run.press("Pause");
  EXPECT_TRUE(controller().paused());
  EXPECT_FALSE(run.find("button", "Undo").control.enabled);
  paint("Sand");
  run.press("Undo");
  EXPECT_EQ(cells("Sand"), 0);
  run.edit("slider", "Speed", "1");
  EXPECT_EQ(run.find("slider", "Speed").value, "10×");
  run.press("Play");
  EXPECT_FALSE(controller().paused());
}

TEST_F(Panels, AMenuAsksTheShellAndLeavesOutWhatItLacks) {
  panel(list_file_menu).press("Export clip");
  EXPECT_THAT(controller().take_requests(), testing::ElementsAre(Action::kExportClip));
  DummyForm form(Edit{"button", "Export clip"});
  form.lacking = Action::kExportClip;
  list_file_menu(form, controller());
  EXPECT_FALSE(form.edited);
}

TEST_F(Panels, TheSpeakersFollowTheirControls) {
  panel(list_speakers).edit("slider", "Volume", "0.25");
  panel(list_speakers).edit("toggle", "Mute");
  EXPECT_EQ(controller().sound().preferences().volume_percent, 25);
  EXPECT_TRUE(controller().sound().muted());
  EXPECT_FALSE(panel(list_midi_switches).find("toggle", "Send MIDI").control.enabled);
}

TEST_F(Panels, APlayerAmongSandSetsTheTempoAndTheScale) {
  panel(list_music).edit("slider", "Tempo", "1");
  panel(list_music).edit("choice", "Scale", "Blues");
  const ParticleState& state = *controller().world().particles();
  EXPECT_EQ(state.settings.bpm, 300);
  EXPECT_EQ(state.settings.scale, Scale::kBlues);
  EXPECT_EQ(state.particles.size(), 0U);
}

TEST_F(Panels, EveryOptionOfTheParticlesHasAControlThatChangesIt) {
  controller().set_mode(Mode::kParticles);
  const DummyPanel options = panel(list_particle_options);
  for (const ParticleOption& option : particle_options()) {
    if (option.name == "mute") continue;
    SCOPED_TRACE(option.name);
    const std::string label(option.label);
    if (option.name == "beat-div") options.edit("slider", "Tempo", "0.5");
    const double before = option.get(particles().settings);
    if (option.kind == ParticleOption::Kind::kFlag) {
      options.edit("toggle", label);
    } else if (option.kind == ParticleOption::Kind::kChoice) {
      const Listed choice = options.find("choice", label);
      options.edit("choice", label, choice.names.at(before == 0 ? 1 : 0));
    } else {
      options.edit("slider", label, before == option.range.most ? "0" : "1");
    }
    EXPECT_NE(option.get(particles().settings), before);
    if (option.kind == ParticleOption::Kind::kFlag || option.kind == ParticleOption::Kind::kChoice) continue;
    options.edit("default of", label);
    EXPECT_EQ(option.get(particles().settings), option.default_value());
  }
}

TEST_F(Panels, OfAWallsFiltersTheLastOneSetWins) {
  controller().set_mode(Mode::kParticles);
  const DummyPanel inspector = panel(list_inspector);
  EXPECT_TRUE(inspector.all("group").empty());
  ASSERT_TRUE(controller().apply(put_command(Wall{{{4, 4}, {20, 20}}})));
  const auto wall = [&] { return particles().scene.walls.at(0); };
  controller().particles().select(wall().id);

  inspector.edit("slider", "Gate", "1");
  EXPECT_EQ(wall().gate, Wall::kMostGate);
  inspector.edit("slider", "Pass note", "0.5");
  EXPECT_EQ(wall().gate, 0);
  EXPECT_TRUE(wall().pass_note);
  inspector.edit("slider", "Gate", "1");
  EXPECT_FALSE(wall().pass_note);

  inspector.edit("slider", "MIDI key", "1");
  inspector.press("Lower key");
  EXPECT_EQ(wall().midi_note, 126);
  inspector.edit("toggle", "Silent");
  EXPECT_FALSE(inspector.find("slider", "MIDI key").control.enabled);
  inspector.edit("slider", "Note", "0.5");
  EXPECT_FALSE(wall().silent);

  panel(list_removals).press("All walls");
  EXPECT_TRUE(particles().scene.walls.empty());
}

TEST_F(Panels, TheHudShowsAFlagOnlyWhileItIsOn) {
  controller().set_mode(Mode::kParticles);
  const DummyPanel hud{[&](Form& form) { list_hud(form, controller(), meter); }};
  EXPECT_THAT(hud.labels("figure"), testing::Not(testing::Contains("Flow")));
  controller().perform(Action::kToggleFlow);
  EXPECT_EQ(hud.find("figure", "Flow").value, "on");
  EXPECT_EQ(hud.find("figure", "Gravity").value, "100%");
}

TEST_F(Panels, TheHistoryGoesBackAndAToastSaysSo) {
  const DummyPanel history{[&](Form& form) { list_history(form, controller(), [] {}); }};
  paint("Sand");
  for (int tick = 0; tick < 3; ++tick) controller().perform(Action::kStep);
  EXPECT_TRUE(toasts_of(controller()).empty());
  history.press("Back a frame");
  EXPECT_TRUE(history.all("note").front().control.is("accent"));
  EXPECT_EQ(toasts_of(controller()).at(0).name, "past");
}

TEST_F(Panels, ThePaletteCountsCellsAndGuardsCoreMaterials) {
  paint("Sand");
  EXPECT_EQ((DummyPanel{[&](Form& form) { list_world_counts(form, controller()); }}.find("figure", "cells").value),
            "12");
  EXPECT_FALSE(panel(list_material_buttons).find("button", "Delete material").control.enabled);
  make("Goo");
  panel(list_material_buttons).press("Delete material");
  EXPECT_THAT(controller().take_requests(), testing::ElementsAre(Action::kDeleteMaterial));
}

TEST_F(Panels, TheTimingsListEveryStageWhileItIsMeasured) {
  const DummyPanel timings{[&](Form& form) { list_timings(form, controller(), meter); }};
  const std::size_t without = timings.all("figure").size();
  controller().perform(Action::kToggleTimings);
  EXPECT_EQ(timings.all("figure").size(), without + 1 + controller().timings().size());
}

TEST_F(Panels, ACaptionInvitesTheFirstParticles) {
  EXPECT_FALSE(particle_caption(controller(), "Tap"));
  controller().set_mode(Mode::kParticles);
  EXPECT_THAT(particle_caption(controller(), "Tap").value().help, testing::StartsWith("Tap anywhere"));
  controller().press(Button::kLeft, {10, 10});
  EXPECT_FALSE(particle_caption(controller(), "Tap"));
}

TEST_F(Panels, ThePictureMenuSetsTheSkyAndTheFlatLook) {
  panel(list_picture_menu).edit("choice", "Sky", "Dunes");
  panel(list_picture_menu).edit("slider", "Time of day", "0.78");
  EXPECT_EQ(controller().world().fixtures().sky, (Sky{Backdrop::kDunes, 18 * 60 + 30}));
  EXPECT_EQ(panel(list_picture_menu).find("slider", "Time of day").value, "18:30");
  EXPECT_TRUE(picture_options_of(controller()).lit());
  panel(list_picture_menu).edit("toggle", "Light");
  EXPECT_FALSE(picture_options_of(controller()).lit());
}

TEST_F(Panels, TheFlowViewIsInTheBarAndTheMenuAndReachesPictures) {
  panel(list_view_controls).press("Flow view");
  EXPECT_TRUE(picture_options_of(controller()).flow_view);
  panel(list_picture_menu).edit("toggle", "Flow view");
  EXPECT_FALSE(picture_options_of(controller()).flow_view);
  EXPECT_EQ(DummyPanel{list_flow_legend}.find("figure", "Rim").value, "480 cells/s");
  EXPECT_EQ(cell_text({{}, 1, "Water", {}, true, 20, 150}), "Water · 150 cells/s · 20 °C");
}

}  // namespace
}  // namespace talus
