// The card of the selection or the paste, and that of the mirrors and the grid.
#include <array>
#include <cmath>
#include <string>

#include "app/ui/figures.hpp"
#include "app/ui/forms/tool_options.hpp"

namespace talus {
namespace {

constexpr auto kGridSpacings = std::to_array<float>({2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 64});

void list_angle_and_size(Form& form, Controller& controller) {
  const Transform before = controller.tools().clipboard().transform();
  Transform transform = before;
  float share = static_cast<float>(before.degrees + 180) / 360;
  if (form.slider({"Angle", "Clockwise. The ring above a selection turns it by single degrees."}, share,
                  std::to_string(before.degrees) + "°"))
    transform.degrees = Transform{}.turned(15 * static_cast<int>(std::lround(share * 24)) - 180).degrees;
  if (form.wants_default()) transform.degrees = 0;

  const std::vector<float> sizes(Transform::kSteps.begin(), Transform::kSteps.end());
  auto percent = static_cast<float>(before.percent);
  list_stops(form, {"Size", "The rings at a selection's corners also scale it."}, sizes, 100, percent,
             std::to_string(before.percent) + "%");
  transform.percent = static_cast<int>(percent);
  if (transform != before) controller.set_transform(transform);
}

void list_aid_title(Form& form, Controller& controller, Action action) {
  const std::string label = info_of(action).label;
  form.group({.label = label, .style = "field title", .id = label}, [&] {
    Control off = control_for(form, controller, action, ui::Icon::kClose, "bare");
    off.label = "Turn off " + std::string(action == Action::kToggleMirror ? "the mirror" : "the grid");
    if (form.button(off)) controller.perform(action);
  });
}

void list_axis(Form& form, const char* label, int side, float& axis) {
  float share = axis;
  if (form.slider({label, "Where the mirror stands, in cells."}, share,
                  with_decimals(axis * static_cast<float>(side), 0)))
    axis = std::round(share * 200) / 200;
  if (form.wants_default()) axis = 0.5F;
}

void list_mirrors(Form& form, Controller& controller) {
  Aids& aids = controller.tools().aids();
  const Rectangle world = controller.world().bounds();
  list_aid_title(form, controller, Action::kToggleMirror);
  auto chosen = static_cast<std::size_t>(aids.mirrors);
  if (form.choice({.id = "Mirrors"}, {"Across", "Down", "Both"}, chosen))
    aids.mirrors = static_cast<Aids::Mirrors>(chosen);
  if (aids.mirrors != Aids::Mirrors::kDown) list_axis(form, "From the left", world.width(), aids.axes.x);
  if (aids.mirrors != Aids::Mirrors::kAcross) list_axis(form, "From the top", world.height(), aids.axes.y);
}

void list_grid(Form& form, Controller& controller) {
  Aids& aids = controller.tools().aids();
  list_aid_title(form, controller, Action::kToggleSnap);
  auto spacing = static_cast<float>(aids.spacing);
  list_stops(form, {"Squares of", "The grid's spacing."}, kGridSpacings, Aids{}.spacing, spacing,
             std::to_string(aids.spacing) + " cells");
  aids.spacing = static_cast<int>(spacing);
}

bool shows_mirrors(const Toolbox& tools) { return tools.aids().mirroring && tools.mirrors(); }
bool shows_grid(const Toolbox& tools) {
  return tools.aids().snapping && tools.snaps() && tools.clipboard().destination().empty();
}

}  // namespace

bool has_piece_options(const Controller& controller) { return !controller.tools().clipboard().destination().empty(); }

void list_piece_options(Form& form, Controller& controller) {
  using ui::Icon;
  const Clipboard& clipboard = controller.tools().clipboard();
  const Rectangle box = clipboard.destination();
  const bool floats = clipboard.floating();
  const auto button = [&](Action action, Icon icon) {
    action_button(form, controller, action, icon, "bare plain fill");
  };
  form.group(
      {.label = as_size(box.width(), box.height()), .style = "field title piece", .id = "piece", .name = "piece"}, [&] {
        const Control place = control_for(form, controller, Action::kPlace, Icon::kNone, "primary");
        if (floats && form.button(place)) controller.perform(Action::kPlace);
        Control cancel = control_for(form, controller, Action::kCancel, Icon::kClose, "bare");
        cancel.label = clipboard.lifted() ? "Put it back" : clipboard.carried() ? "Drop it" : "Deselect";
        cancel.help.clear();
        if (form.button(cancel)) controller.tools().cancel();
      });
  form.group({.style = "buttons turns", .id = "turns"}, [&] {
    button(Action::kTurnLeft, Icon::kTurnLeft);
    button(Action::kTurnRight, Icon::kTurnRight);
    button(Action::kFlipAcross, Icon::kFlipAcross);
    button(Action::kFlipDown, Icon::kFlipDown);
  });
  if (clipboard.selection()) {
    form.group({.style = "buttons", .id = "uses"}, [&] {
      Control duplicate = control_for(form, controller, Action::kCopy, Icon::kCopy, "bare plain fill");
      duplicate.label = "Duplicate";
      duplicate.help = "Copy the selection, and carry the copy as a paste.";
      duplicate.keys.clear();
      if (form.button(duplicate)) {
        controller.perform(Action::kCopy);
        controller.perform(Action::kPaste);
      }
      button(Action::kSaveStamp, Icon::kStamp);
      button(Action::kDeleteSelection, Icon::kEraser);
    });
  }
  form.group({.style = "pairs", .id = "transform"}, [&] { list_angle_and_size(form, controller); });
}

bool has_aid_options(const Controller& controller) {
  return shows_mirrors(controller.tools()) || shows_grid(controller.tools());
}

void list_aid_options(Form& form, Controller& controller) {
  const bool mirrors = shows_mirrors(controller.tools());
  const bool grid = shows_grid(controller.tools());
  if (bool& open = controller.tools().aids().cards_open; !open && (mirrors || grid)) {
    open = form.button({.label = !grid     ? "Mirror"
                                 : mirrors ? "Mirror and grid"
                                           : "Grid",
                        .help = "Show the settings.",
                        .style = "plain folded",
                        .icon = ui::Icon::kDown,
                        .id = "aids"});
    return;
  }
  if (mirrors) list_mirrors(form, controller);
  if (grid) list_grid(form, controller);
}

}  // namespace talus
