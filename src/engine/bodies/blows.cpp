// What follows when bodies strike the world, or each other.
#include "engine/bodies/fracture.hpp"

namespace talus::bodies {
namespace {

// A solid breaks at no less than this speed, and then within the radius at which the energy for each cell of that
// radius squared is kToughness times its strength squared.
constexpr float least_breaking_speed(int strength) { return 50 + 6 * static_cast<float>(strength); }
constexpr float kToughness = 400;
constexpr float kLeastRadius = 5;
constexpr float kGreatestRadius = 64;
constexpr float kSpeedKept = 0.6F;  // by what breaks through

struct Blow {
  BodyImpact impact;
  Vector2 normal;  // from what is struck
  Vector2 first_velocity;
  Vector2 second_velocity;
};

// The contacts of one pair act as one blow, at the mean of their places.
std::vector<Blow> blows_of(const Yard& yard, const Step& step, const std::vector<Vector2>& before) {
  std::vector<Blow> blows;
  for (auto first = step.contacts.begin(), end = first; first != step.contacts.end(); first = end) {
    float impulse = 0;
    Blow blow;
    BodyImpact& impact = blow.impact;
    Vector2 offset;
    for (; end != step.contacts.end() && end->same_pair_as(*first); ++end) {
      if (end->soft || end->impulse <= 0 || end->closing < BodyImpact::kLeastSpeed) continue;
      impulse += end->impulse;
      offset = offset + (end->place - first->place) * end->impulse;
      if (end->closing <= impact.speed) continue;
      impact.speed = end->closing;
      impact.position = end->place;
      blow.normal = end->normal;
    }
    if (impulse == 0) continue;
    const Vector2 middle = first->place + offset * (1 / impulse);
    impact.body = step.movers[first->first].id;
    impact.other = step.movers[first->second].id;
    float lightness = 1 / mass_along(yard.roster[impact.body], middle, blow.normal);
    if (impact.other != kNoBody) lightness += 1 / mass_along(yard.roster[impact.other], middle, blow.normal);
    impact.mass = 1 / lightness;
    blow.first_velocity = before[first->first];
    blow.second_velocity = before[first->second];
    blows.push_back(blow);
  }
  return blows;
}

Fracture fracture_of(const Yard& yard, const BodyImpact& impact, BodyId victim, int strength, float radius) {
  const Rectangle area = physics::cells_around(impact.position, impact.position, radius).clipped_to(yard.grid.bounds());
  yard.terrain.need(area);
  Fracture fracture{Bitmap(area), impact.position, std::clamp(static_cast<int>(radius / 2), 6, 16), impact.speed / 3};
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      const int own = yard.behaviour({x, y}).strength;
      if (own == 0 || yard.behaviour({x, y}).blast > 0 || yard.terrain.owner({x, y}) != victim ||
          impact.speed < least_breaking_speed(own))
        continue;
      const float reach = radius * std::min(static_cast<float>(strength) / static_cast<float>(own), 1.0F);
      if (square(middle_of({x, y}) - impact.position) < square(reach)) fracture.cells.add(x, y);
    }
  }
  return fracture;
}

void keep_going(const Yard& yard, BodyId id, Vector2 velocity) {
  if (!yard.roster.has(id)) return;
  yard.roster.wake(id);
  Body& body = yard.roster[id];
  set_motion(body, body.velocity + (velocity - body.velocity) * kSpeedKept, body.spin * (1 - kSpeedKept));
}

// A shard flies from the blow, and most of all to the sides.
void spring_away(const Yard& yard, BodyId id, const Blow& blow, float radius) {
  if (!yard.roster.has(id) || yard.roster[id].radius > std::min(radius + 4, 24.0F)) return;
  yard.roster.wake(id);
  Body& shard = yard.roster[id];
  const Vector2 away = unit_or(shard.pose.position - blow.impact.position, {});
  const Vector2 dice = yard.scatter(cell_at(shard.pose.position));
  const Vector2 aside = perpendicular(blow.normal);
  const Vector2 way = away * (0.25F + 0.1F * dice.x) + aside * (0.25F * dot(away, aside) + 0.15F * dice.y);
  set_motion(shard, shard.velocity + way * blow.impact.speed, shard.spin + 8 * dice.y);
}

// Returns how many cells it has turned to debris.
int break_weaker(const Yard& yard, Structures& structures, const Blow& blow) {
  const BodyImpact& impact = blow.impact;
  const auto strength_of = [&](MaterialId id) {
    return yard.materials[id].strength > 0 ? yard.materials[id].strength : 256;
  };
  const bool first_breaks = strength_of(impact.material) <= strength_of(impact.struck);
  const int strength = strength_of(first_breaks ? impact.material : impact.struck);
  const float radius =
      std::min(std::sqrt(impact.energy() / kToughness) / static_cast<float>(strength), kGreatestRadius);
  if (impact.speed < least_breaking_speed(strength) || radius < kLeastRadius) return 0;

  const BodyId victim = first_breaks ? impact.body : impact.other;
  if (victim == kNoBody || impact.other != kNoBody) {
    keep_going(yard, impact.body, blow.first_velocity);
    keep_going(yard, impact.other, blow.second_velocity);
  }
  yard.roster.take_newcomers();
  const int broken = shatter(yard, structures, fracture_of(yard, impact, victim, strength, radius));
  spring_away(yard, victim, blow, radius);
  for (const BodyId id : yard.roster.take_newcomers()) spring_away(yard, id, blow, radius);
  return broken;
}

}  // namespace

void deal_blows(const Yard& yard, Structures& structures, const Step& step, const std::vector<Vector2>& before) {
  for (Blow& blow : blows_of(yard, step, before)) {
    BodyImpact& impact = blow.impact;
    const std::vector<BodyImpact>& reported = yard.events.impacts;
    const bool unheard = reported.size() == BodyEvents::kMostImpacts && impact.energy() <= reported.back().energy();
    if (unheard && impact.speed < least_breaking_speed(1)) continue;
    if (!yard.roster.has(impact.body) || (impact.other != kNoBody && !yard.roster.has(impact.other))) continue;
    yard.terrain.need(just(cell_at(impact.position)).grown(16));
    impact.material = material_near(yard, impact.position + blow.normal * 0.5F, impact.body);
    impact.struck = material_near(yard, impact.position - blow.normal * 0.5F, impact.other);
    impact.broken = break_weaker(yard, structures, blow);
    yard.report(impact);
  }
}

}  // namespace talus::bodies
