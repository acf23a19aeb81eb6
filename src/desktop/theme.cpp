#include "desktop/theme.hpp"

#include <cmath>
#include <cstring>
#include <initializer_list>

#include "desktop/font.hpp"

namespace talus {
namespace {

// Latin, Greek and Cyrillic, with dashes and quotation marks: materials are named by their authors.
constexpr ImWchar kGlyphs[] = {0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x2027, 0};

ImFont* add_font(float pixels) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = std::round(pixels);
  const std::string_view font = interface_font();
  if (font.empty()) {
    config.SizePixels = 13 * std::round(pixels / 15);  // a bitmap font, crisp only at multiples of its size
    return atlas.AddFontDefault(&config);
  }
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  void* copy = std::memcpy(IM_ALLOC(font.size()), font.data(), font.size());  // the atlas frees it
  return atlas.AddFontFromMemoryTTF(copy, static_cast<int>(font.size()), config.SizePixels, &config, kGlyphs);
}

}  // namespace

void Theme::apply(float new_scale) {
  scale = new_scale;
  ImGui::GetIO().Fonts->Clear();
  add_font(16 * scale);
  caption = add_font(14 * scale);
  title = add_font(22 * scale);

  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {12, 6};
  style.ItemSpacing = {6, 6};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 6;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);

  const auto tint = [&](ImU32 color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  tint(panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  tint(control, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_ButtonActive, ImGuiCol_Separator});
  tint(hovered, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Border,
                 ImGuiCol_ScrollbarGrab});
  tint(text, {ImGuiCol_Text});
  tint(muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  tint(accent, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  ImGui::GetStyle() = style;
}

}  // namespace talus
