#include "shells/desktop/export_dialog.hpp"

#include <algorithm>
#include <cmath>

#include "shells/desktop/dialog.hpp"
#include "shells/desktop/imgui_form.hpp"
#include "video/clip.hpp"

namespace talus {

using ui::Box;
using ui::px;
using ui::theme;

void ExportDialog::open() {
  form_.offer({{ClipFormat::kGif},
               {ClipFormat::kMp4, can_write_mp4() ? "" : "MP4 needs ffmpeg, which is not installed.", true},
               {std::nullopt}});
  form_.open();
  open_ = true;
}

std::optional<FilePurpose> ExportDialog::draw() {
  if (!ui::begin_dialog(ClipForm::kTitle, open_, {px(500), 0})) return std::nullopt;
  draw_glimpse();
  const bool busy = session_.export_progress().has_value();
  ClipForm::Answer answer = ClipForm::Answer::kNone;
  ImguiForm form;
  form_.list(form, busy);
  form.footer([&] { answer = form_.list_buttons(form, busy); });
  ui::end_dialog();

  if (answer != ClipForm::Answer::kNone) open_ = false;
  if (answer == ClipForm::Answer::kExport) {
    const ClipOrder order = form_.order();
    if (order.format) return order.format == ClipFormat::kGif ? FilePurpose::kExportGif : FilePurpose::kExportVideo;
    session_.export_still(order.options);
  }
  if (!open_) form_.close();
  return std::nullopt;
}

void ExportDialog::finish(const std::filesystem::path& path) {
  if (!form_.is_open()) return;
  const ClipOrder order = form_.order();
  if (!path.empty()) session_.export_clip(path, order.from, order.to, order.options);
  form_.close();
}

// It gives way to the controls in a low window.
void ExportDialog::draw_glimpse() {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, std::clamp(ImGui::GetIO().DisplaySize.y - px(452), px(64), px(256))});
  const Box room = Box::of_item();
  if (const auto picture = form_.glimpse({static_cast<int>(room.width()), static_cast<int>(room.height())})) {
    glimpse_ = presenter_.make_image(*picture);
    glimpse_size_ = {picture->width, picture->height};
  }
  const auto width = static_cast<float>(glimpse_size_.width);
  const auto height = static_cast<float>(glimpse_size_.height);
  const Box box =
      Box::at({std::round(room.centre().x - width / 2), std::round(room.centre().y - height / 2)}, width, height);
  ui::paint_box(room, theme().control, px(8));
  const bool fills = room.width() - width < px(8) && room.height() - height < px(8);
  ImGui::GetWindowDrawList()->AddImageRounded(glimpse_.get(), box.low, box.high, {0, 0}, {1, 1}, IM_COL32_WHITE,
                                              fills ? px(8) : 0);
  ui::paint_border(room, theme().line, px(8));
}

}  // namespace talus
