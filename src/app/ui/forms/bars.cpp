#include "app/ui/forms/bars.hpp"

#include <span>

#include "app/ui/captions.hpp"
#include "app/ui/figures.hpp"
#include "app/ui/slider_scales.hpp"

namespace talus {
namespace {

using ui::Icon;

void list_frame_rate(Form& form, const Controller& controller, const FrameMeter& meter) {
  Control rate{frame_rate_text(controller, meter), "Frames a second. The world's speed does not depend on it.",
               "rate wide"};
  rate.id = rate.name = "Frame rate";
  rate.width = 52;
  if (controller.idle()) {
    rate.help = "Nothing is moving, so Talus sleeps until you do something.";
  } else if (!controller.clock().keeping_up()) {
    rate.help =
        "This machine cannot keep up, so the world runs at " + as_times(controller.clock().achieved_speed()) + ".";
    rate.style += " warning";
  }
  form.note(rate);
}

using ToolButtons = std::span<const std::pair<Action, Icon>>;

void list_tray(Form& form, Controller& controller, const char* label, ToolButtons buttons) {
  form.group({.label = label, .style = "tray"}, [&] {
    for (const auto& [action, icon] : buttons) action_switch(form, controller, action, icon);
  });
}

void list_tool_hint(Form& form, const Controller& controller, ToolButtons buttons) {
  for (const auto& [action, icon] : buttons) {
    if (!controller.is_on(action)) continue;
    const std::string help = info_of(action).help;
    form.figure({.label = info_of(action).label, .style = "hint wide", .id = "hint", .name = "Tool"},
                help.substr(0, help.find('.') + 1));
  }
}

struct FamilyWords {
  const char* tab;
  const char* name;
  const char* help;
  Icon icon;
};

// In the order of ToolFamily.
constexpr std::array<FamilyWords, 3> kFamilies{{
    {"Paint", "Painting tools", "The brushes and shapes.", Icon::kBrush},
    {"Bodies", "Body tools", "Grab, loosen and pin solids, and join them.", Icon::kHand},
    {"Air", "Air tools", "Wind, pressure, fans, spawners and currents.", Icon::kWind},
}};

void list_families(Form& form, Controller& controller, bool folded) {
  const auto present = static_cast<std::size_t>(family_of(controller.tools().tool()));
  const auto take_up = [&](std::size_t index) {
    if (controller.tools().clipboard().lifted()) controller.place();
    controller.tools().take_up(static_cast<ToolFamily>(index));
  };
  if (folded) {
    const std::size_t next = (present + 1) % kFamilies.size();
    const FamilyWords& words = kFamilies[next];
    if (form.button({.label = words.name, .help = words.help, .style = "bare", .icon = words.icon, .id = "swap"}))
      take_up(next);
    return;
  }
  form.group({.label = "Kinds of tool", .style = "tray families"}, [&] {
    for (std::size_t index = 0; index < kFamilies.size(); ++index) {
      const FamilyWords& words = kFamilies[index];
      if (form.button({.label = words.tab, .help = words.help, .name = words.name}, index == present)) take_up(index);
    }
  });
}

}  // namespace

void list_workspaces(Form& form, Controller& controller) {
  constexpr std::array<Icon, kWorkspaceActions.size()> kIcons{Icon::kSand, Icon::kParticles, Icon::kPuzzle};
  form.group({.label = "Workspaces", .style = "tray"}, [&] {
    for (std::size_t index = 0; index < kIcons.size(); ++index) {
      const Action action = kWorkspaceActions[index];
      Control control = control_for(form, controller, action, kIcons[index], "shrinks");
      control.name = "workspace: " + control.label;
      if (form.button(control, controller.is_on(action))) controller.perform(action);
    }
  });
}

void list_run_controls(Form& form, Controller& controller, const FrameMeter& meter) {
  const bool particles = controller.mode() == Mode::kParticles;
  const bool paused = controller.paused();
  action_button(form, controller, Action::kUndo, Icon::kUndo);
  action_button(form, controller, Action::kRedo, Icon::kRedo, "bare wide");
  form.line({.style = "wide"});
  Control play =
      control_for(form, controller, Action::kTogglePause, paused ? Icon::kPlay : Icon::kPause, "bare primary");
  play.id = std::exchange(play.label, paused ? "Play" : "Pause");
  play.width = 42;
  if (form.button(play)) controller.perform(Action::kTogglePause);
  action_button(form, controller, particles ? Action::kStepFrame : Action::kStep, Icon::kStepForward, "bare wide");
  action_button(form, controller, particles ? Action::kRestart : Action::kReset, Icon::kReset, "bare wide");
  action_button(form, controller, Action::kClear, Icon::kTrash, "bare wide");
  list_speed(form, controller, "wide");
  list_frame_rate(form, controller, meter);
}

void list_speed(Form& form, Controller& controller, const char* style) {
  const bool fine = controller.mode() == Mode::kParticles;
  const Control control{.label = "Speed",
                        .help = "From a tenth of normal speed to ten times it.",
                        .style = style,
                        .keys = form.key_of(fine ? Action::kSlowDown : Action::kSlower, controller.mode()) + "  " +
                                form.key_of(fine ? Action::kSpeedUp : Action::kFaster, controller.mode()),
                        .width = 112};
  TickClock& clock = controller.clock();
  float share = share_of_speed(clock.speed());
  if (form.slider(control, share, as_times(clock.speed()))) clock.set_speed(speed_at(share));
}

void list_tools(Form& form, Controller& controller, bool folded) {
  if (controller.mode() == Mode::kParticles) {
    list_tray(form, controller, "Tools", kParticleToolButtons);
    list_tool_hint(form, controller, kParticleToolButtons);
    return action_switch(form, controller, Action::kTogglePanel, Icon::kSliders, "bare plain narrow");
  }
  const ToolFamily family = family_of(controller.tools().tool());
  list_families(form, controller, folded);
  if (family == ToolFamily::kBodies) {
    list_tray(form, controller, "Body tools", kBodyToolButtons);
    return list_tool_hint(form, controller, kBodyToolButtons);
  }
  if (family == ToolFamily::kAirTools) {
    list_tray(form, controller, "Air tools", kAirToolButtons);
  } else {
    list_tray(form, controller, "Tools", kToolButtons);
    action_switch(form, controller, Action::kToggleLoose, Icon::kLoose, "bare plain");
  }
  Brush& brush = controller.tools().brush();
  float share = share_of_radius(brush.radius());
  const Control size{.label = "Brush",
                     .help = "Its radius, in cells. The left button paints, and the right one erases.",
                     .keys = "Wheel",
                     .width = 200};
  if (form.slider(size, share, std::to_string(brush.radius()))) brush.set_radius(radius_at(share));
}

// A narrow bar goes without the buttons whose work the wheel and a menu also do.
void list_view_controls(Form& form, Controller& controller) {
  action_button(form, controller, Action::kZoomOut, Icon::kMinus, "bare roomy");
  Control zoom = control_for(form, controller, Action::kActualSize, Icon::kNone, "zoom");
  zoom.id = std::exchange(zoom.label, with_decimals(100 * controller.camera().viewport().scale, 0) + "%");
  zoom.name = "Zoom";
  zoom.width = 48;
  if (form.button(zoom)) controller.perform(Action::kActualSize);
  action_button(form, controller, Action::kZoomIn, Icon::kPlus, "bare roomy");
  action_button(form, controller, Action::kFit, Icon::kFit);
  form.line({});
  if (controller.can(Action::kToggleGpu))
    action_switch(form, controller, Action::kToggleGpu, Icon::kChip, "bare roomy");
  if (controller.mode() == Mode::kParticles) {
    action_switch(form, controller, Action::kNextHud, Icon::kHud);
    action_switch(form, controller, Action::kTogglePanel, Icon::kPanel);
  } else {
    // The air's tools are few, and leave room for the views that show their work.
    const char* views = family_of(controller.tools().tool()) == ToolFamily::kAirTools ? "bare" : "bare roomy";
    action_switch(form, controller, Action::kToggleHeatView, Icon::kThermometer);
    action_switch(form, controller, Action::kToggleFlowView, Icon::kWaves, views);
    action_switch(form, controller, Action::kTogglePressureView, Icon::kGauge, views);
    action_switch(form, controller, Action::kToggleBloom, Icon::kGlow, "bare roomy");
  }
}

void list_history(Form& form, Controller& controller, const std::function<void()>& list_track) {
  const History& history = controller.history();
  action_button(form, controller, Action::kBack, Icon::kBack, "bare wide");
  action_button(form, controller, Action::kForward, Icon::kForward, "bare wide");
  form.note({.label = as_clock(history.position()),
             .style = controller.in_past() ? "clock accent" : "clock present",
             .id = "position",
             .width = 58});
  list_track();
  form.note({.label = as_clock(history.last()), .style = "clock wide", .id = "last", .width = 58});
  action_button(form, controller, Action::kToEnd, Icon::kToEnd, "bare wide");
}

void list_material_buttons(Form& form, Controller& controller) {
  action_button(form, controller, Action::kNewMaterial, Icon::kPlus, "plain fill");
  action_button(form, controller, Action::kEditMaterial, Icon::kEdit, "bare plain");
  Control remove = control_for(form, controller, Action::kDeleteMaterial, Icon::kTrash, "bare plain");
  if (!remove.enabled) remove.help = "Only materials of your own can be deleted.";
  if (form.button(remove)) controller.perform(Action::kDeleteMaterial);
}

void list_world_counts(Form& form, const Controller& controller) {
  const Counts& counts = controller.counts();
  const auto count = [&](const char* label, std::int64_t number, const std::string& help) {
    form.figure({.label = label, .help = help, .style = "count small", .name = label}, with_commas(number));
  };
  form.group({.style = "counts wide"}, [&] {
    count("materials", counts.materials, "Those that are loaded.");
    count("cells", counts.cells, "Those that are not empty.");
    count("chunks awake", counts.awake_chunks,
          "Of " + with_commas(counts.chunks) + ". Those that are asleep cost nothing.");
  });
}

}  // namespace talus
