// The part of a World that joins its actors to its cells, its bodies and its walls.
#include <algorithm>

#include "engine/bodies/mechanics.hpp"
#include "engine/particles/grains.hpp"
#include "engine/particles/particle_stepper.hpp"
#include "engine/world/actors.hpp"
#include "engine/world/world.hpp"

namespace talus {

void World::step_actors() {
  if (state_.fixtures.actors.empty()) return;
  const auto body_with = [this](Point cell) {
    const BodyId id = body_at(cell);
    return id == kNoBody ? nullptr : state_.bodies->find(id);
  };
  const ActorHost host{
      state_, [this](const Rectangle& cells) { notice_moves(cells); },
      [&](Point cell) {
        const Body* body = body_with(cell);
        return body != nullptr ? bodies::velocity_at(*body, bodies::middle_of(cell)) : Vector2{};
      },
      [&](Point cell, Vector2 way, float speed, float impulse) {
        const Body* body = body_with(cell);
        if (body == nullptr || speed <= 0) return;  // one that is only carried along pushes nothing
        const float gain = std::min(speed - bodies::dot(body->velocity, way), impulse / body->mass);
        if (gain <= 0) return;
        apply_to_bodies(SetMotion{body->id, bodies::limited(body->velocity + way * gain, kTopBodySpeed - 1),
                                  std::clamp<float>(body->spin / bodies::kRadiansPerDegree, -kTopSpin, kTopSpin)});
      }};
  for (Actor& actor : state_.fixtures.actors) {
    if (mirror_) fetch(reach_of(actor));
    const Actor before = actor;
    step_actor(host, actor);
    if (actor != before) ++revision_;
    if (actor.area != before.area) lay_walls_within(before.area);
  }
}

// A wall that was drawn across an actor or the block has its cells once that has left them.
void World::lay_walls_within(const Rectangle& cells) {
  for (std::size_t index = 0; index < state_.particles->scene.walls.size(); ++index) {
    Rectangle around;
    for (const Vector2 point : state_.particles->scene.walls[index].points) {
      around = around.joined_with(physics::cells_around(point, point, 1));
    }
    if (!around.meets(cells)) continue;
    const physics::Arena parts = arena();
    const std::uint64_t before = revision_;
    physics::lay_wall(parts, parts.state.scene.walls[index]);
    if (revision_ != before) particle_revision_ = revision_;
  }
}

bool World::actors_at_rest() const {
  return std::none_of(state_.fixtures.actors.begin(), state_.fixtures.actors.end(),
                      [this](const Actor& actor) { return could_move(state_within(reach_of(actor)), actor); });
}

}  // namespace talus
