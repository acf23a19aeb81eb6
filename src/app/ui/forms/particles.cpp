#include "app/ui/forms/particles.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "app/input/particles/dial.hpp"
#include "app/input/particles/option_keys.hpp"
#include "app/ui/figures.hpp"
#include "app/ui/forms/bars.hpp"
#include "audio/notes.hpp"
#include "audio/sound_desk.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus {
namespace {

using ui::Icon;

const ParticleSettings& settings_of(const Controller& controller) { return controller.world().particles()->settings; }

template <class Number>
bool dial(Form& form, const Control& control, Number& value, const ParticleOption::Range& range,
          const std::string& reading = {}) {
  const Dial stops(range);
  float share = stops.share_of(value);
  if (!form.slider(control, share, reading.empty() ? reading_of(range, value) : reading)) return false;
  const auto next = static_cast<Number>(stops.value_at(share));
  return std::exchange(value, next) != next;
}

void list_option(Form& form, Controller& controller, const ParticleOption& option) {
  const ParticleSettings& settings = settings_of(controller);
  Control control{std::string(option.label), std::string(option.help)};
  control.enabled =
      !(option.name == "min-particles" && settings.particles > 0) && !(option.name == "beat-div" && settings.bpm == 0);
  for (const OptionKey& key : kOptionKeys) {
    if (key.option == option.name && controller.mode() == Mode::kParticles)
      control.keys += (control.keys.empty() ? "" : "  ") + form.key_of(key.action, Mode::kParticles);
  }
  double value = option.get(settings);
  if (option.kind == ParticleOption::Kind::kFlag) {
    if (bool on = value != 0; form.toggle(control, on)) controller.set_option(option, on ? 1 : 0);
  } else if (option.kind == ParticleOption::Kind::kChoice) {
    std::vector<std::string> names(option.choices.size());
    std::transform(option.choices.begin(), option.choices.end(), names.begin(), choice_label);
    if (auto chosen = static_cast<std::size_t>(value); form.choice(control, names, chosen))
      controller.set_option(option, static_cast<double>(chosen));
  } else if (dial(form, control, value, option.range)) {
    controller.set_option(option, value);
  } else if (form.wants_default()) {
    controller.begin_edit();
    controller.set_option(option, option.default_value());
  }
}

// Sliders and choices first, and then the flags. Muting is the player's choice, and no option's.
void list_options(Form& form, Controller& controller, const char* heading, ParticleOption::Group group) {
  const auto list = [&](bool flags) {
    for (const ParticleOption& option : particle_options()) {
      if (option.group == group && (option.kind == ParticleOption::Kind::kFlag) == flags && option.name != "mute")
        list_option(form, controller, option);
    }
  };
  form.heading(heading);
  if (group == ParticleOption::Group::kRhythm) list_speed(form, controller);
  list(false);
  form.group({.style = "pairs", .id = heading}, [&] { list(true); });
}

// The stop before the lowest note is none.
bool note_dial(Form& form, const Controller& controller, const Control& control, std::optional<int>& note,
               const std::string& none) {
  int value = note.value_or(-1);
  if (!dial(form, control, value, {-1, kHighestNote}, note ? note_name(*note, settings_of(controller)) : none))
    return false;
  note = value < 0 ? std::nullopt : std::optional(value);
  return true;
}

// The slider's first stop is no key of the wall's own. It has more stops than are easy to hit, so buttons step it too.
void list_midi_key(Form& form, Wall& wall, int usual_key) {
  constexpr int kKeys = 128;
  const int shown = wall.midi_note.value_or(usual_key);
  float share = static_cast<float>(wall.midi_note.value_or(-1) + 1) / kKeys;
  if (form.slider(
          {"MIDI key", "What the wall sends over MIDI, such as 36 for a kick drum. The speakers still play its note."},
          share, wall.midi_note ? key_name(shown) + ", " + std::to_string(shown) : "its note")) {
    const int key = static_cast<int>(std::lround(share * kKeys)) - 1;
    wall.midi_note = key < 0 ? std::nullopt : std::optional(key);
  }
  if (form.button({.label = "Lower key", .style = "bare", .icon = Icon::kBack, .enabled = shown > 0}))
    wall.midi_note = shown - 1;
  if (form.button({.label = "Higher key", .style = "bare", .icon = Icon::kForward, .enabled = shown < kKeys - 1}))
    wall.midi_note = shown + 1;
}

// A wall has one filter at most, and to choose a note ends its silence: so the last thing set wins.
void list_item(Form& form, Controller& controller, Wall& wall) {
  const ParticleSettings& settings = settings_of(controller);
  const Rectangle bounds = controller.world().bounds();
  const int natural = note_of({wall.points}, bounds.width(), bounds.height());
  const auto key = [&] { return key_of(wall.note.value_or(natural), settings.scale, settings.root); };
  if (note_dial(form, controller,
                {"Note", "What the wall plays while wall chimes are on. It also gives the wall its colour."}, wall.note,
                wall.silent ? "none" : note_name(natural, settings) + " by length")) {
    wall.silent = false;
    controller.sound().play(note_sound(settings.chime_timbre, key(), 0.6F));
  }
  if (dial(form, {"Gate", "Lets one in so many of the particles that strike it through."}, wall.gate,
           {Wall::kLeastGate, Wall::kMostGate, 1, "", "off"},
           wall.gate != 0 ? "1 in " + std::to_string(wall.gate) : "")) {
    wall.pass_note.reset();
  }
  note_dial(form, controller, {"Pass note", "Lets through the particles that an emitter has stamped with this note."},
            wall.pass_note, "off");
  if (wall.pass_note) wall.gate = 0;
  form.group({.style = "buttons", .enabled = !wall.silent, .id = "MIDI"}, [&] { list_midi_key(form, wall, key()); });
  dial(form,
       {.label = "MIDI channel",
        .help = "Give walls different channels to play different instruments. 10 is for drums.",
        .enabled = !wall.silent},
       wall.midi_channel, {1, 16});
  form.group({.style = "pairs", .id = "Chimes"}, [&] {
    form.toggle({"Silent", "The wall never chimes or flashes."}, wall.silent);
    list_option(form, controller, *find_particle_option("wall-chimes"));
  });
}

void list_item(Form& form, Controller& /*controller*/, Well& well) {
  std::size_t kind = well.repels ? 1 : 0;
  if (form.choice({"Force"}, {"Attracts", "Repels"}, kind)) well.repels = kind == 1;
}

void list_item(Form& form, Controller& controller, Emitter& emitter) {
  dial(form, {"Rate", "Shots a second."}, emitter.rate, {0.1, Emitter::kMostRate, 0.1, "/s"});
  dial(form, {"Cap", "It holds its fire while so many of its particles live."}, emitter.cap, {1, Emitter::kMostCap});
  dial(form, {"Aim", "Clockwise from straight up. With the Inspect tool, you can also drag its handle."}, emitter.angle,
       {0, 355, 5, "°"});
  note_dial(form, controller, {"Note", "Stamped on its particles, which then pass the walls of that pass note."},
            emitter.note, "none");
}

std::pair<const char*, Icon> kind_of_item(const SceneItem& item) {
  if (const auto* well = std::get_if<Well>(&item)) return {"Well", well->repels ? Icon::kRepeller : Icon::kAttractor};
  return std::holds_alternative<Wall>(item) ? std::pair{"Wall", Icon::kWall} : std::pair{"Emitter", Icon::kEmitter};
}

}  // namespace

void list_particle_counts(Form& form, const Controller& controller) {
  const ParticleState& state = *controller.world().particles();
  const ParticleScene& scene = state.scene;
  const auto count = [&](const char* label, std::size_t number) {
    form.figure({label, "", "count"}, with_commas(static_cast<std::int64_t>(number)));
  };
  form.group({.style = "counts"}, [&] {
    count("particles", state.particles.size());
    count("births/s", birth_rate(state));
    count("objects", scene.walls.size() + scene.wells.size() + scene.emitters.size());
  });
}

void list_particle_options(Form& form, Controller& controller) {
  using Group = ParticleOption::Group;
  list_options(form, controller, "Physics", Group::kPhysics);
  list_options(form, controller, "Look", Group::kLook);
  list_options(form, controller, "New particles", Group::kStart);
  list_options(form, controller, "Time", Group::kRhythm);
  list_options(form, controller, "Sound", Group::kSound);
}

void list_music(Form& form, Controller& controller) {
  form.heading("This world's music");
  for (const char* name : {"bpm", "music-scale", "music-root", "chime-timbre"}) {
    list_option(form, controller, *find_particle_option(name));
  }
}

void list_removals(Form& form, Controller& controller) {
  const auto removal = [&](Action action, const char* label) {
    Control control = control_for(form, controller, action, Icon::kNone, "plain small");
    control.label = label;
    if (form.button(control)) controller.perform(action);
  };
  form.heading("Remove");
  form.group({.style = "pairs", .id = "Remove"}, [&] {
    removal(Action::kClearWalls, "All walls");
    removal(Action::kClearWells, "All wells");
    removal(Action::kClearEmitters, "All emitters");
    removal(Action::kClearParticles, "All particles");
  });
}

void list_inspector(Form& form, Controller& controller) {
  const std::optional<SceneItem> selected =
      controller.mode() == Mode::kParticles ? controller.particles().selected() : std::nullopt;
  if (!selected) return;
  const auto [kind, icon] = kind_of_item(*selected);
  form.group({.label = kind, .style = "field title", .icon = icon, .name = "Inspector"}, [&] {
    action_button(form, controller, Action::kDeleteSelection, Icon::kTrash);
    if (form.button({.label = "Deselect",
                     .style = "bare",
                     .icon = Icon::kClose,
                     .keys = form.key_of(Action::kCancel, Mode::kParticles)}))
      controller.particles().select(0);
  });
  SceneItem edited = *selected;
  std::visit([&](auto& item) { list_item(form, controller, item); }, edited);
  if (edited != *selected) controller.amend(put_command(edited));
}

}  // namespace talus
