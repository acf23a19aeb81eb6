#pragma once

#include <imgui.h>

#include <cstdint>

namespace talus::ui {

enum class Icon : std::uint8_t {
  kNone,
  kCut,
  kLine,
  kRectangle,
  kFill,
  kReplace,
  kFlame,
  kSnowflake,
  kThermometer,
  kEyedropper,
  kSelect,
  kPaste,
  kCopy,
  kEraser,
  kRoundTip,
  kSquareTip,
  kMove,
  kBack,
  kForward,
  kToEnd,
  kSliders,
  kPlay,
  kPause,
  kStepBack,
  kStepForward,
  kReset,
  kReload,
  kUndo,
  kRedo,
  kMenu,
  kFile,
  kFolder,
  kSave,
  kImport,
  kCamera,
  kFilm,
  kScenarios,
  kNewWorld,
  kQuit,
  kPlus,
  kMinus,
  kClose,
  kCheck,
  kDown,
  kUp,
  kEdit,
  kTrash,
  kLock,
  kSearch,
  kFit,
  kFullScreen,
  kGlow,
  kContrast,
  kVignette,
  kChunks,
  kTimings,
  kTheme,
  kHelp,
  kWarning,
  kError,
};

// `side` is that of the square that it fills, in pixels.
void draw_icon(ImDrawList& draw, Icon icon, ImVec2 centre, float side, ImU32 color);

}  // namespace talus::ui
