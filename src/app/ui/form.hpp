// What a panel is written against. The window draws a form with Dear ImGui, and the page sends it as JSON.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/input/controller.hpp"
#include "app/ui/icons.hpp"
#include "render/cpu/size.hpp"

namespace talus {

// A style is words that web/styles takes as classes, and the window likewise. One that a back end lacks does nothing.
//
//   any     wide, narrow, roomy: shown only on such a screen. accent, warning, error: its colour
//   button  plain, primary, danger: its tone. bare: only its icon. shrinks: bare if room is short. item: in a menu.
//           tab: chooses a page. fill: takes what is over in its row
//   figure  count: over its label. hint: a sentence after it. timing, total: a part, and the heading of the parts
//   choice  list: drops down, however few the names. open: lies side by side, however many
//   text    decimal: it holds a number. lines: it holds several. eager: it takes the keyboard as it appears
//   slider  heat: on the heat view's scale
//   note    headline, body: larger than usual. clock, rate, odds: a number in a row. wheel: the flow view's colours
//   group   page: a column. card: one in a frame. pairs, sizes: a grid. tray, buttons, counts, outcome: a row.
//           field: a row beside its label and help, which as a title or a switch heads a card. work: a card and buttons
//           several: a field whose controls need a line of their own on a phone
struct Control {
  std::string label{};
  std::string help{};
  std::string style{};
  ui::Icon icon = ui::Icon::kNone;
  std::string keys{};
  bool enabled = true;
  std::string id{};  // needed if the label changes, or is not unique within its group

  // The page does without these.
  std::string name{};                     // in the window's outline, if not its label
  float width = 0;                        // in a row, at scale 1
  Size shape{};                           // that a button shows
  std::optional<float> share{};           // of a whole, that a figure shows as a bar
  const Material* material = nullptr;     // whose swatch a group shows
  const MaterialSet* swatches = nullptr;  // for those of a choice's names that are materials

  [[nodiscard]] bool is(std::string_view word) const;
};

// As with Dear ImGui, one function both lists a panel's controls and acts on them. Each control returns whether the
// player has just edited it, and has by then changed its value. A back end may run a panel or a group more than once,
// so a run in which nothing is edited must change nothing.
class Form {
 public:
  Form() = default;
  Form(const Form&) = delete;
  Form& operator=(const Form&) = delete;
  virtual ~Form() = default;

  virtual void heading(const std::string& text) = 0;
  virtual void note(const Control& control) = 0;
  virtual void figure(const Control& control, const std::string& value) = 0;
  virtual void line(const Control& control) = 0;

  virtual bool button(const Control& control, std::optional<bool> on) = 0;
  bool button(const Control& control) { return button(control, std::nullopt); }
  // A button with the picture of this key, which the shell makes. The tag is a word or a number beside its label.
  virtual bool card(const Control& control, const std::string& picture, const std::string& tag, bool on) = 0;
  virtual bool toggle(const Control& control, bool& on) = 0;
  virtual bool slider(const Control& control, float& share, const std::string& reading) = 0;
  virtual bool number(const Control& control, int& value, int least, int most) = 0;
  virtual bool text(const Control& control, std::string& value) = 0;
  virtual bool color(const Control& control, Color& value) = 0;
  virtual bool choice(const Control& control, const std::vector<std::string>& names, std::size_t& chosen) = 0;
  // The two ends of a stretch of history, which stay in order. Returns where one has just been moved to. It is two
  // sliders, unless a back end has better.
  virtual std::optional<Frame> stretch(const Control& control, const History& history, Frame& from, Frame& to);

  // If it is not enabled, nothing in it is.
  virtual void group(const Control& control, const std::function<void()>& contents) = 0;

  // Whether the player asks for the last slider's default.
  virtual bool wants_default() { return false; }
  // Scrolls to the last control.
  virtual void reveal() {}

  // A shell may lack an action, or be unable to take its key.
  [[nodiscard]] virtual bool offers(Action /*action*/) const { return true; }
  [[nodiscard]] virtual std::string key_of(Action action, Mode mode) const;
};

// Whether a choice's names lie side by side, and do not drop down.
[[nodiscard]] bool lies_open(const Control& control, const std::vector<std::string>& names);

// A slider along a history, which reads as a clock.
bool frame_slider(Form& form, const char* label, const History& history, Frame& frame);

// These take their label, help, key and state from the table of actions, and perform the action.
[[nodiscard]] Control control_for(const Form& form, const Controller& controller, Action action,
                                  ui::Icon icon = ui::Icon::kNone, const char* style = "");
void action_button(Form& form, Controller& controller, Action action, ui::Icon icon, const char* style = "bare");
void action_switch(Form& form, Controller& controller, Action action, ui::Icon icon, const char* style = "bare");
void action_item(Form& form, Controller& controller, Action action, ui::Icon icon);
void action_toggle(Form& form, Controller& controller, Action action);

}  // namespace talus
