#include "controller/actions.hpp"

#include <cstddef>

namespace talus {
namespace {

constexpr Key control(char32_t character) { return {character, true, false}; }
constexpr Key shift(char32_t character) { return {character, false, true}; }
constexpr Key control_shift(char32_t character) { return {character, true, true}; }
constexpr bool kRepeats = true;

constexpr ActionInfo kActions[] = {
    {Action::kRoundBrush, ActionGroup::kTools, "Round brush", "Paint into empty space. Hold still to pour.", {'b'}},
    {Action::kSquareBrush, ActionGroup::kTools, "Square brush", "Paint with a square tip.", {'q'}},
    {Action::kLineTool,
     ActionGroup::kTools,
     "Line",
     "Drag out a line as thick as the brush. Shift snaps its angle.",
     {'l'}},
    {Action::kRectangleTool,
     ActionGroup::kTools,
     "Rectangle",
     "Drag out a solid rectangle. Shift makes it square.",
     {'u'}},
    {Action::kFillTool, ActionGroup::kTools, "Fill", "Flood a connected patch of one material, or of air.", {'f'}},
    {Action::kReplaceTool,
     ActionGroup::kTools,
     "Replace",
     "Brush over only the first material that the stroke touches.",
     {'e'}},
    {Action::kHeatTool,
     ActionGroup::kTools,
     "Heat brush",
     "Warm what is under the brush, for as long as you hold it.",
     {'w'}},
    {Action::kCoolTool,
     ActionGroup::kTools,
     "Cool brush",
     "Chill what is under the brush, for as long as you hold it.",
     {'k'}},
    {Action::kEyedropperTool, ActionGroup::kTools, "Eyedropper", "Click a cell to paint with its material.", {'i'}},
    {Action::kSelectTool, ActionGroup::kTools, "Select", "Drag out a region to copy, cut or delete.", {'s'}},
    {Action::kPanTool, ActionGroup::kTools, "Pan", "Drag the view.", {'p'}},
    {Action::kSmallerBrush, ActionGroup::kTools, "Smaller brush", "Shrink the brush.", {'['}, {}, kRepeats},
    {Action::kLargerBrush, ActionGroup::kTools, "Larger brush", "Grow the brush.", {']'}, {}, kRepeats},
    {Action::kUndo, ActionGroup::kEditing, "Undo", "Go back to just before the last edit.", control('z'), {}, kRepeats},
    {Action::kRedo, ActionGroup::kEditing, "Redo", "Take back the last undo.", control_shift('z'), control('y'),
     kRepeats},
    {Action::kCopy, ActionGroup::kEditing, "Copy", "Copy the selection.", control('c')},
    {Action::kCut, ActionGroup::kEditing, "Cut", "Copy the selection and erase it.", control('x')},
    {Action::kPaste, ActionGroup::kEditing, "Paste", "Carry the copy on the pointer until a click places it.",
     control('v')},
    {Action::kDeleteSelection, ActionGroup::kEditing, "Delete", "Erase the selection.", {kKeyDelete}, {kKeyBackspace}},
    {Action::kSelectAll, ActionGroup::kEditing, "Select all", "Select the whole world.", control('a')},
    {Action::kCancel,
     ActionGroup::kEditing,
     "Cancel",
     "Drop the drag, paste or selection, or close what is open.",
     {kKeyEscape}},
    {Action::kClear, ActionGroup::kEditing, "Clear", "Empty the world.", {'c'}},
    {Action::kTogglePause,
     ActionGroup::kTime,
     "Pause",
     "Stop or restart time. You can paint while it is stopped.",
     {' '}},
    {Action::kStep, ActionGroup::kTime, "Step", "Pause, and run one new tick from here.", {'.'}, {}, kRepeats},
    {Action::kBack,
     ActionGroup::kTime,
     "Back a frame",
     "Pause, and go one frame back in history.",
     {kKeyLeft},
     {},
     kRepeats},
    {Action::kForward, ActionGroup::kTime, "Forward a frame", "Pause, and go one frame on.", {kKeyRight}, {}, kRepeats},
    {Action::kFarBack,
     ActionGroup::kTime,
     "Back 50 frames",
     "Pause, and go 50 frames back in history.",
     shift(kKeyLeft),
     {},
     kRepeats},
    {Action::kFarForward,
     ActionGroup::kTime,
     "Forward 50 frames",
     "Pause, and go 50 frames on in history.",
     shift(kKeyRight),
     {},
     kRepeats},
    {Action::kToStart, ActionGroup::kTime, "Start of history", "Pause, and go to the oldest frame.", {kKeyHome}},
    {Action::kToEnd, ActionGroup::kTime, "End of history", "Pause, and go to the newest frame.", {kKeyEnd}},
    {Action::kSlower, ActionGroup::kTime, "Slower", "Slow time, down to a tenth of normal.", {'-'}, {'_'}, kRepeats},
    {Action::kFaster, ActionGroup::kTime, "Faster", "Speed time up, to ten times normal.", {'+'}, {'='}, kRepeats},
    {Action::kNormalSpeed, ActionGroup::kTime, "Normal speed", "Run time at its normal speed.", {'n'}},
    {Action::kNextScenario,
     ActionGroup::kScenarios,
     "Next scenario",
     "Open the next scenario at this world's size.",
     {kKeyTab}},
    {Action::kPreviousScenario, ActionGroup::kScenarios, "Previous scenario",
     "Open the previous scenario at this world's size.", shift(kKeyTab)},
    {Action::kReset, ActionGroup::kScenarios, "Reset", "Go back to the world as it was opened.", {'r'}},
    {Action::kPickScenario, ActionGroup::kScenarios, "Scenarios", "Choose a scenario by its picture.", {'o'}},
    {Action::kZoomIn, ActionGroup::kView, "Zoom in", "Look closer.", control('+'), control('='), kRepeats},
    {Action::kZoomOut, ActionGroup::kView, "Zoom out", "See more of the world.", control('-'), control('_'), kRepeats},
    {Action::kFit, ActionGroup::kView, "Fit", "Show the whole world.", {'0'}},
    {Action::kActualSize, ActionGroup::kView, "Actual size", "Show one cell on each pixel.", control('0')},
    {Action::kToggleBloom, ActionGroup::kView, "Bloom", "Let glowing materials light what is around them.", {'g'}},
    {Action::kToggleToneMapping,
     ActionGroup::kView,
     "Tone mapping",
     "Keep bright light from burning out to white.",
     {'t'}},
    {Action::kToggleVignette, ActionGroup::kView, "Vignette", "Darken the corners.", {'v'}},
    {Action::kToggleHeatView, ActionGroup::kView, "Heat view", "Colour everything by its temperature.", {'x'}},
    {Action::kToggleChunks,
     ActionGroup::kView,
     "Chunks",
     "Outline the parts of the world that are awake.",
     {function_key(2)}},
    {Action::kToggleTimings, ActionGroup::kView, "Timings", "Show how long each stage takes.", {function_key(3)}},
    {Action::kFullScreen,
     ActionGroup::kView,
     "Full screen",
     "Fill the screen, or go back to a window.",
     {function_key(11)}},
    {Action::kHelp, ActionGroup::kView, "Help", "Show or hide the controls.", {'h'}, {function_key(1)}},
    {Action::kSearchMaterials,
     ActionGroup::kMaterials,
     "Search materials",
     "Find a material by its name, group, description or tags.",
     control('f'),
     {'/'}},
    {Action::kNewMaterial, ActionGroup::kMaterials, "New material", "Make a material of your own.", control('m')},
    {Action::kEditMaterial,
     ActionGroup::kMaterials,
     "Edit material",
     "Open the selected material in the editor.",
     {'m'}},
    {Action::kDeleteMaterial, ActionGroup::kMaterials, "Delete material",
     "Remove the selected material and all its cells."},
    {Action::kReloadMaterials, ActionGroup::kMaterials, "Reload materials",
     "Read the material files again, and keep the world.", control('r')},
    {Action::kImportMaterials, ActionGroup::kMaterials, "Import materials", "Add the materials of a file."},
    {Action::kSaveMaterials, ActionGroup::kMaterials, "Save materials", "Write your own materials to a file."},
    {Action::kNewWorld, ActionGroup::kFiles, "New world", "Start an empty world of any size.", control('n')},
    {Action::kOpen, ActionGroup::kFiles, "Open", "Open a world, canvas, scene, picture or material file.",
     control('o')},
    {Action::kSave, ActionGroup::kFiles, "Save", "Save the world.", control('s')},
    {Action::kSaveAs, ActionGroup::kFiles, "Save as", "Save the world under another name.", control_shift('s')},
    {Action::kLoadCanvas, ActionGroup::kFiles, "Load canvas", "Open a Scree canvas."},
    {Action::kSaveCanvas, ActionGroup::kFiles, "Save canvas", "Write the cells as a Scree canvas."},
    {Action::kImportImage, ActionGroup::kFiles, "Import image", "Turn a picture's colours into materials.",
     control('i')},
    {Action::kScreenshot, ActionGroup::kFiles, "Screenshot", "Save a picture of the world.", {function_key(12)}},
    {Action::kExportClip, ActionGroup::kFiles, "Export clip", "Save a stretch of history as a GIF or an MP4.",
     control('e')},
    {Action::kQuit, ActionGroup::kFiles, "Quit", "Close Talus.", control('q')},
};

constexpr bool has_every_action_in_order() {
  std::size_t index = 0;
  for (const ActionInfo& info : kActions) {
    if (static_cast<std::size_t>(info.action) != index++) return false;
  }
  return index == static_cast<std::size_t>(Action::kQuit) + 1;
}
static_assert(has_every_action_in_order());

constexpr ControlInfo kMouseControls[] = {
    {"Left button", "Use the tool, or drag the block"},
    {"Ctrl+left button", "Paint over what is there"},
    {"Right button", "Erase"},
    {"Middle button", "Drag the view"},
    {"Wheel", "Size the brush"},
    {"Ctrl+wheel", "Zoom"},
    {"Shift+wheel", "Pan"},
};

constexpr ControlInfo kHotbarControls[] = {
    {"1 to 9", "Select a material"},
    {"Ctrl+1 to 9", "Put the material on that digit"},
};

}  // namespace

std::span<const ActionInfo> actions() { return kActions; }
const ActionInfo& info_of(Action action) { return kActions[static_cast<std::size_t>(action)]; }

std::optional<Action> action_for(Key key) {
  if (key.character == 0) return std::nullopt;
  key = normalized(key);
  for (const ActionInfo& info : kActions) {
    if (info.key == key || info.other_key == key) return info.action;
  }
  return std::nullopt;
}

const char* heading_of(ActionGroup group) {
  static constexpr std::array<const char*, kActionGroups.size()> kHeadings{"Tools", "Editing",   "Time", "Scenarios",
                                                                           "View",  "Materials", "Files"};
  return kHeadings[static_cast<std::size_t>(group)];
}

// A sign's other key is only the same key with or without Shift, and is not worth naming.
std::string keys_of(Action action) {
  const ActionInfo& info = info_of(action);
  const char32_t other = info.other_key.character;
  if (other == 0 || other == '=' || other == '_') return to_string(info.key);
  return to_string(info.key) + " or " + to_string(info.other_key);
}

std::span<const ControlInfo> mouse_controls() { return kMouseControls; }
std::span<const ControlInfo> hotbar_controls() { return kHotbarControls; }

}  // namespace talus
