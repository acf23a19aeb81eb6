#include "shells/desktop/editor_dialog.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "shells/desktop/dialog.hpp"
#include "shells/desktop/imgui_form.hpp"
#include "shells/desktop/imgui_versions.hpp"
#include "shells/desktop/swatch.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::px;
using ui::theme;

constexpr float kSideWidth = 204;
constexpr ImU32 kTrialAir = IM_COL32(13, 14, 20, 255);

void paint_trial(const Box& box, const MaterialTrial& trial) {
  constexpr int kSide = MaterialTrial::kSide;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(box.low, box.high, kTrialAir, px(8));
  const Box inside = box.inset(px(3));
  const auto at = [&](int x, int y) {
    return ImVec2(std::round(inside.low.x + inside.width() * x / kSide),
                  std::round(inside.low.y + inside.height() * y / kSide));
  };
  const Plane<Pixel> cells = trial.cells();
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const Pixel cell = *cells.at(x, y);
      list.AddRectFilled(at(x, y), at(x + 1, y + 1), IM_COL32(cell.red, cell.green, cell.blue, 255));
    }
  }
  ui::paint_border(box, theme().line, px(8));
}

void paint_thermometer(const Box& box, const std::string& degrees, bool cooling) {
  const Box line = Box::at({box.low.x + px(6), box.low.y + px(6)}, px(degrees.empty() ? 26 : 86), px(24));
  ui::paint_box(line, ui::faded(kTrialAir, 0.8F), px(6));
  ui::draw_icon(*ImGui::GetWindowDrawList(), cooling ? ui::Icon::kSnowflake : ui::Icon::kFlame,
                {line.low.x + px(13), line.centre().y}, px(16),
                cooling ? IM_COL32(130, 210, 255, 255) : IM_COL32(255, 190, 90, 255));
  ui::paint_text(line.trimmed(px(27), 0), degrees, theme().small, IM_COL32_WHITE);
}

void draw_editor_side(MaterialEditor& editor) {
  const auto tabs = static_cast<float>(editor.page_count());
  const float side = std::clamp(ImGui::GetContentRegionAvail().y - px(52 + 32 * tabs), px(48), px(kSideWidth));
  ImGui::Dummy({side, side});
  if (const MaterialTrial* trial = editor.run_trial(ImGui::GetIO().DeltaTime)) {
    paint_trial(Box::of_item(), *trial);
    if (const auto degrees = editor.trial_degrees()) paint_thermometer(Box::of_item(), *degrees, trial->cooling());
  }
  ui::swatch(editor.material(), px(34));
  ImGui::SameLine();
  ImGui::Dummy({px(kSideWidth - 42), px(34)});
  ui::paint_text(Box::of_item(), editor.material().name, theme().strong, theme().text);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
  ImguiForm form(px(kSideWidth));
  editor.list_pages(form);
  ImGui::PopStyleVar();
}

}  // namespace

void draw_editor(std::optional<MaterialEditor>& editor) {
  bool open = true;
  if (!editor || !ui::begin_dialog(editor->title(), open, {px(920), px(640)})) return;
  ImGui::BeginChild("side", {px(kSideWidth), -ui::footer_height()}, false, ImGuiWindowFlags_NoScrollbar);
  draw_editor_side(*editor);
  ImGui::EndChild();
  ImGui::SameLine(0, px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), 0});
  ui::begin_padded_child(editor->page().c_str(), {ImGui::GetContentRegionAvail().x + px(10), -ui::footer_height()});
  ImGui::PopStyleVar();
  // A core material is there to be read.
  ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, editor->read_only() ? 0.8F : ImGui::GetStyle().DisabledAlpha);
  ImguiForm fields;
  bool over = editor->list_fields(fields);
  ImGui::PopStyleVar();
  ImGui::EndChild();

  ImguiForm buttons;
  buttons.footer([&] { over = over || editor->list_buttons(buttons); });
  ui::draw_question(editor->question());
  // Escape has closed the dialog already. If the editor has a question, the next frame opens it again.
  over = over || editor->discarded() || (!open && editor->ask_to_close());
  if (over) {
    ImGui::CloseCurrentPopup();
    editor.reset();
  } else if (!ImGui::IsAnyItemActive()) {
    editor->apply();
  }
  ui::end_dialog();
}

}  // namespace talus
