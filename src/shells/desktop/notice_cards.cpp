#include <algorithm>
#include <cmath>
#include <filesystem>
#include <optional>
#include <string>

#include "app/ui/figures.hpp"
#include "app/ui/forms/cards.hpp"
#include "app/ui/hints.hpp"
#include "shells/desktop/panels.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::Icon;
using ui::px;
using ui::theme;

// Returns whether it was dismissed, and moves `top` to below it.
bool draw_banner(const Notice& notice, std::size_t index, const Box& canvas, float most_height, float& top) {
  const bool error = notice.severity == NoticeSeverity::kError;
  const ImU32 color = error ? theme().error : theme().warning;
  const float width = std::min(px(760), canvas.width() - px(24));
  ImGui::PushStyleColor(ImGuiCol_Border, ui::mixed(theme().raised, color, 0.6F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(6)});
  begin_card(("Banner " + std::to_string(index)).c_str(), {canvas.centre().x, top}, {0.5F, 0}, width);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  const Box card = Box::of_window();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.PushClipRect(card.low, card.high);
  ui::paint_box(card, ui::faded(color, 0.09F), ImGui::GetStyle().WindowRounding);
  draw.PopClipRect();
  ui::draw_icon(draw, error ? Icon::kError : Icon::kWarning, {card.low.x + px(23), card.low.y + px(21)}, px(18), color);

  ImGui::SetCursorPosX(width - px(8) - ui::control_height());
  const bool dismissed = ui::icon_button("Dismiss", Icon::kClose);
  ImGui::SetCursorPos({px(42), px(13)});
  ImGui::PushTextWrapPos(width - px(48));
  ui::paragraph(notice.headline, color, theme().strong);
  ImGui::PopTextWrapPos();
  ui::name_item(error ? "error" : "warning", notice.headline);

  if (notice.problems.empty()) {
    ImGui::Dummy({0, 0});
  } else {
    const float room = width - px(50);
    const float wrap = room - px(16);
    float height = 0;
    ImGui::PushFont(theme().small);
    for (const Problem& problem : notice.problems) {
      height += ImGui::CalcTextSize(sentence_of(problem).c_str(), nullptr, false, wrap).y + px(5);
      if (height > most_height) break;
    }
    ImGui::PopFont();
    ImGui::SetCursorPosX(px(42));
    ImGui::BeginChild("Problems", {room, std::min(height, most_height)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(5)});
    ImGui::PushTextWrapPos(wrap);
    for (const Problem& problem : notice.problems) ui::paragraph(sentence_of(problem), 0, theme().small);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleVar();
    ImGui::EndChild();
  }
  top = card.high.y + px(6);
  ImGui::End();
  return dismissed;
}

// A line that takes no clicks. Moves `bottom` to above it.
void draw_toast(const Control& toast, const Box& canvas, float& bottom) {
  const ImU32 color = toast.is("capture")                      ? theme().error
                      : toast.is("past") || toast.is("reason") ? theme().accent
                                                               : theme().success;
  const float width = std::min(ui::text_width(toast.label, theme().body) + px(56), canvas.width() - px(24));
  begin_card(toast.name.c_str(), {canvas.centre().x, bottom}, {0.5F, 1}, width, ImGuiWindowFlags_NoInputs);
  ImGui::SetCursorPosX(px(40));
  ImGui::PushTextWrapPos(width - px(12));
  ui::paragraph(toast.label);
  ImGui::PopTextWrapPos();
  ui::name_item(toast.name, toast.label);
  const Box card = Box::of_window();
  ui::draw_icon(*ImGui::GetWindowDrawList(), toast.icon, {card.low.x + px(22), card.centre().y}, px(17), color);
  bottom = card.low.y - px(8);
  ImGui::End();
}

void draw_export_progress(const Panel& panel, const ExportProgress& progress, const Box& canvas) {
  begin_card("Export", {canvas.high.x - px(12), canvas.high.y - px(12)}, {1, 1}, px(320));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - ui::control_height() - px(8), ui::control_height()});
  const std::string percent = with_decimals(std::floor(100 * progress.done), 0) + "%";
  ui::name_item("Export progress", percent);
  const Box box = Box::of_item();
  const Box line = Box::at(box.low, box.width(), px(18));
  ui::paint_text(line.trimmed(0, px(40)), "Writing " + progress.path.filename().string(), theme().body, theme().text);
  ui::paint_text(line, percent, theme().small, theme().muted, ui::kRight);
  const Box bar{{box.low.x, box.high.y - px(5)}, box.high};
  ui::paint_box(bar, theme().hovered, px(3));
  ui::paint_box(bar.trimmed(0, bar.width() * (1 - progress.done)), theme().accent, px(3));
  ImGui::SameLine();
  if (ui::icon_button("Cancel export", Icon::kClose)) panel.session.cancel_export();
  ui::tooltip("Cancel export", "Nothing is written.");
  ImGui::End();
}

// Its buttons have a window of their own, so that the rest takes no clicks.
void draw_hint(Hints& hints, const Box& canvas, float top) {
  const std::string text = hints.text(false);
  if (text.empty()) return;
  ImguiForm form(0);
  const auto list_buttons = [&] { hints.list_buttons(form); };
  const float buttons = form.width_of(list_buttons);
  const float width = std::min(buttons + ui::text_width(text, theme().body) + px(60), canvas.width() - px(24));
  ImGui::PushStyleColor(ImGuiCol_Border, ui::mixed(theme().raised, theme().accent, 0.6F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(5)});
  begin_card("Hint", {canvas.centre().x, top}, {0.5F, 0}, width, ImGuiWindowFlags_NoInputs);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  form.bar(width - buttons - px(20), [&] { hints.list_text(form, false); });
  const Box card = Box::of_window();
  ImGui::End();

  ImGui::SetNextWindowPos({card.high.x - px(6) - buttons, card.low.y + px(5)});
  ImGui::SetNextWindowSize({buttons, ui::control_height()});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin("Hint buttons", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  form.bar(buttons, list_buttons);
  ImGui::End();
}

}  // namespace

void draw_notices(const Panel& panel, Hints& hints) {
  const Box canvas = box_of(panel.layout.canvas);
  float top = canvas.low.y + px(10);
  float bottom = canvas.high.y - px(14);
  if (const auto progress = panel.session.export_progress()) {
    draw_export_progress(panel, *progress, canvas);
    if (canvas.width() < px(1200)) bottom -= px(62);
  }

  const Box beside_timings = canvas.trimmed(panel.controller.look().timings ? px(kTimingsWidth + 12) : 0, 0);
  if (const auto errand = panel.session.errands().slow_one())
    draw_toast({.label = *errand + "…", .style = "reason", .icon = Icon::kFile, .name = "errand"}, beside_timings,
               bottom);
  for (const Control& toast : toasts_of(panel.controller)) {
    if (!toast.is("past") || !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
      draw_toast(toast, beside_timings, bottom);
  }

  NoticeBoard& board = panel.controller.notices();
  const float most_height = std::max(px(38), canvas.height() * 0.35F / std::max<std::size_t>(1, board.all().size()));
  std::optional<std::size_t> dismissed;
  for (std::size_t index = 0; index < board.all().size(); ++index) {
    const Notice& notice = board.all()[index];
    if (notice.severity != NoticeSeverity::kInformation && draw_banner(notice, index, canvas, most_height, top))
      dismissed = index;
  }
  if (dismissed) board.dismiss(*dismissed);
  draw_hint(hints, canvas, top);
}

}  // namespace talus
