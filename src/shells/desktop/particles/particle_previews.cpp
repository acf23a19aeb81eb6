// What the particle tools draw on the world.
#include <algorithm>
#include <vector>

#include "shells/desktop/canvas_overlay.hpp"
#include "shells/desktop/particles/particle_panels.hpp"

namespace talus {
namespace {

using ui::px;

constexpr ImU32 kHighlightInk = IM_COL32(245, 246, 250, 255);  // the world is dark in every theme

class ItemHighlighter {
 public:
  explicit ItemHighlighter(const Viewport& view) : view_(view) {}

  void highlight(const SceneItem& item, float opacity) const {
    if (const auto* wall = std::get_if<Wall>(&item)) {
      stroke(*wall, opacity * 0.22F, std::max(px(11), 6 * view_.scale));
      for (const Vector2 end : {wall->points.front(), wall->points.back()}) ring(end, px(6), opacity);
    } else {
      ring(extent_of(item).low, std::max(px(16), 21 * view_.scale), opacity * 0.8F);
    }
  }

  void stroke(const Wall& wall, float opacity, float thickness) const {
    for (const Vector2 point : wall.points) draw_.PathLineTo(pixel(point));
    draw_.PathStroke(ui::faded(kHighlightInk, opacity), ImDrawFlags_None, thickness);
  }

  void ring(Vector2 centre, float radius, float opacity) const {
    draw_.AddCircle(pixel(centre), radius, ui::faded(kHighlightInk, opacity), 48, 1.5F * ui::theme().scale);
  }

  void dotted(Vector2 from, Vector2 to) const { draw_dotted({from, to}, view_, ui::faded(kHighlightInk, 0.7F)); }

  void handle(Vector2 place) const { draw_.AddCircleFilled(pixel(place), px(5), kHighlightInk); }

 private:
  [[nodiscard]] ImVec2 pixel(Vector2 place) const { return pixel_at(place, view_); }

  Viewport view_;
  ImDrawList& draw_ = *ImGui::GetWindowDrawList();
};

}  // namespace

void draw_particle_previews(const Panel& panel) {
  const ParticlePreview preview = panel.controller.particle_preview();
  begin_overlay("Particle previews", panel.layout.canvas);
  const ItemHighlighter highlighter(panel.controller.camera().viewport());
  if (preview.pointed) highlighter.highlight(*preview.pointed, 0.5F);
  if (preview.selected) highlighter.highlight(*preview.selected, preview.carried ? 0.3F : 1);
  if (preview.carried) highlighter.stroke(*preview.carried, 0.8F, px(2));
  if (preview.line) highlighter.dotted(preview.line->from, preview.line->to);
  if (preview.aim_handle) {
    highlighter.dotted(extent_of(*preview.selected).low, *preview.aim_handle);
    highlighter.handle(*preview.aim_handle);
  }
  ImGui::End();
}

}  // namespace talus
