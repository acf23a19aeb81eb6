#include "shells/web/overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "app/input/bodies/body_outline.hpp"
#include "app/input/scenery/edge_marks.hpp"
#include "render/cpu/palette.hpp"

namespace talus::web {
namespace {

constexpr std::size_t kMostChunksOutlined = 4000;

Rectangle pixels_of(const Rectangle& cells, const Viewport& view) {
  const auto across = [&](int x) { return static_cast<int>(std::lround(view.origin.x + x * view.scale)); };
  const auto down = [&](int y) { return static_cast<int>(std::lround(view.origin.y + y * view.scale)); };
  return {across(cells.left), down(cells.top), across(cells.right), down(cells.bottom)};
}

std::string box_path(const Rectangle& box) {
  return fmt::format("M{} {}H{}V{}H{}Z", box.left, box.top, box.right, box.bottom, box.left);
}

// The tip at both ends, and all between.
std::string capsule_path(Position from, Position to, float radius) {
  const float heading = std::atan2(to.y - from.y, to.x - from.x);
  const float x = radius * std::sin(heading);
  const float y = -radius * std::cos(heading);
  return fmt::format("M{1} {2}A{0} {0} 0 0 1 {3} {4}L{5} {6}A{0} {0} 0 0 1 {7} {8}Z", radius, to.x + x, to.y + y,
                     to.x - x, to.y - y, from.x - x, from.y - y, from.x + x, from.y + y);
}

class Tracer {
 public:
  Tracer(const Viewport& view, float density) : view_(view), density_(density) {}

  void add(const std::string& style, const std::string& path) {
    shapes_.push_back(Data::object({{"style", style}, {"path", path}}));
  }
  void box(const std::string& style, const Rectangle& cells) { add(style, box_path(pixels_of(cells, view_))); }

  void stroke(const std::string& style, const Stroke& stroke) {
    const auto [x, y] = stroke.to;
    if (stroke.tip == BrushTip::kSquare) return box(style, Rectangle{x, y, x + 1, y + 1}.grown(stroke.radius));
    const float radius = std::max(2 * density_, (stroke.radius + 0.5F) * view_.scale);
    add(style, capsule_path(view_.centre_of(stroke.from), view_.centre_of(stroke.to), radius));
  }

  void polyline(const std::string& style, const std::vector<Vector2>& points) {
    std::string path;
    for (const Vector2 point : points)
      path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', pixel(point).x, pixel(point).y);
    add(style, path);
  }

  void sides(const std::string& style, const std::vector<Rectangle>& all) {
    std::string path;
    for (const Rectangle& side : all) {
      const auto [left, top, right, bottom] = pixels_of(side, view_);
      path += fmt::format("M{} {}L{} {}", left, top, right, bottom);
    }
    add(style, path);
  }

  void guides(const std::string& style, const std::vector<Guide>& all) {
    std::string path;
    for (const auto& [from, to] : all)
      path += fmt::format("M{:.1f} {:.1f}L{:.1f} {:.1f}", pixel(from).x, pixel(from).y, pixel(to).x, pixel(to).y);
    if (!path.empty()) add(style, path);
  }

  void ring(const std::string& style, Vector2 centre, float radius) {
    add(style, capsule_path(pixel(centre), pixel(centre), radius * density_));
  }

  void highlight(const std::string& style, const SceneItem& item) {
    const auto* wall = std::get_if<Wall>(&item);
    if (wall == nullptr) return ring(style, extent_of(item).low, std::max(16.0F, 21 * view_.scale / density_));
    polyline(style + " halo", wall->points);
    for (const Vector2 end : {wall->points.front(), wall->points.back()}) ring(style, end, 6);
  }

  [[nodiscard]] const std::vector<Data>& shapes() const { return shapes_; }

 private:
  [[nodiscard]] Position pixel(Vector2 place) const {
    return {view_.origin.x + place.x * view_.scale, view_.origin.y + place.y * view_.scale};
  }

  Viewport view_;
  float density_;
  std::vector<Data> shapes_;
};

void trace_chunks(const Controller& controller, Tracer& tracer) {
  const Rectangle visible = controller.camera().visible_cells();
  std::string path;
  std::size_t count = 0;
  for (const Rectangle& chunk : controller.world().awake_chunks()) {
    if (chunk.clipped_to(visible).empty() || ++count > kMostChunksOutlined) continue;
    path += box_path(pixels_of(chunk, controller.camera().viewport()));
  }
  tracer.add("chunks", path);
}

void trace_fixture(const FixtureOutline& outline, Tracer& tracer) {
  constexpr std::array kInks{"cooling", "heating", "stirring"};  // by FixtureKind
  constexpr std::array kEmphases{" faint", "", " filled"};
  const std::string ink = kInks[static_cast<std::size_t>(outline.kind)];
  const std::string style = ink + kEmphases[static_cast<std::size_t>(outline.emphasis)];
  tracer.box("fixture " + style, outline.area);
  if (!outline.arrow.empty()) tracer.polyline("arrow " + style, outline.arrow);
}

std::string ink_of(Tool tool) {
  if (tool == Tool::kHeat || tool == Tool::kPressure) return "heating";
  if (tool == Tool::kStir || tool == Tool::kWind) return "stirring";
  return tool == Tool::kCool || tool == Tool::kVacuum ? "cooling" : "";
}

void trace_tool(const Controller& controller, const Preview& preview, Tracer& tracer) {
  const Tool tool = controller.tools().tool();
  std::string ink = ink_of(tool);
  const bool paints = ink.empty() && family_of(tool) == ToolFamily::kPainting;
  if (preview.erasing || (paints && tool != Tool::kSelect && controller.material() == kAir)) ink = "erasing";
  for (const FixtureOutline& outline : preview.fixtures) trace_fixture(outline, tracer);
  tracer.guides("grid", preview.grid);
  tracer.guides("mirror cooling", preview.mirrors);
  if (preview.selection) tracer.box(preview.paste ? "lifted" : "selection", *preview.selection);
  for (const std::vector<Vector2>& line : preview.paste_outlines) tracer.polyline("", line);
  for (const Preview::Echo& echo : preview.echoes) {
    if (echo.rectangle) tracer.box("filled " + ink, *echo.rectangle);
    if (echo.line) tracer.stroke("filled " + ink, *echo.line);
    if (echo.brush) tracer.stroke("faint " + ink, *echo.brush);
  }
  if (preview.rectangle) tracer.box("filled " + ink, *preview.rectangle);
  if (preview.line) tracer.stroke("filled " + ink, *preview.line);
  if (preview.block) tracer.box("filled", *preview.block);
  if (preview.brush) tracer.stroke(ink, *preview.brush);
  for (const BodyId body : preview.bodies) tracer.sides("body " + ink, outline_of(controller.world(), body));
  for (const Vector2 place : preview.rings) tracer.ring(ink, place, 7);
  if (!preview.path.empty()) tracer.polyline("dotted " + ink, preview.path);
}

void trace_particle_tool(const ParticlePreview& preview, Tracer& tracer) {
  if (preview.pointed) tracer.highlight("faint", *preview.pointed);
  if (preview.selected) tracer.highlight(preview.carried ? "faint" : "", *preview.selected);
  if (preview.carried) tracer.polyline("", preview.carried->points);
  if (preview.line) tracer.polyline("dotted", {preview.line->from, preview.line->to});
  if (!preview.aim_handle) return;
  tracer.polyline("dotted", {extent_of(*preview.selected).low, *preview.aim_handle});
  tracer.ring("solid", *preview.aim_handle, 5);
}

Plane<Pixel> likeness_of(const Clipping& clipping) {
  const int step = 1 + std::max(clipping.width, clipping.height) / 1024;
  Plane<Pixel> pixels({0, 0, (clipping.width + step - 1) / step, (clipping.height + step - 1) / step});
  for (int y = 0; y < pixels.area().bottom; ++y) {
    for (int x = 0; x < pixels.area().right; ++x) {
      const Cell cell = clipping.cells[(static_cast<std::size_t>(y) * clipping.width + x) * step];
      if (cell.material == kAir) continue;
      const Color color =
          cell.tinted() ? Color{cell.tint[0], cell.tint[1], cell.tint[2]} : swatch_of(*clipping.materials, cell).color;
      *pixels.at(x, y) = {color.red, color.green, color.blue, 255};
    }
  }
  return pixels;
}

}  // namespace

Data Overlay::describe(const Controller& controller, float density) {
  const Viewport view = controller.camera().viewport();
  const Preview preview = controller.preview();
  Tracer tracer(view, density);
  tracer.box("edge", controller.world().grid().bounds());
  if (controller.look().chunks) trace_chunks(controller, tracer);
  for (const EdgeMarks& marks : edge_marks(controller.world(), controller.camera(), density)) {
    for (const std::vector<Vector2>& line : marks.lines)
      tracer.polyline(marks.edge == Edge::kOpen ? "brink heating" : "brink stirring", line);
  }
  trace_tool(controller, preview, tracer);
  trace_particle_tool(controller.particle_preview(), tracer);
  if (!preview.paste) pictured_.reset();
  return Data::object({{"shapes", tracer.shapes()},
                       {"signs", describe_signs(controller, density)},
                       {"paste", preview.paste ? describe_paste(*preview.paste, view) : Data()}});
}

// A picture comes only when it differs from the last at that place in the list.
Data Overlay::describe_signs(const Controller& controller, float density) {
  const World& world = controller.world();
  const Viewport view = controller.camera().viewport();
  const Rectangle canvas = controller.camera().canvas();
  const SignStage stage{world.bounds(), {canvas, view.origin.x, view.origin.y, view.scale}, density};
  const std::vector<SignCard> former = std::exchange(signs_, sign_writer_.draw(world.fixtures().signs, stage, canvas));
  std::vector<Data> all;
  for (const SignCard& card : signs_) {
    const bool known = all.size() < former.size() && former[all.size()].picture == card.picture;
    all.push_back(Data::object({{"box", card.area},
                                {"text", world.fixtures().signs[card.index].text},
                                {"picture", known ? Data() : Data::picture(*card.picture)}}));
  }
  return all;
}

// The picture comes only with the first frame of a paste.
Data Overlay::describe_paste(const Paste& paste, const Viewport& view) {
  const auto [x, y] = paste.top_left;
  Data data = Data::object({{"box", pixels_of({x, y, x + paste.clipping->width, y + paste.clipping->height}, view)}});
  if (std::exchange(pictured_, paste.clipping) == paste.clipping) return data;
  likeness_ = likeness_of(*pictured_);
  return data.add("picture", Data::picture(likeness_));
}

}  // namespace talus::web
