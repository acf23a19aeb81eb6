// The one table of what a player can ask for. Keys, buttons, tooltips and the help overlay all come from it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "app/input/input.hpp"

namespace talus {

// A workspace: the tools, keys and panels with which the one world is played. The puzzle has a board of its own, and
// the world stands still meanwhile.
enum class Mode : std::uint8_t { kSand, kParticles, kPuzzle };

// In the order of the table in actions.cpp, which is that of the help.
enum class Action : std::uint8_t {
  // Tools
  kRoundBrush,
  kSquareBrush,
  kLineTool,
  kRectangleTool,
  kFillTool,
  kReplaceTool,
  kRecolorTool,
  kHeatTool,
  kCoolTool,
  kStirTool,
  kSignTool,
  kEyedropperTool,
  kSelectTool,
  kPanTool,
  kSmallerBrush,
  kLargerBrush,
  // Bodies
  kGrabTool,
  kLoosenTool,
  kPinTool,
  kHingeTool,
  kMotorTool,
  kRopeTool,
  kUnjoinTool,
  kToggleLoose,
  // Air
  kWindTool,
  kPressureTool,
  kVacuumTool,
  kFanTool,
  kSpawnerTool,
  kCurrentTool,
  kWindLeft,
  kWindRight,
  // Editing
  kUndo,
  kRedo,
  kCopy,
  kCut,
  kPaste,
  kDeleteSelection,
  kSelectAll,
  kCancel,
  kClear,
  // Building
  kTurnLeft,
  kTurnRight,
  kTiltLeft,
  kTiltRight,
  kFlipAcross,
  kFlipDown,
  kScaleDown,
  kScaleUp,
  kNudgeLeft,
  kNudgeRight,
  kNudgeUp,
  kNudgeDown,
  kPlace,
  kToggleMirror,
  kToggleSnap,
  kPickStamp,
  kSaveStamp,
  kResizeWorld,
  kChooseEdges,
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
  kPickScenario,
  // View
  kZoomIn,
  kZoomOut,
  kFit,
  kActualSize,
  kToggleBloom,
  kToggleToneMapping,
  kToggleVignette,
  kToggleHeatView,
  kToggleFlowView,
  kTogglePressureView,
  kToggleChunks,
  kToggleTimings,
  kToggleGpu,
  kFullScreen,
  kHelp,
  // Materials
  kSearchMaterials,
  kNewMaterial,
  kEditMaterial,
  kDeleteMaterial,
  kReloadMaterials,
  kImportMaterials,
  kSaveMaterials,
  // Files
  kNewWorld,
  kOpen,
  kMyWorks,
  kSave,
  kSaveAs,
  kShareLink,
  kOpenLink,
  kLoadCanvas,
  kSaveCanvas,
  kImportImage,
  kScreenshot,
  kExportClip,
  kQuit,
  // The puzzle's, which its session performs
  kPuzzleLeft,
  kPuzzleRight,
  kPuzzleUp,
  kPuzzleDown,
  kPuzzleDrop,
  kPuzzleRotate,
  kPuzzleRotateBack,
  kPuzzleFirst,
  kPuzzleSecond,
  kPuzzleThird,
  kPuzzleNext,
  kPuzzlePause,
  kPuzzlePatterns,
  // Workspaces
  kSandWorkspace,
  kParticlesWorkspace,
  kPuzzleWorkspace,
  kNextWorkspace,
  // The rest belong to the Particles workspace. Its tools
  kBurstTool,
  kCometTool,
  kExplosionTool,
  kPullTool,
  kAttractorTool,
  kRepellerTool,
  kWallTool,
  kEmitterTool,
  kInspectTool,
  // At the pointer. What they begin lasts until the release of their key
  kPull,
  kPush,
  kPinAttractor,
  kPinRepeller,
  kDrawWall,
  kPlaceEmitter,
  kInspect,
  kLaunchComet,
  // The scene
  kClearWalls,
  kClearWells,
  kClearEmitters,
  kClearParticles,
  kRestart,
  kPickPreset,
  kExportScene,
  // Physics
  kMoreGravity,
  kLessGravity,
  kLivelierParticles,
  kSofterParticles,
  kLivelierWalls,
  kSofterWalls,
  kRaiseThreshold,
  kLowerThreshold,
  kNextSpawnMode,
  kToggleMatter,
  kToggleFlow,
  kToggleSelfGravity,
  // Sound
  kToggleChimes,
  kToggleQuantize,
  kToggleMute,
  kToggleMusic,
  kQuieterPings,
  kLouderPings,
  kToggleMidi,
  kToggleCapture,
  // Display
  kToggleTrails,
  kNextColorMode,
  kToggleKaleidoscope,
  kTogglePanel,
  kNextHud,
  kTogglePerformance,
  // In the groups that the workspaces share
  kStepFrame,
  kSlowDown,
  kSpeedUp,
  kAskToQuit,
};

// In the order of Mode.
inline constexpr std::array kWorkspaceActions{Action::kSandWorkspace, Action::kParticlesWorkspace,
                                              Action::kPuzzleWorkspace};

// In the order of the help.
enum class ActionGroup : std::uint8_t {
  kTools,
  kBodies,
  kAirTools,
  kParticleTools,
  kPlacing,
  kPhysics,
  kSound,
  kDisplay,
  kScene,
  kPuzzle,
  kEditing,
  kBuilding,
  kTime,
  kScenarios,
  kView,
  kMaterials,
  kFiles,
  kWorkspaces,
};

inline constexpr int kActionGroupCount = static_cast<int>(ActionGroup::kWorkspaces) + 1;

class Controller;

// How an action is performed: see action_handlers.hpp.
struct Handler {
  void (*perform)(Controller&, Action);
  bool (*can)(const Controller&) = nullptr;    // null: always
  bool (*is_on)(const Controller&) = nullptr;  // null: never
  bool sweeps = false;                         // it takes much away, so its key is off during a drag or a paste
};

struct ActionInfo {
  Action action;
  ActionGroup group;
  Handler handler;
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

// In the order of Action.
[[nodiscard]] std::span<const ActionInfo> actions();
[[nodiscard]] const ActionInfo& info_of(Action action);

// Whether it belongs to the Particles workspace alone.
[[nodiscard]] bool is_for_particles(const ActionInfo& info);

[[nodiscard]] const char* heading_of(ActionGroup group);

// An action's key and its other key in a workspace, where it may have none.
[[nodiscard]] std::pair<Key, Key> keys_in(Mode mode, Action action);
[[nodiscard]] std::optional<Action> action_for(Key key, Mode mode = Mode::kSand);
// "Ctrl+Shift+Z or Ctrl+Y"; empty for an action with no key.
[[nodiscard]] std::string keys_of(Action action, Mode mode = Mode::kSand);

[[nodiscard]] std::span<const ControlInfo> mouse_controls(Mode mode = Mode::kSand);
[[nodiscard]] std::span<const ControlInfo> hotbar_controls();

}  // namespace talus
