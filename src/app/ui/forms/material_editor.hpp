#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/ui/forms/questions.hpp"
#include "app/ui/material_aside.hpp"
#include "app/ui/material_pages.hpp"
#include "app/ui/material_trial.hpp"

namespace talus {

// One sitting of the material editor.
class MaterialEditor {
 public:
  MaterialEditor(Session& session, MaterialDraft draft);
  MaterialEditor(const MaterialEditor&) = delete;
  MaterialEditor& operator=(const MaterialEditor&) = delete;

  [[nodiscard]] const char* title() const { return title_of(draft_); }
  [[nodiscard]] const Material& material() const { return draft_.material(); }
  [[nodiscard]] bool read_only() const { return draft_.read_only(); }
  [[nodiscard]] const std::string& page() const { return page_; }
  [[nodiscard]] std::size_t page_count() const { return form_pages().size() + (aside_.empty() ? 0 : 1); }

  void list_pages(Form& form);
  // These two return whether the sitting is over.
  bool list_fields(Form& form);
  bool list_buttons(Form& form);

  // After an edit has ended. A slider is applied only then, which spares the history a table for each frame.
  void apply() { draft_.try_out(); }
  // Returns whether the sitting is over: with changes, it first asks.
  bool ask_to_close();
  // For the shell to put, and to empty once it is answered. The sitting is then over if the changes were discarded.
  [[nodiscard]] std::optional<Question>& question() { return question_; }
  [[nodiscard]] bool discarded() const { return discarded_; }

  // Runs the trial on. Null if the material is in no table yet.
  [[nodiscard]] const MaterialTrial* run_trial(float seconds);
  // What the trial's thermometer shows; it has one on the page of heat.
  [[nodiscard]] std::optional<std::string> trial_degrees() const;

 private:
  bool list_aside(Form& form);

  Controller& controller_;
  MaterialLibrary& library_;
  MaterialDraft draft_;
  std::vector<AsideRow> aside_ = aside_rows(library_, draft_);
  std::string page_{kFirstPage};
  std::string new_tag_;  // as far as it is typed
  std::optional<Question> question_;
  bool discarded_ = false;
  MaterialTrial trial_;
};

// A page of the draft's fields, from the declarations in material_fields.hpp.
void list_material_fields(Form& form, MaterialDraft& draft, const std::string& page, std::string& new_tag);

}  // namespace talus
