#include "shells/desktop/canvas_overlay.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "app/input/bodies/body_outline.hpp"
#include "render/cpu/palette.hpp"

namespace talus {
namespace {

using ui::Box;
using ui::px;
using ui::theme;

// Past these, a coarser likeness is drawn, so that a frame stays cheap.
constexpr std::size_t kMostPatches = 12000;
constexpr std::size_t kMostOutlinedChunks = 2500;

// The world is dark in every theme.
constexpr ImU32 kOutlineInk = IM_COL32(245, 246, 250, 235);
constexpr ImU32 kOutlineShade = IM_COL32(0, 0, 0, 120);
constexpr ImU32 kErasingInk = IM_COL32(255, 122, 112, 255);
constexpr ImU32 kHeatingInk = IM_COL32(255, 190, 90, 255);
constexpr ImU32 kCoolingInk = IM_COL32(130, 210, 255, 255);
constexpr ImU32 kStirringInk = IM_COL32(120, 240, 205, 255);
constexpr std::array kFixtureInks{kCoolingInk, kHeatingInk, kStirringInk};  // by FixtureKind
constexpr ImU32 kChunkInk = IM_COL32(110, 230, 160, 255);

Box box_of(const Rectangle& cells, const Viewport& view) {
  const auto corner = [&](int x, int y) {
    return ImVec2(std::round(view.origin.x + x * view.scale), std::round(view.origin.y + y * view.scale));
  };
  return {corner(cells.left, cells.top), corner(cells.right, cells.bottom)};
}

ImU32 typical_color(const Material& material) {
  const Color color =
      color_in_column(material, material.interpolate_color ? material.lifespan.initial : kShadeMask / 2);
  return IM_COL32(color.red, color.green, color.blue, 255);
}

ImU32 ink_of(Tool tool) {
  if (tool == Tool::kHeat || tool == Tool::kPressure) return kHeatingInk;
  if (tool == Tool::kStir || tool == Tool::kWind) return kStirringInk;
  return tool == Tool::kCool || tool == Tool::kVacuum ? kCoolingInk : kOutlineInk;
}

void draw_chunks(const Controller& controller) {
  const Viewport view = controller.camera().viewport();
  const Rectangle visible = controller.camera().visible_cells();
  std::vector<Rectangle> chunks = controller.world().awake_chunks();
  std::erase_if(chunks, [&](const Rectangle& chunk) { return chunk.clipped_to(visible).empty(); });
  if (chunks.size() <= kMostOutlinedChunks) {
    for (const Rectangle& chunk : chunks) {
      ui::paint_box(box_of(chunk, view), ui::faded(kChunkInk, 0.06F), 0);
      ui::paint_border(box_of(chunk, view), ui::faded(kChunkInk, 0.3F), 0, 1);
    }
    return;
  }
  std::size_t runs = 0;
  for (std::size_t index = 0; index < chunks.size() && runs < kMostPatches; ++runs) {
    Rectangle run = chunks[index++];
    for (; index < chunks.size() && chunks[index].top == run.top && chunks[index].left == run.right; ++index) {
      run.right = chunks[index].right;
    }
    ui::paint_box(box_of(run, view), ui::faded(kChunkInk, 0.22F), 0);
  }
}

// Fills and outlines the convex path. A dark line under a light one shows over any material.
void finish_path(ImU32 fill, ImU32 ink) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVector<ImVec2>& path = draw._Path;
  if (fill != 0) draw.AddConvexPolyFilled(path.Data, path.Size, fill);
  draw.AddPolyline(path.Data, path.Size, kOutlineShade, ImDrawFlags_Closed, 3.5F * theme().scale);
  draw.PathStroke(ink, ImDrawFlags_Closed, 1.25F * theme().scale);
}

void draw_box(const Box& box, ImU32 fill, ImU32 ink) {
  ImGui::GetWindowDrawList()->PathRect(box.low, box.high);
  finish_path(fill, ink);
}

// The tip at both ends, and all between.
void draw_stroke(const Stroke& stroke, const Viewport& view, ImU32 fill, ImU32 ink) {
  constexpr float kQuarter = std::numbers::pi_v<float> / 2;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float radius = std::max(px(2), (stroke.radius + 0.5F) * view.scale);
  const Position from = view.centre_of(stroke.from);
  const Position to = view.centre_of(stroke.to);
  const bool square = stroke.tip == BrushTip::kSquare;
  if (stroke.from == stroke.to) {
    if (square) return draw_box(Box{{from.x, from.y}, {from.x, from.y}}.inset(-radius), fill, ink);
    draw.PathArcTo({from.x, from.y}, radius, 0, 4 * kQuarter * 63 / 64, 63);
    return finish_path(fill, ink);
  }
  float heading = std::atan2(to.y - from.y, to.x - from.x);
  if (square) heading = (std::floor(heading / kQuarter) + 0.5F) * kQuarter;  // three corners of each square show
  const float reach = square ? radius * std::numbers::sqrt2_v<float> : radius;
  draw.PathArcTo({to.x, to.y}, reach, heading - kQuarter, heading + kQuarter, square ? 2 : 32);
  draw.PathArcTo({from.x, from.y}, reach, heading + kQuarter, heading + 3 * kQuarter, square ? 2 : 32);
  finish_path(fill, ink);
}

// Dashes, of which only those in sight are drawn.
void draw_selection(const Box& box) {
  const Box sight = Box::of_window().inset(-px(8));
  const Box shown{{std::max(box.low.x, sight.low.x), std::max(box.low.y, sight.low.y)},
                  {std::min(box.high.x, sight.high.x), std::min(box.high.y, sight.high.y)}};
  if (shown.width() < 0 || shown.height() < 0) return;
  ui::paint_box(shown, ui::faded(kOutlineInk, 0.07F), 0);
  ui::paint_border(shown, IM_COL32_BLACK, 0);
  const int dash = static_cast<int>(px(5));
  for (int along = 0; along < shown.width(); along += 2 * dash) {
    for (const float y : {shown.low.y, shown.high.y - px(1)}) {
      ui::paint_box(Box::at({shown.low.x + along, y}, std::min<float>(dash, shown.width() - along), px(1)), kOutlineInk,
                    0);
    }
  }
  for (int along = 0; along < shown.height(); along += 2 * dash) {
    for (const float x : {shown.low.x, shown.high.x - px(1)}) {
      ui::paint_box(Box::at({x, shown.low.y + along}, px(1), std::min<float>(dash, shown.height() - along)),
                    kOutlineInk, 0);
    }
  }
}

void draw_fixture(const FixtureOutline& outline, const Viewport& view) {
  constexpr std::array kOpacities{0.4F, 0.8F, 1.0F};  // by emphasis
  constexpr std::array kFills{0.04F, 0.09F, 0.18F};
  const auto emphasis = static_cast<std::size_t>(outline.emphasis);
  const ImU32 color = kFixtureInks[static_cast<std::size_t>(outline.kind)];
  const ImU32 ink = ui::faded(color, kOpacities[emphasis]);
  draw_box(box_of(outline.area, view), ui::faded(color, kFills[emphasis]), ink);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const auto& [line, width] : {std::pair{kOutlineShade, 4.0F}, {ink, 1.75F}}) {
    for (std::size_t index = 1; index < outline.arrow.size(); ++index)
      draw.AddLine(pixel_at(outline.arrow[index - 1], view), pixel_at(outline.arrow[index], view), line,
                   width * theme().scale);
  }
}

// They lie along the axes.
void draw_guides(const std::vector<Guide>& guides, const Viewport& view, ImU32 ink) {
  for (const Guide& guide : guides) {
    const ImVec2 from = ImFloor(pixel_at(guide.from, view));
    const ImVec2 to = ImFloor(pixel_at(guide.to, view));
    ui::paint_box({from, {to.x + 1, to.y + 1}}, ink, 0);
  }
}

void draw_outlines(const Outlines& lines, const Viewport& view) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const std::vector<Vector2>& line : lines) {
    for (const Vector2 place : line) list->PathLineTo(pixel_at(place, view));
    list->PathStroke(ui::faded(kOutlineInk, 0.8F), 0, 1.5F * theme().scale);
  }
}

void draw_body_previews(const World& world, const Preview& preview, const Viewport& view, ImU32 ink) {
  for (const BodyId body : preview.bodies) {
    for (const Rectangle& side : outline_of(world, body)) ui::paint_box(box_of(side, view).inset(-px(1)), ink, 0);
  }
  for (const Vector2 place : preview.rings) {
    ImGui::GetWindowDrawList()->PathArcTo(pixel_at(place, view), px(7), 0, 2 * std::numbers::pi_v<float> * 23 / 24, 23);
    finish_path(0, ink);
  }
  draw_dotted(preview.path, view, ink);
}

}  // namespace

void draw_dotted(const std::vector<Vector2>& path, const Viewport& view, ImU32 ink) {
  constexpr float kMostDots = 400;
  const auto pixels_along = [&](std::size_t index) {
    return std::hypot(path[index].x - path[index - 1].x, path[index].y - path[index - 1].y) * view.scale;
  };
  float whole = 0;
  for (std::size_t index = 1; index < path.size(); ++index) whole += pixels_along(index);
  const float spacing = std::max(px(7), whole / kMostDots);
  float along = spacing;
  for (std::size_t index = 1; index < path.size(); ++index) {
    while (along <= pixels_along(index)) {
      const Vector2 place = path[index - 1] + (path[index] - path[index - 1]) * (along / pixels_along(index));
      ImGui::GetWindowDrawList()->AddCircleFilled(pixel_at(place, view), 1.3F * theme().scale, ink, 6);
      along += spacing;
    }
    along -= pixels_along(index);
  }
}

void begin_overlay(const char* name, const Rectangle& canvas) {
  ImGui::SetNextWindowPos(talus::box_of(canvas).low);
  ImGui::SetNextWindowSize(ImVec2(canvas.width(), canvas.height()));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
}

void CanvasOverlay::draw(const Panel& panel) {
  const Controller& controller = panel.controller;
  const Viewport view = controller.camera().viewport();
  const Preview preview = controller.preview();
  const ImU32 ink = preview.erasing ? kErasingInk : ink_of(controller.tools().tool());
  const ImU32 paint = typical_color(controller.world().materials().definition(controller.material()));
  const ImU32 fill = preview.erasing ? ui::faded(kErasingInk, 0.25F) : ui::faded(paint, 0.6F);

  begin_overlay("Previews", panel.layout.canvas);
  draw_guides(preview.grid, view, ui::faded(kOutlineInk, 0.11F));
  draw_guides(preview.mirrors, view, kCoolingInk);
  if (preview.paste && preview.selection) ui::paint_box(box_of(*preview.selection, view), kOutlineShade, 0);
  if (preview.paste) {
    draw_paste(*preview.paste, view);
  } else {
    traced_.reset();
  }
  draw_outlines(preview.paste_outlines, view);
  if (preview.selection && !preview.paste) draw_selection(box_of(*preview.selection, view));
  if (preview.paste && !preview.selection) draw_selection(box_of(controller.tools().clipboard().destination(), view));
  if (preview.rectangle) draw_box(box_of(*preview.rectangle, view), fill, ink);
  if (preview.line) draw_stroke(*preview.line, view, fill, ink);
  if (preview.block) draw_box(box_of(*preview.block, view), ui::faded(kOutlineInk, 0.12F), kOutlineInk);
  if (preview.brush) draw_stroke(*preview.brush, view, 0, ink);
  for (const Preview::Echo& echo : preview.echoes) {
    if (echo.rectangle) draw_box(box_of(*echo.rectangle, view), fill, ink);
    if (echo.line) draw_stroke(*echo.line, view, fill, ink);
    if (echo.brush) draw_stroke(*echo.brush, view, 0, ui::faded(ink, 0.6F));
  }
  for (const FixtureOutline& outline : preview.fixtures) draw_fixture(outline, view);
  draw_body_previews(controller.world(), preview, view, ink);
  ImGui::End();

  begin_overlay("Chunks", panel.layout.canvas);
  ImGui::BringWindowToDisplayBack(ImGui::GetCurrentWindow());  // under cards that are made later, too
  ui::paint_border(box_of(controller.world().bounds(), view).inset(-px(1)), theme().line, 0);
  if (controller.look().chunks) draw_chunks(controller);
  ImGui::End();
}

void CanvasOverlay::draw_paste(const Paste& paste, const Viewport& viewport) {
  if (traced_ != paste.clipping) {
    traced_ = paste.clipping;
    int step = 1 + std::max(traced_->width, traced_->height) / 1024;
    while (!trace(step)) step += (step + 1) / 2;
  }
  const Position corner{viewport.origin.x + paste.top_left.x * viewport.scale,
                        viewport.origin.y + paste.top_left.y * viewport.scale};
  const Viewport moved{corner, viewport.scale};
  for (const Patch& patch : patches_) ui::paint_box(box_of(patch.cells, moved), patch.color, 0);
}

// Looks at every step-th cell, and makes a patch of each run of one colour. Returns false if there are too many.
bool CanvasOverlay::trace(int step) {
  const Clipping& clipping = *traced_;
  patches_.clear();
  for (int y = 0; y < clipping.height; y += step) {
    const Cell* row = &clipping.cells[static_cast<std::size_t>(y) * clipping.width];
    for (int left = 0, right = 0; left < clipping.width; left = right) {
      const Cell first = row[left];
      while (right < clipping.width && row[right].material == first.material && row[right].tint == first.tint)
        right += step;
      if (first.material == kAir) continue;
      if (patches_.size() == kMostPatches) return false;
      const ImU32 color = first.tinted() ? IM_COL32(first.tint[0], first.tint[1], first.tint[2], 255)
                                         : typical_color(clipping.materials->definition(first.material));
      patches_.push_back(
          {{left, y, std::min(right, clipping.width), std::min(y + step, clipping.height)}, ui::faded(color, 0.8F)});
    }
  }
  return true;
}

}  // namespace talus
