#include "engine/bodies/fracture.hpp"

#include "engine/bodies/making.hpp"

namespace talus::bodies {
namespace {

// Each square has a seed somewhere in it, and a cell belongs to the nearest.
std::uint32_t shard_at(int x, int y, int size, std::uint32_t salt) {
  int least = INT32_MAX;
  std::uint32_t shard = 0;
  for (int row = y / size - 1; row <= y / size + 1; ++row) {
    for (int column = x / size - 1; column <= x / size + 1; ++column) {
      const std::uint32_t roll = mix(key_of(column, row) + salt);
      const int across = column * size + below(roll, size) - x;
      const int down = row * size + below(roll << 16, size) - y;
      if (across * across + down * down >= least) continue;
      least = across * across + down * down;
      shard = roll | 1;
    }
  }
  return shard;
}

// A cell cracks if a neighbour is of a shard with a lower number, and what is not broken counts as the lowest.
std::vector<Cut> cracks_in(const Yard& yard, const Fracture& fracture) {
  const Rectangle box = fracture.cells.box.grown(1);
  std::vector<std::uint32_t> shards(static_cast<std::size_t>(box.width()) * box.height());
  const auto shard = [&](int x, int y) -> std::uint32_t& {
    return shards[(y - box.top) * box.width() + (x - box.left)];
  };
  fracture.cells.for_each([&](int x, int y) { shard(x, y) = shard_at(x, y, fracture.shard_size, yard.dice.key()); });

  std::vector<Cut> cracks;
  fracture.cells.for_each([&](int x, int y) {
    const BodyId owner = yard.terrain.owner({x, y});
    bool cracked = false;
    for (int near = 0; near < 9; ++near) {
      const Point other{x - 1 + near % 3, y - 1 + near / 3};
      if (shard(other.x, other.y) >= shard(x, y)) continue;
      cracked = cracked || (yard.rank(other) == Rank::kSolid && yard.terrain.owner(other) == owner);
    }
    if (cracked) cracks.push_back({{x, y}, false});
  });
  return cracks;
}

}  // namespace

int shatter(const Yard& yard, Structures& structures, const Fracture& fracture) {
  const Rectangle box = fracture.cells.box.clipped_to(yard.grid.bounds());
  yard.terrain.need(box.grown(1));
  const std::vector<Cut> cracks = cracks_in(yard, fracture);
  if (cracks.empty()) return 0;
  std::vector<BodyId> broken;
  for (const Cut& crack : cracks) {
    const Vector2 place = middle_of(crack.place);
    Vector2 velocity =
        (unit_or(place - fracture.center, {}) * 0.6F + yard.scatter(crack.place) * 0.4F) * fracture.speed;
    if (const BodyId owner = yard.terrain.owner(crack.place); owner != kNoBody) {
      velocity = velocity + velocity_at(yard.roster[owner], place);
      if (std::find(broken.begin(), broken.end(), owner) == broken.end()) broken.push_back(owner);
    }
    turn_to_debris(yard, crack.place, velocity);
  }
  yard.changed(box);
  structures.cut(yard, cracks);
  for (const BodyId id : broken) {
    if (yard.roster.has(id)) mend(yard, id);
  }
  return static_cast<int>(cracks.size());
}

}  // namespace talus::bodies
