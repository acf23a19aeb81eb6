#include "shells/desktop/file_dialog_browser.hpp"

#include <algorithm>
#include <cstdlib>
#include <system_error>

#include "io/text/text.hpp"
#include "platform/paths.hpp"
#include "platform/user_folders.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/dropdown.hpp"
#include "shells/desktop/imgui_versions.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;
using ui::Box;
using ui::px;
using ui::theme;

std::string name_to_show(const fs::path& path) {
  return printable(to_utf8((path.has_filename() ? path.filename() : path).string()));
}

std::string size_to_show(std::uintmax_t bytes) {
  if (bytes < 1000) return std::to_string(bytes) + " B";
  if (bytes < 999'500) return std::to_string((bytes + 500) / 1000) + " kB";
  const std::uintmax_t tenths = (bytes + 50'000) / 100'000;
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " MB";
}

bool file_row(const std::string& name, bool is_folder, bool selected, const std::string& detail) {
  const bool clicked = ui::hit_area(name, {ImGui::GetContentRegionAvail().x, px(28)}, selected ? "on" : "");
  const Box box = Box::of_item();
  if (selected || ui::highlighted()) {
    ui::paint_box(box, selected ? ui::faded(theme().accent, 0.18F) : theme().control, px(6));
  }
  ui::draw_icon(*ImGui::GetWindowDrawList(), is_folder ? ui::Icon::kFolder : ui::Icon::kFile,
                {box.low.x + px(17), box.centre().y}, px(16), is_folder ? theme().accent : theme().muted);
  ui::paint_text(box.trimmed(px(34), px(16) + ui::text_width(detail, theme().small)), name, theme().body, theme().text);
  ui::paint_text(box.trimmed(0, px(10)), detail, theme().small, theme().muted, ui::kRight);
  return clicked;
}

}  // namespace

FileBrowser::FileBrowser(FileRequest request) : request_(std::move(request)), name_(request_.name) {
  std::error_code ignored;
  const auto add_place = [&](const std::string& name, const fs::path& folder) {
    const auto is_same = [&](const auto& place) { return place.second == folder; };
    if (!fs::is_directory(folder, ignored) || std::any_of(places_.begin(), places_.end(), is_same)) return;
    places_.emplace_back(name, folder);
  };
  for (const auto& [name, folder] : user_places()) add_place(name, folder);
  for (const fs::path& folder : {fs::current_path(ignored), request_.folder}) add_place(name_to_show(folder), folder);
  go_to(whole_path(request_.folder));
}

void FileBrowser::offer(const fs::path& path) {
  go_to(path.parent_path());
  name_ = path.filename().string();
  submit();
}

std::optional<fs::path> FileBrowser::draw() {
  if (!ui::begin_dialog(request_.title, open_, {px(780), px(540)})) return std::nullopt;
  draw_path();
  const float below = ui::footer_height() + ui::control_height() + ImGui::GetStyle().ItemSpacing.y;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(1)});
  ImGui::BeginChild("places", {px(160), -below});
  draw_places();
  ImGui::EndChild();
  ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, theme().raised);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
  ui::begin_padded_child(folder_.string().c_str(), {0, -below});
  draw_entries();
  ImGui::PopStyleVar(2);
  ImGui::EndChild();
  ImGui::PopStyleColor();
  draw_name();

  const Box footer =
      Box::at(ImGui::GetCursorScreenPos(), ImGui::GetContentRegionAvail().x - px(200), ui::control_height() + px(24));
  ui::paint_text(footer, complaint_, theme().small, theme().error);
  ui::note("complaint", complaint_);
  const ui::Answer answer = ui::dialog_buttons(request_.saving ? "Save" : "Open");
  if (answer == ui::Answer::kAccept) submit();
  draw_overwrite_question();
  open_ = open_ && !answered_ && answer != ui::Answer::kCancel;
  if (!open_) ImGui::CloseCurrentPopup();
  ui::end_dialog();
  return answered_ ? std::optional(chosen_) : std::nullopt;
}

void FileBrowser::go_to(fs::path folder) {
  folder_ = std::move(folder);
  listing_ = list_folder(folder_, request_.filters[filter_]);
  complaint_.clear();
  if (!request_.saving) name_.clear();
}

void FileBrowser::submit() {
  FileChoice choice = choose_file(request_, filter_, folder_, name_);
  if (choice.kind == FileChoice::Kind::kFolder) {
    name_ = request_.name;
    go_to(choice.path);
  }
  complaint_ = std::move(choice.reason);
  chosen_ = std::move(choice.path);
  answered_ = choice.kind == FileChoice::Kind::kFile;
  asking_to_overwrite_ = choice.kind == FileChoice::Kind::kOverwrite;
  wants_focus_ = !asking_to_overwrite_;
}

// As many of the last folders as fit, each a button.
void FileBrowser::draw_path() {
  std::optional<fs::path> next;
  if (ui::icon_button("Up one folder", ui::Icon::kUp, ui::Tone::kPlain, folder_.has_relative_path())) {
    next = folder_.parent_path();
  }
  ui::tooltip("Up one folder");
  std::vector<std::pair<fs::path, float>> steps;
  float room = ImGui::GetContentRegionAvail().x - ui::control_height() - px(8);
  for (fs::path folder = folder_;; folder = folder.parent_path()) {
    const float width = std::min(px(220), ui::text_width(name_to_show(folder), theme().body) + px(20));
    room -= width + px(2);
    if (room < 0) break;
    steps.emplace(steps.begin(), folder, width);
    if (!folder.has_relative_path()) break;
  }
  for (const auto& [folder, width] : steps) {
    ImGui::SameLine(0, px(folder == steps.front().first ? 8 : 2));
    ImGui::PushID(folder.string().c_str());
    const ui::Tone tone = folder == folder_ ? ui::Tone::kSelected : ui::Tone::kQuiet;
    if (ui::button(name_to_show(folder), {.tone = tone, .width = width})) next = folder;
    ImGui::PopID();
  }
  ui::note("folder", folder_.string());
  if (next) go_to(*next);
}

void FileBrowser::draw_places() {
  for (const auto& [name, folder] : places_) {
    ImGui::PushID(folder.string().c_str());
    if (file_row(name, true, folder == folder_, "")) go_to(folder);
    ImGui::PopID();
  }
}

void FileBrowser::draw_entries() {
  if (listing_.entries.empty()) {
    const std::string why = listing_.failure.empty() ? "Nothing of this kind is here." : listing_.failure;
    ui::paint_text(Box::of_window().inset(px(12)), why, theme().body, theme().muted, ui::kCentre);
  }
  std::optional<fs::path> next;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(listing_.entries.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const FolderEntry& entry = listing_.entries[index];
      const std::string size = entry.is_folder ? "" : size_to_show(entry.bytes);
      const bool clicked = file_row(name_to_show(entry.name), entry.is_folder, entry.name == name_, size);
      // A folder opens on one click, so the second of a habitual double click must not count.
      if (clicked && entry.is_folder && ImGui::GetIO().MouseClickedLastCount[0] < 2) next = folder_ / entry.name;
      if (clicked && !entry.is_folder) {
        const bool again = std::exchange(name_, entry.name) == entry.name;
        complaint_.clear();
        wants_submit_ = again && ImGui::GetIO().MouseClickedLastCount[0] >= 2;
      }
    }
  }
  if (next) go_to(*next);
}

void FileBrowser::draw_name() {
  const float kinds = px(250);
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  const float width = ImGui::GetContentRegionAvail().x - kinds - ImGui::GetStyle().ItemSpacing.x;
  if (ui::text_field("File name", name_, width, "A name or a path")) complaint_.clear();
  const auto pressed = [](ImGuiKey key) { return ImGui::IsKeyPressed(key, false); };
  const bool left = ImGui::IsItemDeactivated();
  if (left && pressed(ImGuiKey_Escape)) open_ = false;
  if (std::exchange(wants_submit_, false) || (left && pressed(ImGuiKey_Enter))) submit();

  ImGui::SameLine();
  if (!ui::begin_dropdown("Kind", request_.filters[filter_].label, kinds)) return;
  for (std::size_t index = 0; index < request_.filters.size(); ++index) {
    const FileFilter& filter = request_.filters[index];
    if (!ui::dropdown_item(filter.label, index == filter_)) continue;
    if (request_.saving && request_.filters[filter_].admits(name_)) {
      name_ = fs::path(name_).replace_extension(filter.endings.front()).string();
    }
    filter_ = index;
    go_to(folder_);
  }
  ui::end_dropdown();
}

void FileBrowser::draw_overwrite_question() {
  if (!ui::begin_dialog("Replace the file?", asking_to_overwrite_, {px(440), 0})) return;
  ui::paragraph(quote(name_to_show(chosen_)) + " is there already.");
  ui::paragraph("What it holds now will be lost.", theme().muted);
  const ui::Answer answer = ui::dialog_buttons("Replace", {ui::Tone::kDanger});
  answered_ = answer == ui::Answer::kAccept;
  if (answer != ui::Answer::kNone) {
    asking_to_overwrite_ = false;
    ImGui::CloseCurrentPopup();
  }
  ui::end_dialog();
}

}  // namespace talus
