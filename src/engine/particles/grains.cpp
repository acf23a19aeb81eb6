#include "engine/particles/grains.hpp"

#include <array>
#include <optional>

#include "engine/grid/shapes.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/lodgings.hpp"
#include "engine/particles/shadows.hpp"
#include "engine/particles/terrain.hpp"
#include "engine/particles/wakes.hpp"
#include "engine/particles/wall_map.hpp"
#include "engine/world/edges.hpp"

namespace talus::physics {
namespace {

// The grid's cells fall whatever the particles' gravity is, and so do these.
constexpr float kGrainGravity = liquids::kGravity;
constexpr float kGrainDrag = 0.5F;  // the share of its speed lost in a second
constexpr float kGrainRebound = 0.3F;
constexpr float kHighestHop = 300;
constexpr float kLeastHop = kHighestHop / 16;  // after one so feeble it lodges
constexpr std::size_t kMostStruck = 16;
constexpr std::size_t kForesight = 12;  // grains

Ground ground_at(const Arena& arena, Point place) {
  return ground_of(arena.materials[arena.grid.material_row(place.y)[place.x]]);
}

// The nearest air in the same row or column that no fixed cell hides. A start among fixed cells may leave them.
std::optional<Point> air_in_line(const Arena& arena, Point start) {
  arena.need(start.x, start.y);
  if (arena.grid.material_row(start.y)[start.x] == kAir) return start;
  struct Ray {
    Point step;
    bool outside = true;
    bool ended = false;
  };
  const bool outside = ground_at(arena, start) != Ground::kFixed;
  std::array<Ray, 4> rays{{{{0, -1}, outside}, {{-1, 0}, outside}, {{1, 0}, outside}, {{0, 1}, outside}}};
  for (int distance = 1, left = 4; left > 0; ++distance) {
    for (Ray& ray : rays) {
      if (ray.ended) continue;
      const Point place{start.x + ray.step.x * distance, start.y + ray.step.y * distance};
      arena.need(place.x, place.y);
      const MaterialId material = arena.grid.material_row(place.y)[place.x];
      if (material == kAir) return place;
      const bool fixed = arena.materials[material].fixed();
      ray.ended = (fixed && ray.outside) || !arena.grid.bounds().contains(place.x, place.y);
      ray.outside = !fixed;
      left -= ray.ended ? 1 : 0;
    }
  }
  return std::nullopt;
}

// Bodies may close in on a grain. Nothing passes fixed cells, and a drop comes out on top of a body only now and
// then, as that may be a hull.
std::optional<Point> air_above_bodies(const Arena& arena, Point place, Cell cell) {
  arena.need({place.x, 0, place.x + 1, place.y + 1});
  const bool desperate = arena.between(0, 32) < 1;
  for (bool in_body = false; place.y >= 0; --place.y) {
    if (arena.grid.material_row(place.y)[place.x] == kAir) {
      return in_body && !desperate && arena.materials[cell.material].fluid ? std::nullopt : std::optional(place);
    }
    in_body = arena.in_body(place);
    if (!in_body && ground_at(arena, place) == Ground::kFixed) break;
  }
  return std::nullopt;
}

// Puts a cell back, there or nearby. A gas in the way is the one that moves.
bool alight(const Arena& arena, Point place, Cell cell) {
  std::optional<Point> air = air_in_line(arena, place);
  if (!air && arena.in_body) air = air_above_bodies(arena, place, cell);
  if (!air) return false;
  TALUS_ASSERT(arena.grid.at(air->x, air->y) == Cell{});
  if (arena.materials[cell.material].falls) cell.grain |= kAirborne;
  const bool gas = *air != place && ground_at(arena, place) == Ground::kOpen;
  if (gas) arena.write(*air, arena.grid.at(place.x, place.y));
  arena.write(gas ? place : *air, cell);
  return true;
}

// For a grain that has come to the rim on its way to `free`. Returns what the edge has been to it: where the far side
// of a loop is shut, a wall.
Edge pass_edge(const Arena& arena, FlyingGrain& grain, Vector2 free) {
  const Vector2 beyond = free - grain.position;
  const auto sign = [](float value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); };
  const Point outside{static_cast<int>(grain.position.x) + sign(beyond.x),
                      static_cast<int>(grain.position.y) + sign(beyond.y)};
  const Edge edge = edge_towards(arena.edges, arena.grid.bounds(), outside);
  if (edge != Edge::kLoop) return edge;
  const Point inlet = wrapped(outside, arena.grid.bounds());
  arena.need(inlet.x, inlet.y);
  if (ground_at(arena, inlet) != Ground::kOpen) return Edge::kWall;
  const Vector2 middle = center_of(inlet.x, inlet.y);
  grain.previous = grain.position = {beyond.x != 0 ? middle.x : free.x, beyond.y != 0 ? middle.y : free.y};
  return edge;
}

// Most grains have nothing near that could stop them.
class Clearance {
 public:
  explicit Clearance(const Arena& arena) : grid_(arena.grid) {
    for (int id = 0; id < 256; ++id) {
      const Ground ground = ground_of(arena.materials[static_cast<MaterialId>(id)]);
      stops_[id] = (ground == Ground::kFixed ? kRising : 0) | (ground != Ground::kOpen ? kFalling : 0);
    }
  }

  // It may deny a way that is clear.
  [[nodiscard]] bool clear(Vector2 from, Vector2 to, bool falling) const {
    const int left = static_cast<int>(std::min(from.x, to.x));
    const int top = static_cast<int>(std::min(from.y, to.y));
    const int across = static_cast<int>(std::max(from.x, to.x)) - left;
    const int down = static_cast<int>(std::max(from.y, to.y)) - top;
    if ((across | down) > 3) return false;
    const MaterialId* row = grid_.material_row(top) + left;
    const auto stops_in = [&](int rows) {
      const MaterialId* cells = row + rows * grid_.stride();
      return stops_[cells[0]] | stops_[cells[across / 2]] | stops_[cells[(across + 1) / 2]] | stops_[cells[across]];
    };
    const int stops = stops_in(0) | stops_in(down / 2) | stops_in((down + 1) / 2) | stops_in(down);
    return (stops & (kRising + static_cast<int>(falling) * kFalling)) == 0;
  }

 private:
  static constexpr int kRising = 1;
  static constexpr int kFalling = 2;

  const Grid& grid_;
  std::array<std::uint8_t, 256> stops_{};
};

// With no air in sight it hops on, and looks again, until it tires.
void hop_on(const Arena& arena, FlyingGrain& grain) {
  grain.velocity.x = arena.between(-kHighestHop, kHighestHop);
  grain.velocity.y = arena.between(-kHighestHop, 0);
  if (-grain.velocity.y >= kLeastHop) return;
  grain.velocity = {};
  grain.previous = grain.position;
  grain.cell.grain |= kLodged;
}

// A rising grain passes through loose cells, so a buried blast breaks out. Returns whether it has landed, or left.
bool fly(const Arena& arena, const Clearance& clearance, FlyingGrain& grain, std::vector<Point>& struck) {
  Vector2& velocity = grain.velocity;
  velocity = velocity * (1 - kGrainDrag * kTickSeconds) + Vector2{0, kGrainGravity * kTickSeconds};
  const Vector2 free = grain.position + velocity * kTickSeconds;
  const Vector2 goal = confined(free, 0.25F, arena.size());
  grain.previous = grain.position;
  if (arena.fetch) arena.fetch(cells_around(grain.position, goal, 1));
  if (goal == free && clearance.clear(grain.position, goal, velocity.y > 0)) {
    grain.position = goal;
    return false;
  }

  std::optional<Point> last;
  Point next;
  const bool arrived = trace({grain.position, goal}, arena.grid.bounds(), [&](int x, int y) {
    next = {x, y};
    const Ground ground = ground_at(arena, next);
    const bool stops = ground == Ground::kFixed || (ground != Ground::kOpen && velocity.y > 0);
    if (stops && last && ground_at(arena, *last) != Ground::kFixed) return false;
    last = next;
    return true;
  });
  grain.position = arrived ? goal : center_of(last->x, last->y);
  const Edge edge = arrived && goal != free ? pass_edge(arena, grain, free) : Edge::kWall;
  if (edge != Edge::kWall) return edge == Edge::kOpen;
  const bool from_side = arrived ? goal.x != free.x : next.x != last->x;
  const bool from_below = arrived ? goal.y > free.y : next.y < last->y;
  const bool from_above = arrived ? goal.y < free.y : next.y > last->y;
  if (from_side) velocity.x *= -kGrainRebound;
  if (from_below) velocity.y *= -kGrainRebound;
  if (!from_above && (velocity.y <= 0 || ground_at(arena, *last) == Ground::kOpen)) return false;
  const bool on_wall = from_above && !arrived && arena.grid.material_row(next.y)[next.x] == kUnderWall;
  if (on_wall && struck.size() < kMostStruck) struck.push_back(next);
  if (alight(arena, *last, launched(arena, grain.cell, velocity))) {
    drag_liquid(arena, center_of(next.x, next.y), 0.5F, velocity, 0.7F);
    return true;
  }

  hop_on(arena, grain);
  return false;
}

}  // namespace

void take_off(ParticleState& state, const MaterialTable& materials, Point place, Cell cell, Vector2 velocity) {
  TALUS_ASSERT(is_matter(cell.material));
  const Vector2 position = center_of(place.x, place.y);
  cell.grain &= kShadeMask;
  if (materials.any_inertia()) cell = liquids::stopped(cell);
  state.grains.push_back({position, velocity, cell, position});
}

int throw_cells(const Arena& arena, Vector2 center, float radius, float speed, Vector2 lift, Explosives explosives) {
  const Rectangle cells = cells_around(center, center, radius).clipped_to(arena.grid.bounds());
  arena.need(cells);
  Shadows shadows(arena, center, radius);
  int thrown = 0;
  for (int y = cells.top; y < cells.bottom; ++y) {
    for (int x = cells.left; x < cells.right && arena.state.grains.size() < kMaxFlyingGrains; ++x) {
      const MaterialId material = arena.grid.material_row(y)[x];
      const Vector2 away = center_of(x, y) - center;
      if (material == kAir || square(away) >= square(radius)) continue;
      const Behaviour& behaviour = arena.materials[material];
      if (!behaviour.falls || behaviour.heading < 0) continue;
      if (behaviour.blast > 0 && explosives == Explosives::kLeft) continue;
      if (shadows.hide(x, y)) continue;

      // What is driven into the ground rebounds from it.
      Vector2 direction = away * (1 / radius) + arena.any_direction() * 0.2F;
      direction = direction - lift * (1.6F * std::min(dot(direction, lift), 0.0F));
      direction = unit_or(direction + lift * 0.5F, lift);
      const float share = (1 - 0.5F * square(away) / square(radius)) * arena.between(0.45F, 1);
      take_off(arena.state, arena.materials, {x, y}, arena.grid.at(x, y), direction * (speed * share));
      arena.grid.set(x, y, {});
      ++thrown;
    }
  }
  if (thrown > 0) arena.stirred(cells);
  return thrown;
}

std::vector<Point> fly_grains(const Arena& arena) {
  std::vector<Point> struck;
  std::vector<FlyingGrain>& grains = arena.state.grains;
  if (grains.empty()) return struck;
  const Clearance clearance(arena);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < grains.size(); ++index) {
    const Vector2 soon = grains[std::min(index + kForesight, grains.size() - 1)].position;
    __builtin_prefetch(arena.grid.material_row(static_cast<int>(soon.y)) + static_cast<int>(soon.x));
    FlyingGrain& grain = grains[index];
    if (!lodged(grain) && fly(arena, clearance, grain, struck)) continue;
    if (index != kept) grains[kept] = grain;
    ++kept;
  }
  grains.resize(kept);
  return struck;
}

void lay_wall(const Arena& arena, const Wall& wall) {
  std::vector<Point> cells;
  for_each_wall_cell(wall, arena.grid.bounds(), [&](int x, int y) { cells.push_back({x, y}); });
  mend_walls(arena, cells);
}

std::vector<Point> cells_in_walls(const Arena& arena) {
  std::vector<Point> cells;
  for (const Wall& wall : arena.state.scene.walls) {
    for_each_wall_cell(wall, arena.grid.bounds(), [&](int x, int y) {
      arena.need(x, y);
      if (arena.grid.material_row(y)[x] != kUnderWall) cells.push_back({x, y});
    });
  }
  return cells;
}

void mend_walls(const Arena& arena, std::vector<Point>& cells) {
  std::vector<std::pair<Point, Cell>> loose;
  std::size_t kept = 0;
  for (const Point place : cells) {
    arena.need(place.x, place.y);
    const Cell cell = arena.grid.at(place.x, place.y);
    if (arena.materials[cell.material].fixed()) {
      cells[kept++] = place;
      continue;
    }
    if (cell.material != kAir) loose.emplace_back(place, cell);
    arena.write(place, {kUnderWall});
  }
  cells.resize(kept);
  for (const auto& [place, cell] : loose) {
    if (!alight(arena, place, cell)) take_off(arena.state, arena.materials, place, cell, {});
  }
}

void lift_walls(const Arena& arena, const std::vector<Wall>& gone) {
  if (gone.empty()) return;
  for (const Wall& wall : gone) {
    for_each_wall_cell(wall, arena.grid.bounds(), [&](int x, int y) {
      arena.need(x, y);
      const bool covered = arena.block.contains(x, y) || meets_any(arena.actors, {x, y, x + 1, y + 1});
      if (arena.grid.material_row(y)[x] == kUnderWall && !covered) arena.write({x, y}, {});
    });
  }
  for (const Wall& wall : arena.state.scene.walls) lay_wall(arena, wall);
}

}  // namespace talus::physics
