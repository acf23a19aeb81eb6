// The interface's controls. A label is plain text, never a format, and is also the control's identity and its name in
// the outline. Sizes are in pixels: see px(). Each control is control_height() high, and obeys BeginDisabled.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shells/desktop/icon_painter.hpp"
#include "shells/desktop/outline.hpp"
#include "shells/desktop/paint.hpp"

namespace talus::ui {

[[nodiscard]] float control_height();

// A null font is the body's, and colour 0 is the text's.
void label(std::string_view text, ImU32 color = 0, ImFont* font = nullptr);      // one line, as high as a control
void paragraph(std::string_view text, ImU32 color = 0, ImFont* font = nullptr);  // wrapped to the room there is
void heading(std::string_view text);                                             // small capitals, over a section

enum class Tone : std::uint8_t { kPlain, kQuiet, kSelected, kPrimary, kDanger };

struct ButtonStyle {
  Tone tone = Tone::kPlain;
  Icon icon = Icon::kNone;
  float width = 0;  // 0: as wide as it needs
  bool enabled = true;
  bool icon_only = false;
};

bool button(std::string_view text, const ButtonStyle& style = {});
[[nodiscard]] float button_width(std::string_view text, const ButtonStyle& style = {});
bool icon_button(std::string_view name, Icon icon, Tone tone = Tone::kQuiet, bool enabled = true);

// An item with no look of its own, for a control that paints itself in Box::of_item(). Returns whether it was clicked.
bool hit_area(std::string_view name, ImVec2 size, std::string_view value = {});
// Whether the last item should be painted as under the pointer.
[[nodiscard]] bool highlighted();

// These return whether the value changed.
bool toggle(std::string_view text, bool& on);
bool segments(const std::vector<std::string_view>& choices, int& chosen, float width);
// A bar that fills from 0 to 1, and holds its name and its value as text.
bool slider(std::string_view name, float& share, std::string_view value, float width);
bool slider(std::string_view name, int& value, int least, int most, float width, std::string_view unit = {});
// Of several lines.
bool text_box(std::string_view name, std::string& text, float width);
bool text_field(std::string_view name, std::string& text, float width, const char* hint = "", Icon icon = Icon::kNone);
bool number_field(std::string_view name, int& value, float width);

// Whether the pointer has rested on the last item.
[[nodiscard]] bool tooltip_due();
// For the last item, once the pointer has rested on it. Disabled items have them too.
void tooltip(std::string_view title, std::string_view help = {}, std::string_view keys = {});

}  // namespace talus::ui
