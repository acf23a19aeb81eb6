#include "shells/desktop/sign_view.hpp"

#include <imgui_internal.h>

#include <utility>
#include <vector>

#include "app/input/scenery/edge_marks.hpp"
#include "shells/desktop/canvas_overlay.hpp"

namespace talus {
namespace {

void draw_edge_marks(const Controller& controller) {
  constexpr ImU32 kOpenInk = IM_COL32(255, 190, 90, 190);
  constexpr ImU32 kLoopInk = IM_COL32(120, 240, 205, 190);
  const float scale = ui::theme().scale;
  for (const EdgeMarks& marks : edge_marks(controller.world(), controller.camera(), scale)) {
    for (const auto& [ink, width] :
         {std::pair{IM_COL32(0, 0, 0, 80), 3.5F}, {marks.edge == Edge::kOpen ? kOpenInk : kLoopInk, 1.5F}}) {
      for (const std::vector<Vector2>& line : marks.lines) {
        ImDrawList& draw = *ImGui::GetWindowDrawList();
        for (const Vector2 place : line) draw.PathLineTo(pixel_at(place, controller.camera().viewport()));
        draw.PathStroke(ink, ImDrawFlags_None, width * scale);
      }
    }
  }
}

}  // namespace

void SignView::draw(const Panel& panel) {
  const World& world = panel.controller.world();
  const Viewport view = panel.controller.camera().viewport();
  const Rectangle& canvas = panel.layout.canvas;
  const SignStage stage{world.bounds(), {canvas, view.origin.x, view.origin.y, view.scale}, ui::theme().scale};
  begin_overlay("Signs", canvas);
  ImGui::BringWindowToDisplayBack(ImGui::GetCurrentWindow());
  draw_edge_marks(panel.controller);
  auto former = std::exchange(images_, {});
  for (const SignCard& card : writer_.draw(world.fixtures().signs, stage, canvas)) {
    InterfaceImage& image = images_[card.picture];
    if (!image) image = former[card.picture];
    if (!image) image = presenter_.make_image(*card.picture);
    const ui::Box box = box_of(card.area);
    ImGui::GetWindowDrawList()->AddImage(image.get(), box.low, box.high);
  }
  ImGui::End();
}

}  // namespace talus
