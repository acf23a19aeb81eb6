// The menus. A button of the style "item" closes its menu.
#include <string>
#include <utility>
#include <vector>

#include "app/ui/forms/bars.hpp"
#include "app/ui/forms/menus.hpp"
#include "app/ui/forms/particles.hpp"
#include "app/ui/themes.hpp"
#include "io/text/text.hpp"
#include "shells/web/forms/forms.hpp"

namespace talus::web {
namespace {

using ui::Icon;

void list_puzzle_files(Shell& shell, Form& form) {
  if (form.button({"Share a link", "To this puzzle, with its seed.", "item", Icon::kCopy})) {
    shell.open_question(share_query_question(shell.session, shell.link_host(), shell.puzzle.query()));
  }
  const auto last = shell.puzzle.records().find("last.toml");
  const bool kept = last != shell.puzzle.records().end() && !last->second.empty();
  if (form.button({.label = "Open a replay", .style = "item", .icon = Icon::kFolder})) shell.ask("open", "");
  if (form.button({.label = "Save the last replay", .style = "item", .icon = Icon::kSave, .enabled = kept})) {
    shell.files.offer("talus-replay.toml", last->second);
  }
}

void list_material_files(Shell& shell, Form& form) {
  MaterialLibrary& library = shell.session.materials();
  action_item(form, shell.controller, Action::kImportMaterials, Icon::kImport);
  Control save = control_for(form, shell.controller, Action::kSaveMaterials, Icon::kSave, "item");
  save.enabled = library.has_custom();
  if (form.button(save)) shell.controller.perform(Action::kSaveMaterials);
  if (library.overlay().empty()) return;
  const std::string label = "Remove " + printable(library.overlay().filename().string());
  if (form.button({label, "Take its materials out of the world.", "item", Icon::kClose})) library.drop();
}

void list_midi(Shell& shell, Form& form) {
  if (!shell.page.midi) return form.note({"This browser offers no MIDI here."});
  if (shell.page.midi_ports.empty()) {
    if (form.button({"Find MIDI ports", "The browser asks for your permission.", "plain", Icon::kSearch}))
      shell.ask("findMidi");
    return;
  }
  std::vector<std::string> names = shell.page.midi_ports;
  names.insert(names.begin(), "None");
  std::size_t chosen = shell.page.midi_port + 1;
  if (form.choice({"MIDI port", "Where the notes go: a synthesizer, or a DAW.", "list"}, names, chosen)) {
    shell.ask("midiPort", static_cast<int>(chosen) - 1);
  }
  list_midi_switches(form, shell.controller);
}

}  // namespace

void list_file_menu(Shell& shell, Form& form) {
  if (shell.in_puzzle()) return list_puzzle_files(shell, form);
  list_file_menu(form, shell.controller);
  list_material_files(shell, form);
}

void list_view_menu(Shell& shell, Form& form) {
  std::vector<std::string> names;
  std::size_t chosen = 0;
  for (const ThemeColors& theme : ui::all_themes()) {
    if (theme.name == shell.session.settings().theme) chosen = names.size();
    names.emplace_back(theme.name);
  }
  if (form.choice({"Theme", "The colours of the panels."}, names, chosen))
    shell.session.settings().theme = names[chosen];
  if (shell.in_puzzle()) return;
  list_picture_menu(form, shell.controller);
  action_toggle(form, shell.controller, Action::kToggleChunks);
  action_toggle(form, shell.controller, Action::kToggleTimings);
  list_hints_switch(form, shell.session.settings());
}

void list_sound_menu(Shell& shell, Form& form) {
  list_speakers(form, shell.controller);
  if (shell.in_puzzle()) return;
  if (shell.controller.mode() == Mode::kSand) list_music(form, shell.controller);
  form.heading("MIDI and capture");
  list_midi(shell, form);
  list_capture(form, shell.controller, "Stop and download");
}

// All that a narrow screen's bars have no room for.
void list_phone_menu(Shell& shell, Form& form) {
  const auto section = [&](const char* heading, void (*list)(Shell&, Form&)) {
    form.heading(heading);
    form.group({.style = "section", .id = heading}, [&] { list(shell, form); });
  };
  if (!shell.in_puzzle()) list_speed(form, shell.controller);
  section("File", list_file_menu);
  if (!shell.in_puzzle()) section("Edit", [](Shell& own, Form& menu) { list_edit_menu(menu, own.controller); });
  section("View", list_view_menu);
  section("Sound", list_sound_menu);
  form.line({});
  form.group({.style = "section", .id = "Page"}, [&] {
    action_item(form, shell.controller, Action::kHelp, Icon::kHelp);
    if (shell.page.full_screen) action_item(form, shell.controller, Action::kFullScreen, Icon::kFullScreen);
  });
}

}  // namespace talus::web
