#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "app/input/bodies/body_options.hpp"
#include "app/input/bodies/fresh_paint.hpp"
#include "app/input/brush.hpp"
#include "app/input/building/aids.hpp"
#include "app/input/clipboard.hpp"
#include "app/input/fixtures/fixture_editor.hpp"
#include "app/input/hotbar.hpp"
#include "app/input/input.hpp"
#include "app/input/scenery/recoloring.hpp"
#include "app/input/scenery/sign_editor.hpp"
#include "engine/history/history.hpp"

namespace talus {

enum class Tool : std::uint8_t {
  kRoundBrush,
  kSquareBrush,
  kLine,
  kRectangle,
  kFill,
  kReplace,
  kRecolor,
  kHeat,
  kCool,
  kStir,
  kSign,
  kEyedropper,
  kSelect,
  kPan,
  // For bodies
  kGrab,
  kLoosen,
  kPin,
  kHinge,
  kMotor,
  kRope,
  kUnjoin,
  // For the air, and fixtures
  kWind,
  kPressure,
  kVacuum,
  kFan,
  kSpawner,
  kCurrent,
};

enum class ToolFamily : std::uint8_t { kPainting, kBodies, kAirTools };

constexpr ToolFamily family_of(Tool tool) {
  return tool >= Tool::kWind   ? ToolFamily::kAirTools
         : tool >= Tool::kGrab ? ToolFamily::kBodies
                               : ToolFamily::kPainting;
}
constexpr bool is_for_bodies(Tool tool) { return family_of(tool) == ToolFamily::kBodies; }

// What the tool places, if it is a fixture.
constexpr std::optional<FixtureKind> fixture_kind_of(Tool tool) {
  if (tool < Tool::kFan) return std::nullopt;
  return static_cast<FixtureKind>(static_cast<int>(tool) - static_cast<int>(Tool::kFan));
}

// What a shell draws over the world. All of it is in cells, and may reach outside the world.
struct Preview {
  // The brush, the line and the rectangle as a mirror shows them.
  struct Echo {
    std::optional<Stroke> brush;
    std::optional<Stroke> line;
    std::optional<Rectangle> rectangle;
  };

  std::optional<Stroke> brush;         // the outline of the tip under the pointer: `from` equals `to`
  std::optional<Stroke> line;          // being dragged, and not yet painted
  std::optional<Rectangle> rectangle;  // likewise
  std::optional<Rectangle> selection;
  std::optional<Paste> paste;      // floating over the world; its Air is see-through
  Outlines paste_outlines;         // of its walls, ropes and fixtures
  std::optional<Rectangle> block;  // the block, while it is held or a press would grab it
  std::vector<BodyId> bodies;      // to outline
  std::vector<Vector2> rings;      // around a pivot, a knot or a handle
  std::vector<Vector2> path;       // dotted: a rope, the way to a hinge's other end, or a throw
  std::vector<FixtureOutline> fixtures;
  std::vector<Echo> echoes;
  std::vector<Guide> mirrors;
  std::vector<Guide> grid;
  bool grips = false;     // a press would take hold of a fixture or the selection, or a drag has
  bool operates = false;  // a click would work a switch or a touch sensor
  bool erasing = false;
};

class Gesture;
struct Ink;

// What the left and right buttons do to the world, in cells. All from a press to its release is one step to undo.
class Toolbox {
 public:
  static constexpr float kReachInPixels = 14;  // by which the pointer may miss a body or a joint

  Toolbox(History& history, Hotbar& hotbar, Explain explain);
  ~Toolbox();

  [[nodiscard]] Tool tool() const { return tool_; }
  // Ends any drag and paste; and the selection, unless the tool is kSelect or kPan.
  void set_tool(Tool tool);
  // Goes back to the last tool that paints a material, unless the present one does or a drag or a paste is under way.
  void resume_painting();
  // Goes to the tool of that family that was used last.
  void take_up(ToolFamily family);

  [[nodiscard]] FixtureEditor& fixtures() { return fixtures_; }
  [[nodiscard]] const FixtureEditor& fixtures() const { return fixtures_; }
  // What the card of a fixture shows.
  enum class CardPage : std::uint8_t { kSettings, kTiming, kShut };
  [[nodiscard]] CardPage& card_page() { return card_page_; }

  [[nodiscard]] SignEditor& signs() { return signs_; }
  [[nodiscard]] const SignEditor& signs() const { return signs_; }
  [[nodiscard]] Recoloring& recoloring() { return recoloring_; }

  [[nodiscard]] BodyOptions& body_options() { return body_options_; }
  [[nodiscard]] const BodyOptions& body_options() const { return body_options_; }
  // The tools depend on these two, which hold from the next press.
  void set_scale(float pixels_in_cell);
  void set_paused(bool paused) { paused_ = paused; }
  // Whether a press would take hold of a body, a fixture or the selection, or a drag has.
  [[nodiscard]] bool grabs(const Preview& preview) const {
    return preview.grips || (tool_ == Tool::kGrab && !preview.bodies.empty());
  }

  [[nodiscard]] Brush& brush() { return brush_; }
  [[nodiscard]] const Brush& brush() const { return brush_; }
  [[nodiscard]] Clipboard& clipboard() { return clipboard_; }
  [[nodiscard]] const Clipboard& clipboard() const { return clipboard_; }

  [[nodiscard]] Aids& aids() { return aids_; }
  [[nodiscard]] const Aids& aids() const { return aids_; }
  // Whether the mirrors and the grid, if they are on, bear on what is in hand.
  [[nodiscard]] bool mirrors() const;
  [[nodiscard]] bool snaps() const;

  // These two act on what floats, and first lift the selection if nothing does.
  void set_transform(const Transform& transform);
  void nudge(Point way);  // by so many cells, or squares of the grid
  void carry_to(Point cell);
  // Puts what floats into the world, within the present step to undo. With `again`, a paste floats on.
  void place(bool again = false);

  // Returns false if no tool has a use for the press, which is then free to pan. A press ends any drag as interrupt()
  // does, and a release counts only for the button that is dragging.
  bool press(Button button, Point cell, Modifiers modifiers);
  // Whether a press would begin to change the world.
  [[nodiscard]] bool edits_at(Button button) const;
  void move(Point cell, Modifiers modifiers);
  void release(Button button);
  [[nodiscard]] bool dragging() const { return gesture_ != nullptr; }

  // The cell of the switch or touch sensor that a click here would work, in place of what the tool does.
  [[nodiscard]] std::optional<Point> operable_at(Point cell) const;
  void operate(Point part);

  // A held brush pours before each tick.
  [[nodiscard]] bool pouring() const;
  void pour();
  // Once in each frame, before its ticks and while paused too: so many real seconds have gone by, and the world runs
  // at this multiple of normal speed.
  void pass_time(double seconds, double speed);

  // Ends a drag. What it has painted stays, and what it only previews is dropped.
  void interrupt();
  // Ends the drag, or else the paste, or else a selection. Returns false if there was none of them.
  bool cancel();

  [[nodiscard]] Preview preview(std::optional<Point> pointer) const;

 private:
  [[nodiscard]] std::unique_ptr<Gesture> begin(Point cell, bool erasing, Modifiers modifiers);
  void pick(Point cell);
  [[nodiscard]] bool picks_color() const {
    return tool_ == Tool::kRecolor && recoloring_.job == Recoloring::Job::kPick;
  }
  void show_tool(Point cell, Preview& preview) const;

  // In toolbox_building.cpp.
  [[nodiscard]] std::unique_ptr<Gesture> begin_with_aids(Point cell, bool erasing, Modifiers modifiers);
  [[nodiscard]] std::unique_ptr<Gesture> begin_arranging(Point cell, Modifiers modifiers);  // null if it is not that
  void show_arranging(std::optional<Point> pointer, Preview& preview) const;
  void show_brush(Stroke tip, Preview& preview) const;

  // In toolbox_bodies.cpp.
  [[nodiscard]] Workbench bench() const { return {history_, explain_, reach_}; }
  [[nodiscard]] std::unique_ptr<Gesture> begin_among_bodies(const Ink& ink, Point cell);
  [[nodiscard]] std::unique_ptr<Gesture> gesture_for_bodies(Tool tool, Point cell) const;
  void show_among_bodies(Point cell, Preview& preview) const;

  History& history_;
  Hotbar& hotbar_;
  Explain explain_;
  Tool tool_ = Tool::kRoundBrush;
  Tool painting_tool_ = Tool::kRoundBrush;  // the last one chosen that paints a material
  Tool body_tool_ = Tool::kGrab;            // and the last for bodies
  Tool air_tool_ = Tool::kWind;             // and for the air
  BodyOptions body_options_;
  FixtureEditor fixtures_{history_};
  SignEditor signs_{history_, fixtures_};
  Recoloring recoloring_;
  CardPage card_page_ = CardPage::kSettings;
  FreshPaint fresh_;
  int reach_ = 4;  // in cells
  bool paused_ = false;
  Brush brush_;
  Aids aids_;
  Clipboard clipboard_;
  std::unique_ptr<Gesture> gesture_;
  Button button_ = Button::kLeft;  // the gesture's
  Point cell_;                     // where it was last
};

}  // namespace talus
