#include "io/scenes/scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <utility>

#include "engine/liquids/motion.hpp"
#include "engine/particles/options.hpp"
#include "engine/particles/particles.hpp"
#include "engine/rule/dice.hpp"
#include "io/presets/preset.hpp"
#include "io/scenes/body_builder.hpp"
#include "io/scenes/layer_painter.hpp"
#include "io/scenes/part_states.hpp"
#include "io/scenes/workload.hpp"

namespace talus {
namespace {

constexpr int kRougheningRounds = 4;
constexpr int kSmoothingRounds = 3;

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

// Chaikin's corner cutting. An open path keeps its ends; a closed one begins and ends at the same place.
std::vector<Place> smoothed(std::vector<Place> path, bool closed) {
  for (int round = 0; round < kSmoothingRounds; ++round) {
    std::vector<Place> finer;
    if (!closed) finer.push_back(path.front());
    for (std::size_t i = 1; i < path.size(); ++i) {
      const Place from = path[i - 1];
      const Place to = path[i];
      finer.push_back({(3 * from.x + to.x) / 4, (3 * from.y + to.y) / 4});
      finer.push_back({(from.x + 3 * to.x) / 4, (from.y + 3 * to.y) / 4});
    }
    finer.push_back(closed ? finer.front() : path.back());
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

Rectangle area_of(const Figure& rectangle, Place extent, const Grid& grid) {
  return std::get<Rectangle>(shapes_of(rectangle, extent, grid.width(), grid.height()).front());
}

Timing timing_at_height(const Timing& timing, int height) {
  return {ticks_at_height(timing.start, height), ticks_at_height(timing.duration, height),
          ticks_at_height(timing.period, height)};
}

// Only Air spawns, and a nozzle holds what it has made until that has crossed it. So where `share` of its cells must
// spawn in a tick, and `leaving` of them leave, the chance is -leaving * ln(1 - share / leaving).
double share_in_nozzle(double share, const Rectangle& cells, Point velocity) {
  constexpr int kTerms = 64;  // of the logarithm's series, which rounds alike on every platform
  const double leaving = (std::abs(velocity.x) / static_cast<double>(cells.width()) +
                          std::abs(velocity.y) / static_cast<double>(cells.height())) /
                         kTicksPerSecond;
  if (share >= leaving) return share > 0 ? 1 : 0;
  double sum = 0;
  for (int term = kTerms; term > 0; --term) sum = (sum + 1.0 / term) * share / leaving;
  return sum * leaving;
}

// The flow follows the width that the area should have, and not the whole cells that it came to.
int chance_of(const SceneSpawner& spawner, const Rectangle& cells, double cells_per_unit, Point velocity) {
  const double units = std::abs(spawner.area.places.front().x - spawner.area.places.back().x);
  const double width = units > 0 ? units * cells_per_unit : 1;
  double share = spawner.flow / 100 * width / cells.width() / cells.height();
  if (velocity.x != 0 || velocity.y != 0) share = share_in_nozzle(std::min(share, 1.0), cells, velocity);
  return std::clamp(nearest(share * Spawner::kCertain), share > 0 ? 1 : 0, Spawner::kCertain);
}

void add_fixtures(const Scene& scene, WorldState& state) {
  const Grid& grid = state.grid;
  for (const SceneSpawner& spawner : scene.spawners) {
    const MaterialId material = state.materials->find(spawner.material).value_or(kAir);
    const Rectangle cells = area_of(spawner.area, scene.extent, grid);
    const Rectangle inside = cells.clipped_to(grid.bounds());
    if (material == kAir || inside.empty()) continue;
    const Point velocity = velocity_at_size(spawner.velocity, grid.width(), grid.height());
    const int chance = chance_of(spawner, cells, grid.width() / scene.extent.x,
                                 (*state.materials)[material].inertia ? velocity : Point{});
    state.fixtures.spawners.push_back(
        {inside, material, chance, timing_at_height(spawner.timing, grid.height()), velocity.x, velocity.y});
  }
  for (const SceneCurrent& given : scene.currents) {
    Current current = given.current;
    current.area = area_of(given.area, scene.extent, grid).clipped_to(grid.bounds());
    current.timing = timing_at_height(current.timing, grid.height());
    if (!current.area.empty()) state.fixtures.currents.push_back(current);
  }
  for (const auto& [figure, velocity, timing] : scene.fans) {
    const Rectangle area = area_of(figure, scene.extent, grid).clipped_to(grid.bounds());
    if (area.empty()) continue;
    state.fixtures.fans.push_back(
        {area, nearest(velocity.x), nearest(velocity.y), timing_at_height(timing, grid.height())});
  }
  for (const auto& [place, text, size] : scene.signs) {
    const auto cell = [](double share, int side) { return std::clamp(static_cast<int>(share * side), 0, side - 1); };
    state.fixtures.signs.push_back(
        {cell(place.x / scene.extent.x, grid.width()), cell(place.y / scene.extent.y, grid.height()), text, size});
  }
  state.fixtures.edges = scene.edges;
  state.fixtures.sky = scene.sky;
  state.fixtures.wind = nearest(scene.wind);
  if (scene.block) place_block(state, area_of(*scene.block, scene.extent, grid));
}

void paint_drawing(const Scene& scene, World& world, ProblemLog& log) {
  BodyBuilder bodies(scene, world, log);
  for (std::size_t index = 0; index < scene.paint.size(); ++index) {
    const SceneLayer& layer = scene.paint[index];
    const auto material = layer.recolors ? kAir : world.materials().find(layer.material);
    const auto replaced = layer.over == PaintOver::kOneMaterial ? world.materials().find(layer.replaced) : kAir;
    std::vector<Shape> shapes;
    if (material && replaced) {
      shapes = shapes_of(layer.figure, scene.extent, world.bounds().width(), world.bounds().height());
      paint_layer(world, layer, shapes, *material, *replaced);
      if (const auto made = world.materials().find(layer.makes); made && world.materials()[*material].clones) {
        for (const Shape& shape : shapes) teach_cloners(world, shape, *material, *made);
      }
    }
    bodies.follow(index, shapes, material.value_or(kAir));
  }
  bodies.add_joints();
}

// Once all is painted, so that no later shape adds open cells to a closed switch.
void start_switches(const Scene& scene, World& world) {
  for (const SceneLayer& layer : scene.paint) {
    const auto material = layer.closed ? world.materials().find(layer.material) : std::nullopt;
    if (!material || world.materials()[*material].role != ElectricRole::kSwitch) continue;
    for (const Shape& shape : shapes_of(layer.figure, scene.extent, world.bounds().width(), world.bounds().height())) {
      close_switches(world, shape, *material);
    }
  }
}

// Times scale with the height, as lengths do. So speeds stay, and accelerations and rates scale the other way.
void start_particles(const SceneParticles& particles, const ParticleChoices& choices, World& world) {
  const int width = world.grid().width();
  const int height = world.grid().height();
  const double growth = static_cast<double>(height) / kDefaultHeight;
  ParticleSettings settings = particles.settings;
  for (const auto& [name, factor] : {std::pair{"gravity", 1 / growth}, {"particle-size", growth}}) {
    const ParticleOption& option = *find_particle_option(name);
    const double value = std::clamp(option.get(settings) * factor, option.range.least, option.range.most);
    option.set(settings, option.kind == ParticleOption::Kind::kInteger ? std::round(value) : value);
  }
  ParticleScene items = laid_out(particles.layout, width, height);
  for (Emitter& emitter : items.emitters) {
    emitter.rate = std::clamp(static_cast<float>(emitter.rate / growth), Emitter::kLeastRate, Emitter::kMostRate);
  }
  world.apply(StartParticles{with_choices(settings, choices), std::move(items)});
  if (!particles.scatter && !chooses_population(choices)) world.apply(RemoveAll{RemoveAll::Kind::kParticles});
  for (Launch launch : particles.launches) {
    launch.position = {launch.position.x * width, launch.position.y * height};
    if (launch.radius > 0) {
      launch.radius = std::clamp(static_cast<float>(launch.radius * growth), kLeastParticleRadius, kMostParticleRadius);
    }
    world.apply(launch);
  }
}

}  // namespace

std::vector<Place> outline_of(const Figure& figure) {
  const bool closed = figure.kind == FigureKind::kPolygon;
  std::vector<Place> path = figure.places;
  if (closed) path.push_back(path.front());
  return figure.smooth ? smoothed(path, closed) : roughened(path, figure.roughness);
}

int ticks_at_height(int ticks, int height) {
  const std::int64_t scaled = (std::int64_t{ticks} * height + kDefaultHeight / 2) / kDefaultHeight;
  return static_cast<int>(std::clamp<std::int64_t>(scaled, ticks > 0 ? 1 : 0, std::numeric_limits<int>::max()));
}

double flight_at_height(int height) { return std::sqrt(static_cast<double>(height) / kDefaultHeight); }

Point velocity_at_size(Place velocity, int width, int height) {
  static_assert(liquids::kTopSpeed == kTopBodySpeed);
  const double duration = flight_at_height(height);
  const auto held = [](double speed) { return std::clamp(nearest(speed), -liquids::kTopSpeed, liquids::kTopSpeed); };
  return {held(velocity.x * width / kDefaultWidth / duration), held(velocity.y * duration)};
}

std::vector<Shape> shapes_of(const Figure& figure, Place extent, int width, int height) {
  const double growth = std::min(width / extent.x, height / extent.y);
  const auto scaled = [&](Place place) {
    const Place from = figure.anchor.value_or(place);
    return Place{from.x * width / extent.x + (place.x - from.x) * growth,
                 from.y * height / extent.y + (place.y - from.y) * growth};
  };
  const auto cell = [&](Place place) {
    const Place at = scaled(place);
    return Point{cells_between(at.x, at.x, width).first, cells_between(at.y, at.y, height).first};
  };
  const int radius = nearest(figure.radius * growth);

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
      places = outline_of(figure);
      for (std::size_t i = 1; i < places.size(); ++i) {
        shapes.emplace_back(Stroke{cell(places[i - 1]), cell(places[i]), radius});
      }
      break;
    case FigureKind::kPolygon: {
      Polygon polygon;
      for (const Place place : outline_of(figure)) {
        polygon.corners.push_back({nearest(scaled(place).x), nearest(scaled(place).y)});
      }
      shapes.emplace_back(std::move(polygon));
      break;
    }
  }
  return shapes;
}

World make_world(const Scene& scene, const WorldSetup& setup, Problems* warnings) {
  check_workload(scene, setup.width, setup.height);
  WorldState state{setup.materials, Grid(setup.width, setup.height), setup.seed};
  add_fixtures(scene, state);
  World world(std::move(state), setup.step_options);
  ProblemLog log(scene.file);
  paint_drawing(scene, world, log);
  start_switches(scene, world);
  if (warnings != nullptr) {
    for (Problem& problem : log.problems()) warnings->push_back(std::move(problem));
  }
  if (scene.particles) start_particles(*scene.particles, setup.particle_choices, world);
  return world;
}

}  // namespace talus
