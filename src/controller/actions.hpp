// The one table of what a player can ask for. Keys, buttons, tooltips and the help overlay all come from it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "controller/input.hpp"

namespace talus {

// Those marked * are requests: the controller queues them for the shell.
enum class Action : std::uint8_t {
  // Tools, in the order of Tool
  kRoundBrush,
  kSquareBrush,
  kLineTool,
  kRectangleTool,
  kFillTool,
  kReplaceTool,
  kHeatTool,
  kCoolTool,
  kEyedropperTool,
  kSelectTool,
  kPanTool,
  kSmallerBrush,
  kLargerBrush,
  // Editing
  kUndo,
  kRedo,
  kCopy,
  kCut,
  kPaste,
  kDeleteSelection,
  kSelectAll,
  kCancel,  // * if there is no drag, paste or selection to cancel
  kClear,
  // Time
  kTogglePause,
  kStep,
  kBack,
  kForward,
  kFarBack,
  kFarForward,
  kToStart,
  kToEnd,
  kSlower,
  kFaster,
  kNormalSpeed,
  // Scenarios
  kNextScenario,
  kPreviousScenario,
  kReset,
  kPickScenario,  // *
  // View
  kZoomIn,
  kZoomOut,
  kFit,
  kActualSize,
  kToggleBloom,
  kToggleToneMapping,
  kToggleVignette,
  kToggleHeatView,
  kToggleChunks,
  kToggleTimings,
  kFullScreen,  // *
  kHelp,        // *
  // Materials, all *
  kSearchMaterials,
  kNewMaterial,
  kEditMaterial,
  kDeleteMaterial,
  kReloadMaterials,
  kImportMaterials,
  kSaveMaterials,
  // Files, all *
  kNewWorld,
  kOpen,
  kSave,
  kSaveAs,
  kLoadCanvas,
  kSaveCanvas,
  kImportImage,
  kScreenshot,
  kExportClip,
  kQuit,
};

enum class ActionGroup : std::uint8_t { kTools, kEditing, kTime, kScenarios, kView, kMaterials, kFiles };

inline constexpr std::array kActionGroups{ActionGroup::kTools,     ActionGroup::kEditing, ActionGroup::kTime,
                                          ActionGroup::kScenarios, ActionGroup::kView,    ActionGroup::kMaterials,
                                          ActionGroup::kFiles};

struct ActionInfo {
  Action action;
  ActionGroup group;
  const char* label;
  const char* help;      // a sentence or two
  Key key{};             // its character is 0 if there is none
  Key other_key{};       // likewise
  bool repeats = false;  // while its key is held
};

// Help for what is not an action: the pointer, the wheel and the hotbar's digits.
struct ControlInfo {
  const char* input;  // such as "Ctrl+wheel"
  const char* help;   // a few words
};

// In the order of Action, so group by group.
[[nodiscard]] std::span<const ActionInfo> actions();
[[nodiscard]] const ActionInfo& info_of(Action action);
[[nodiscard]] std::optional<Action> action_for(Key key);

[[nodiscard]] const char* heading_of(ActionGroup group);

// "Ctrl+Shift+Z or Ctrl+Y"; empty for an action with no key.
[[nodiscard]] std::string keys_of(Action action);

[[nodiscard]] std::span<const ControlInfo> mouse_controls();
[[nodiscard]] std::span<const ControlInfo> hotbar_controls();

}  // namespace talus
