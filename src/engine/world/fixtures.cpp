#include "engine/world/fixtures.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "engine/air/commands.hpp"
#include "engine/archive.hpp"
#include "engine/hasher.hpp"
#include "engine/liquids/motion.hpp"
#include "engine/world/edges.hpp"

namespace talus {
namespace {

constexpr std::uint8_t kVelocitiesFollow = 'V';
constexpr std::uint8_t kFansFollow = 'F';
constexpr std::uint8_t kSkyFollows = 'S';
constexpr std::uint8_t kSignsFollow = 'T';
constexpr std::uint8_t kEdgesFollow = 'E';
constexpr std::uint8_t kActorsFollow = 'A';

struct FixtureMembers {
  static constexpr const char* kCutShort = "it is too short for its spawners and currents";

  template <typename Archive, typename Value>
  static void visit(Archive& archive, Value& v) {
    if constexpr (kIs<Value, Rectangle>) {
      archive(v.left, v.top, v.right, v.bottom);
    } else if constexpr (kIs<Value, Timing>) {
      archive(v.start, v.duration, v.period);
    } else if constexpr (kIs<Value, Current>) {
      archive(v.area, v.across, v.down, v.spread, v.chance, v.timing);
    } else if constexpr (kIs<Value, Fan>) {
      archive(v.area, v.across, v.down, v.timing);
    } else if constexpr (kIs<Value, Actor>) {
      archive(v.id, v.area, v.lead.x, v.lead.y, v.velocity.x, v.velocity.y, v.gravity, v.density, v.strength, v.step,
              v.plough);
    } else if constexpr (kIs<Value, Sign>) {
      std::vector<char> text;
      if constexpr (std::is_const_v<Value>) text.assign(v.text.begin(), v.text.end());
      archive(v.x, v.y, v.size, text);
      if constexpr (!std::is_const_v<Value>) v.text.assign(text.begin(), text.end());
    } else if constexpr (kIs<Value, Edges>) {
      for (const WorldSide& side : kWorldSides) {
        auto edge = static_cast<std::uint8_t>(v.*side.edge);
        archive(edge);
        if constexpr (!std::is_const_v<Value>) v.*side.edge = static_cast<Edge>(edge);
      }
    } else {
      std::uint32_t material = v.material;
      archive(v.area, material, v.chance, v.timing);
      if constexpr (!std::is_const_v<Value>) v.material = std::min<std::uint32_t>(material, kNoMaterial);
    }
  }
};

bool lies_within(const Rectangle& area, const Rectangle& world) {
  return !area.empty() && area.clipped_to(world) == area;
}

template <typename Fixture>
void check_fixture(const std::string& name, const Fixture& fixture, const Rectangle& world) {
  const auto [start, duration, period] = fixture.timing;
  if (!lies_within(fixture.area, world)) throw std::invalid_argument(name + " does not lie within the world");
  if (start < 0 || duration < 0 || period < 0) throw std::invalid_argument(name + " has a negative time");
}

template <typename Fixture>
void check_fixture(const std::string& name, const Fixture& fixture, int certain, const Rectangle& world) {
  check_fixture(name, fixture, world);
  if (fixture.chance < 0 || fixture.chance > certain) throw std::invalid_argument(name + " has a chance out of range");
}

void check_signs(const std::vector<Sign>& signs, const Rectangle& world) {
  if (signs.size() > kMostSigns) {
    throw std::invalid_argument("a world can have at most " + std::to_string(kMostSigns) + " signs");
  }
  for (int number = 0; const Sign& sign : signs) {
    const std::string name = "sign " + std::to_string(++number);
    if (!world.contains(sign.x, sign.y)) throw std::invalid_argument(name + " does not lie within the world");
    if (sign.size < 1 || sign.size > Sign::kLargest) throw std::invalid_argument(name + " has a size out of range");
    if (sign.text.size() > Sign::kLongestText) {
      throw std::invalid_argument(name + " has more than " + std::to_string(Sign::kLongestText) + " bytes of text");
    }
  }
}

void check_edges(const Edges& edges) {
  for (const WorldSide& side : kWorldSides) {
    const std::string name = "the " + std::string(side.name) + " edge";
    if (edges.*side.edge > Edge::kLoop) throw std::invalid_argument(name + " is of an unknown kind");
    if (edges.*side.edge == Edge::kLoop && edges.*side.opposite != Edge::kLoop)
      throw std::invalid_argument(name + " loops, and the opposite one does not");
  }
}

void check_actor(const Actor& actor, const Rectangle& world) {
  const std::string name = "actor " + std::to_string(actor.id);
  const auto require = [&](const char* what, double value, double least, double most) {
    if (value >= least && value <= most) return;
    std::ostringstream text;
    text.precision(7);
    text << "the " << what << " of " << name << " must be from " << least << " to " << most << ", not " << value;
    throw std::invalid_argument(text.str());
  };
  if (!lies_within(actor.area, world)) throw std::invalid_argument(name + " does not lie within the world");
  require("width", actor.area.width(), 1, Actor::kLongestSide);
  require("height", actor.area.height(), 1, Actor::kLongestSide);
  for (const float lead : {actor.lead.x, actor.lead.y}) require("offset from its cells", lead, -1, 1);
  for (const float speed : {actor.velocity.x, actor.velocity.y})
    require("speed", speed, -Actor::kTopSpeed, Actor::kTopSpeed);
  require("gravity", actor.gravity, 0, Actor::kMostGravity);
  require("density", actor.density, Actor::kLeastDensity, Actor::kMostDensity);
  require("strength", actor.strength, 0, Actor::kMostStrength);
  require("step", actor.step, 0, actor.area.height());
  require("plough", actor.plough, 0, actor.area.height());
}

void check_actors(std::span<const Actor> actors, const Rectangle& block, const Rectangle& world) {
  if (actors.size() > kMostActors) {
    throw std::invalid_argument("a world can have at most " + std::to_string(kMostActors) + " actors");
  }
  for (std::size_t index = 0; index < actors.size(); ++index) {
    const Actor& actor = actors[index];
    if (actor.id == 0) throw std::invalid_argument("an actor's id cannot be 0");
    if (index > 0 && actor.id <= actors[index - 1].id) throw std::invalid_argument("the actors are out of order");
    check_actor(actor, world);
    if (actor.area.meets(block) || meets_any(actors.first(index), actor.area)) {
      throw std::invalid_argument("actor " + std::to_string(actor.id) + " overlaps another, or the block");
    }
  }
}

}  // namespace

const Actor* Fixtures::actor(ActorId id) const {
  const auto found = std::find_if(actors.begin(), actors.end(), [id](const Actor& one) { return one.id == id; });
  return found != actors.end() ? &*found : nullptr;
}

void Fixtures::check(const Rectangle& world, int material_count) const {
  for (int number = 0; const Spawner& spawner : spawners) {
    const std::string name = "spawner " + std::to_string(++number);
    check_fixture(name, spawner, Spawner::kCertain, world);
    if (spawner.material == kAir || spawner.material >= material_count) {
      throw std::invalid_argument(name + " has an unknown material");
    }
    const auto too_fast = [](int speed) { return speed < -liquids::kTopSpeed || speed > liquids::kTopSpeed; };
    if (too_fast(spawner.across) || too_fast(spawner.down))
      throw std::invalid_argument(name + " has a speed out of range");
  }
  for (int number = 0; const Current& current : currents) {
    const std::string name = "current " + std::to_string(++number);
    check_fixture(name, current, 100, world);
    const auto too_long = [](int hop) { return hop < -Current::kLongestHop || hop > Current::kLongestHop; };
    if (too_long(current.across) || too_long(current.down) || too_long(current.spread) || current.spread < 0) {
      throw std::invalid_argument(name + " has a hop out of range");
    }
  }
  const auto too_windy = [](int speed) { return speed < -kTopWind || speed > kTopWind; };
  for (int number = 0; const Fan& fan : fans) {
    const std::string name = "fan " + std::to_string(++number);
    check_fixture(name, fan, world);
    if (too_windy(fan.across) || too_windy(fan.down)) throw std::invalid_argument(name + " has a speed out of range");
  }
  if (too_windy(wind)) throw std::invalid_argument("the wind has a speed out of range");
  if (static_cast<std::size_t>(sky.backdrop) >= kBackdropNames.size() || sky.minute < 0 ||
      sky.minute >= Sky::kMinutesInDay) {
    throw std::invalid_argument("the sky has an unknown backdrop or time of day");
  }
  if (block && !lies_within(*block, world)) throw std::invalid_argument("the block does not lie within the world");
  check_signs(signs, world);
  check_edges(edges);
  check_actors(actors, block.value_or(Rectangle{}), world);
}

void Fixtures::add_to(Hasher& hasher) const {
  if (wind != 0 || !fans.empty()) hasher.add_bytes(pack(Fixtures{{}, {}, {}, fans, wind}));
  if (sky != Sky{}) hasher.add(kSkyFollows, sky.backdrop, sky.minute);
  if (!signs.empty() || edges != Edges{})
    hasher.add_bytes(pack(Fixtures{.spawners = {}, .block = {}, .signs = signs, .edges = edges}));
  if (!actors.empty()) hasher.add_bytes(pack(Fixtures{.spawners = {}, .block = {}, .actors = actors}));
  hasher.add(spawners.size());  // the block shows in its cells
  for (const auto& [area, material, chance, timing, across, down] : spawners) {
    hasher.add(area.left, area.top, area.right, area.bottom, material, chance);
    hasher.add(timing.start, timing.duration, timing.period);
    if (across != 0 || down != 0) hasher.add(across, down);
  }
  for (const auto& [area, across, down, spread, chance, timing] : currents) {
    hasher.add(area.left, area.top, area.right, area.bottom, across, down, spread, chance);
    hasher.add(timing.start, timing.duration, timing.period);
  }
}

std::string pack(const Fixtures& fixtures) {
  Packer<FixtureMembers> packer;
  packer(fixtures.block.value_or(Rectangle{}), fixtures.spawners, fixtures.currents);
  if (std::any_of(fixtures.spawners.begin(), fixtures.spawners.end(), [](auto& one) { return one.has_velocity(); })) {
    packer(kVelocitiesFollow);
    for (const Spawner& spawner : fixtures.spawners) packer(spawner.across, spawner.down);
  }
  if (fixtures.wind != 0 || !fixtures.fans.empty()) packer(kFansFollow, fixtures.wind, fixtures.fans);
  if (const Sky& sky = fixtures.sky; sky != Sky{}) {
    packer(kSkyFollows, static_cast<std::uint8_t>(sky.backdrop), sky.minute);
  }
  if (!fixtures.signs.empty()) packer(kSignsFollow, fixtures.signs);
  if (fixtures.edges != Edges{}) packer(kEdgesFollow, fixtures.edges);
  if (!fixtures.actors.empty()) packer(kActorsFollow, fixtures.actors);
  return std::move(packer.bytes);
}

Fixtures unpack_fixtures(std::string_view bytes) {
  Fixtures fixtures;
  Rectangle block;
  Unpacker<FixtureMembers> unpacker(bytes);
  unpacker(block, fixtures.spawners, fixtures.currents);
  if (unpacker.skip(kVelocitiesFollow)) {
    for (Spawner& spawner : fixtures.spawners) unpacker(spawner.across, spawner.down);
  }
  if (unpacker.skip(kFansFollow)) unpacker(fixtures.wind, fixtures.fans);
  if (unpacker.skip(kSkyFollows)) {
    std::uint8_t backdrop = 0;
    unpacker(backdrop, fixtures.sky.minute);
    fixtures.sky.backdrop = static_cast<Backdrop>(backdrop);
  }
  if (unpacker.skip(kSignsFollow)) unpacker(fixtures.signs);
  if (unpacker.skip(kEdgesFollow)) unpacker(fixtures.edges);
  if (unpacker.skip(kActorsFollow)) unpacker(fixtures.actors);
  if (!unpacker.finished()) throw std::invalid_argument("it goes on after its last current");
  if (block != Rectangle{}) fixtures.block = block;
  return fixtures;
}

}  // namespace talus
