#include "shells/desktop/dialogs.hpp"

#include <utility>

#include "app/session/links/sharing.hpp"
#include "app/ui/forms/links.hpp"
#include "app/ui/forms/scenery.hpp"
#include "app/ui/forms/stamps.hpp"
#include "app/ui/work_words.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/help_dialog.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {

Dialogs::Dialogs(Session& session, Presenter& presenter, std::filesystem::path presets_file)
    : session_(session),
      gallery_(session, presenter, std::move(presets_file)),
      export_(session, presenter),
      recovery_(session.crashed_work().has_value()) {}

void Dialogs::perform(Action request) {
  Controller& controller = session_.controller();
  const auto size_of = [](const Rectangle& area) { return Size{area.width(), area.height()}; };
  switch (request) {
    case Action::kPickScenario:
    case Action::kPickPreset:
    case Action::kPickStamp:
    case Action::kMyWorks:
      return gallery_.open(request);
    case Action::kSaveStamp:
      question_ = save_stamp_question(session_.stamps());
      break;
    case Action::kChooseEdges:
      question_ = edges_question(controller);
      break;
    case Action::kResizeWorld:
      question_ = resize_question(controller, size_of(controller.camera().canvas()));
      break;
    case Action::kNewWorld: {
      question_ = new_world_question(size_of(controller.world().bounds()), size_of(controller.camera().canvas()),
                                     [&controller](Size size) { controller.new_world(size.width, size.height); });
      break;
    }
    case Action::kShareLink:
      question_ = share_question(session_, {"", [&controller](const std::string& link) {
                                              ImGui::SetClipboardText(link.c_str());
                                              controller.notify({"The link is on the clipboard"});
                                            }});
      break;
    case Action::kOpenLink:
      return open_link();
    case Action::kExportClip:
      return export_.open();
    case Action::kNewMaterial:
      editor_.emplace(session_, MaterialDraft::create(controller));
      break;
    case Action::kEditMaterial:
      editor_.emplace(session_, MaterialDraft::edit(controller, controller.material()));
      break;
    case Action::kDeleteMaterial:
      question_ = delete_material_question(session_, controller.material());
      break;
    case Action::kImportMaterials:
      return ask(FilePurpose::kImportMaterials);
    case Action::kSaveMaterials:
      return ask(FilePurpose::kSaveMaterials);
    case Action::kOpen:
      return ask(FilePurpose::kOpen);
    case Action::kSaveAs:
      return ask(FilePurpose::kSaveWorld);
    case Action::kLoadCanvas:
      return ask(FilePurpose::kLoadCanvas);
    case Action::kSaveCanvas:
      return ask(FilePurpose::kSaveCanvas);
    case Action::kImportImage:
      return ask(FilePurpose::kImportImage);
    case Action::kQuit:
      return quit();
    case Action::kSave:
      if (!session_.save_in_place()) ask(FilePurpose::kSaveWorld);
      break;
    case Action::kReloadMaterials:
      session_.materials().reload();
      break;
    case Action::kScreenshot:
      session_.screenshot(picture_options_of(controller));
      break;
    case Action::kExportScene:
      session_.export_scene();
      break;
    case Action::kToggleCapture:
      session_.toggle_capture();
      break;
    case Action::kAskToQuit:
      lost_by_quitting_ = nullptr;
      warning_of_quit_ = true;
      break;
    case Action::kHelp:
      help_ = true;
      break;
    default:
      break;
  }
}

void Dialogs::close(Action request) {
  if (request == Action::kHelp) help_ = false;
  gallery_.close(request);
  if (request == Action::kAskToQuit && warning_of_quit_ && lost_by_quitting_ == nullptr) quit();
}

void Dialogs::open_dropped(const std::filesystem::path& path) {
  if (at_work_on_world()) {
    session_.controller().notify({"Close the dialog, and then drop the file again", {}, NoticeSeverity::kWarning});
    return;
  }
  is_link(path.string()) ? follow_link(session_, path.string(), {}) : session_.open(path);
}

// One on the clipboard needs no question.
void Dialogs::open_link() {
  const std::string copied = ImGui::GetClipboardText();
  if (copied.find(kWorldFragment) == std::string::npos) {
    question_ = follow_link_question([this](const std::string& link) { follow_link(session_, link, {}); });
  } else {
    follow_link(session_, copied, {});
  }
}

// To ask again while the warning shows is to insist.
void Dialogs::quit() {
  const bool warned = warning_of_quit_ && lost_by_quitting_ != nullptr;
  const bool written = session_.errands().finish();
  const bool saved = session_.autosave_now();
  lost_by_quitting_ = nullptr;
  if (editor_) lost_by_quitting_ = "The material editor is open, and what it has not applied would be lost.";
  if (session_.export_progress()) lost_by_quitting_ = "A clip is still being written, and would be lost.";
  if (!written) lost_by_quitting_ = "A file could not be saved.";
  if (!saved)
    lost_by_quitting_ = "Your work could not be autosaved. Unless you have saved it somewhere, it would be lost.";
  may_quit_ = warned || lost_by_quitting_ == nullptr;
  warning_of_quit_ = !may_quit_;
}

void Dialogs::draw_quit_warning() {
  if (!ui::begin_dialog("Quit now?", warning_of_quit_, {ui::px(440), 0})) return;
  const bool harmless = lost_by_quitting_ == nullptr;
  ui::paragraph(harmless ? "Press Q again to quit. What you have made stays in My works." : lost_by_quitting_);
  const ui::Answer answer = harmless ? ui::dialog_buttons("Quit", {ui::Tone::kPrimary}, "Stay")
                                     : ui::dialog_buttons("Quit anyway", {ui::Tone::kDanger}, "Stay");
  ui::end_dialog();
  if (answer == ui::Answer::kAccept) quit();
  if (answer == ui::Answer::kCancel) warning_of_quit_ = false;
}

void Dialogs::draw() {
  if (warning_of_quit_ || ImGui::IsPopupOpen("Quit now?"))
    return draw_quit_warning();  // it hides any other for the while
  draw_recovery();
  draw_help(help_, session_.controller().mode());
  gallery_.draw();
  ui::draw_question(question_);
  draw_editor(editor_);
  if (const auto purpose = export_.draw()) ask(*purpose);

  const auto answer = files_.draw(ui::theme());
  if (export_.awaits_file()) {
    if (answer || !files_.is_open()) export_.finish(answer ? answer->path : "");
  } else if (answer) {
    session_.answer(answer->purpose, answer->path);
  }
  session_.errands().hold_loads(at_work_on_world());
}

void Dialogs::draw_recovery() {
  if (!ui::begin_dialog("Pick up where you left off?", recovery_, {ui::px(460), 0})) return;
  if (const auto& work = session_.crashed_work()) {
    ui::paragraph("Talus did not close properly, but it kept your work on “" + work->title + "” (" +
                  as_date(work->written) + ").");
  }
  ui::paragraph("It also stays in My works, in the File menu.", ui::theme().muted, ui::theme().small);
  const ui::Answer answer = ui::dialog_buttons("Restore", {ui::Tone::kPrimary}, "Not now");
  ui::end_dialog();
  if (answer != ui::Answer::kNone || !recovery_) session_.answer_crash(answer == ui::Answer::kAccept);
  if (answer != ui::Answer::kNone) recovery_ = false;
}

}  // namespace talus
