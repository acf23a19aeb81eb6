#include "app/input/toolbox.hpp"

#include <utility>

#include "app/input/fixtures/fixture_gestures.hpp"
#include "app/input/gestures.hpp"
#include "app/input/scenery/scenery_gestures.hpp"

namespace talus {
namespace {

bool paints(Tool tool) { return tool != Tool::kEyedropper && tool != Tool::kSelect && tool != Tool::kPan; }
bool uses_material(Tool tool) {
  return paints(tool) && family_of(tool) == ToolFamily::kPainting && tool != Tool::kHeat && tool != Tool::kCool &&
         tool != Tool::kStir && tool != Tool::kRecolor && tool != Tool::kSign;
}
BrushTip tip_of(Tool tool) { return tool == Tool::kSquareBrush ? BrushTip::kSquare : BrushTip::kRound; }

bool on_block(const World& world, Point cell) {
  const std::optional<Rectangle>& block = world.fixtures().block;
  return block && block->contains(cell.x, cell.y);
}

}  // namespace

Toolbox::Toolbox(History& history, Hotbar& hotbar, Explain explain)
    : history_(history), hotbar_(hotbar), explain_(std::move(explain)) {}
Toolbox::~Toolbox() = default;

void Toolbox::set_tool(Tool tool) {
  interrupt();
  if (clipboard_.carried()) clipboard_.drop();
  if (tool != Tool::kSelect && tool != Tool::kPan) clipboard_.deselect();
  if (uses_material(tool)) painting_tool_ = tool;
  if (is_for_bodies(tool)) body_tool_ = tool;
  if (family_of(tool) == ToolFamily::kAirTools) air_tool_ = tool;
  if (tool != Tool::kSign) signs_.deselect();
  if (std::exchange(tool_, tool) != tool) fixtures_.deselect();
}

void Toolbox::take_up(ToolFamily family) {
  set_tool(family == ToolFamily::kAirTools ? air_tool_ : family == ToolFamily::kBodies ? body_tool_ : painting_tool_);
}

void Toolbox::resume_painting() {
  if (tool_ == Tool::kSpawner) return fixtures_.deselect();  // the material is that of the next one
  if (!uses_material(tool_) && !gesture_ && !clipboard_.floating()) set_tool(painting_tool_);
}

bool Toolbox::press(Button button, Point cell, Modifiers modifiers) {
  if (button == Button::kMiddle) return false;
  const bool erasing = button == Button::kRight;
  if (erasing && (clipboard_.floating() || !paints(tool_))) {
    cancel();
    return true;
  }
  interrupt();
  history_.begin_edit();
  carry_to(cell);
  const bool moves_block = !erasing && !clipboard_.floating() && on_block(history_.world(), cell);
  gesture_ = moves_block ? block_gesture(history_, cell) : begin_arranging(cell, modifiers);
  if (!gesture_ && tool_ == Tool::kPan) return false;
  if (!gesture_) gesture_ = begin_with_aids(cell, erasing, modifiers);
  button_ = button;
  cell_ = cell;
  if (gesture_) gesture_->move(cell, modifiers);
  return true;
}

bool Toolbox::edits_at(Button button) const {
  return clipboard_.floating()
             ? button == Button::kLeft
             : button != Button::kMiddle && paints(tool_) && !(button == Button::kLeft && picks_color());
}

// Null for a tool whose work is done at the press.
std::unique_ptr<Gesture> Toolbox::begin(Point cell, bool erasing, Modifiers modifiers) {
  const Ink ink{history_, hotbar_, brush_, erasing, modifiers.control, body_options_.loose ? &fresh_ : nullptr};
  switch (tool_) {
    case Tool::kRoundBrush:
    case Tool::kSquareBrush:
      return brush_gesture(ink, cell, tip_of(tool_));
    case Tool::kLine:
      return line_gesture(ink, cell);
    case Tool::kRectangle:
      return rectangle_gesture(ink, cell);
    case Tool::kReplace:
      return replace_gesture(ink, cell);
    case Tool::kRecolor:
      return recolor_gesture(ink, recoloring_, cell);
    case Tool::kSign:
      return sign_gesture(signs_, ink, cell, explain_);
    case Tool::kHeat:
    case Tool::kCool:
      return erasing ? brush_gesture(ink, cell, BrushTip::kRound) : heat_gesture(ink, cell, tool_ == Tool::kCool);
    case Tool::kWind:
      return erasing ? brush_gesture(ink, cell, BrushTip::kRound) : wind_gesture(ink, cell);
    case Tool::kPressure:
    case Tool::kVacuum:
      return pump_gesture(ink, cell, (tool_ == Tool::kVacuum) != erasing);
    case Tool::kFan:
    case Tool::kSpawner:
    case Tool::kCurrent:
      return fixture_gesture(fixtures_, *fixture_kind_of(tool_), ink, cell, explain_);
    case Tool::kStir:
      return erasing ? brush_gesture(ink, cell, BrushTip::kRound) : stir_gesture(ink, cell);
    case Tool::kSelect:
      return select_gesture(clipboard_, history_.world().bounds(), cell);
    case Tool::kFill:
      ink.fill(cell);
      fresh_.loosen(bench());
      break;
    case Tool::kEyedropper:
      pick(cell);
      break;
    case Tool::kPan:
      break;
    case Tool::kGrab:
    case Tool::kLoosen:
    case Tool::kPin:
    case Tool::kHinge:
    case Tool::kMotor:
    case Tool::kRope:
    case Tool::kUnjoin:
      return begin_among_bodies(ink, cell);
  }
  return nullptr;
}

// A hit hands back the tool that was painting. A miss leaves the eyedropper for another try.
void Toolbox::pick(Point cell) {
  const World& world = history_.world();
  if (!world.bounds().contains(cell.x, cell.y)) return;
  const MaterialId material =
      world.state_within({cell.x, cell.y, cell.x + 1, cell.y + 1}).grid.at(cell.x, cell.y).material;
  if (!is_matter(material)) return;
  hotbar_.select(world.materials().definition(material).name);
  set_tool(painting_tool_);
}

// A brush that has not left its cell paints no more than its ticks pour, however often the pointer is reported.
void Toolbox::move(Point cell, Modifiers modifiers) {
  carry_to(cell);
  if (!gesture_ || (cell == cell_ && gesture_->pours())) return;
  cell_ = cell;
  gesture_->move(cell, modifiers);
}

void Toolbox::release(Button button) {
  if (!gesture_ || button != button_) return;
  const std::unique_ptr<Gesture> gesture = std::move(gesture_);
  gesture->finish();
  fresh_.loosen(bench());
}

bool Toolbox::pouring() const { return gesture_ && gesture_->pours(); }

void Toolbox::pour() {
  if (gesture_) gesture_->pour();
}

void Toolbox::pass_time(double seconds, double speed) {
  if (gesture_) gesture_->pass_time(seconds, speed);
}

void Toolbox::interrupt() {
  fresh_ = {};
  if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) gesture->abandon();
}

bool Toolbox::cancel() {
  if (gesture_) {
    interrupt();
  } else if (clipboard_.floating()) {
    clipboard_.drop();
  } else if (clipboard_.selection()) {
    clipboard_.deselect();
  } else if (fixtures_.selected()) {
    fixtures_.deselect();
  } else if (signs_.selected()) {
    signs_.deselect();
  } else {
    return false;
  }
  return true;
}

Preview Toolbox::preview(std::optional<Point> pointer) const {
  Preview preview;
  preview.selection = clipboard_.selection();
  // During a drag, the gesture shows the one that matters.
  const std::optional<FixtureKind> kind = gesture_ ? std::nullopt : fixture_kind_of(tool_);
  if (family_of(tool_) == ToolFamily::kAirTools) fixtures_.show(kind, pointer, preview);
  if (tool_ == Tool::kSign) signs_.show(pointer, preview);
  if (gesture_) {
    gesture_->show(preview);
  } else if (pointer && !clipboard_.floating()) {
    show_tool(*pointer, preview);
  }
  show_arranging(pointer, preview);
  return preview;
}

void Toolbox::show_tool(Point cell, Preview& preview) const {
  if (operable_at(cell)) {
    preview.operates = true;
  } else if (on_block(history_.world(), cell)) {
    preview.block = history_.world().fixtures().block;
  } else if (fixture_kind_of(tool_)) {
    if (!preview.grips) preview.brush = Stroke{cell, cell, brush_.radius(), BrushTip::kSquare};
  } else if (is_for_bodies(tool_)) {
    show_among_bodies(cell, preview);
  } else if (paints(tool_) && tool_ != Tool::kRectangle && tool_ != Tool::kFill && tool_ != Tool::kSign &&
             !picks_color()) {
    show_brush({cell, cell, brush_.radius(), tip_of(tool_)}, preview);
  }
}

}  // namespace talus
