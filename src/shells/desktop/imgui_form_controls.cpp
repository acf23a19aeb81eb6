#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/session/materials/material_sets.hpp"
#include "app/ui/figures.hpp"
#include "app/ui/material_words.hpp"
#include "shells/desktop/color_scale.hpp"
#include "shells/desktop/dialog.hpp"
#include "shells/desktop/dropdown.hpp"
#include "shells/desktop/flow_wheel.hpp"
#include "shells/desktop/imgui_form.hpp"
#include "shells/desktop/menu.hpp"
#include "shells/desktop/picture_buttons.hpp"
#include "shells/desktop/timeline.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::Icon;
using ui::px;
using ui::theme;

ImU32 ink_of(const Control& control, ImU32 usual) {
  return control.is("error")     ? theme().error
         : control.is("warning") ? theme().warning
         : control.is("accent")  ? theme().accent
                                 : usual;
}

ui::Tone tone_of(const Control& control, bool on) {
  using ui::Tone;
  if (on) return Tone::kSelected;
  return control.is("primary")  ? Tone::kPrimary
         : control.is("danger") ? Tone::kDanger
         : control.is("plain")  ? Tone::kPlain
                                : Tone::kQuiet;
}

// Its label is a figure, which would make a poor title.
bool is_reading(const Control& control) { return control.is("zoom") || control.is("rate"); }

bool draw_reading(const Control& control, float width, ImU32 ink) {
  const bool clicked = ui::hit_area(control.name, {width, ui::control_height()}, control.label);
  if (control.is("zoom") && ui::highlighted()) ui::paint_box(Box::of_item(), theme().hovered, px(6));
  ui::paint_text(Box::of_item(), control.label, theme().small, ink_of(control, ink), ui::kCentre);
  return clicked;
}

bool draw_tab(const Control& control, float width, bool chosen) {
  const bool clicked = ui::hit_area(control.label, {width, px(30)}, chosen ? "on" : "");
  const Box box = Box::of_item();
  if (chosen || ui::highlighted())
    ui::paint_box(box, chosen ? ui::faded(theme().accent, 0.17F) : theme().control, px(6));
  ui::paint_text(box.trimmed(px(12), px(30)), control.label, chosen ? theme().strong : theme().body,
                 chosen ? theme().accent : theme().text);
  ui::draw_icon(*ImGui::GetWindowDrawList(), control.icon, {box.high.x - px(17), box.centre().y}, px(16),
                ink_of(control, theme().muted));
  return clicked;
}

void paint_figure(const Box& box, const Control& control, const std::string& value) {
  if (control.is("hint")) {
    ui::paint_text(box, control.label, theme().strong, theme().text);
    ui::paint_text(box.trimmed(ui::text_width(control.label, theme().strong) + px(10), 0), value, theme().small,
                   theme().muted);
  } else if (control.is("count")) {
    const Box upper = Box::at(box.low, box.width(), box.height() / 2);
    ui::paint_text(upper, value, control.is("small") ? theme().small : theme().strong, theme().text, ui::kCentre);
    ui::paint_text(Box{{box.low.x, upper.high.y}, box.high}.trimmed(-px(4), -px(4)), control.label, theme().small,
                   theme().muted, ui::kCentre);
  } else {
    const bool part = control.is("timing");
    ui::paint_text(box, control.label, control.is("total") ? theme().caption : theme().small,
                   part ? theme().text : theme().muted);
    ui::paint_text(box, value, theme().small, ink_of(control, part ? theme().muted : theme().text), ui::kRight);
  }
  if (!control.share) return;
  const Box bar = box.inset(px(6)).trimmed(px(58), px(60));
  ui::paint_box(bar, theme().control, px(2));
  if (*control.share > 0)
    ui::paint_box(bar.trimmed(0, std::min(bar.width() - px(2), bar.width() * (1 - *control.share))), theme().accent,
                  px(2));
}

void pick_color(Color& color) {
  std::array<float, 3> shares{color.red / 255.0F, color.green / 255.0F, color.blue / 255.0F};
  ImGui::SetNextItemWidth(px(220));
  constexpr ImGuiColorEditFlags kFlags = ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                         ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions;
  if (!ImGui::ColorPicker3("##picker", shares.data(), kFlags)) return;
  const auto byte = [](float share) { return static_cast<std::uint8_t>(std::lround(share * 255)); };
  color = {byte(shares[0]), byte(shares[1]), byte(shares[2])};
}

void draw_color(const std::string& name, Color& value, float width) {
  const float field = px(52);
  if (ui::hit_area(name, {width - 3 * (field + px(6)), ui::control_height()})) ImGui::OpenPopup("picker");
  const Box chip = Box::of_item();
  ImGui::GetWindowDrawList()->AddRectFilled(chip.low, chip.high, IM_COL32(value.red, value.green, value.blue, 255),
                                            px(6));
  ui::paint_border(chip, ui::faded(theme().text, ui::highlighted() ? 0.7F : 0.15F), px(6));
  if (ImGui::BeginPopup("picker")) {
    pick_color(value);
    if (ImGui::IsKeyPressed(ImGuiKey_Escape, false)) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  for (const auto& [channel, byte] : {std::pair{"red", &value.red}, {"green", &value.green}, {"blue", &value.blue}}) {
    ImGui::SameLine(0, px(6));
    if (int number = *byte; ui::number_field(name + ", " + channel, number, field))
      *byte = static_cast<std::uint8_t>(std::clamp(number, 0, 255));
    ui::tooltip(label_of(channel));
  }
}

bool draw_list(const Control& control, const std::vector<std::string>& names, std::size_t& chosen, float width) {
  const auto swatch = [&](const std::string& name) {
    return control.swatches != nullptr ? find_material(control.swatches->materials, name) : nullptr;
  };
  const std::size_t before = chosen;
  if (!ui::begin_dropdown(control.label, names.at(chosen), width, swatch(names[chosen]))) return false;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (ui::dropdown_item(names[index], index == before, swatch(names[index]))) chosen = index;
  }
  ui::end_dropdown();
  return chosen != before;
}

}  // namespace

bool ImguiForm::item(const Control& control, Claim claim, const std::function<bool(float)>& draw) {
  const std::optional<float> width = place(control, claim);
  if (!width) return false;
  ImGui::PushID(control.id.c_str());
  ImGui::BeginDisabled(!control.enabled);
  const bool edited = draw(*width);
  ImGui::EndDisabled();
  ImGui::PopID();
  if (!control.is("item") && (!control.help.empty() || control.is("bare")))
    ui::tooltip(is_reading(control) ? control.name : control.label, control.help, control.keys);
  return edited;
}

void ImguiForm::heading(const std::string& text) {
  if (flow_.kind == Kind::kColumn && flow_.count++ > 0) ImGui::Dummy({0, px(2)});
  ui::heading(text);
  break_grid();
}

void ImguiForm::note(const Control& control) {
  break_grid();
  item(control, {0, control.width > 0 ? 0.0F : 1.0F}, [&](float width) {
    if (is_reading(control)) return draw_reading(control, width, theme().muted);
    const bool large = control.is("headline") || control.is("body");
    ImFont* font = control.is("headline") ? theme().strong : large ? theme().body : theme().small;
    const ImU32 ink = ink_of(control, large || control.is("present") ? theme().text : theme().muted);
    if (control.is("wheel")) {
      ImGui::Dummy({width, width + px(8)});
      paint_flow_wheel(Box::at(Box::of_item().low, width, width));
    } else if (in_row()) {
      ImGui::Dummy({width, ui::control_height()});
      const Box box = Box::of_item();
      ui::draw_icon(*ImGui::GetWindowDrawList(), control.icon, {box.low.x + px(9), box.centre().y}, px(16), ink);
      ui::paint_text(box.trimmed(control.icon == Icon::kNone ? 0 : px(26), 0), control.label, font, ink,
                     control.is("odds")    ? ui::kRight
                     : control.is("clock") ? ui::kCentre
                                           : ui::kLeft);
    } else {
      ui::paragraph(control.label, ink, font);
    }
    if (!control.name.empty()) ui::name_item(control.name, control.label);
    return false;
  });
  break_grid();
}

void ImguiForm::figure(const Control& control, const std::string& value) {
  const bool hint = control.is("hint");
  const float own =
      hint ? ui::text_width(control.label, theme().strong) + px(10) + ui::text_width(value, theme().small) : 0;
  item(control, {own, 1}, [&](float width) {
    ImGui::Dummy({width, hint ? ui::control_height() : px(!control.is("count") ? 18 : control.is("small") ? 30 : 36)});
    if (!control.name.empty()) ui::name_item(control.name, hint ? control.label : value);
    paint_figure(Box::of_item(), control, value);
    return false;
  });
}

void ImguiForm::line(const Control& control) {
  if (!place(control, {px(11)})) return;
  if (!in_row()) return ui::menu_line();
  ImGui::Dummy({px(11), ui::control_height()});
  ui::paint_box(Box::of_item().inset(px(5)), theme().hovered, 0);
}

bool ImguiForm::button(const Control& control, std::optional<bool> on) {
  const bool lit = on.value_or(false);
  const bool answers = flow_.kind == Kind::kFooter && (control.is("primary") || control.is("danger"));
  ui::ButtonStyle style{tone_of(control, lit), control.icon, 0, true,
                        control.is("bare") || (control.is("shrinks") && !roomy_)};
  const float own = std::max(ui::button_width(control.label, style), answers ? px(96) : 0);
  // A gallery's cells are for its cards.
  if (images_) break_grid();
  return item(control, {own, control.is("fill") ? 1.0F : 0}, [&](float width) {
    if (control.is("item")) return ui::menu_item(control.label, control.icon, control.keys);
    if (control.is("tab")) return draw_tab(control, width, lit);
    if (is_reading(control)) return draw_reading(control, width, theme().text);
    if (control.shape.width > 0) return ui::size_button(control.label, control.shape, lit, width);
    style.width = images_ ? own : width;
    const bool named = !control.name.empty();
    const bool clicked = ui::button(named && style.icon_only ? control.name : control.label, style);
    if (named && !style.icon_only) ui::name_item(control.name, lit ? "on" : "");
    return clicked ||
           (answers && control.is("primary") && control.enabled && (entered_ || ui::dialog_takes(ImGuiKey_Enter)));
  });
}

bool ImguiForm::card(const Control& control, const std::string& picture, const std::string& tag, bool on) {
  return item(control, {}, [&](float width) {
    return ui::picture_button(control.label, tag, on, width,
                              [&] { return picture.empty() ? nullptr : images_(picture); });
  });
}

bool ImguiForm::toggle(const Control& control, bool& on) {
  return item(control, {0, 1}, [&](float /*width*/) {
    // The right one of a pair borrows from the gap, for a long label.
    if (flow_.kind == Kind::kGrid && flow_.count % 2 == 0) ImGui::SetCursorPosX(ImGui::GetCursorPosX() - px(4));
    const bool clicked = ui::toggle(unlabelled() ? "" : control.label, on);
    if (unlabelled()) ui::name_item(control.label, on ? "on" : "");
    return clicked;
  });
}

bool ImguiForm::slider(const Control& control, float& share, const std::string& reading) {
  const bool in_field = flow_.kind == Kind::kField;
  return item(control, {0, 1.25F}, [&](float width) {
    const bool moved = ui::slider(in_field ? "" : control.label, share, reading, width);
    if (in_field) ui::name_item(control.label + ", slider");
    const Box track = Box::of_item().trimmed(px(6), px(6));
    if (control.is("heat")) paint_scale(scale_of(Coloring::kHeat), {{track.low.x, track.high.y - px(3)}, track.high});
    return moved;
  });
}

// One track with two handles, of which a press takes the nearer.
std::optional<Frame> ImguiForm::stretch(const Control& control, const History& history, Frame& from, Frame& to) {
  std::optional<Frame> moved;
  item(control, {0, 1}, [&](float width) {
    const TimelineTrack track(control.label, history, width);
    bool& holds_end = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("holds the end"));
    if (track.just_pressed()) holds_end = 2 * track.pointed() > from + to;
    moved = track.dragged_to();
    if (moved) (holds_end ? to : from) = *moved;
    if (from > to) {
      std::swap(from, to);
      holds_end = !holds_end;
    }
    track.paint_stretch(from, to, theme().accent);
    track.paint_handle(from);
    track.paint_handle(to);

    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(8));
    ImGui::Dummy({width, px(18)});
    ui::paint_text(Box::of_item(), "From " + as_clock(from), theme().small, theme().muted);
    ui::paint_text(Box::of_item(), "To " + as_clock(to), theme().small, theme().muted, ui::kRight);
    return moved.has_value();
  });
  return moved;
}

bool ImguiForm::wants_default() { return claims_ == nullptr && ImGui::IsItemClicked(ImGuiMouseButton_Right); }

bool ImguiForm::number(const Control& control, int& value, int least, int most) {
  return item(control, {px(58)}, [&](float width) {
    ImGui::BeginGroup();
    if (!unlabelled()) ui::heading(control.label);
    int typed = value;
    const bool changed = ui::number_field(control.label, typed, width);
    if (changed) value = std::clamp(typed, least, most);
    ImGui::EndGroup();
    return changed;
  });
}

// One that stands alone is what a dialog asks for: it has the keys at once, and its Enter is the answer.
bool ImguiForm::text(const Control& control, std::string& value) {
  return item(control, {0, control.width > 0 ? 0.0F : 1.0F}, [&](float width) {
    if (control.is("lines")) {
      const bool shown_before = std::exchange(*ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("shown")), true);
      if (control.is("eager") && !shown_before) ImGui::SetKeyboardFocusHere();
      return ui::text_box(control.label, value, width);
    }
    if (!in_row() && ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool changed = ui::text_field(control.label, value, width);
    entered_ = !in_row() && ImGui::IsItemDeactivated() && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
    return changed;
  });
}

bool ImguiForm::color(const Control& control, Color& value) {
  return item(control, {0, 1}, [&](float width) {
    const Color before = value;
    draw_color(control.label, value, width);
    return value != before;
  });
}

bool ImguiForm::choice(const Control& control, const std::vector<std::string>& names, std::size_t& chosen) {
  return item(control, {0, control.swatches != nullptr ? 1.8F : 1}, [&](float width) {
    if (!unlabelled() && !control.label.empty()) {
      ImGui::Dummy({px(47), ui::control_height()});
      ui::paint_text(Box::of_item().trimmed(px(2), 0), control.label, theme().small, theme().muted);
      ImGui::SameLine(0, 0);
      width -= px(47);
    }
    if (!lies_open(control, names)) return draw_list(control, names, chosen, width);
    int index = static_cast<int>(chosen);
    const bool changed = ui::segments({names.begin(), names.end()}, index, width);
    chosen = static_cast<std::size_t>(index);
    return changed;
  });
}

}  // namespace talus
