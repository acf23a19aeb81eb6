#include "bindings/c/lists.hpp"
#include "engine/world/actors.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_MAX_ACTORS == kMostActors && TALUS_MAX_ACTOR_SIDE == Actor::kLongestSide &&
              TALUS_TOP_ACTOR_SPEED == Actor::kTopSpeed);

TalusActor public_actor(const World& world, const Actor& actor) {
  const StandardArithmetic arithmetic;
  const ActorSurroundings around = surroundings_of(world.state(), actor);
  const std::optional<Point>& ground = around.ground;
  return {actor.id,
          public_rectangle(actor.area),
          {static_cast<float>(actor.area.left) + actor.lead.x, static_cast<float>(actor.area.top) + actor.lead.y},
          public_vector(actor.velocity),
          (ground ? TALUS_SIDE_BELOW : 0) | (around.blocked_left ? TALUS_SIDE_LEFT : 0) |
              (around.blocked_right ? TALUS_SIDE_RIGHT : 0) | (around.blocked_above ? TALUS_SIDE_ABOVE : 0),
          ground ? world.grid().material_row(ground->y)[ground->x] : kAir,
          ground ? world.body_at(*ground) : kNoBody,
          around.depth,
          around.liquid,
          public_vector(around.flow),
          around.load,
          {}};
}

}  // namespace
}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

bool talus_world_put_actor(TalusWorld* world, const TalusActorDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusActorDef actor = accepted(def);
    engine_of(world).apply(PutActor{{.id = actor.id,
                                     .area = engine_area(&actor.area),
                                     .velocity = engine_vector(actor.velocity),
                                     .gravity = actor.gravity,
                                     .density = actor.density,
                                     .strength = actor.strength,
                                     .step = actor.step,
                                     .plough = actor.plough}});
  });
}

bool talus_world_remove_actor(TalusWorld* world, uint32_t id, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(RemoveActor{id}); });
}

bool talus_world_set_actor_velocity(TalusWorld* world, uint32_t id, TalusVector velocity, TalusError* error) {
  return guarded(error, [&] {
    const Actor* found = engine_of(world).fixtures().actor(id);
    if (found == nullptr) reject("there is no actor with the id " + std::to_string(id));
    Actor actor = *found;
    actor.velocity = engine_vector(velocity);
    if (actor != *found) world->engine.apply(PutActor{actor});
  });
}

bool talus_world_actor(const TalusWorld* world, uint32_t id, TalusActor* actor) {
  const Actor* found = world->engine.fixtures().actor(id);
  if (found != nullptr && actor != nullptr) *actor = public_actor(world->engine, *found);
  return found != nullptr;
}

int32_t talus_world_actors(const TalusWorld* world, TalusActor* actors, int32_t capacity) {
  return listed(world->engine.fixtures().actors, actors, capacity,
                [&](const Actor& actor) { return public_actor(world->engine, actor); });
}
