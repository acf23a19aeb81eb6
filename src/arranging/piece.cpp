#include "arranging/piece.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/particles/geometry.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus {
namespace {

bool lies_wholly_in(const Rectangle& area, const Rectangle& part) { return part.clipped_to(area) == part; }

ParticleScene items_in(ParticleScene scene, const Rectangle& area) {
  const auto outside = [&](Vector2 place) { return !encloses(area, place); };
  std::erase_if(scene.walls,
                [&](const Wall& wall) { return std::any_of(wall.points.begin(), wall.points.end(), outside); });
  std::erase_if(scene.wells, [&](const Well& well) { return outside(well.position); });
  std::erase_if(scene.emitters, [&](const Emitter& emitter) { return outside(emitter.position); });
  return scene;
}

std::optional<physics::Segment> stretch_within(Vector2 from, Vector2 to, const Rectangle& bounds) {
  float first = 0;
  float last = 1;
  const auto narrow = [&](float start, float end, float least, float most) {
    if (start == end) return start >= least && start <= most;
    const float one = (least - start) / (end - start);
    const float other = (most - start) / (end - start);
    first = std::max(first, std::min(one, other));
    last = std::min(last, std::max(one, other));
    return first < last;
  };
  const Vector2 low = corner_at({bounds.left, bounds.top});
  const Vector2 high = corner_at({bounds.right, bounds.bottom});
  if (!narrow(from.x, to.x, low.x, high.x) || !narrow(from.y, to.y, low.y, high.y)) return std::nullopt;
  const auto along = [&](float share) {
    const Vector2 place = share == 1 ? to : from + (to - from) * share;
    return Vector2{std::clamp(place.x, low.x, high.x), std::clamp(place.y, low.y, high.y)};
  };
  return physics::Segment{along(first), along(last)};
}

void add_stretches(Wall wall, Vector2 by, const Rectangle& bounds, std::vector<Wall>& walls) {
  const std::vector<Vector2> points = std::exchange(wall.points, {});
  const std::size_t before = walls.size();
  for (std::size_t index = 1; index < points.size(); ++index) {
    const auto stretch = stretch_within(points[index - 1] + by, points[index] + by, bounds);
    if (!stretch) continue;
    if (walls.size() == before || walls.back().points.back() != stretch->from) {
      walls.emplace_back(wall).points = {stretch->from};
      wall.id = 0;
    }
    walls.back().points.push_back(stretch->to);
  }
}

}  // namespace

bool encloses(const Rectangle& area, Vector2 place) {
  return physics::lies_in(place - corner_at({area.left, area.top}), area.width(), area.height());
}

bool owns(const Rectangle& area, Vector2 place, const Rectangle& world) {
  return encloses(area, place) && (area.right >= world.right || place.x < static_cast<float>(area.right)) &&
         (area.bottom >= world.bottom || place.y < static_cast<float>(area.bottom));
}

void add_disc(Particles& discs, const Particles& from, std::size_t index, Vector2 by) {
  const Vector2 place = from.position(index) + by;
  discs.x.push_back(place.x);
  discs.y.push_back(place.y);
  discs.velocity_x.push_back(from.velocity_x[index]);
  discs.velocity_y.push_back(from.velocity_y[index]);
  discs.radius.push_back(from.radius[index]);
  discs.traits.push_back(from.traits[index]);
  discs.previous_x.push_back(place.x);
  discs.previous_y.push_back(place.y);
}

Fixtures shifted_within(Fixtures fixtures, Point by, const Rectangle& bounds) {
  for_each_list(fixtures, [&](auto& list) {
    for (auto& fixture : list) fixture.area = shifted(fixture.area, by).clipped_to(bounds);
    std::erase_if(list, [](const auto& fixture) { return fixture.area.empty(); });
  });
  for (Sign& sign : fixtures.signs) {
    sign.x += by.x;
    sign.y += by.y;
  }
  std::erase_if(fixtures.signs, [&](const Sign& sign) { return !bounds.contains(sign.x, sign.y); });
  for (Actor& actor : fixtures.actors) actor.area = shifted(actor.area, by);
  std::erase_if(fixtures.actors, [&](const Actor& actor) { return !lies_wholly_in(bounds, actor.area); });
  if (fixtures.block) fixtures.block = shifted(*fixtures.block, by).clipped_to(bounds);
  if (fixtures.block && fixtures.block->empty()) fixtures.block.reset();
  return fixtures;
}

ParticleScene shifted_within(ParticleScene scene, Point by, const Rectangle& bounds) {
  for (Wall& wall : std::exchange(scene.walls, {})) add_stretches(std::move(wall), corner_at(by), bounds, scene.walls);
  for (Well& well : scene.wells) well.position = well.position + corner_at(by);
  for (Emitter& emitter : scene.emitters) emitter.position = emitter.position + corner_at(by);
  return items_in(std::move(scene), bounds);
}

Piece piece_of(const WorldState& state, const Rectangle& area) {
  Fixtures fixtures{state.fixtures.spawners, std::nullopt, state.fixtures.currents, state.fixtures.fans};
  fixtures.signs = state.fixtures.signs;
  for_each_list(fixtures, [&](auto& list) {
    std::erase_if(list, [&](const auto& fixture) { return !lies_wholly_in(area, fixture.area); });
  });
  const Point by{-area.left, -area.top};
  return {std::make_shared<const Clipping>(copy_of(state, area)),
          shifted_within(std::move(fixtures), by, shifted(area, by)),
          shifted_within(items_in(state.particles->scene, area), by, shifted(area, by))};
}

std::vector<Command> commands_to_remove(const World& world, const Rectangle& area) {
  std::vector<Command> commands;
  commands.emplace_back(Paint{area, kAir, PaintOver::kEverything});
  Fixtures fixtures = world.fixtures();
  for_each_list(fixtures, [&](auto& list) {
    std::erase_if(list, [&](const auto& fixture) { return lies_wholly_in(area, fixture.area); });
  });
  std::erase_if(fixtures.signs, [&](const Sign& sign) { return area.contains(sign.x, sign.y); });
  if (fixtures != world.fixtures()) commands.emplace_back(SetFixtures{std::move(fixtures)});
  const ParticleScene items = items_in(world.particles()->scene, area);
  for (const Wall& wall : items.walls) commands.emplace_back(RemoveItem{wall.id});
  for (const Well& well : items.wells) commands.emplace_back(RemoveItem{well.id});
  for (const Emitter& emitter : items.emitters) commands.emplace_back(RemoveItem{emitter.id});
  return commands;
}

std::vector<Command> commands_to_place(const World& world, const Piece& piece, Point top_left, const Renames& renames) {
  Paste paste{piece.clipping, top_left};
  if (piece.clipping->materials != world.material_table())
    paste.clipping = std::make_shared<const Clipping>(renames.followed(*piece.clipping, world.material_table()));
  std::vector<Command> commands;
  commands.emplace_back(std::move(paste));

  const Fixtures added = shifted_within(piece.fixtures, top_left, world.bounds());
  Fixtures fixtures = world.fixtures();
  for (Spawner spawner : added.spawners) {
    const std::string& name = piece.clipping->materials->definition(spawner.material).name;
    spawner.material = renames.find(name, world.materials()).value_or(kAir);
    if (spawner.material != kAir) fixtures.spawners.push_back(spawner);
  }
  fixtures.currents.insert(fixtures.currents.end(), added.currents.begin(), added.currents.end());
  fixtures.fans.insert(fixtures.fans.end(), added.fans.begin(), added.fans.end());
  fixtures.signs.insert(fixtures.signs.end(), added.signs.begin(), added.signs.end());
  if (fixtures != world.fixtures()) commands.emplace_back(SetFixtures{std::move(fixtures)});

  const auto anew = [](auto item) {
    item.id = 0;
    return item;
  };
  const ParticleScene items = shifted_within(piece.items, top_left, world.bounds());
  for (const Wall& wall : items.walls) commands.emplace_back(PutWall{anew(wall)});
  for (const Well& well : items.wells) commands.emplace_back(PutWell{anew(well)});
  for (const Emitter& emitter : items.emitters) commands.emplace_back(PutEmitter{anew(emitter)});
  return commands;
}

}  // namespace talus
