// Row by row, a body displaces all that lies between its first cell and its last, but for the liquid there. That is the
// pressure on its outline, summed. So a hull floats on the air in it, and is weighed down as it fills.
#include <optional>

#include "engine/bodies/immersion.hpp"

namespace talus::bodies {
namespace {

constexpr int kHoleWidth = 3;  // moving liquid has holes, which a look to the side passes over
constexpr int kWidestDrop = 4;
constexpr int kFarthestLook = 48;
constexpr int kFalling = liquids::velocity_of(90);

class Buoyancy {
 public:
  Buoyancy(const Yard& yard, const Body& body)
      : yard_(yard),
        body_(body),
        box_(stamped_bounds(body).clipped_to(yard.grid.bounds())),
        reach_(std::min(static_cast<int>(body.radius) / 2, 24)) {}

  Burden run() {
    for (int y = box_.top; y < box_.bottom; ++y) {
      const BodyId* owners = yard_.terrain.owners(y);
      int left = box_.left;
      int right = box_.right;
      while (left < right && owners[left] != body_.id) ++left;
      while (left < right && owners[right - 1] != body_.id) --right;
      if (left < right) add_row(y, left, right);
    }
    return burden_;
  }

 private:
  // The mass of the liquid beside a row, or none if something solid is in the way. What is pouring past bears nothing.
  [[nodiscard]] std::optional<float> look(Point place, int way, bool through_bodies) {
    for (int open = 0, step = 0; step < kFarthestLook; ++step, place.x += way) {
      const Rank rank = yard_.rank(place);
      if (rank == Rank::kLiquid) {
        const bool pouring = yard_.grid.at(place.x, place.y).velocity.y > kFalling && !submerged(place);
        return pouring || heaped(place, way) || bear(place, way) ? 0 : mass_around(place, way);
      }
      if (rank < Rank::kLiquid && ++open > kHoleWidth) return 0;
      if (rank > Rank::kLiquid && !(through_bodies && yard_.terrain.owner(place) != kNoBody)) break;
    }
    return std::nullopt;
  }

  // A drop that is sinking through a raft of grains is no sea.
  [[nodiscard]] float mass_around(Point place, int way) const {
    const float mass = yard_.behaviour(place).mass;
    for (int step = 1; step <= kWidestDrop; ++step) {
      const Point beyond{place.x + way * step, place.y};
      if (yard_.rank(beyond) == Rank::kSolid) break;
      if (yard_.rank(beyond) == Rank::kPowder) return std::min(mass, yard_.behaviour(beyond).mass);
    }
    return mass;
  }

  [[nodiscard]] bool ends_within(Point place, int way, int cells) const {
    for (int open = 0, step = 0; step < cells; step += open == 0 && step > reach_ ? 8 : 2) {
      const Rank rank = yard_.rank({place.x + way * step, place.y});
      if (rank > Rank::kLiquid) break;
      open = rank == Rank::kLiquid ? 0 : open + 1;
      if (open > kHoleWidth) return true;
    }
    return false;
  }

  // Whether the liquid ends within a short way, as what the body itself has just pushed up does.
  [[nodiscard]] bool heaped(Point place, int way) const { return ends_within(place, way, reach_); }

  // If the liquid lies on the body and ends with it, as in a brimming bucket, it is a load and no sea.
  bool bear(Point place, int way) {
    const int to_edge = way < 0 ? place.x - box_.left : box_.right - 1 - place.x;
    if (to_edge <= 0 || !ends_within(place, way, to_edge + reach_)) return false;
    Point floor = place;
    while (floor.y < box_.bottom && yard_.rank(floor) <= Rank::kLiquid) ++floor.y;
    if (yard_.terrain.owner(floor) != body_.id) return false;
    for (; box_.contains(place.x, place.y) && yard_.rank(place) == Rank::kLiquid; place.x += way) {
      const float mass = yard_.behaviour(place).mass;
      burden_.force.y += mass * kGravity;
      burden_.torque += (middle_of(place).x - body_.pose.position.x) * mass * kGravity;
      burden_.mass += mass / 2;
    }
    return true;
  }

  [[nodiscard]] bool submerged(Point place) const {
    const auto wet = [&](int across) { return yard_.rank({place.x + across, place.y}) >= Rank::kLiquid; };
    return wet(-12) && wet(12);
  }

  // A side that is shut has the pressure of the other.
  void look_around(int y, int left, int right) {
    std::optional<float> before = look({left - 1, y}, -1, false);
    std::optional<float> after = look({right, y}, 1, false);
    if (!before && !after) {
      before = look({left - 1, y}, -1, true);
      after = look({right, y}, 1, true);
    }
    if (!before && !after) return;
    on_left_ = before ? *before : *after;
    on_right_ = after ? *after : *before;
  }

  void add_row(int y, int left, int right) {
    const float above = (on_left_ + on_right_) / 2;
    look_around(y, left, right);
    const float outside = (on_left_ + on_right_) / 2;
    const auto width = static_cast<float>(right - left);
    const Vector2 start = middle_of({left, y}) - body_.stamped.to_world(body_.pose.center);

    const MaterialId* materials = yard_.grid.material_row(y);
    const BodyId* owners = yard_.terrain.owners(y);
    const float slope = (on_right_ - on_left_) / width;
    float lifted = outside * width;
    float moment = lifted * (start.x + (width - 1) / 2) + slope * width * width * width / 12;
    for (int x = left; x < right; ++x) {
      if (owners[x] != kNoBody || yard_.terrain.rank(materials[x]) < Rank::kLiquid) continue;
      const auto along = static_cast<float>(x - left);
      const Rank rank = yard_.terrain.rank(materials[x]);
      if (rank == Rank::kPowder) continue;
      const float mass = rank == Rank::kLiquid ? yard_.materials[materials[x]].mass : on_left_ + slope * (along + 0.5F);
      lifted -= mass;
      moment -= mass * (start.x + along);
    }

    // A pool at rest may stand one cell higher on one side.
    head_ += on_left_ - on_right_;
    const float slack = 1.5F * std::max(on_left_, on_right_);
    const float push = outside > 0 ? head_ - std::clamp(head_, -slack, slack) : 0;
    if (on_left_ == on_right_) head_ *= 0.9F;  // the liquid finds its way round

    burden_.force = burden_.force + Vector2{push, -lifted} * kGravity;
    burden_.torque -= (moment + push * start.y) * kGravity;
    burden_.mass += std::abs(lifted) / 2;
    if (begun_ && outside > above) {
      burden_.waterline = std::max(burden_.waterline, width);
      burden_.sticking_force += (outside - above) * width * kGravity;
      burden_.sticking_torque += (outside - above) * width * width / 6 * kGravity;
    }
    begun_ = true;
  }

  const Yard& yard_;
  const Body& body_;
  Rectangle box_;
  int reach_;
  Burden burden_;
  float on_left_ = 0;
  float on_right_ = 0;
  float head_ = 0;  // by which the pressure on the left is the greater
  bool begun_ = false;
};

}  // namespace

Burden buoyancy_of(const Yard& yard, const Body& body) { return Buoyancy(yard, body).run(); }

}  // namespace talus::bodies
