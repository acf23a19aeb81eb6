#include "shells/desktop/gallery_dialog.hpp"

#include "app/ui/forms/stamps.hpp"
#include "app/ui/forms/works.hpp"
#include "io/presets/preset_catalog.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/imgui_form.hpp"

namespace talus {

using ui::px;

void GalleryDialog::open(Action request) {
  if (request == Action::kPickScenario) gallery_.read_scenarios(user_scenario_folder());
  if (request == Action::kPickPreset) gallery_.read_presets(user_preset_files(presets_file_));
  if (request == Action::kPickStamp) session_.stamps().refresh();
  if (request == Action::kMyWorks) {
    session_.works().keep();
    works_ = session_.works().list();
  }
  thumbnails_.refresh(session_.controller().world().material_table());
  question_.reset();
  shown_ = request;
  open_ = true;
}

void GalleryDialog::draw() {
  const bool presets = shown_ == Action::kPickPreset;
  if (!ui::begin_dialog(info_of(shown_).label, open_, {px(1180), px(presets ? 640 : 800)})) return;
  thumbnails_.collect();
  ImguiForm form;
  form.gallery([this](const std::string& key) { return image_of(key); },
               presets ? ui::control_height() + ImGui::GetStyle().ItemSpacing.y : 0,
               [&] { open_ = !list_cards(form) && open_; });
  if (presets) gallery_.list_preset_options(form);
  if (ui::draw_question(question_)) works_ = session_.works().list();
  ui::end_dialog();
}

bool GalleryDialog::list_cards(Form& form) {
  if (shown_ == Action::kPickStamp) return list_stamps(form, session_.stamps(), question_);
  if (shown_ == Action::kMyWorks) return list_my_works(form);
  return shown_ == Action::kPickPreset ? gallery_.list_presets(form) : gallery_.list_scenarios(form);
}

void* GalleryDialog::image_of(const std::string& key) {
  return thumbnails_.image_of(key, [&]() -> Thumbnails::Maker {
    if (StampLibrary::is_picture_key(key))
      return [make = session_.stamps().picture_maker(key)](const auto&) { return make(); };
    for (const Work& work : works_) {
      if (picture_key(work) == key) return [make = session_.picture_maker(work)](const auto&) { return make(); };
    }
    return [begin = gallery_.picture_maker(key, session_.controller().world().material_table())](
               const std::atomic<bool>& cancelled) {
      return begin().finish([&] { return !cancelled; }).value_or(Picture{});
    };
  });
}

bool GalleryDialog::list_my_works(Form& form) {
  WorkChoice choice = list_works(form, session_.works(), works_);
  if (choice.changed) works_ = session_.works().list();
  if (choice.to_ask) question_ = std::move(choice.to_ask);
  if (choice.to_open) session_.open_work(*choice.to_open);
  return choice.to_open.has_value();
}

}  // namespace talus
