#include "app/input/bodies/workbench.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/bodies/body_state.hpp"

namespace talus {
namespace {

std::string too_weak_text(const World& world, MaterialId material) {
  return world.materials().definition(material).name + " has no strength, so it never comes loose";
}

std::string too_small_text() {
  return "That crumbled, as a body needs at least " + std::to_string(kLeastBody) + " cells";
}

std::string too_large_text() {
  return "That is too large: a body has at most " + std::to_string(kLargestBody) + " cells. Loosen a box of it instead";
}

std::string too_many_text() {
  return "A world has at most " + std::to_string(kMaxBodies) + " bodies. Past that, the smallest crumble";
}

}  // namespace

MaterialId Workbench::material_at(Point cell) const {
  if (!world().bounds().contains(cell.x, cell.y)) return kAir;
  return world().state_within({cell.x, cell.y, cell.x + 1, cell.y + 1}).grid.material_row(cell.y)[cell.x];
}

bool Workbench::is_click(Point start, Point end) const {
  return std::max(std::abs(end.x - start.x), std::abs(end.y - start.y)) <= reach / 2;
}

std::optional<Point> Workbench::body_near(Point cell) const {
  if (world().bodies()->bodies.empty()) return std::nullopt;
  return nearest_cell(cell, reach, [&](Point one) { return world().body_at(one) != kNoBody; });
}

std::optional<Point> Workbench::solid_near(Point cell) const {
  if (is_solid(cell)) return cell;
  if (const std::optional<Point> body = body_near(cell)) return body;
  return nearest_cell(cell, reach, [&](Point one) { return is_solid(one); });
}

BodyId Workbench::try_to_free(Point cell, bool tear) const {
  const bool fixed = is_solid(cell) && world().body_at(cell) == kNoBody;
  if (fixed) history.apply(LoosenPiece{cell, tear});
  return world().body_at(cell);
}

BodyId Workbench::free(Point cell, bool tear) const {
  const MaterialId material = material_at(cell);
  const std::int64_t edits = history.edit_count();
  const bool full = world().bodies()->bodies.size() >= kMaxBodies;
  const BodyId body = try_to_free(cell, tear);
  if (history.edit_count() != edits) {
    if (full || body == kNoBody) explain(full ? too_many_text() : too_small_text());
  } else if (world().materials()[material].strength == 0 && body == kNoBody) {
    explain(too_weak_text(world(), material));
  } else if (body == kNoBody) {
    explain(tear ? too_large_text() : "That is held by the ground. The Loosen tool frees it");
  }
  return body;
}

void Workbench::free(std::vector<Shape> shapes) const {
  bool any_strong = false;
  std::optional<MaterialId> weak;
  for (const Shape& shape : shapes) {
    for_each_span(shape, world().bounds(), [&](int y, int left, int right) {
      for (int x = left; x < right && !any_strong; ++x) {
        if (!is_solid({x, y})) continue;
        weak = material_at({x, y});
        any_strong = world().materials()[*weak].strength > 0;
      }
    });
  }
  if (!any_strong) return explain(weak ? too_weak_text(world(), *weak) : "There is no solid there to loosen");

  const std::int64_t edits = history.edit_count();
  const BodyId last = world().bodies()->last_id;
  history.apply(Loosen{std::move(shapes)});
  if (history.edit_count() == edits) return explain(too_large_text());
  if (world().bodies()->last_id == last) return explain(too_small_text());
  if (world().bodies()->bodies.size() >= kMaxBodies) explain(too_many_text());
}

}  // namespace talus
