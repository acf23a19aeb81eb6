#include <memory>
#include <utility>

#include "arranging/piece.hpp"
#include "arranging/regions.hpp"
#include "bindings/c/handles.hpp"
#include "engine/limits.hpp"

using namespace talus;
using namespace talus::c_api;

TalusWorld* talus_world_copy_region(const TalusWorld* world, const TalusRectangle* area, TalusError* error) {
  return guarded(error, [&] {
    const World& engine = engine_of(world);
    const Rectangle frame = engine_area(area);
    if (frame.empty() || frame.clipped_to(engine.bounds()) != frame) reject("the area must lie within its world");
    ResizedWorld part = resized(engine.state(), frame);
    auto region = std::make_unique<TalusWorld>(World(std::move(part.state)));
    for (const BodyCommand& body : part.bodies) region->engine.apply(body);
    return region.release();
  });
}

bool talus_world_scroll(TalusWorld* world, int32_t across, int32_t down, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    require_range("across", across, -kMaxCoordinate, kMaxCoordinate);
    require_range("down", down, -kMaxCoordinate, kMaxCoordinate);
    if (across == 0 && down == 0) return;
    ResizedWorld next = scrolled(engine.state(), {across, down});
    replace_state(*world, std::move(next.state));
    for (const BodyCommand& body : next.bodies) engine.apply(body);
  });
}

bool talus_world_put_region(TalusWorld* world, const TalusWorld* region, int32_t x, int32_t y, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    const World& part = given(region, "the region")->engine;
    if (region == world) reject("a world cannot be put into itself");
    const Rectangle room{0, 0, engine.bounds().right - part.bounds().right + 1,
                         engine.bounds().bottom - part.bounds().bottom + 1};
    if (!room.contains(x, y)) reject("the region must fit within the world");
    static_assert(+TALUS_MAX_FANS == TALUS_MAX_SPAWNERS && +TALUS_MAX_CURRENTS == TALUS_MAX_SPAWNERS);
    put_region(engine, part.state(), {x, y}, TALUS_MAX_SPAWNERS);
  });
}
