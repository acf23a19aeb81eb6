#include "app/ui/forms/material_editor.hpp"

#include <utility>

#include "app/input/heat_facts.hpp"

namespace talus {
namespace {

std::string tone_of(const Problem* problem) {
  return problem == nullptr ? "" : problem->severity == Severity::kWarning ? "warning" : "error";
}

}  // namespace

MaterialEditor::MaterialEditor(Session& session, MaterialDraft draft)
    : controller_(session.controller()), library_(session.materials()), draft_(std::move(draft)) {}

void MaterialEditor::list_pages(Form& form) {
  for (const std::string& page : form_pages()) {
    const Problem* problem = chief_problem(draft_, page);
    const ui::Icon icon = problem != nullptr ? ui::Icon::kWarning : ui::Icon::kNone;
    if (form.button({.label = page, .style = "tab " + tone_of(problem), .icon = icon}, page == page_)) page_ = page;
  }
  if (!aside_.empty() && form.button({.label = kAsidePage, .style = "tab"}, page_ == kAsidePage)) page_ = kAsidePage;
}

bool MaterialEditor::list_aside(Form& form) {
  form.note({kAsideHelp});
  for (auto row = aside_.begin(); row != aside_.end(); ++row) {
    bool wanted = false;
    form.group({.label = row->label,
                .help = row->help,
                .style = "field",
                .id = row->entry.name,
                .material = &row->entry.materials.front()},
               [&] {
                 if (form.button({.label = row->forget_label(), .id = "forget", .width = 72}))
                   row->toggle_forgotten(library_);
                 wanted = form.button({.label = "Bring back", .style = "plain", .enabled = !row->forgotten});
               });
    if (!wanted || !library_.bring_back(row->entry)) continue;
    aside_.erase(row);
    return !draft_.changed();
  }
  return false;
}

bool MaterialEditor::list_fields(Form& form) {
  bool over = false;
  form.group({.style = "page", .enabled = !draft_.read_only(), .id = page_}, [&] {
    list_material_fields(form, draft_, page_, new_tag_);
    over = page_ == kAsidePage && list_aside(form);
  });
  draft_.check();
  return over;
}

bool MaterialEditor::list_buttons(Form& form) {
  const Problem* problem = chief_problem(draft_);
  const ui::Icon icon = problem != nullptr   ? ui::Icon::kWarning
                        : draft_.read_only() ? ui::Icon::kLock
                                             : ui::Icon::kCheck;
  form.note(
      {.label = status_of(draft_), .style = tone_of(problem), .icon = icon, .id = "status", .name = "editor status"});
  if (form.button({.label = draft_.read_only() ? "Back" : "Cancel", .style = "plain"})) return ask_to_close();
  const bool offers_copy = draft_.read_only() || (draft_.amends() && !draft_.changed());
  if (offers_copy && form.button({.label = "Edit a copy", .style = draft_.read_only() ? "primary" : "plain"})) {
    draft_ = MaterialDraft::create(controller_, controller_.world().materials().find(draft_.material().name));
    aside_ = aside_rows(library_, draft_);
    page_ = kFirstPage;
  }
  return !draft_.read_only() && form.button({.label = "Done", .style = "primary", .enabled = draft_.sound()}) &&
         draft_.apply();
}

bool MaterialEditor::ask_to_close() {
  const auto discard = [this] {
    draft_.cancel();
    discarded_ = true;
  };
  const char* fate =
      draft_.is_new() ? "The new material will not be added." : "The material will go back to how it was.";
  if (question_) {
    question_.reset();
  } else if (draft_.changed()) {
    question_ = Question{.title = "Discard your changes?",
                         .list_body = [fate](Form& form) { form.note({.label = fate, .style = "body"}); },
                         .accept = {.label = "Discard", .style = "danger"},
                         .act = discard,
                         .decline = "Keep editing"};
  } else {
    discard();
  }
  return discarded_;
}

const MaterialTrial* MaterialEditor::run_trial(float seconds) {
  const std::optional<MaterialId> id = draft_.table()->find(draft_.name_in_table());
  if (!id) return nullptr;
  trial_.advance(seconds, draft_.table(), *id,
                 page_ == kHeatPage      ? TrialTopic::kHeat
                 : page_ == kMachinePage ? TrialTopic::kMachine
                                         : TrialTopic::kUsual);
  return &trial_;
}

std::optional<std::string> MaterialEditor::trial_degrees() const {
  const std::optional<MaterialId> id = draft_.table()->find(draft_.name_in_table());
  if (!id || page_ != kHeatPage) return std::nullopt;
  const std::optional<int> degrees = trial_.degrees(*id);
  return degrees ? as_degrees(*degrees) : "";
}

}  // namespace talus
