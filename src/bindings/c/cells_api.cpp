#include <algorithm>
#include <array>
#include <cmath>

#include "bindings/c/handles.hpp"
#include "engine/limits.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/particles/particle_state.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_TOP_LIQUID_SPEED == liquids::kTopSpeed);

// How many of a shape's cells each material has.
std::array<std::int64_t, 256> tally(const Grid& grid, const Shape& shape) {
  std::array<std::int64_t, 256> counts{};
  for_each_span(shape, grid.bounds(), [&](int y, int left, int right) {
    std::for_each(grid.material_row(y) + left, grid.material_row(y) + right, [&](MaterialId id) { ++counts[id]; });
  });
  return counts;
}

// The dice choose the same cells for each of the materials, so the order of these commands does not matter.
void paint_over(World& world, Paint paint, const TalusFilter& over) {
  const std::array<std::int64_t, 256> present = tally(world.grid(), paint.shape);
  paint.over = PaintOver::kOneMaterial;
  for (int id = 0; id < kNoMaterial; ++id) {
    paint.replaced = static_cast<MaterialId>(id);
    if (present[id] > 0 && talus_filter_has(&over, id)) world.apply(paint);
  }
}

}  // namespace

Rectangle engine_area(const TalusRectangle* area) {
  require_range("an area's width", given(area, "the area")->width, 0, kMaxSide);
  require_range("an area's height", area->height, 0, kMaxSide);
  const int left = std::clamp(area->x, -kMaxCoordinate, kMaxCoordinate);
  const int top = std::clamp(area->y, -kMaxCoordinate, kMaxCoordinate);
  return {left, top, left + area->width, top + area->height};
}

Point held_velocity(float across, float down, int top) {
  if (!std::isfinite(across) || !std::isfinite(down)) reject("a velocity must be finite");
  const double speed = std::sqrt(double{across} * across + double{down} * down);
  const double excess = std::max(speed / top, 1.0);
  return {static_cast<int>(std::lround(across / excess)), static_cast<int>(std::lround(down / excess))};
}

Shape engine_shape(const TalusShape& shape) {
  if (shape.kind == TALUS_SHAPE_RECTANGLE) return Rectangle{shape.from.x, shape.from.y, shape.to.x, shape.to.y};
  if (shape.kind == TALUS_SHAPE_STROKE || shape.kind == TALUS_SHAPE_SQUARE_STROKE) {
    if (shape.radius < 0) reject("a radius cannot be negative");
    return Stroke{engine_point(shape.from), engine_point(shape.to), shape.radius,
                  shape.kind == TALUS_SHAPE_STROKE ? BrushTip::kRound : BrushTip::kSquare};
  }
  if (shape.kind != TALUS_SHAPE_POLYGON) reject("there is no kind of shape " + std::to_string(shape.kind));
  if (shape.corner_count < 3) reject("a polygon needs at least three corners");
  Polygon polygon{std::vector<Point>(shape.corner_count)};
  std::transform(given(shape.corners, "the list of corners"), shape.corners + shape.corner_count,
                 polygon.corners.begin(), engine_point);
  return polygon;
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_paint(TalusWorld* world, const TalusPaintDef* def, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const TalusPaintDef definition = accepted(def);
    require_range("coverage", definition.coverage, 0, 100);
    const Paint paint{engine_shape(definition.shape), checked_material(engine.materials(), definition.material),
                      PaintOver::kEverything, definition.coverage};
    if (definition.over == nullptr) {
      engine.apply(paint);
    } else {
      paint_over(engine, paint, *definition.over);
    }
  });
}

bool talus_world_fill(TalusWorld* world, int32_t x, int32_t y, int32_t material, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    engine.apply(Fill{{x, y}, checked_material(engine.materials(), material)});
  });
}

bool talus_world_set_cells(TalusWorld* world, const TalusRectangle* area, const uint8_t* materials, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const Rectangle whole = engine_area(area);
    if (whole.empty()) return;
    const std::size_t width = whole.width();
    const uint8_t* end = given(materials, "the list of materials") + width * whole.height();
    const int known = engine.materials().count();
    const uint8_t* unknown = std::find_if(materials, end, [&](int id) { return id >= known && id != kNoMaterial; });
    if (unknown != end) static_cast<void>(checked_material(engine.materials(), *unknown));

    const Rectangle inside = whole.clipped_to(engine.grid().bounds());
    for (int y = inside.top; y < inside.bottom; ++y) {
      const auto id_at = [&](int x) { return materials[width * (y - whole.top) + (x - whole.left)]; };
      for (int x = inside.left; x < inside.right;) {
        const int start = x;
        const MaterialId id = id_at(start);
        while (x < inside.right && id_at(x) == id) ++x;
        if (id != kNoMaterial) engine.apply(Paint{Rectangle{start, y, x, y + 1}, id, PaintOver::kEverything});
      }
    }
  });
}

bool talus_world_paste(TalusWorld* world, int32_t x, int32_t y, const TalusWorld* from, const TalusRectangle* area,
                       TalusError* error) {
  return guarded(error, [&] {
    const Rectangle wanted = engine_area(area);
    // A copy holds only the part within its world.
    const Point corner{std::clamp(x, -kMaxCoordinate, kMaxCoordinate) - std::min(wanted.left, 0),
                       std::clamp(y, -kMaxCoordinate, kMaxCoordinate) - std::min(wanted.top, 0)};
    engine_of(world).apply(Paste{std::make_shared<const Clipping>(copy_of(engine_of(from).state(), wanted)), corner});
  });
}

bool talus_world_warm(TalusWorld* world, const TalusShape* shape, int32_t degrees, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Warm{engine_shape(*given(shape, "the shape")), degrees}); });
}

bool talus_world_stir(TalusWorld* world, const TalusShape* shape, float across, float down, TalusError* error) {
  return guarded(error, [&] {
    const Point velocity = held_velocity(across, down, liquids::kTopSpeed);
    engine_of(world).apply(Stir{engine_shape(*given(shape, "the shape")), velocity.x, velocity.y});
  });
}

bool talus_world_blast(TalusWorld* world, float x, float y, int32_t radius, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Explode{.position = {x, y}, .blast = radius, .ring = false}); });
}

bool talus_world_move_block(TalusWorld* world, int32_t x, int32_t y, TalusError* error) {
  return guarded(error, [&] {
    if (!engine_of(world).state().fixtures.block) reject("the world has no block; a scene can give it one");
    world->engine.apply(MoveBlock{{x, y}});
  });
}

bool talus_world_clear(TalusWorld* world, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(Clear{}); });
}

TalusCell talus_world_cell(const TalusWorld* world, int32_t x, int32_t y) {
  const Grid& grid = world->engine.grid();
  const Cell cell = grid.bounds().contains(x, y) ? grid.at(x, y) : Cell{kOutsideWorld};
  const int heat = world->engine.materials()[cell.material].thermal.felt(cell.heat);
  return {cell.material, cell.life, static_cast<uint8_t>(cell.shade()), cell.airborne(),
          static_cast<float>(degrees_of(heat))};
}

TalusVector talus_world_velocity(const TalusWorld* world, int32_t x, int32_t y) {
  const Grid& grid = world->engine.grid();
  const Velocity velocity = grid.bounds().contains(x, y) ? grid.at(x, y).velocity : Velocity{};
  return {liquids::speed_of(velocity.x), liquids::speed_of(velocity.y)};
}

const uint8_t* talus_world_cells(const TalusWorld* world, size_t* stride) {
  world->cells_lent = true;
  *stride = static_cast<size_t>(world->engine.grid().stride());
  return world->engine.grid().material_row(0);
}

bool talus_world_temperatures(const TalusWorld* world, const TalusRectangle* area, float* degrees, TalusError* error) {
  return guarded(error, [&] {
    const Rectangle whole = engine_area(area);
    given(world, "the world");
    if (!whole.empty()) given(degrees, "the array of degrees");
    for (int y = whole.top; y < whole.bottom; ++y) {
      for (int x = whole.left; x < whole.right; ++x) *degrees++ = talus_world_cell(world, x, y).temperature;
    }
  });
}

int64_t talus_world_count(const TalusWorld* world, const TalusShape* shape, const TalusFilter* filter,
                          TalusError* error) {
  return guarded(error, [&] {
    const WorldState& state = engine_of(world).state();
    given(filter, "the filter");
    std::array<std::int64_t, 256> counts = tally(state.grid, shape ? engine_shape(*shape) : state.grid.bounds());
    if (shape == nullptr) {
      for (const FlyingGrain& grain : state.particles->grains) ++counts[grain.cell.material];
    }
    int64_t total = 0;
    for (int id = 0; id <= kNoMaterial; ++id) total += talus_filter_has(filter, id) ? counts[id] : 0;
    return total;
  });
}

uint64_t talus_world_revision(const TalusWorld* world) { return world->engine.revision(); }

int32_t talus_world_changes(const TalusWorld* world, uint64_t since, TalusRectangle* changes, int32_t capacity,
                            TalusError* error) {
  return guarded(error, [&] {
    const std::vector<Rectangle> all = engine_of(world).changed_since(since);
    const auto count = static_cast<int32_t>(all.size());
    if (capacity > 0) {
      std::transform(all.begin(), all.begin() + std::min(count, capacity), given(changes, "the array of changes"),
                     public_rectangle);
    }
    return count;
  });
}
