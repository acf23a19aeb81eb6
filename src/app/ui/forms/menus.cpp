#include "app/ui/forms/menus.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "app/ui/figures.hpp"
#include "audio/sound_desk.hpp"
#include "render/cpu/picture_options.hpp"

namespace talus {
namespace {

using ui::Icon;

void preference_toggle(Form& form, SoundDesk& desk, const Control& control, bool SoundPreferences::*choice) {
  SoundPreferences preferences = desk.preferences();
  if (form.toggle(control, preferences.*choice)) desk.set_preferences(preferences);
}

// It belongs to the world, and is saved with it.
void list_sky(Form& form, Controller& controller) {
  constexpr int kStep = 15;  // minutes
  constexpr int kSteps = Sky::kMinutesInDay / kStep - 1;
  Sky sky = controller.world().fixtures().sky;
  std::vector<std::string> names(kBackdropNames.begin(), kBackdropNames.end());
  for (std::string& name : names) name[0] = static_cast<char>(std::toupper(name[0]));
  const bool shown = controller.look().light;
  auto chosen = static_cast<std::size_t>(sky.backdrop);
  if (form.choice({.label = "Sky", .help = "What lies behind this world.", .style = "list", .enabled = shown}, names,
                  chosen)) {
    sky.backdrop = static_cast<Backdrop>(chosen);
  }
  float share = std::min(1.0F, static_cast<float>(sky.minute) / (kStep * kSteps));
  const std::string reading = std::to_string(sky.minute / 60) + ":" + std::to_string(100 + sky.minute % 60).substr(1);
  if (form.slider({.label = "Time of day", .enabled = shown}, share, reading)) {
    sky.minute = static_cast<int>(std::lround(share * kSteps)) * kStep;
  }
  if (sky == controller.world().fixtures().sky) return;
  Fixtures fixtures = controller.world().fixtures();
  fixtures.sky = sky;
  controller.amend(SetFixtures{std::move(fixtures)});
}

}  // namespace

void list_file_menu(Form& form, Controller& controller) {
  const auto item = [&](Action action, Icon icon) { action_item(form, controller, action, icon); };
  item(Action::kNewWorld, Icon::kNewWorld);
  item(Action::kOpen, Icon::kFolder);
  item(Action::kMyWorks, Icon::kScenarios);
  item(Action::kSave, Icon::kSave);
  item(Action::kSaveAs, Icon::kEdit);
  item(Action::kShareLink, Icon::kCopy);
  item(Action::kOpenLink, Icon::kPaste);
  form.line({});
  item(Action::kLoadCanvas, Icon::kFile);
  item(Action::kSaveCanvas, Icon::kSave);
  item(Action::kImportImage, Icon::kImport);
  form.line({});
  item(Action::kScreenshot, Icon::kCamera);
  item(Action::kExportClip, Icon::kFilm);
  item(Action::kExportScene, Icon::kParticles);
  form.line({});
}

void list_edit_menu(Form& form, Controller& controller) {
  const auto item = [&](Action action, Icon icon) { action_item(form, controller, action, icon); };
  item(Action::kUndo, Icon::kUndo);
  item(Action::kRedo, Icon::kRedo);
  form.line({});
  item(Action::kCut, Icon::kCut);
  item(Action::kCopy, Icon::kCopy);
  item(Action::kPaste, Icon::kPaste);
  item(Action::kDeleteSelection, Icon::kEraser);
  item(Action::kSelectAll, Icon::kSelect);
  form.line({});
  item(Action::kPickStamp, Icon::kStamp);
  item(Action::kSaveStamp, Icon::kSave);
  if (controller.mode() == Mode::kSand) {
    action_toggle(form, controller, Action::kToggleMirror);
    action_toggle(form, controller, Action::kToggleSnap);
  }
  form.line({});
  item(Action::kResizeWorld, Icon::kResize);
  item(Action::kChooseEdges, Icon::kEdges);
  item(Action::kClear, Icon::kTrash);
}

void list_picture_menu(Form& form, Controller& controller) {
  list_sky(form, controller);
  form.line({});
  form.toggle({"Light", "A sky, shadows and translucency. Without it the world is flat."}, controller.look().light);
  for (const Action action : {Action::kToggleBloom, Action::kToggleToneMapping, Action::kToggleVignette,
                              Action::kToggleHeatView, Action::kToggleFlowView, Action::kTogglePressureView}) {
    action_toggle(form, controller, action);
  }
  form.line({});
  ViewOptions& look = controller.look();
  float share = look.bloom_strength / PictureOptions::kMostBloomStrength;
  if (form.slider({.label = "Bloom strength", .enabled = look.bloom}, share, as_times(look.bloom_strength)))
    look.bloom_strength = std::round(share * PictureOptions::kMostBloomStrength * 10) / 10;
}

void list_speakers(Form& form, Controller& controller) {
  SoundDesk& desk = controller.sound();
  SoundPreferences preferences = desk.preferences();
  float share = static_cast<float>(preferences.volume_percent) / 100;
  if (form.slider({"Volume", "Of the speakers alone: MIDI and files keep their own level."}, share,
                  std::to_string(preferences.volume_percent) + "%")) {
    preferences.volume_percent = static_cast<int>(std::lround(share * 100));
    desk.set_preferences(preferences);
  }
  action_toggle(form, controller, Action::kToggleMute);
  if (controller.mode() == Mode::kPuzzle) return;
  preference_toggle(form, desk,
                    {"Sandbox sound", "The quiet sounds of pouring, splashing, fire, steam, blasts and bodies."},
                    &SoundPreferences::sandbox_sound);
}

void list_midi_switches(Form& form, Controller& controller) {
  form.group({.style = "pairs", .id = "MIDI"}, [&] {
    action_toggle(form, controller, Action::kToggleMidi);
    preference_toggle(form, controller.sound(), {"MIDI clock", "At the tempo, or at 120, so that a DAW can follow."},
                      &SoundPreferences::midi_clock);
  });
}

void list_capture(Form& form, Controller& controller, const char* stop) {
  const bool capturing = controller.is_on(Action::kToggleCapture);
  const Control control{.label = capturing ? stop : "Capture .mid and .wav",
                        .help = "Record the notes of walls, bodies and machines.",
                        .style = capturing ? "danger" : "plain",
                        .icon = Icon::kRecord,
                        .keys = form.key_of(Action::kToggleCapture, controller.mode()),
                        .id = "capture"};
  if (form.button(control)) controller.perform(Action::kToggleCapture);
}

}  // namespace talus
