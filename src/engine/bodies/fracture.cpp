#include "engine/bodies/fracture.hpp"

#include "engine/bodies/making.hpp"
#include "engine/grid/flood.hpp"

namespace talus::bodies {
namespace {

// Each square has a seed somewhere in it, and a cell belongs to the nearest.
std::uint32_t shard_at(int x, int y, int size) {
  int least = INT32_MAX;
  std::uint32_t shard = 0;
  for (int row = y / size - 1; row <= y / size + 1; ++row) {
    for (int column = x / size - 1; column <= x / size + 1; ++column) {
      const std::uint32_t roll = mix(key_of(column, row) + size);
      const int across = column * size + below(roll, size) - x;
      const int down = row * size + below(roll << 16, size) - y;
      if (across * across + down * down >= least) continue;
      least = across * across + down * down;
      shard = roll | 1;
    }
  }
  return shard;
}

// The shards that a fracture has reached. The pattern is fixed in the world, so a run of blasts takes whole shards.
class Shards {
 public:
  Shards(const Yard& yard, const Fracture& fracture)
      : yard_(yard),
        size_(fracture.shard_size),
        box_(fracture.cells.box.grown(2 * size_).clipped_to(yard.grid.bounds())),
        numbers_(static_cast<std::size_t>(box_.width()) * box_.height()),
        cells_(box_) {
    yard.terrain.need(box_.grown(1));
    fracture.cells.for_each([this](int x, int y) { spread({x, y}); });
  }

  [[nodiscard]] const Rectangle& box() const { return box_; }

  [[nodiscard]] std::vector<Cut> cracks() {
    std::vector<Cut> cracks;
    cells_.for_each([&](int x, int y) {
      if (cracked({x, y})) cracks.push_back({{x, y}, false});
    });
    return cracks;
  }

 private:
  // A cell cracks if a neighbour is of a shard with a lower number, and what is not broken counts as the lowest. In a
  // body that has turned, the neighbours that hold it are not quite those in the grid.
  [[nodiscard]] bool cracked(Point place) {
    const auto lower = [&](Point other) { return !box_.contains(other.x, other.y) || number(other) < number(place); };
    const BodyId owner = yard_.terrain.owner(place);
    bool any = false;
    if (owner == kNoBody) {
      for_each_neighbour(yard_.terrain.solid(), place, [&](Point other) { any = any || lower(other); });
      return any;
    }
    const Body& body = yard_.roster[owner];
    const Stamp stamp(body.stamped);
    for_each_neighbour(body.cells, own_cell_at(body, place),
                       [&](Point own) { any = any || lower(stamp.to_world(own.x, own.y)); });
    return any;
  }

  [[nodiscard]] std::uint32_t& number(Point place) {
    return numbers_[static_cast<std::size_t>(place.y - box_.top) * box_.width() + (place.x - box_.left)];
  }

  // Through the rest of the cell's shard, as far as that is no stronger, and is no charge.
  void spread(Point start) {
    if (number(start) != 0) return;
    const std::uint32_t shard = number(start) = shard_at(start.x, start.y, size_);
    const int strength = yard_.behaviour(start).strength;
    const BodyId owner = yard_.terrain.owner(start);
    for (pending_.assign(1, start); !pending_.empty();) {
      const auto [x, y] = pending_.back();
      pending_.pop_back();
      cells_.add(x, y);
      for (const Point next : {Point{x, y - 1}, Point{x - 1, y}, Point{x + 1, y}, Point{x, y + 1}}) {
        if (!box_.contains(next.x, next.y) || number(next) != 0 || yard_.terrain.owner(next) != owner) continue;
        const Behaviour& it = yard_.behaviour(next);
        if (it.strength == 0 || it.strength > strength || it.blast > 0 || shard_at(next.x, next.y, size_) != shard)
          continue;
        number(next) = shard;
        pending_.push_back(next);
      }
    }
  }

  const Yard& yard_;
  int size_;
  Rectangle box_;
  std::vector<std::uint32_t> numbers_;
  Bitmap cells_;
  std::vector<Point> pending_;
};

}  // namespace

int shatter(const Yard& yard, Structures& structures, const Fracture& fracture) {
  if (fracture.cells.count() == 0) return 0;
  Shards shards(yard, fracture);
  std::vector<Cut> cracks = shards.cracks();
  if (cracks.empty() && fracture.weakest) cracks.push_back({*fracture.weakest, false});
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
  yard.changed(shards.box());
  structures.cut(yard, cracks);
  for (const BodyId id : broken) mend(yard, id);
  return static_cast<int>(cracks.size());
}

}  // namespace talus::bodies
