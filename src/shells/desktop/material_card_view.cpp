#include "shells/desktop/material_card_view.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include "shells/desktop/swatch.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::px;
using ui::theme;

constexpr float kMaterialCardWidth = 320;

// Lays the words of a card's lines one after another, and wraps them.
class CardFlow {
 public:
  CardFlow(float width, bool pickable) : width_(width), pickable_(pickable) {}

  void draw(const CardLine& line) {
    corner_ = ImGui::GetCursorScreenPos();
    at_ = {};
    for (const CardPhrase& phrase : line) {
      if (phrase.material != kAir) {
        draw_name(phrase);
        continue;
      }
      for (std::string_view rest = phrase.text; !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' ', 1));
        rest.remove_prefix(word.size());
        draw_word(word);
      }
    }
    ImGui::SetCursorScreenPos(corner_);
    ImGui::Dummy({width_, at_.y + px(17)});
  }

  [[nodiscard]] std::optional<MaterialId> picked() const { return picked_; }

 private:
  // Only the space before a word may become a new line, so a comma stays with its name.
  void draw_word(std::string_view word) {
    const bool spaced = word.front() == ' ';
    if (spaced) {
      word.remove_prefix(1);
      at_.x += ui::text_width(" ", theme().small);
    }
    ui::paint_text(place(word, spaced && !word.empty()), word, theme().small,
                   ui::mixed(theme().muted, theme().text, 0.45F));
  }

  void draw_name(const CardPhrase& phrase) {
    const Box box = place(phrase.text, true);
    ui::paint_text(box, phrase.text, theme().small, theme().accent);
    if (!pickable_) return;
    ImGui::SetCursorScreenPos(box.low);
    ImGui::PushID(names_++);
    if (ui::hit_area("Pick " + phrase.text, {box.width(), box.height()})) picked_ = phrase.material;
    ImGui::PopID();
    if (!ui::highlighted()) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ui::paint_box({{box.low.x, box.high.y - px(1)}, box.high}, theme().accent, 0);
  }

  Box place(std::string_view text, bool may_wrap) {
    const float width = std::min(ui::text_width(text, theme().small), width_);
    if (may_wrap && at_.x > 0 && at_.x + width > width_ - px(4)) at_ = {0, at_.y + px(17)};
    const Box box = Box::at({corner_.x + at_.x, corner_.y + at_.y}, width + 1, px(17));
    at_.x += width;
    return box;
  }

  float width_;
  bool pickable_;
  ImVec2 corner_;
  ImVec2 at_;  // from there
  int names_ = 0;
  std::optional<MaterialId> picked_;
};

// Returns the material whose name was clicked.
std::optional<MaterialId> draw_card_body(const Material& material, const std::vector<CardSection>& sections,
                                         bool pickable) {
  CardFlow flow(ImGui::GetContentRegionAvail().x, pickable);
  if (!material.description.empty()) ui::paragraph(material.description, theme().text, theme().small);
  for (const CardSection& section : sections) {
    ImGui::Dummy({0, px(1)});
    ui::heading(section.heading);
    for (const CardLine& line : section.lines) flow.draw(line);
  }
  return flow.picked();
}

// The last item is then the title.
void draw_card_title(const Material& material, float spare) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x - spare, ui::control_height()});
  const Box box = Box::of_item();
  ui::paint_swatch(Box::at(box.low, box.height(), box.height()), material);
  ui::paint_text(box.trimmed(box.height() + px(9), 0), material.name, theme().strong, theme().text);
}

}  // namespace

bool MaterialCardView::follow(const Panel& panel, MaterialId id) {
  const auto& table = panel.controller.world().material_table();
  if (table == table_ && id == id_) return false;
  table_ = table;
  id_ = id;
  sections_ = material_card(*table, id);
  return true;
}

void MaterialCardView::draw_tooltip(const Panel& panel, MaterialId id, const std::string& key) {
  if (!ui::tooltip_due()) return;
  if (follow(panel, id)) shortened_ = shorten_card(sections_);
  const Material& material = table_->definition(id);
  // As far down the window as its item is, so that a card of any height fits.
  const Box rail = box_of(panel.layout.rail).inset(px(8));
  const float down = Box::of_item().centre().y;
  ImGui::SetNextWindowPos({rail.high.x + px(14), down}, ImGuiCond_Always, {0, (down - rail.low.y) / rail.height()});
  ImGui::SetNextWindowSize({px(kMaterialCardWidth), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
  ImGui::BeginTooltip();
  ui::paint_shadow(Box::of_window(), px(8));
  draw_card_title(material, 0);
  ui::paint_keys(Box::of_item(), key);
  draw_card_body(material, sections_, false);
  if (shortened_) ui::paragraph(kShortenedCardNote, theme().muted, theme().small);
  ui::note("tooltip", material.name);
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

bool MaterialCardView::draw_pinned(const Panel& panel) {
  const bool fresh = follow(panel, panel.controller.material());
  const Material& material = table_->definition(id_);
  const Box room = box_of(panel.layout.canvas).inset(px(12));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
  ImGui::SetNextWindowSizeConstraints({}, {room.width(), room.height()});
  begin_card("Material card", room.low, {0, 0}, px(kMaterialCardWidth), 0, true);
  if (fresh) ImGui::SetScrollY(0);
  draw_card_title(material, ui::control_height());
  ImGui::SameLine();
  const bool closed = ui::icon_button("Close the card", ui::Icon::kClose);
  if (const auto picked = draw_card_body(material, sections_, true)) panel.controller.select(*picked);
  ui::note("card", material.name);
  ImGui::End();
  ImGui::PopStyleVar(2);
  return !closed;
}

}  // namespace talus
