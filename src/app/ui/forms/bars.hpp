// What lies in the bars above and below the world.
#pragma once

#include <array>
#include <functional>
#include <utility>

#include "app/ui/form.hpp"
#include "app/ui/frame_meter.hpp"

namespace talus {

inline constexpr auto kToolButtons = std::to_array<std::pair<Action, ui::Icon>>({
    {Action::kRoundBrush, ui::Icon::kRoundTip},
    {Action::kSquareBrush, ui::Icon::kSquareTip},
    {Action::kLineTool, ui::Icon::kLine},
    {Action::kRectangleTool, ui::Icon::kRectangle},
    {Action::kFillTool, ui::Icon::kFill},
    {Action::kReplaceTool, ui::Icon::kReplace},
    {Action::kRecolorTool, ui::Icon::kRoller},
    {Action::kHeatTool, ui::Icon::kFlame},
    {Action::kCoolTool, ui::Icon::kSnowflake},
    {Action::kStirTool, ui::Icon::kWhirl},
    {Action::kSignTool, ui::Icon::kSign},
    {Action::kEyedropperTool, ui::Icon::kEyedropper},
    {Action::kSelectTool, ui::Icon::kSelect},
    {Action::kPanTool, ui::Icon::kMove},
});

inline constexpr auto kBodyToolButtons = std::to_array<std::pair<Action, ui::Icon>>({
    {Action::kGrabTool, ui::Icon::kHand},
    {Action::kLoosenTool, ui::Icon::kLoosen},
    {Action::kPinTool, ui::Icon::kPin},
    {Action::kHingeTool, ui::Icon::kHinge},
    {Action::kMotorTool, ui::Icon::kMotor},
    {Action::kRopeTool, ui::Icon::kRope},
    {Action::kUnjoinTool, ui::Icon::kCut},
});

inline constexpr auto kAirToolButtons = std::to_array<std::pair<Action, ui::Icon>>({
    {Action::kWindTool, ui::Icon::kWind},
    {Action::kPressureTool, ui::Icon::kPressure},
    {Action::kVacuumTool, ui::Icon::kVacuum},
    {Action::kFanTool, ui::Icon::kFan},
    {Action::kSpawnerTool, ui::Icon::kSpawner},
    {Action::kCurrentTool, ui::Icon::kCurrent},
});

inline constexpr auto kParticleToolButtons = std::to_array<std::pair<Action, ui::Icon>>({
    {Action::kBurstTool, ui::Icon::kBurst},
    {Action::kCometTool, ui::Icon::kComet},
    {Action::kExplosionTool, ui::Icon::kExplosion},
    {Action::kPullTool, ui::Icon::kMagnet},
    {Action::kAttractorTool, ui::Icon::kAttractor},
    {Action::kRepellerTool, ui::Icon::kRepeller},
    {Action::kWallTool, ui::Icon::kWall},
    {Action::kEmitterTool, ui::Icon::kEmitter},
    {Action::kInspectTool, ui::Icon::kArrow},
});

void list_workspaces(Form& form, Controller& controller);
void list_run_controls(Form& form, Controller& controller, const FrameMeter& meter);
void list_speed(Form& form, Controller& controller, const char* style = "");
// The tools of the present workspace, and then the brush's size or what the tool does. Among sand they are those of one
// family, after a tab for each family, or if `folded` one button that goes round them.
void list_tools(Form& form, Controller& controller, bool folded);
void list_view_controls(Form& form, Controller& controller);
// The track that scrubs it is the shell's own.
void list_history(Form& form, Controller& controller, const std::function<void()>& list_track);

// Below the palette.
void list_material_buttons(Form& form, Controller& controller);
void list_world_counts(Form& form, const Controller& controller);

}  // namespace talus
