#include "engine/world/actors.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "engine/liquids/motion.hpp"
#include "engine/world/room.hpp"

namespace talus {
namespace {

constexpr float kActorSeconds = 1.0F / kTicksPerSecond;
constexpr int kPloughReach = 12;                           // steps from an actor to the room that takes a grain
constexpr float kWadingLoss = 0.45F;                       // the share of its speed that it loses when it is submerged
constexpr float kSwimmingDrag = 6;                         // in a second
constexpr float kSlidingPull = 0.55F * liquids::kGravity;  // what friction takes from a body's speed in a second
constexpr Point kUpwards{0, -1};
constexpr Point kDownwards{0, 1};

// The cells that a rectangle would take by a step of one cell.
Rectangle strip_ahead(const Rectangle& area, Point way) {
  if (way.x != 0) {
    const int x = way.x > 0 ? area.right : area.left - 1;
    return {x, area.top, x + 1, area.bottom};
  }
  const int y = way.y > 0 ? area.bottom : area.top - 1;
  return {area.left, y, area.right, y + 1};
}

template <typename Visit>
void for_each_place(const Rectangle& area, const Visit& visit) {
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) visit(Point{x, y});
  }
}

// The grid's border can be read, and is fixed.
const Behaviour& behaviour_at(const WorldState& state, Point place) {
  return (*state.materials)[state.grid.material_row(place.y)[place.x]];
}

// A grain that has come to rest. One in flight gives way as a fluid does.
bool is_packed(const WorldState& state, Point place) {
  const Behaviour& behaviour = behaviour_at(state, place);
  return behaviour.falls && !behaviour.fluid && (state.grid.grain_row(place.y)[place.x] & kAirborne) == 0;
}

bool is_barred(const WorldState& state, const Actor& actor, const Rectangle& area, Point way) {
  bool fixed = false;
  int grains = 0;
  for_each_place(strip_ahead(area, way), [&](Point place) {
    fixed = fixed || behaviour_at(state, place).fixed();
    grains += is_packed(state, place) ? 1 : 0;
  });
  return fixed || (way != kUpwards && grains > (way == kDownwards ? 0 : actor.plough));
}

int diving_reach(const Rectangle& area) { return area.height() + area.width() / 2 + 2; }

class ActorMover {
 public:
  ActorMover(const ActorHost& host, Actor& actor) : host_(host), state_(host.state), actor_(actor) {}

  void step() {
    const ActorSurroundings around = surroundings_of(state_, actor_);
    const float wet = static_cast<float>(around.depth) / static_cast<float>(actor_.area.height());
    const Vector2 carried = around.ground ? host_.velocity_at(*around.ground) : Vector2{};
    const float lift = wet * (*state_.materials)[around.liquid].mass / actor_.density;
    float& falling = actor_.velocity.y;
    falling = (falling + actor_.gravity * (1 - lift) * kActorSeconds) * (1 - kSwimmingDrag * wet * kActorSeconds);
    falling = std::clamp<float>(falling, -Actor::kTopSpeed, Actor::kTopSpeed);
    const bool stands = around.ground && falling >= 0;

    travel(actor_.lead.x, actor_.velocity.x * (1 - kWadingLoss * wet) + carried.x, [&](int sign) {
      return stride({sign, 0}, stands || wet > 0, stands);
    });
    // A body that rises lifts it, and one that sinks takes it along.
    const float down = !stands ? falling : carried.y < -1 ? carried.y : std::max(falling, carried.y);
    if (!travel(actor_.lead.y, down, [&](int sign) { return go({0, sign}); })) falling = 0;
    if (stands && carried.y < -1) falling = 0;
  }

 private:
  // Its cells lead its place, so it stops flush with what blocks it. Returns false if anything did.
  template <typename Step>
  static bool travel(float& lead, float speed, const Step& step) {
    if (speed == 0) return true;
    const int sign = speed > 0 ? 1 : -1;
    lead += speed * kActorSeconds;
    while (lead * static_cast<float>(sign) > 0) {
      if (!step(sign)) {
        lead = 0;
        return false;
      }
      lead -= static_cast<float>(sign);
    }
    return true;
  }

  // One cell across, up any step that it can climb, or down one.
  bool stride(Point way, bool climbs, bool stands) {
    if (!go(way) && !(climbs && climb(way))) return false;
    for (int drop = 0; stands && drop <= actor_.step; ++drop) {
      if (!is_barred(state_, actor_, shifted(actor_.area, {0, drop}), kDownwards)) continue;
      while (drop > 0 && go(kDownwards)) --drop;
      break;
    }
    return true;
  }

  bool climb(Point way) {
    for (int rise = 1; rise <= actor_.step; ++rise) {
      if (is_barred(state_, actor_, shifted(actor_.area, {0, 1 - rise}), kUpwards)) return false;
      if (is_barred(state_, actor_, shifted(actor_.area, {0, -rise}), way)) continue;
      while (rise > 0 && go(kUpwards)) --rise;
      return rise == 0 && go(way);
    }
    return false;
  }

  bool go(Point way) {
    if (!is_barred(state_, actor_, actor_.area, way)) return displace(way);
    if (way == kDownwards || actor_.strength == 0) return false;
    std::optional<Point> highest;
    for_each_place(strip_ahead(actor_.area, way), [&](Point place) {
      if (!highest && behaviour_at(state_, place).fixed()) highest = place;
    });
    // What is low enough to climb is not pushed.
    if (highest && (way.x == 0 || highest->y < actor_.area.bottom - actor_.step)) {
      const Vector2 unit{static_cast<float>(way.x), static_cast<float>(way.y)};
      host_.shove(*highest, unit, unit.x * actor_.velocity.x + unit.y * actor_.velocity.y,
                  actor_.strength * kSlidingPull * kActorSeconds);
    }
    return false;
  }

  // Grains go to the nearest room ahead. All else goes to the strip that it leaves, which always has room enough; but
  // what it comes down on goes to the surface if that is near, or a wader would have water on its head.
  bool displace(Point way) {
    const Rectangle from = actor_.area;
    const Rectangle to = shifted(from, way);
    const Rectangle taken = strip_ahead(from, way);
    std::vector<Point> grains;
    for_each_place(taken, [&](Point place) {
      if (is_packed(state_, place)) grains.push_back(place);
    });
    const std::vector<Point> room =
        room_ahead(to, grains.size(), {.ahead = true, .reach = kPloughReach, .in_fluids = true, .lowest_first = true});
    if (room.size() < grains.size()) return false;
    for (std::size_t index = 0; index < grains.size(); ++index) trade(grains[index], room[index]);

    if (way == kDownwards) raise_liquid(taken, to);
    for_each_place(taken, [&](Point place) {
      trade(place, {place.x - way.x * to.width(), place.y - way.y * to.height()});
    });
    actor_.area = to;
    make_ripples(way);
    return true;
  }

  [[nodiscard]] std::vector<Point> room_ahead(const Rectangle& to, std::size_t wanted, const RoomSearch& search) const {
    return wanted == 0 ? std::vector<Point>() : nearest_room(state_, actor_.area, to, wanted, search);
  }

  void raise_liquid(const Rectangle& taken, const Rectangle& to) {
    std::vector<Point> drops;
    for_each_place(taken, [&](Point place) {
      if (behaviour_at(state_, place).pools()) drops.push_back(place);
    });
    const std::vector<Point> air = room_ahead(to, drops.size(), {.ahead = true, .reach = diving_reach(to)});
    const float splash = 0.6F * actor_.velocity.y;
    for (std::size_t index = 0; index < air.size(); ++index) {
      const auto [x, y] = air[index];
      trade(drops[index], air[index]);
      const float outwards = 2 * x < to.left + to.right ? -0.4F * splash : 0.4F * splash;
      liquids::drag_along(state_.grid, *state_.materials, x, y, liquids::velocity_of(static_cast<int>(outwards)),
                          liquids::velocity_of(static_cast<int>(-splash)));
    }
  }

  void make_ripples(Point way) {
    const Rectangle ahead = strip_ahead(actor_.area, way).clipped_to(state_.grid.bounds());
    const auto velocity = [](float speed) { return liquids::velocity_of(static_cast<int>(speed / 2)); };
    if (!ahead.empty() && liquids::drag_within(state_.grid, *state_.materials, ahead, velocity(actor_.velocity.x),
                                               velocity(actor_.velocity.y), 128)) {
      host_.changed(ahead);
    }
  }

  void trade(Point one, Point other) {
    const Cell first = state_.grid.at(one.x, one.y);
    const Cell second = state_.grid.at(other.x, other.y);
    for (const auto& [place, cell] : {std::pair(one, second), std::pair(other, first)}) {
      state_.grid.set(place.x, place.y, liquids::shifted(cell));
      host_.changed({place.x, place.y, place.x + 1, place.y + 1});
    }
  }

  const ActorHost& host_;
  WorldState& state_;
  Actor& actor_;
};

void add_liquid(const WorldState& state, const Rectangle& area, ActorSurroundings& around) {
  int cells = 0;
  for (int y = area.top; y < area.bottom; ++y) {
    const int before = cells;
    for (const int x : {area.left - 1, area.right}) {
      if (!behaviour_at(state, {x, y}).pools()) continue;
      const Cell cell = state.grid.at(x, y);
      around.liquid = cell.material;
      around.flow = around.flow + Vector2{liquids::speed_of(cell.velocity.x), liquids::speed_of(cell.velocity.y)};
      ++cells;
    }
    around.depth += cells > before ? 1 : 0;
  }
  if (cells > 0) around.flow = around.flow * (1 / static_cast<float>(cells));
}

}  // namespace

ActorSurroundings surroundings_of(const WorldState& state, const Actor& actor) {
  const Rectangle& area = actor.area;
  ActorSurroundings around;
  const auto off_middle = [&](Point place) { return std::abs(2 * place.x + 1 - area.left - area.right); };
  for_each_place(strip_ahead(area, kDownwards), [&](Point place) {
    const bool firm = behaviour_at(state, place).fixed() || is_packed(state, place);
    if (firm && (!around.ground || off_middle(place) < off_middle(*around.ground))) around.ground = place;
  });
  around.blocked_left = is_barred(state, actor, area, {-1, 0});
  around.blocked_right = is_barred(state, actor, area, {1, 0});
  around.blocked_above = is_barred(state, actor, area, kUpwards);
  add_liquid(state, area, around);
  for_each_place(strip_ahead(area, kUpwards), [&](Point place) {
    for (; place.y >= area.top - kHighestLoad && is_packed(state, place); --place.y) ++around.load;
  });
  return around;
}

Rectangle reach_of(const Actor& actor) {
  constexpr int kMostStrides = 2 * Actor::kTopSpeed / kTicksPerSecond + 1;
  return actor.area.grown(kMostStrides * (actor.step + 1) + diving_reach(actor.area) + kHighestLoad);
}

void step_actor(const ActorHost& host, Actor& actor) { ActorMover(host, actor).step(); }

bool could_move(const WorldState& state, const Actor& actor) {
  if (actor.velocity != Vector2{}) return true;
  if (actor.gravity == 0) return false;
  const ActorSurroundings around = surroundings_of(state, actor);
  const float lift = static_cast<float>(around.depth) * (*state.materials)[around.liquid].mass;
  return !around.ground || actor.lead.y != 0 || lift >= actor.density * static_cast<float>(actor.area.height());
}

void stamp_actors(WorldState& state) {
  for (const Actor& actor : state.fixtures.actors) state.grid.fill(actor.area, {kInActor});
}

void perform(const PutActor& put, WorldState& state, const ChangeListener& changed) {
  Fixtures fixtures = state.fixtures;
  const auto old = std::partition_point(fixtures.actors.begin(), fixtures.actors.end(),
                                        [&](const Actor& actor) { return actor.id < put.actor.id; });
  const bool known = old != fixtures.actors.end() && old->id == put.actor.id;
  const Rectangle from = known ? old->area : Rectangle{};
  const Rectangle& to = put.actor.area;
  if (known) *old = put.actor;
  if (!known) fixtures.actors.insert(old, put.actor);
  fixtures.check(state.grid.bounds(), state.materials->count());

  if (to != from) {
    const std::string name = "actor " + std::to_string(put.actor.id);
    std::vector<Cell> loose;
    for_each_place(to, [&](Point place) {
      if (from.contains(place.x, place.y)) return;
      if (behaviour_at(state, place).fixed()) {
        throw std::invalid_argument(name + " would cover the solid at " + std::to_string(place.x) + ", " +
                                    std::to_string(place.y));
      }
      if (const Cell cell = state.grid.at(place.x, place.y); cell.material != kAir) loose.push_back(cell);
    });
    const std::vector<Point> air = nearest_room(state, from, to, loose.size(), {.lowest_first = true});
    if (air.size() < loose.size())
      throw std::invalid_argument("there is no room for the cells that " + name + " would cover");
    if (known) state.grid.fill(from, {});
    if (known) changed(from);
    state.grid.fill(to, {kInActor});
    changed(to);
    for (std::size_t index = 0; index < loose.size(); ++index) {
      const auto [x, y] = air[index];
      state.grid.set(x, y, liquids::shifted(loose[index]));
      changed({x, y, x + 1, y + 1});
    }
  }
  state.fixtures = std::move(fixtures);
}

void perform(const RemoveActor& removal, WorldState& state, const ChangeListener& changed) {
  const Actor* actor = state.fixtures.actor(removal.id);
  if (actor == nullptr) return;
  state.grid.fill(actor->area, {});
  changed(actor->area);
  state.fixtures.actors.erase(state.fixtures.actors.begin() + (actor - state.fixtures.actors.data()));
}

}  // namespace talus
