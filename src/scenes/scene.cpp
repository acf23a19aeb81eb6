#include "scenes/scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "engine/rule/dice.hpp"

namespace talus {
namespace {

constexpr int kRougheningRounds = 4;

int nearest(double value) {
  return static_cast<int>(std::floor(std::clamp<double>(value, -kMaxCoordinate, kMaxCoordinate) + 0.5));
}

// From -1 to 1. It depends on the place alone, so an outline is the same at every size and seed.
double wobble(Place place) {
  const auto bits = [](double value) { return static_cast<std::uint32_t>(nearest(value * 16)); };
  return mix(mix(bits(place.x)) + bits(place.y)) / 2147483648.0 - 1;
}

// Pushes the middle of each stretch sideways, and then the middles of the halves.
std::vector<Place> roughened(std::vector<Place> path, double roughness) {
  for (int round = 0; roughness > 0 && round < kRougheningRounds; ++round) {
    std::vector<Place> finer{path.front()};
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Place from = path[i - 1];
      const Place to = path[i];
      const Place middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
      const double push = wobble(middle) * roughness / 100;
      finer.push_back({middle.x - (to.y - from.y) * push, middle.y + (to.x - from.x) * push});
      finer.push_back(to);
    }
    path = std::move(finer);
  }
  return path;
}

// The cells between two edges along one side. If they round to none, the one that they lie in.
std::pair<int, int> cells_between(double one, double other, int side) {
  const int low = nearest(std::min(one, other));
  const int high = nearest(std::max(one, other));
  if (low < high) return {low, high};
  const double middle = (one + other) / 2;
  const int cell = middle == side ? side - 1 : nearest(middle - 0.5);
  return {cell, cell + 1};
}

}  // namespace

std::vector<Shape> shapes_of(const Figure& figure, Place extent, int width, int height) {
  const auto scaled = [&](Place place) { return Place{place.x * width / extent.x, place.y * height / extent.y}; };
  const auto cell = [&](Place place) {
    const Place at = scaled(place);
    return Point{cells_between(at.x, at.x, width).first, cells_between(at.y, at.y, height).first};
  };
  const int radius = nearest(figure.radius * std::min(width / extent.x, height / extent.y));

  std::vector<Place> places = figure.places;
  std::vector<Shape> shapes;
  switch (figure.kind) {
    case FigureKind::kRectangle: {
      const auto [left, right] = cells_between(scaled(places.front()).x, scaled(places.back()).x, width);
      const auto [top, bottom] = cells_between(scaled(places.front()).y, scaled(places.back()).y, height);
      shapes.emplace_back(Rectangle{left, top, right, bottom});
      break;
    }
    case FigureKind::kDisc:
      shapes.emplace_back(Stroke{cell(places.front()), cell(places.front()), radius});
      break;
    case FigureKind::kLine:
      places = roughened(places, figure.roughness);
      for (std::size_t i = 1; i < places.size(); ++i) {
        shapes.emplace_back(Stroke{cell(places[i - 1]), cell(places[i]), radius});
      }
      break;
    case FigureKind::kPolygon: {
      places.push_back(places.front());
      Polygon polygon;
      for (const Place place : roughened(places, figure.roughness)) {
        polygon.corners.push_back({nearest(scaled(place).x), nearest(scaled(place).y)});
      }
      shapes.emplace_back(std::move(polygon));
      break;
    }
  }
  return shapes;
}

World make_world(const Scene& scene, const WorldSetup& setup) {
  World world({setup.materials, Grid(setup.width, setup.height), setup.seed}, setup.step_options);
  for (const SceneLayer& layer : scene.paint) {
    const auto material = world.materials().find(layer.material);
    if (!material) continue;
    for (Shape& shape : shapes_of(layer.figure, scene.extent, setup.width, setup.height)) {
      world.apply(Paint{std::move(shape), *material, layer.over, layer.coverage});
    }
  }
  return world;
}

}  // namespace talus
