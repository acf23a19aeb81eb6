#include "shells/desktop/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "render/type/font.hpp"
#include "shells/desktop/glyphs.hpp"
#include "shells/desktop/imgui_versions.hpp"

namespace talus::ui {
namespace {

constexpr ImWchar kNumberGlyphs[] = {' ', ':', 0x2026, 0x2026, 0};

Theme& current_theme() {
  static Theme current{all_themes().front()};
  return current;
}

ImFont* add_font(Weight weight, float size, const ImWchar* only = nullptr) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  const std::string_view font = interface_font(weight);
  if (font.empty()) {
    config.SizePixels = 13 * std::round(px(size) / 15);  // a bitmap font, crisp only at multiples of its size
    return atlas.AddFontDefault(&config);
  }
  config.OversampleH = theme().scale < 2 ? 3 : 1;
  config.PixelSnapH = config.OversampleH == 1;
  config.RasterizerMultiply = theme().scale < 2 ? 1.15F : 1;
  config.SizePixels = px(size);
  return only != nullptr ? add_font_file(font, config, only) : add_text_font(font, config);
}

void restyle() {
  const Theme& now = theme();
  ImGuiStyle style;
  style.WindowPadding = {12, 12};
  style.FramePadding = {10, 7};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {8, 6};
  style.CellPadding = {6, 4};
  style.WindowBorderSize = 0;
  style.WindowRounding = style.PopupRounding = 10;
  style.ChildRounding = 8;
  style.FrameRounding = style.GrabRounding = style.TabRounding = 6;
  style.ScrollbarSize = 10;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(std::max(1.0F, now.scale));

  const auto tint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  tint(0, {ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip, ImGuiCol_Tab, ImGuiCol_TableRowBg});
  tint(now.panel, {ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg});
  tint(now.raised, {ImGuiCol_PopupBg, ImGuiCol_TableRowBgAlt});
  tint(now.control, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                     ImGuiCol_TabActive});
  tint(now.hovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered,
                     ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
  tint(now.line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  tint(now.text, {ImGuiCol_Text});
  tint(now.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  tint(now.accent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark, ImGuiCol_PlotHistogram,
                    ImGuiCol_NavHighlight});
  tint(faded(now.accent, 0.35F), {ImGuiCol_TextSelectedBg});
  tint(IM_COL32(4, 5, 8, 150), {ImGuiCol_ModalWindowDimBg});
  ImGui::GetStyle() = style;
}

}  // namespace

const Theme& theme() { return current_theme(); }

void use_theme(std::string_view name) {
  static_cast<ThemeColors&>(current_theme()) = theme_named(name);
  restyle();
}

void use_scale(float scale) {
  Theme& now = current_theme();
  now.scale = scale;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  now.body = add_font(Weight::kRegular, 16);
  now.strong = add_font(Weight::kBold, 16);
  now.small = add_font(Weight::kRegular, 14);
  now.caption = add_font(Weight::kBold, 13);
  now.title = add_font(Weight::kBold, 22);
  now.huge = add_font(Weight::kBold, 44, kNumberGlyphs);
  atlas.Build();
  drop_font_files(atlas);
  for (ImFont* font : {now.body, now.strong, now.small, now.caption, now.title}) add_stand_ins(*font);
  align_digits(*now.huge);
  align_digits(*now.small);
  restyle();
}

float px(float length) { return std::round(length * theme().scale); }

ImU32 faded(ImU32 color, float opacity) {
  const auto alpha = static_cast<ImU32>(static_cast<float>(color >> IM_COL32_A_SHIFT) * std::clamp(opacity, 0.F, 1.F));
  return (color & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

ImU32 mixed(ImU32 from, ImU32 to, float share) {
  ImU32 result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const float channel =
        std::lerp(static_cast<float>(from >> shift & 0xff), static_cast<float>(to >> shift & 0xff), share);
    result |= static_cast<ImU32>(std::lround(channel)) << shift;
  }
  return result;
}

}  // namespace talus::ui
