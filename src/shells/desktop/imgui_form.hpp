#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/ui/form.hpp"
#include "shells/desktop/widgets.hpp"

namespace talus {

// A form in the current Dear ImGui window, from its cursor on. It lasts for a frame. Its controls go one under another,
// unless a group or a call below lays them out.
class ImguiForm final : public Form {
 public:
  using Contents = std::function<void()>;
  // Called only for a card that is in sight. Null until the picture is made.
  using Images = std::function<void*(const std::string& key)>;

  // What a control asks of a row: its width, and its share of what is then over or missing.
  struct Claim {
    float width = 0;
    float share = 0;
  };

  explicit ImguiForm(float width = ImGui::GetContentRegionAvail().x, bool roomy = true) : roomy_(roomy) {
    flow_.width = width;
  }

  // In imgui_form.cpp: the layout.

  // The width that these would like as a row of a bar.
  [[nodiscard]] float width_of(const Contents& contents);
  void bar(float width, const Contents& contents, float gap = ui::px(2));
  // A dialog's buttons. Enter presses the primary one.
  void footer(const Contents& contents);
  // A scrolling grid of cards, which fills the dialog but for `below` pixels.
  void gallery(Images images, float below, const Contents& contents);
  void group(const Control& control, const Contents& contents) override;
  void reveal() override;

  // In imgui_form_controls.cpp.

  // Places a control, lets `draw` draw it at its width, and gives it its tooltip.
  bool item(const Control& control, Claim claim, const std::function<bool(float)>& draw);
  void heading(const std::string& text) override;
  void note(const Control& control) override;
  void figure(const Control& control, const std::string& value) override;
  void line(const Control& control) override;
  bool button(const Control& control, std::optional<bool> on) override;
  bool card(const Control& control, const std::string& picture, const std::string& tag, bool on) override;
  bool toggle(const Control& control, bool& on) override;
  bool slider(const Control& control, float& share, const std::string& reading) override;
  bool number(const Control& control, int& value, int least, int most) override;
  bool text(const Control& control, std::string& value) override;
  bool color(const Control& control, Color& value) override;
  bool choice(const Control& control, const std::vector<std::string>& names, std::size_t& chosen) override;
  std::optional<Frame> stretch(const Control& control, const History& history, Frame& from, Frame& to) override;
  bool wants_default() override;

 private:
  struct Cell {
    float left;  // on the screen
    float width;
  };
  enum class Kind : std::uint8_t { kColumn, kGrid, kRow, kField, kOutcome, kFooter };  // the last four are rows
  // Where the next control goes.
  struct Flow {
    Kind kind = Kind::kColumn;
    float width = 0;
    std::vector<Cell> cells{};  // of a line, unless it is a column
    std::size_t count = 0;
  };

  [[nodiscard]] bool in_row() const { return flow_.kind >= Kind::kRow; }
  // Whether a control goes without its label, which is beside it or in its tooltip.
  [[nodiscard]] bool unlabelled() const { return flow_.kind == Kind::kField || flow_.kind == Kind::kOutcome; }

  // Moves the cursor to the control's place and returns its width there. Empty if it is not to be drawn.
  std::optional<float> place(const Control& control, Claim claim);
  // In a grid, the next control begins a line.
  void break_grid();

  std::vector<Claim> claims_of(Kind kind, const Contents& contents);
  void run(Flow flow, const Contents& contents);
  void row(Kind kind, float width, float gap, const Contents& contents);
  void grid(int columns, float width, float gap, const Contents& contents);
  void draw_group(const Control& control, float width, const Contents& contents);
  void draw_field(const Control& control, float width, const Contents& contents);
  void draw_title(const Control& control, float width, const Contents& contents);
  void draw_frame(float width, const Contents& contents);

  Flow flow_;
  std::vector<Claim>* claims_ = nullptr;  // while a row is being measured
  bool roomy_;
  bool in_card_ = false;
  bool entered_ = false;  // Enter has just ended the typing of a text
  Images images_;
};

}  // namespace talus
