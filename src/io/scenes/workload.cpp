#include "io/scenes/workload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "io/files/problem.hpp"

namespace talus {
namespace {

constexpr std::int64_t kCellsPerShape = 100;  // what a shape costs however small it is
constexpr std::int64_t kBodyCellCost = 8;     // of loosening a cell, against painting it

std::int64_t cells_in(const Rectangle& box, const Rectangle& world) {
  const Rectangle inside = box.clipped_to(world);
  return inside.empty() ? 0 : std::int64_t{inside.width()} * inside.height();
}

Rectangle box_of(const Rectangle& box) { return box; }

Rectangle box_of(const Stroke& stroke) {
  const auto [left, right] = std::minmax(stroke.from.x, stroke.to.x);
  const auto [top, bottom] = std::minmax(stroke.from.y, stroke.to.y);
  return Rectangle{left, top, right + 1, bottom + 1}.grown(stroke.radius);
}

Rectangle box_of(const Polygon& polygon) {
  Rectangle box{kMaxCoordinate, kMaxCoordinate, -kMaxCoordinate, -kMaxCoordinate};
  for (const auto [x, y] : polygon.corners) {
    box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x), std::max(box.bottom, y)};
  }
  return box;
}

// The brush is followed along the whole line, outside the world too, and each row looks at the stamps that reach it.
std::int64_t cells_in(const Stroke& stroke, const Rectangle& world) {
  const auto [left, right] = std::minmax(stroke.from.x, stroke.to.x);
  const auto [top, bottom] = std::minmax(stroke.from.y, stroke.to.y);
  const Rectangle box = box_of(stroke);
  const std::int64_t thickness = 2 * stroke.radius + 1;
  const std::int64_t length = right - left + bottom - top;
  const std::int64_t rows = cells_in(Rectangle{0, box.top, 1, box.bottom}, world);
  return length + std::max(std::min(cells_in(box, world), (length + thickness) * thickness),
                           rows * std::min<std::int64_t>(thickness, bottom - top + 1));
}

// Each row of the world looks at every side.
std::int64_t cells_in(const Polygon& polygon, const Rectangle& world) {
  return cells_in(box_of(polygon), world) + static_cast<std::int64_t>(polygon.corners.size()) * world.height();
}

class AreaBudget {
 public:
  AreaBudget(const Scene& scene, const Rectangle& world, AreaLimit limit, const char* what)
      : scene_(scene),
        world_(world),
        most_(std::max(limit.cells, limit.worlds * cells_in(world, world))),
        what_(what),
        bodies_(scene.bodies.size()) {}

  void spend(const Figure& figure, std::optional<std::size_t> body = std::nullopt) {
    for (const Shape& shape : shapes_of(figure, scene_.extent, world_.width(), world_.height())) {
      const std::int64_t cells = std::visit([&](const auto& outline) { return cells_in(outline, world_); }, shape);
      const Rectangle box = std::visit([](const auto& outline) { return box_of(outline); }, shape).clipped_to(world_);
      spent_ += kCellsPerShape + cells * (body ? kBodyCellCost : 1);
      weigh_bodies_in(box, body);
      if (body) bodies_[*body] = bodies_[*body].joined_with(box);
      check(figure.line);
    }
  }

  // It looks through the cells of the bodies that it names.
  void spend(const SceneHinge& hinge) {
    for (const SceneHinge::End& end : hinge.ends) {
      if (end.body) spent_ += cost_of(bodies_[*end.body]);
    }
    check(hinge.line);
  }

 private:
  [[nodiscard]] std::int64_t cost_of(const Rectangle& body) const {
    return std::min<std::int64_t>(cells_in(body, world_), kLargestBody);
  }

  // A body is weighed anew after each shape that is painted on it.
  void weigh_bodies_in(const Rectangle& box, std::optional<std::size_t> own) {
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
      spent_ += 1 + (index == own || !bodies_[index].meets(box) ? 0 : cost_of(bodies_[index]));
    }
  }

  void check(int line) const {
    if (spent_ <= most_) return;
    throw Refused(scene_.file, fmt::format("line {}", line),
                  fmt::format("with this one, the area of the {} passes the limit of {} million cells for a world of "
                              "{} x {}; use fewer or smaller ones",
                              what_, most_ / 1'000'000, world_.width(), world_.height()));
  }

  const Scene& scene_;
  Rectangle world_;
  std::int64_t most_;
  const char* what_;
  std::vector<Rectangle> bodies_;  // around what each has so far
  std::int64_t spent_ = 0;
};

}  // namespace

void check_workload(const Scene& scene, int width, int height) {
  AreaBudget painted(scene, {0, 0, width, height}, kMostPainted, "shapes");
  for (const SceneLayer& layer : scene.paint) painted.spend(layer.figure, layer.body);
  for (const SceneHinge& hinge : scene.hinges) painted.spend(hinge);
  AreaBudget tended(scene, {0, 0, width, height}, kMostTended, "spawners, currents and fans");
  for (const SceneSpawner& spawner : scene.spawners) tended.spend(spawner.area);
  for (const SceneCurrent& current : scene.currents) tended.spend(current.area);
  for (const SceneFan& fan : scene.fans) tended.spend(fan.area);
}

}  // namespace talus
