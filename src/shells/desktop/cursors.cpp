#include "shells/desktop/cursors.hpp"

#include <SDL.h>
#include <imgui.h>

#include <utility>

#include "shells/desktop/outline.hpp"

namespace talus {
namespace {

struct CursorShape {
  SDL_SystemCursor id;
  const char* name;
};

CursorShape shape_for(const Controller& controller, bool on_canvas) {
  if (on_canvas && controller.mode() == Mode::kParticles) {
    if (controller.pointer_hidden() && SDL_GetKeyboardFocus() != nullptr) return {SDL_NUM_SYSTEM_CURSORS, "none"};
    if (controller.particles().tool() != ParticleTool::kInspect) return {SDL_SYSTEM_CURSOR_CROSSHAIR, "cross"};
    if (controller.dragging()) return {SDL_SYSTEM_CURSOR_SIZEALL, "move"};
    if (controller.particle_preview().pointed) return {SDL_SYSTEM_CURSOR_HAND, "hand"};
  } else if (on_canvas && controller.mode() == Mode::kSand) {
    const Preview preview = controller.preview();
    if (preview.operates) return {SDL_SYSTEM_CURSOR_HAND, "hand"};
    const bool grabs = preview.block || controller.tools().grabs(preview) || controller.tools().tool() == Tool::kPan;
    if (!grabs) return {SDL_SYSTEM_CURSOR_CROSSHAIR, "cross"};
    if (controller.dragging()) return {SDL_SYSTEM_CURSOR_SIZEALL, "move"};
    return {SDL_SYSTEM_CURSOR_HAND, "hand"};
  }
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput) return {SDL_SYSTEM_CURSOR_IBEAM, "text"};
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeEW) return {SDL_SYSTEM_CURSOR_SIZEWE, "slide"};
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_Hand) return {SDL_SYSTEM_CURSOR_HAND, "hand"};
  if (ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeAll) return {SDL_SYSTEM_CURSOR_SIZEALL, "move"};
  return {SDL_SYSTEM_CURSOR_ARROW, "arrow"};
}

}  // namespace

void Cursors::update(const Controller& controller, bool on_canvas) {
  const CursorShape shape = shape_for(controller, on_canvas);
  ui::note("cursor", shape.name);
  if (std::exchange(shown_, shape.id) == shape.id) return;
  SDL_ShowCursor(shape.id == SDL_NUM_SYSTEM_CURSORS ? SDL_DISABLE : SDL_ENABLE);
  if (shape.id == SDL_NUM_SYSTEM_CURSORS) return;
  auto& cursor = made_.try_emplace(shape.id, nullptr, SDL_FreeCursor).first->second;
  if (!cursor) cursor.reset(SDL_CreateSystemCursor(shape.id));
  SDL_SetCursor(cursor ? cursor.get() : SDL_GetDefaultCursor());
}

}  // namespace talus
