// A dialog is three forms: its pages, its body and its buttons.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "app/ui/forms/stamps.hpp"
#include "app/ui/forms/works.hpp"
#include "app/ui/help_sections.hpp"
#include "shells/web/forms/forms.hpp"

namespace talus::web {
namespace {

// Whether a page can do it, by that key.
bool is_offered(const Form& form, const HelpLine& line, Mode mode) {
  return std::none_of(actions().begin(), actions().end(), [&](const ActionInfo& info) {
    const Key key = keys_in(mode, info.action).first;
    return line.text == info.label && line.keys == to_string(key) &&
           (is_browsers_key(key) || !form.offers(info.action));
  });
}

void list_help(const Shell& shell, Form& form) {
  const Mode mode = shell.controller.mode();
  std::vector<HelpSection> sections = help_sections(mode);
  if (shell.page.touch && !shell.in_puzzle()) {
    sections.insert(sections.begin(), {"Touch",
                                       {{"Use the tool", "One finger", ""},
                                        {"Zoom, and drag the view", "Two fingers", ""},
                                        {"What a control does", "Hold it", ""}}});
  }
  if (shell.page.touch && shell.in_puzzle()) {
    sections.insert(sections.begin(), {"Touch",
                                       {{"Place a piece, in Classic", "Drag it", ""},
                                        {"Steer", "Drag", ""},
                                        {"Rotate", "Tap", ""},
                                        {"Drop", "Swipe down", ""}}});
  }
  for (HelpSection& section : sections) {
    std::erase_if(section.lines, [&](const HelpLine& line) { return !is_offered(form, line, mode); });
    if (section.lines.empty()) continue;
    form.group({.style = "keys", .id = section.heading}, [&] {
      form.heading(section.heading);
      for (const HelpLine& line : section.lines)
        form.figure({.label = line.text, .help = line.help, .id = line.keys}, line.keys);
    });
  }
}

void list_my_works(Shell& shell, Form& form) {
  Works& works = shell.session.works();
  WorkChoice choice = list_works(form, works, works.list());
  if (choice.to_ask) shell.open_question(std::move(*choice.to_ask));
  if (!choice.to_open) return;
  if (choice.to_open->id != works.id_in_play()) shell.ask("openWork", choice.to_open->id);
  shell.close_dialog();
}

// Its question takes the place of its buttons. Returns whether the sitting is over.
bool list_editor_buttons(MaterialEditor& editor, Form& form) {
  std::optional<Question>& question = editor.question();
  if (!question) return editor.list_buttons(form);
  form.note({.label = question->title, .style = "warning", .icon = ui::Icon::kWarning});
  if (question->list_answers(form)) question.reset();
  return editor.discarded();
}

void list_clip_buttons(Shell& shell, Form& form) {
  const ClipForm::Answer answer = shell.clip.form.list_buttons(form, shell.clip.busy());
  if (answer == ClipForm::Answer::kNone) return;
  if (answer == ClipForm::Answer::kExport) {
    const ClipOrder order = shell.clip.form.order();
    order.format ? shell.ask("makeClip", shell.clip.begin(order)) : shell.transfers.export_still(order.options);
  }
  shell.close_dialog();
}

void end_editing(Shell& shell) {
  shell.editor.reset();
  shell.close_dialog();
}

}  // namespace

Data dialog_of(const Shell& shell) {
  // In the order of Dialog.
  constexpr auto kTitlesAndStyles = std::to_array<std::pair<const char*, const char*>>({
      {"", ""},
      {"Keys and controls", "help"},
      {"Scenarios", "gallery"},
      {"Presets", "gallery"},
      {"My works", "gallery"},
      {"Stamps", "gallery"},
      {"", "editor"},
      {ClipForm::kTitle, "clip"},
  });
  if (shell.question) return Data::object({{"title", shell.question->title}, {"style", "question"}});
  if (shell.dialog == Dialog::kNone) return {};
  const auto [title, style] = kTitlesAndStyles.at(static_cast<std::size_t>(shell.dialog));
  return Data::object({{"title", shell.editor ? shell.editor->title() : title}, {"style", style}});
}

void list_dialog(Shell& shell, Form& form) {
  if (shell.question) return shell.question->list_body(form);
  switch (shell.dialog) {
    case Dialog::kNone:
      return;
    case Dialog::kHelp:
      return list_help(shell, form);
    case Dialog::kScenarios:
      if (shell.gallery.list_scenarios(form)) shell.close_dialog();
      return;
    case Dialog::kPresets:
      shell.gallery.list_preset_options(form);
      if (shell.gallery.list_presets(form)) shell.close_dialog();
      return;
    case Dialog::kWorks:
      return list_my_works(shell, form);
    case Dialog::kStamps:
      if (list_stamps(form, shell.session.stamps(), shell.question)) shell.close_dialog();
      return;
    case Dialog::kEditor:
      if (shell.editor->list_fields(form)) end_editing(shell);
      return;
    case Dialog::kClip:
      return shell.clip.form.list(form, shell.clip.busy());
  }
}

void list_dialog_pages(Shell& shell, Form& form) {
  if (shell.editor) shell.editor->list_pages(form);
}

void list_dialog_buttons(Shell& shell, Form& form) {
  if (shell.question) {
    if (shell.question->list_answers(form)) shell.close_dialog();
  } else if (shell.dialog == Dialog::kClip) {
    list_clip_buttons(shell, form);
  } else if (shell.editor && list_editor_buttons(*shell.editor, form)) {
    end_editing(shell);
  }
}

}  // namespace talus::web
