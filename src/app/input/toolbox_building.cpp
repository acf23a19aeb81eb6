// The selection and the paste, and how the mirrors and the grid bear on each tool.
#include <utility>

#include "app/input/building/aided_gestures.hpp"
#include "app/input/building/selection_frame.hpp"
#include "app/input/toolbox.hpp"

namespace talus {
namespace {

bool goes_by_crossings(Tool tool) {
  return tool == Tool::kRoundBrush || tool == Tool::kSquareBrush || tool == Tool::kLine;
}

float handle_reach(const FixtureEditor& editor) { return FixtureEditor::kHandleReach / editor.scale(); }

}  // namespace

bool Toolbox::mirrors() const {
  return (tool_ <= Tool::kStir || (tool_ >= Tool::kWind && tool_ <= Tool::kVacuum)) && !clipboard_.floating();
}

bool Toolbox::snaps() const {
  return goes_by_crossings(tool_) || tool_ == Tool::kRectangle || tool_ == Tool::kSelect || clipboard_.floating();
}

std::unique_ptr<Gesture> Toolbox::begin_with_aids(Point cell, bool erasing, Modifiers modifiers) {
  aids_.cards_open = false;
  GestureMaker make = [this, erasing, modifiers](Point start) { return begin(start, erasing, modifiers); };
  const bool picks = tool_ == Tool::kRecolor && !erasing && (picks_color() || modifiers.control);
  if (mirrors() && !picks) make = mirrored(std::move(make), aids_.reflections(history_.world().bounds()));
  if (goes_by_crossings(tool_)) make = from_crossing_to_crossing(std::move(make), aids_);
  if (tool_ == Tool::kRectangle || tool_ == Tool::kSelect)
    make = by_squares(std::move(make), aids_, tool_ == Tool::kSelect);
  return make(cell);
}

// A press outside a lifted selection places it, and goes on to select.
std::unique_ptr<Gesture> Toolbox::begin_arranging(Point cell, Modifiers modifiers) {
  if (clipboard_.carried()) return carry_gesture([this, again = modifiers.shift] { place(again); });
  if (tool_ != Tool::kSelect || !clipboard_.selection()) return nullptr;
  const SelectionFrame frame(clipboard_, handle_reach(fixtures_));
  if (frame.grip_at(cell) && !modifiers.control) return grip_gesture(clipboard_, history_.world(), aids_, frame, cell);
  place();
  return nullptr;
}

void Toolbox::carry_to(Point cell) {
  if (!clipboard_.carried()) return;
  const Rectangle box = clipboard_.destination();
  clipboard_.move_to(aids_.on_grid(Point{cell.x - box.width() / 2, cell.y - box.height() / 2}));
}

void Toolbox::set_transform(const Transform& transform) {
  clipboard_.lift(history_.world());
  if (clipboard_.floating() && !clipboard_.set_transform(transform)) explain_("That would be too large");
}

void Toolbox::nudge(Point way) {
  clipboard_.lift(history_.world());
  const int step = aids_.snapping ? aids_.spacing : 1;
  const Rectangle box = shifted(clipboard_.destination(), {way.x * step, way.y * step});
  clipboard_.move_to({box.left, box.top});
}

// A selection is taken from the world only now, so that nothing which has moved meanwhile is lost or doubled.
void Toolbox::place(bool again) {
  if (!clipboard_.floating()) return;
  const World& world = history_.world();
  const Rectangle box = clipboard_.destination();
  const std::optional<Rectangle> source = clipboard_.selection();
  if (source == box && clipboard_.transform() == Transform{}) return clipboard_.drop();
  if (!box.meets(world.bounds())) return explain_("That lies outside the world");
  const TransformedPiece result = clipboard_.piece(world);
  if (const Clipboard::Preparation prepare = clipboard_.preparation(); prepare && !prepare()) return;

  if (source || !again) clipboard_.drop();
  if (source) {
    for (const Command& command : commands_to_remove(world, *source)) history_.apply(command);
    clipboard_.select(box, world.bounds());
  }
  for (const Command& command : commands_to_place(world, result.piece, {box.left, box.top}, hotbar_.renames()))
    history_.apply(command);
  std::string cautions;
  for (const std::string& caution : result.cautions) cautions += (cautions.empty() ? "" : ". ") + caution;
  if (!cautions.empty()) explain_(cautions);
}

void Toolbox::show_arranging(std::optional<Point> pointer, Preview& preview) const {
  preview.paste = clipboard_.likeness();
  preview.paste_outlines = clipboard_.outlines();
  if (tool_ != Tool::kSelect || !clipboard_.selection() || (gesture_ && !preview.grips)) return;
  const SelectionFrame frame(clipboard_, handle_reach(fixtures_));
  frame.show(preview);
  preview.grips = preview.grips || (pointer && frame.grip_at(*pointer));
}

void Toolbox::show_brush(Stroke tip, Preview& preview) const {
  const Point cell = goes_by_crossings(tool_) ? aids_.on_grid(tip.to) : tip.to;
  for (const Reflection& reflection : aids_.reflections(history_.world().bounds())) {
    tip.from = tip.to = reflection(cell);
    if (preview.brush) preview.echoes.push_back({tip, {}, {}});
    if (!preview.brush) preview.brush = tip;
  }
}

}  // namespace talus
