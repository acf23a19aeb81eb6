#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "bindings/c/lists.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/bodies/events.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_NO_BODY == int{kNoBody} && TALUS_MAX_BODIES == kMaxBodies && TALUS_MAX_JOINTS == kMaxJoints);
static_assert(TALUS_LEAST_BODY == kLeastBody && TALUS_LARGEST_BODY == kLargestBody);
static_assert(TALUS_TOP_BODY_SPEED == kTopBodySpeed && TALUS_TOP_SPIN == kTopSpin);

constexpr float kDegreesPerRadian = 180 / std::numbers::pi_v<float>;

BodyId engine_body(std::int32_t id) { return id == static_cast<BodyId>(id) ? static_cast<BodyId>(id) : kNoBody; }

TalusBody public_body(const Body& body) {
  return {body.id,
          body.area,
          public_vector(body.pose.position),
          public_vector(body.velocity),
          std::atan2(body.pose.turn.y, body.pose.turn.x) * kDegreesPerRadian,
          body.spin * kDegreesPerRadian,
          body.mass,
          body.radius,
          body.asleep() ? 1 : 0,
          {}};
}

TalusJoint public_joint(const Joint& joint, const Link& link) {
  const Motor motor = joint.motor.value_or(Motor{0, 0});
  return {joint.is_rope() ? TALUS_JOINT_ROPE : TALUS_JOINT_HINGE,
          joint.first.body,
          joint.second.body,
          public_vector(link.from),
          public_vector(link.to),
          joint.length.value_or(0),
          motor.speed,
          motor.torque,
          {}};
}

// Of the bodies in the shapes that were made after the one of this id, which may have wrapped round since.
BodyId largest_made_since(BodyId last, const World& world, const std::vector<Shape>& shapes) {
  const auto made = static_cast<BodyId>(world.bodies()->last_id - last);
  if (made == 0) return kNoBody;
  std::map<BodyId, int> areas;
  for (const Body& body : world.bodies()->bodies) {
    if (static_cast<BodyId>(body.id - last - 1) < made) areas[body.id] = body.area;
  }
  std::pair<int, BodyId> largest{0, kNoBody};
  for (const Shape& shape : shapes) {
    for_each_span(shape, world.bounds(), [&](int y, int left, int right) {
      for (int x = left; x < right; ++x) {
        const auto found = areas.find(world.body_at({x, y}));
        if (found != areas.end() && found->second > largest.first) largest = {found->second, found->first};
      }
    });
  }
  return largest.second;
}

void add_joint(World& world, const BodyCommand& command, const char* failure) {
  const std::size_t before = world.bodies()->joints.size();
  world.apply(command);
  if (world.bodies()->joints.size() == before) reject(failure);
}

}  // namespace

void collect_impacts(const World& world, std::vector<TalusImpact>& impacts) {
  const BodyEvents& last = world.body_events();
  if (last.tick + 1 != world.tick()) return;
  for (const BodyImpact& impact : last.impacts) {
    if (impacts.size() == TALUS_MAX_EVENTS) return;
    impacts.push_back({last.tick,
                       public_vector(impact.position),
                       impact.speed,
                       impact.mass,
                       impact.body,
                       impact.other,
                       impact.material,
                       impact.struck,
                       impact.broken,
                       {}});
  }
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

int32_t talus_world_loosen(TalusWorld* world, const TalusLoosenDef* def, TalusError* error) {
  return guarded(error, [&]() -> int32_t {
    World& engine = engine_of(world);
    const TalusLoosenDef definition = accepted(def);
    Loosen loosen{.shapes = {}, .velocity = engine_vector(definition.velocity), .spin = definition.spin};
    if (definition.material != TALUS_AIR) loosen.only = checked_material(engine.materials(), definition.material);
    for (std::size_t index = 0; index < definition.shape_count; ++index) {
      loosen.shapes.push_back(engine_shape(given(definition.shapes, "the list of shapes")[index]));
    }
    const BodyId last = engine.bodies()->last_id;
    engine.apply(BodyCommand{loosen});
    return largest_made_since(last, engine, loosen.shapes);
  });
}

int32_t talus_world_loosen_piece(TalusWorld* world, int32_t x, int32_t y, bool tear, TalusError* error) {
  return guarded(error, [&]() -> int32_t {
    engine_of(world).apply(BodyCommand{LoosenPiece{{x, y}, tear}});
    return world->engine.body_at({x, y});
  });
}

bool talus_world_pin(TalusWorld* world, const TalusShape* shape, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(BodyCommand{Pin{engine_shape(*given(shape, "the shape"))}}); });
}

int32_t talus_world_body_at(const TalusWorld* world, int32_t x, int32_t y) { return world->engine.body_at({x, y}); }

bool talus_world_body(const TalusWorld* world, int32_t id, TalusBody* body) {
  const Body* found = world->engine.bodies()->find(engine_body(id));
  if (found != nullptr && body != nullptr) *body = public_body(*found);
  return found != nullptr;
}

int32_t talus_world_bodies(const TalusWorld* world, TalusBody* bodies, int32_t capacity) {
  return listed(world->engine.bodies()->bodies, bodies, capacity, public_body);
}

bool talus_world_set_body_motion(TalusWorld* world, int32_t id, TalusVector velocity, float spin, TalusError* error) {
  return guarded(error, [&] {
    engine_of(world).apply(BodyCommand{SetMotion{engine_body(id), engine_vector(velocity), spin}});
  });
}

int32_t talus_world_grab(TalusWorld* world, float x, float y, TalusError* error) {
  return guarded(error, [&]() -> int32_t {
    engine_of(world).apply(BodyCommand{Grab{{x, y}}});
    const std::optional<Hand>& hand = world->engine.bodies()->hand;
    return hand ? hand->grip.body : kNoBody;
  });
}

bool talus_world_pull(TalusWorld* world, float x, float y, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(BodyCommand{Pull{{x, y}}}); });
}

bool talus_world_let_go(TalusWorld* world, TalusError* error) {
  return guarded(error, [&] { engine_of(world).apply(BodyCommand{LetGo{}}); });
}

bool talus_world_add_hinge(TalusWorld* world, const TalusHingeDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusHingeDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    AddHinge hinge{engine_vector(definition.pivot), engine_point(definition.first)};
    if (definition.has_second != 0) hinge.second = engine_point(definition.second);
    if (definition.motor_torque != 0) {
      hinge.motor = Motor{definition.motor_speed, definition.motor_torque};
    } else if (definition.motor_speed != 0) {
      reject("a motor_speed needs a motor_torque above 0");
    }
    add_joint(engine_of(world), hinge, "a hinge needs a body at its first end, and not the same one at its second");
  });
}

bool talus_world_add_rope(TalusWorld* world, const TalusRopeDef* def, TalusError* error) {
  return guarded(error, [&] {
    const TalusRopeDef definition = accepted(def);
    require_range("reserved", definition.reserved, 0, 0);
    add_joint(engine_of(world),
              AddRope{engine_point(definition.first), engine_point(definition.second), definition.length},
              "a rope needs a body at one end, and not the same one at the other, within its longest length");
  });
}

int32_t talus_world_joints(const TalusWorld* world, TalusJoint* joints, int32_t capacity) {
  const BodyState& state = *world->engine.bodies();
  const auto count = static_cast<int32_t>(state.joints.size());
  if (capacity <= 0) return count;
  return guarded(nullptr, [&] {
    const std::vector<Link> links = links_of_joints(state);
    for (int index = 0; index < std::min(count, capacity); ++index) {
      joints[index] = public_joint(state.joints[index], links[index]);
    }
    return count;
  });
}

int32_t talus_world_remove_joints(TalusWorld* world, float x, float y, float radius, TalusError* error) {
  return guarded(error, [&] {
    World& engine = engine_of(world);
    require_range("a radius", radius, 0, kMaxCoordinate);
    const std::size_t before = engine.bodies()->joints.size();
    engine.apply(BodyCommand{Unjoin{{x, y}, radius}});
    return static_cast<int32_t>(before - engine.bodies()->joints.size());
  });
}

const TalusImpact* talus_world_impacts(const TalusWorld* world, int32_t* count) {
  *count = static_cast<int32_t>(world->impacts.size());
  return world->impacts.data();
}
