// The docked panels and the cards that float over the world, and what they share.
#pragma once

#include <functional>
#include <string>

#include "app/session/session.hpp"
#include "app/ui/captions.hpp"
#include "app/ui/frame_meter.hpp"
#include "shells/desktop/imgui_form.hpp"
#include "shells/desktop/layout.hpp"

namespace talus {

class Hints;
class SoundDevices;

struct Panel {
  Session& session;
  Controller& controller;
  const Layout& layout;
  const FrameMeter& meter;
  SoundDevices& sound;
};

void draw_top_bar(const Panel& panel);
void draw_bottom_bar(const Panel& panel);
void draw_notices(const Panel& panel, Hints& hints);  // banners, a hint, the toast, and the progress of an export
void draw_timings(const Panel& panel);
void draw_tool_options(const Panel& panel);
void draw_scale_legend(const Panel& panel);
void draw_flow_legend(const Panel& panel);

inline constexpr float kTimingsWidth = 248;  // at scale 1

[[nodiscard]] ui::Box box_of(const Rectangle& area);

// End each of these with ImGui::End(). A card's `pivot` is the place in it, from 0 to 1, that lies at `anchor`.
void begin_docked(const char* name, const Rectangle& area, ImGuiWindowFlags flags = 0);
void begin_card(const char* name, ImVec2 anchor, ImVec2 pivot, float width, ImGuiWindowFlags flags = 0,
                bool scrolls = false);

// Places items along a line of a bar, from one of its ends.
class Row {
 public:
  // `direction` is 1 to go rightwards from `start`, and -1 to go leftwards. The items' tops are at start.y.
  Row(ImVec2 start, float direction) : at_(start), direction_(direction) {}

  // Puts Dear ImGui's cursor where an item of this width goes, and returns the width.
  float next(float width = ui::control_height());
  void skip(float width) { at_.x += direction_ * width; }
  void divide();
  // Draws what `list` lists, in no more than `most` pixels.
  void add(const std::function<void(Form&)>& list, bool roomy = true, float most = FLT_MAX);
  [[nodiscard]] float x() const { return at_.x; }

 private:
  ImVec2 at_;
  float direction_;
};

// The same as in a form, for a control that the window places by itself.
void action_button(const Panel& panel, Action action, ui::Icon icon);
void action_tooltip(const Panel& panel, Action action);
// Its first key in the present workspace.
[[nodiscard]] std::string key_for(const Panel& panel, Action action);

}  // namespace talus
