#include "engine/bodies/collider.hpp"

#include "engine/bodies/immersion.hpp"
#include "engine/bodies/ramp.hpp"
#include "engine/bodies/touch.hpp"

namespace talus::bodies {
namespace {

constexpr float kTouching = 0.75F;  // from the edge of a body's box

// Adds the contacts of one pair. `second` is null for the world.
class Pair {
 public:
  Pair(const Yard& yard, const Body& first, const Body* second, std::vector<Contact>& contacts)
      : yard_(yard), first_(first), second_(second), contacts_(contacts) {}

  void collide_with_terrain(const Rectangle& reach) {
    if (yard_.terrain.any_in(reach).solid == 0) return;
    const auto solid = yard_.terrain.solid();
    const Outline& outline = yard_.roster.outline(first_);
    for (const Outline::Corner& corner : outline.corners) {
      const Vector2 place = first_.pose.to_world(corner.at);
      add(touches_of(solid, place, first_.pose.turned(corner.inwards), velocity_at(first_, place) * kStepSeconds),
          Pose{}, place, Feature::kFirstCorner, corner.key);
    }
    if (outline.rim) roll_on_ramp(*outline.rim);
    yard_.terrain.for_each_word(reach, [&](int column, int y, const Terrain::Layers& layers) {
      if (layers.solid == 0) return;
      for_each_bit(corners_in(solid, column, y, layers.solid), column * 64, [&](int x) {
        if (outline.at_rim(first_.pose.to_own(middle_of({x, y})))) return;
        try_corner({middle_of({x, y}), inwards_from(solid, {x, y}), key_of(x, y)}, {}, first_, Feature::kSecondCorner);
      });
    });
  }

  void collide_bodies() {
    const float spins = std::abs(first_.spin) * first_.radius + std::abs(second_->spin) * second_->radius;
    const float reach = kTouching + (length(first_.velocity - second_->velocity) + spins) * kStepSeconds;
    if (square(first_.pose.position - second_->pose.position) > square(first_.radius + second_->radius + reach + 1))
      return;
    try_corners(first_, *second_, reach, Feature::kFirstCorner);
    try_corners(*second_, first_, reach, Feature::kSecondCorner);
  }

 private:
  void roll_on_ramp(const Outline::Circle& rim) {
    const Vector2 hub = first_.pose.to_world(rim.center);
    const std::optional<Ramp> ramp = ramp_under(yard_.terrain, hub + Vector2{0, rim.radius});
    if (!ramp) return;
    Touches touches(ramp->normal);
    touches.add({ramp->normal, dot(hub - ramp->top, ramp->normal) - rim.radius - 1});
    add(touches, Pose{}, hub - ramp->normal * rim.radius, Feature::kFirstCorner, key_of(0, -3));
  }

  void try_corners(const Body& body, const Body& other, float reach, Feature feature) {
    constexpr std::size_t kFew = 12;
    const Outline& outline = yard_.roster.outline(body);
    const Outline& others = yard_.roster.outline(other);
    const bool wheels = outline.rim && feature == Feature::kFirstCorner;  // of two, one must be met by its cells
    const auto visit = [&](const Outline::Corner& corner) {
      const Vector2 place = body.pose.to_world(corner.at);
      if (!wheels && others.at_rim(other.pose.to_own(place))) return;
      try_corner({place, body.pose.turned(corner.inwards), corner.key}, velocity_at(body, place), other, feature);
    };
    if (outline.corners.size() <= kFew) {
      std::for_each(outline.corners.begin(), outline.corners.end(), visit);
    } else {
      outline.for_each_corner(
          mapped(other.cells.box, reach, [&](Vector2 own) { return body.pose.to_own(other.pose.to_world(own)); }),
          visit);
    }
  }

  // The corner is in the world.
  void try_corner(const Outline::Corner& corner, Vector2 velocity, const Body& body, Feature feature) {
    const auto& [place, inwards, key] = corner;
    const Vector2 own = body.pose.to_own(place);
    const Vector2 travel = body.pose.unturned(velocity - velocity_at(body, place)) * kStepSeconds;
    if (!physics::cells_around(own, own + travel, kTouching).meets(body.cells.box)) return;
    add(touches_of(body.cells, own, body.pose.unturned(inwards), travel), body.pose, place, feature, key);
  }

  void add(const Touches& touches, const Pose& surface, Vector2 place, Feature feature, std::uint32_t key) {
    for (int index = 0; index < touches.count; ++index) {
      const auto [own_normal, gap] = touches.list[index];
      const Vector2 normal = surface.turned(own_normal);
      Contact& contact = contacts_.emplace_back();
      contact.key = press_key(second_ != nullptr ? second_->id : kNoBody, feature, key, own_normal);
      contact.place = place - normal * 0.5F;
      contact.normal = feature == Feature::kFirstCorner ? normal : normal * -1;
      contact.gap = gap;
    }
  }

  const Yard& yard_;
  const Body& first_;
  const Body* second_;
  std::vector<Contact>& contacts_;
};

void assign(std::vector<Contact>& contacts, std::size_t from, int first, int second) {
  for (std::size_t index = from; index < contacts.size(); ++index) {
    contacts[index].first = first;
    contacts[index].second = second;
  }
}

Rectangle reach_of(const Body& body) {
  const Rectangle now = bounds_of(body, kTouching + std::abs(body.spin) * body.radius * kStepSeconds);
  const Vector2 travel = body.velocity * kStepSeconds;
  const auto ahead = [](float cells) { return cells > 0.05F ? static_cast<int>(cells) + 1 : 0; };
  return {now.left - ahead(-travel.x), now.top - ahead(-travel.y), now.right + ahead(travel.x),
          now.bottom + ahead(travel.y)};
}

}  // namespace

void Collider::enlist(const Yard& yard, Step& step, BodyId id) {
  step.mover_of[id] = static_cast<int>(step.movers.size());
  Mover& mover = step.movers.emplace_back();
  mover.id = id;
  mover.reach = reach_of(yard.roster[id]);
  awake_.add(id, mover.reach);
}

// Each pair is met once, when the earlier of the two has its turn. One that is woken joins the end of the list.
void Collider::collide_with_neighbours(const Yard& yard, Step& step, int index) {
  const Rectangle reach = step.movers[index].reach;
  const BodyId id = step.movers[index].id;
  near_.clear();
  awake_.for_each_near(reach, [&](BodyId other) {
    if (step.mover_of[other] > index && step.movers[step.mover_of[other]].reach.meets(reach)) near_.push_back(other);
  });
  if (yard.roster.any_asleep())
    yard.roster.sleepers().for_each_near(reach, [&](BodyId other) { near_.push_back(other); });
  near_ = each_once(std::move(near_));

  for (const BodyId other : near_) {
    if (step.are_hinged(id, other)) continue;
    const BodyId first = std::min(id, other);
    const BodyId second = std::max(id, other);
    const std::size_t from = step.contacts.size();
    Pair(yard, yard.roster[first], &yard.roster[second], step.contacts).collide_bodies();
    if (step.contacts.size() == from) continue;
    if (yard.roster[other].asleep()) {
      woken_.clear();
      yard.roster.wake(other, &woken_);
      std::sort(woken_.begin(), woken_.end());
      for (const BodyId member : woken_) enlist(yard, step, member);
    }
    assign(step.contacts, from, step.mover_of[first], step.mover_of[second]);
  }
}

void Collider::run(const Yard& yard, Step& step) {
  for (const Mover& mover : step.movers) {
    awake_.clear(mover.reach);
    step.mover_of[mover.id] = kWorld;
  }
  step.movers.assign(1, {});
  step.contacts.clear();
  step.hinged.clear();
  for (const Joint& joint : yard.state.joints) {
    const BodyId first = joint.first.body;
    const BodyId second = joint.second.body;
    if (first != kNoBody && second != kNoBody && !joint.is_rope()) step.hinged.push_back(Step::pair_of(first, second));
  }
  std::sort(step.hinged.begin(), step.hinged.end());
  for (const Body& body : yard.state.bodies) {
    if (!body.asleep()) enlist(yard, step, body.id);
  }

  for (int index = 1; index < static_cast<int>(step.movers.size()); ++index) {
    Body& body = yard.roster[step.movers[index].id];
    const std::size_t from = step.contacts.size();
    Pair(yard, body, nullptr, step.contacts).collide_with_terrain(step.movers[index].reach);
    step.movers[index].burden = immerse(yard, body, step.movers[index].reach, step.contacts);
    assign(step.contacts, from, index, kWorld);
    collide_with_neighbours(yard, step, index);
  }
}

bool trespasses(const Yard& yard, const Body& body, const Pose& next, float travel) {
  // One that is buried in fixed cells meets no surface, and would fall out of the world.
  const Vector2 size{static_cast<float>(yard.grid.width()), static_cast<float>(yard.grid.height())};
  const auto beyond = [&](Vector2 place) { return square(place - physics::confined(place, 0, size)); };
  if (beyond(next.position) > beyond(body.pose.position) && !yard.terrain.in_the_open(cell_at(next.position)))
    return true;

  const Rectangle reach = bounds_of(body, travel);
  if (yard.terrain.any_in(reach).solid == 0) return false;
  const auto solid = yard.terrain.solid();
  const Outline& outline = yard.roster.outline(body);
  bool any = std::any_of(outline.corners.begin(), outline.corners.end(), [&](const Outline::Corner& corner) {
    return enters(solid, body.pose.to_world(corner.at), next.to_world(corner.at));
  });
  yard.terrain.for_each_word(reach, [&](int column, int y, const Terrain::Layers& layers) {
    if (any || layers.solid == 0) return;
    for_each_bit(corners_in(solid, column, y, layers.solid), column * 64, [&](int x) {
      const Vector2 from = body.pose.to_own(middle_of({x, y}));
      any = any || (!outline.at_rim(from) && enters(body.cells, from, next.to_own(middle_of({x, y}))));
    });
  });
  return any;
}

}  // namespace talus::bodies
