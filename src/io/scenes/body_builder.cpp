#include "io/scenes/body_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "engine/bodies/body_state.hpp"

namespace talus {
namespace {

constexpr std::int64_t kMostGathered = std::int64_t{8} * kLargestBody;
constexpr int kRopeReach = 2;  // rounding may leave a rope's end this far from its body

// Calls visit(run) for each stretch of a row in which wanted(x) holds.
template <typename Wanted, typename Visit>
void for_each_run(const Rectangle& row, const Wanted& wanted, const Visit& visit) {
  for (int x = row.left; x < row.right; ++x) {
    const int start = x;
    while (x < row.right && wanted(x)) ++x;
    if (x > start) visit(Rectangle{start, row.top, x, row.bottom});
  }
}

double distance_between(double across, double down) { return std::sqrt(across * across + down * down); }
double distance_between(Point one, Point other) { return distance_between(one.x - other.x, one.y - other.y); }

}  // namespace

BodyBuilder::BodyBuilder(const Scene& scene, World& world, ProblemLog& log)
    : scene_(scene), world_(world), log_(log), bodies_(scene.bodies.size()) {
  for (std::size_t layer = 0; layer < scene.paint.size(); ++layer) {
    if (const auto body = scene.paint[layer].body) bodies_[*body].last_layer = layer;
  }
}

void BodyBuilder::follow(std::size_t layer, const std::vector<Shape>& shapes, MaterialId material) {
  const std::optional<std::size_t> index = scene_.paint[layer].body;
  if (!index) return;
  Growing& body = bodies_[*index];
  if (world_.materials()[material].strength > 0) {
    body.any_strength = true;
    for (const Shape& shape : shapes) gather(body, shape, material);
  }
  if (layer == body.last_layer && body.any_strength) loosen(body, scene_.bodies[*index]);
}

void BodyBuilder::add_joints() {
  for (const SceneHinge& hinge : scene_.hinges) add_hinge(hinge);
  for (const SceneRope& rope : scene_.ropes) add_rope(rope);
}

void BodyBuilder::gather(Growing& body, const Shape& shape, MaterialId material) const {
  const Grid& grid = world_.grid();
  const BodyId newest = world_.bodies()->last_id;
  for_each_span(shape, grid.bounds(), [&](int y, int left, int right) {
    if (body.area > kMostGathered) return;
    for_each_run(
        {left, y, right, y + 1}, [&](int x) { return grid.material_row(y)[x] == material; },
        [&](const Rectangle& cells) {
          body.runs.push_back({cells, newest});
          body.area += cells.width();
        });
  });
}

void BodyBuilder::loosen(Growing& body, const SceneBody& given) {
  const std::vector<Run> runs = std::exchange(body.runs, {});
  const Point velocity = velocity_at_size(given.velocity, world_.bounds().width(), world_.bounds().height());
  Loosen command{.shapes = {},
                 .velocity = {static_cast<float>(velocity.x), static_cast<float>(velocity.y)},
                 .spin = spin_at_size(given.spin)};
  for (const Run& run : runs) {
    const auto its_own = [&](int x) { return world_.body_at({x, run.cells.top}) <= run.newest; };
    for_each_run(run.cells, its_own, [&](const Rectangle& cells) { command.shapes.emplace_back(cells); });
  }
  const BodyId newest = world_.bodies()->last_id;
  if (body.area <= kMostGathered) world_.apply(BodyCommand{command});

  std::map<BodyId, int> pieces;
  for (const Shape& shape : command.shapes) {
    const auto& cells = std::get<Rectangle>(shape);
    for (int x = cells.left; x < cells.right; ++x) {
      if (const BodyId id = world_.body_at({x, cells.top}); id > newest) ++pieces[id];
    }
  }
  if (pieces.empty()) {
    return warn(given.line,
                body.area > kLargestBody
                    ? fmt::format("this is larger than a body's limit of {} cells, so it stays fixed", kLargestBody)
                    : fmt::format("this has no piece of the {} cells that a body needs, so it crumbles", kLeastBody));
  }
  const auto smaller = [](const auto& one, const auto& other) { return one.second < other.second; };
  body.id = std::max_element(pieces.begin(), pieces.end(), smaller)->first;
  if (given.named && pieces.size() > 1) {
    warn(given.line, fmt::format("the shapes of this body do not all touch, so they make {} bodies", pieces.size()));
  }
}

void BodyBuilder::add_hinge(const SceneHinge& hinge) {
  const Point pivot = cell_of(hinge.pivot);
  const std::optional<Point> first = cell_of(hinge.ends.front(), pivot);
  const std::optional<Point> second = hinge.ends.size() > 1 ? cell_of(hinge.ends.back(), pivot) : std::nullopt;
  if (!first || (hinge.ends.size() > 1 && !second)) {
    return warn(hinge.line, "a body that this hinge names is not there, so the hinge is left out");
  }
  AddHinge command{
      {static_cast<float>(pivot.x) + 0.5F, static_cast<float>(pivot.y) + 0.5F}, *first, second, hinge.motor};
  if (command.motor) command.motor->speed = spin_at_size(command.motor->speed);
  join(command, hinge.line,
       second ? "this hinge finds no body at its first end, or the same at both, so it is left out"
              : "this hinge finds no body, so it is left out");
}

void BodyBuilder::add_rope(const SceneRope& rope) {
  AddRope command{cell_of(rope.from), cell_of(rope.to)};
  const double units = distance_between(rope.to.x - rope.from.x, rope.to.y - rope.from.y);
  const double scale =
      units > 0 ? distance_between(command.first, command.second) / units : world_.bounds().height() / scene_.extent.y;
  command.length = static_cast<float>(std::min<double>(rope.length * scale, kLongestRope));
  if (world_.body_at(command.first) == kNoBody && world_.body_at(command.second) == kNoBody) {
    command.first = on_a_body(command.first);
    command.second = on_a_body(command.second);
  }
  join(command, rope.line, "this rope finds no body at either end, or the same at both, so it is left out");
}

void BodyBuilder::join(const BodyCommand& command, int line, const std::string& failure) {
  const std::size_t before = world_.bodies()->joints.size();
  world_.apply(command);
  if (world_.bodies()->joints.size() == before) warn(line, failure);
}

void BodyBuilder::warn(int line, const std::string& cause) {
  log_.add(Severity::kWarning, fmt::format("line {}", line),
           fmt::format("in a world of {} x {}, {}", world_.bounds().width(), world_.bounds().height(), cause));
}

// That of the centre of a disc there, so that a wheel turns true. Copies of parts may lie far outside the world.
Point BodyBuilder::cell_of(Place place) const {
  const Figure dot{FigureKind::kDisc, {place}};
  const Point cell =
      std::get<Stroke>(shapes_of(dot, scene_.extent, world_.bounds().width(), world_.bounds().height()).front()).from;
  constexpr int kFarthest = kMaxCoordinate / 2;
  return {std::clamp(cell.x, -kFarthest, kFarthest), std::clamp(cell.y, -kFarthest, kFarthest)};
}

// A named body is held by its cell nearest to the pivot.
std::optional<Point> BodyBuilder::cell_of(const SceneHinge::End& end, Point pivot) const {
  if (!end.body) return cell_of(end.place);
  const Body* body = world_.bodies()->find(bodies_[*end.body].id);
  if (body == nullptr) return std::nullopt;
  std::optional<Point> nearest;
  double least = std::numeric_limits<double>::max();
  body->for_each_cell([&](Point /*own*/, Point place) {
    const double distance = distance_between(place, pivot);
    if (distance >= least) return;
    least = distance;
    nearest = place;
  });
  return nearest;
}

Point BodyBuilder::on_a_body(Point cell) const {
  for (int reach = 1; reach <= kRopeReach; ++reach) {
    for (int y = cell.y - reach; y <= cell.y + reach; ++y) {
      for (int x = cell.x - reach; x <= cell.x + reach; ++x) {
        if (world_.body_at({x, y}) != kNoBody) return {x, y};
      }
    }
  }
  return cell;
}

// It turns as far during a flight at any size.
float BodyBuilder::spin_at_size(double spin) const {
  return static_cast<float>(std::clamp<double>(spin / flight_at_height(world_.bounds().height()), -kTopSpin, kTopSpin));
}

}  // namespace talus
