// One particle's way through a substep, leg by leg, from one thing that it strikes to the next.
#include <optional>

#include "engine/particles/flight.hpp"
#include "engine/particles/terrain.hpp"
#include "engine/particles/wakes.hpp"

namespace talus::physics {
namespace {

constexpr int kMostLegs = 6;
constexpr float kLeastImpact = 40;

constexpr float kPowderRebound = 0.25F;
constexpr float kPowderFriction = 0.6F;
constexpr float kSurfacingSpeed = 15;  // of a particle that is buried in powder

constexpr float kParticleDensity = 25;
constexpr float kLeastSplash = 100;

struct Hit {
  float time = 2;  // as a share of the leg
  Vector2 normal{};
  const WallMap::Piece* piece = nullptr;  // none for an edge of the world
};

Hit sweep(const Segment& wall, Vector2 from, Vector2 travel, float radius) {
  const Vector2 along = unit_or(wall.to - wall.from, {1, 0});
  const Vector2 side = perpendicular(along) * (wall.side_of(from) < 0 ? -1.0F : 1.0F);
  const Vector2 away = from - wall.nearest_to(from);
  if (square(away) <= square(radius)) {
    const Vector2 normal = square(away) > 1e-4F ? unit_or(away, side) : side;
    return dot(travel, normal) < 0 ? Hit{0, normal} : Hit{};
  }
  const float closing = -dot(travel, side);
  const float gap = dot(from - wall.from, side) - radius;
  if (closing > 0 && gap < closing) {
    const float time = std::max(gap / closing, 0.0F);
    const Vector2 there = from + travel * time;
    if (dot(there - wall.from, along) > 0 && dot(there - wall.to, along) < 0) return {time, side};
  }
  Hit hit;
  for (const Vector2 tip : {wall.from, wall.to}) {
    const float time = std::max(first_touch(from - tip, travel, radius), 0.0F);
    if (time < hit.time) hit = {time, unit_or(from + travel * time - tip, side)};
  }
  return hit;
}

class Course {
 public:
  Course(const Substep& substep, std::size_t index, Vector2 start, Strikes& strikes)
      : substep_(substep),
        state_(substep.arena.state),
        terrain_(substep.arena),
        strikes_(strikes),
        traits_(state_.particles.traits[index]),
        radius_(state_.particles.radius[index]),
        elasticity_(static_cast<float>(state_.settings.wall_elasticity)),
        position_(start),
        travel_(state_.particles.position(index) - start),
        velocity_(state_.particles.velocity(index)) {}

  [[nodiscard]] Vector2 position() const { return position_; }
  [[nodiscard]] Vector2 velocity() const { return limited(velocity_, kMaxParticleSpeed); }

  bool run(bool has_turn) {
    const Vector2 start = position_;
    const float free_y = start.y + travel_.y;
    int leg = 0;
    for (; leg < kMostLegs; ++leg) {
      near_ |= substep_.obstacles.near(cells_around(position_, position_ + travel_, radius_ + 1));
      const Hit hit = first_hit();
      if (at_gate_ && !has_turn) return false;
      const Vector2 ahead = travel_ * std::min(hit.time, 1.0F);
      if ((near_ & Obstacles::kCells) != 0 && meet_cells(ahead)) {
        if (square(travel_) < 1e-6F) break;
        continue;
      }
      if (!move_to(position_ + ahead) || hit.time > 1) break;
      travel_ = travel_ - ahead;
      strike(hit);
    }
    if ((near_ & Obstacles::kWalls) != 0) ease_off_walls();
    if (at_gate_) leave_gates();
    repay_gravity(position_.y - free_y, leg == kMostLegs);
    if ((near_ & Obstacles::kCells) != 0) wade(start);
    return true;
  }

 private:
  [[nodiscard]] const WallMap& walls() const { return substep_.obstacles.walls(); }
  [[nodiscard]] Vector2 inside(Vector2 place) const { return confined(place, radius_, substep_.arena.size()); }

  // Whether a wall lets this particle through just now.
  [[nodiscard]] bool lets_through(const WallMap::Piece& piece) const {
    const Wall& wall = state_.scene.walls[piece.wall];
    if (wall.gate == 0) return wall.pass_note == traits_.note;
    const std::vector<ParticleMemory::Passage>& passages = state_.memory.passages;
    return std::any_of(passages.begin(), passages.end(), [&](const ParticleMemory::Passage& passage) {
      return passage.particle == traits_.id && passage.wall == wall.id;
    });
  }

  Hit first_hit() {
    Hit first;
    const Vector2 end = position_ + travel_;
    const Vector2 allowed = inside(end);
    const auto edge = [&first](float beyond, float travel, Vector2 axis) {
      if (beyond * travel <= 0) return;
      const float time = std::max(1 - beyond / travel, 0.0F);
      if (time < first.time) first = {time, axis * (beyond > 0 ? -1.0F : 1.0F)};
    };
    edge(end.x - allowed.x, travel_.x, {1, 0});
    edge(end.y - allowed.y, travel_.y, {0, 1});
    if ((near_ & Obstacles::kWalls) == 0) return first;
    walls().for_each_near(cells_around(position_, end, radius_ + 0.5F), [&](const WallMap::Piece& piece) {
      if (lets_through(piece)) {
        at_gate_ = at_gate_ || state_.scene.walls[piece.wall].gate != 0;
        return;
      }
      if (last_piece_ != nullptr && piece.segment == last_piece_->segment) return;
      const Hit hit = sweep(piece.segment, position_, travel_, radius_);
      if (hit.time <= 1 && hit.time < first.time) first = {hit.time, hit.normal, &piece};
    });
    at_gate_ = at_gate_ || (first.piece != nullptr && state_.scene.walls[first.piece->wall].gate != 0);
    return first;
  }

  // Every move comes through here, so whatever rounding does, the centre never crosses a wall.
  bool move_to(Vector2 place) {
    const Segment path{position_, inside(place)};
    bool blocked = false;
    walls().for_each_near(cells_around(path.from, path.to, 0.5F), [&](const WallMap::Piece& piece) {
      blocked = blocked || (piece.segment.blocks(path) && !lets_through(piece));
    });
    if (!blocked) position_ = path.to;
    return !blocked;
  }

  // Returns the closing speed.
  float rebound(Vector2 normal, float elasticity) {
    const float energy = std::max(-dot(velocity_, normal), 0.0F);
    velocity_ = velocity_ + normal * ((1 + elasticity) * energy);
    travel_ = travel_ - normal * ((1 + elasticity) * std::min(dot(travel_, normal), 0.0F));
    last_normal_ = normal;
    last_elasticity_ = elasticity;
    last_piece_ = nullptr;
    if (at_gate_) leave_gates();
    return energy;
  }

  void strike(const Hit& hit) {
    if (hit.piece == nullptr) {
      rebound(hit.normal, elasticity_);
      return;
    }
    Wall& wall = state_.scene.walls[hit.piece->wall];
    const bool again = last_piece_ != nullptr && last_piece_->wall == hit.piece->wall;
    if (wall.gate != 0 && !again && ++wall.strikes % wall.gate == 0) {
      state_.memory.passages.push_back({traits_.id, wall.id, substep_.arena.tick});
      return;
    }
    const float energy = rebound(hit.normal, elasticity_);
    last_piece_ = hit.piece;
    if (wall.silent || energy < kLeastImpact) return;
    strikes_.walls.push_back({traits_.id, hit.piece->wall, hit.piece->segment.nearest_to(position_), energy});
  }

  // A passage lasts for as long as the particle touches the gate.
  void leave_gates() {
    for (ParticleMemory::Passage& passage : state_.memory.passages) {
      if (passage.particle == traits_.id) passage.touched_at = substep_.arena.tick;
    }
    std::erase_if(state_.memory.passages, [this](const ParticleMemory::Passage& passage) {
      if (passage.particle != traits_.id) return false;
      bool touches = false;
      const float reach = radius_ + 0.02F;
      walls().for_each_near(cells_around(position_, position_, reach), [&](const WallMap::Piece& piece) {
        touches = touches || (state_.scene.walls[piece.wall].id == passage.wall &&
                              square(position_ - piece.segment.nearest_to(position_)) < square(reach));
      });
      return !touches;
    });
  }

  void ease_off_walls() {
    walls().for_each_near(cells_around(position_, position_, radius_), [&](const WallMap::Piece& piece) {
      const Vector2 nearest = piece.segment.nearest_to(position_);
      if (square(position_ - nearest) >= square(radius_ - 0.01F) || lets_through(piece)) return;
      const Vector2 side = unit_or(perpendicular(piece.segment.to - piece.segment.from), {0, -1});
      const Vector2 place = inside(nearest + unit_or(position_ - nearest, side) * radius_);
      if (!terrain_.between(position_, place)) move_to(place);
    });
  }

  // The speed was worked out for the height that free flight would have reached, not for this one. One that is
  // stuck may never have met what holds it up, and would gather speed for ever.
  void repay_gravity(float drop, bool stuck) {
    const float whole = 2 * static_cast<float>(state_.settings.gravity) * drop;
    if (stuck && whole < 0 && square(velocity_) > 0) {
      velocity_ = velocity_ * std::sqrt(std::max(1 + whole / square(velocity_), 0.0F));
      return;
    }
    const float parting = dot(velocity_, last_normal_);
    if (parting <= 0) return;
    const float owed = whole * square(last_elasticity_);
    velocity_ = velocity_ + last_normal_ * (std::sqrt(std::max(square(parting) + owed, 0.0F)) - parting);
  }

  // Feels its way ahead in steps shorter than its radius. If it touches a solid cell, it bounces and returns true.
  bool meet_cells(Vector2 ahead) {
    const int steps = static_cast<int>(length(ahead) / (0.7F * radius_)) + 1;
    const Vector2 step = ahead * (1 / static_cast<float>(steps));
    Vector2 clear = position_;
    for (int number = 1; number <= steps; ++number) {
      const Vector2 place = inside(position_ + step * static_cast<float>(number));
      if (const std::optional<Terrain::Touch> touch = terrain_.touch(place, radius_)) {
        travel_ = travel_ - step * static_cast<float>(number);
        if (move_to(clear)) bounce_off(*touch, place);
        return true;
      }
      clear = place;
    }
    return false;
  }

  void bounce_off(const Terrain::Touch& touch, Vector2 place) {
    const bool powder = terrain_.at(touch.x, touch.y) == Ground::kPowder;
    if (touch.normal == Vector2{}) {
      velocity_ = travel_ = {};
      const Vector2 higher = inside(position_ - Vector2{0, kSurfacingSpeed * substep_.seconds});
      if (powder && ground_under(higher) != Ground::kFixed) move_to(higher);
      return;
    }
    Vector2 normal = terrain_.surface_normal(touch);
    const Vector2 heading = unit_or(velocity_, {});
    const std::optional<Vector2> way_out = terrain_.way_out(position_, place, radius_);
    if (!way_out || !move_to(*way_out)) {
      normal = heading * -1;  // it is wedged
      travel_ = {};
    }
    const float energy = rebound(normal, powder ? kPowderRebound * std::min(elasticity_, 1.0F) : elasticity_);
    if (powder) {
      const Vector2 sliding = velocity_ - normal * dot(velocity_, normal);
      velocity_ = velocity_ - limited(sliding, kPowderFriction * energy);
    }
    if (energy < kLeastImpact) return;
    const MaterialId material = substep_.arena.grid.material_row(touch.y)[touch.x];
    strikes_.cells.push_back(
        {inside(place - touch.normal * (radius_ - touch.depth)), normal, energy, radius_, material});
  }

  [[nodiscard]] int column_of(Vector2 place) const {
    return std::min(static_cast<int>(place.x), substep_.arena.grid.width() - 1);
  }
  [[nodiscard]] int row_of(Vector2 place) const {
    return std::min(static_cast<int>(place.y), substep_.arena.grid.height() - 1);
  }
  [[nodiscard]] Ground ground_under(Vector2 place) const { return terrain_.at(column_of(place), row_of(place)); }

  // And not in one of the holes that a moving liquid has.
  [[nodiscard]] bool in_open_air(Vector2 place) const {
    const Grid& grid = substep_.arena.grid;
    const auto stirred = [&](int across, int down) {
      return grid.at(column_of(place) + across, row_of(place) + down).stir != 0;
    };
    const bool hole = (stirred(-1, 0) && stirred(1, 0)) || (stirred(0, -1) && stirred(0, 1)) || stirred(0, -2);
    return ground_under(place) == Ground::kOpen && !hole;
  }

  // Liquid along the upright diameter buoys the particle up and draws it towards its own velocity. Densities only rank
  // the materials, so their ratio is cubed to make it tell.
  void wade(Vector2 start) {
    const Arena& arena = substep_.arena;
    const int x = column_of(position_);
    const Rectangle cells = cells_around(position_, position_, radius_).clipped_to(arena.grid.bounds());
    float wet = 0;
    float lift = 0;
    for (int y = cells.top; y < cells.bottom; ++y) {
      if (terrain_.at(x, y) != Ground::kLiquid) continue;
      const float top = std::max(static_cast<float>(y), position_.y - radius_);
      const float share = (std::min(static_cast<float>(y + 1), position_.y + radius_) - top) / (2 * radius_);
      const float ratio = static_cast<float>(arena.materials[arena.grid.material_row(y)[x]].density) / kParticleDensity;
      wet += share;
      lift += share * std::min(ratio * ratio * ratio, 4.0F);
    }
    if (wet <= 0) return;
    const Vector2 flow = flow_around(arena.grid, position_, radius_);
    const float speed = length(velocity_ - flow);
    if (speed >= kLeastSplash && ground_under(position_) == Ground::kLiquid && in_open_air(start)) {
      const Vector2 spray = unit_or({velocity_.x * 0.4F, -speed}, {});
      strikes_.cells.push_back({position_, spray, speed, radius_, arena.grid.material_row(row_of(position_))[x]});
      velocity_ = velocity_ * 0.75F;
    }
    velocity_.y -= static_cast<float>(state_.settings.gravity) * lift * substep_.seconds;
    const float kept = 1 / (1 + wet * (2 + 0.05F * speed / radius_) * substep_.seconds);
    velocity_ = flow == Vector2{} ? velocity_ * kept : flow + (velocity_ - flow) * kept;
  }

  const Substep& substep_;
  ParticleState& state_;
  Terrain terrain_;
  Strikes& strikes_;
  const ParticleTraits& traits_;
  float radius_;
  float elasticity_;

  Vector2 position_;
  Vector2 travel_;  // that is left
  Vector2 velocity_;
  std::uint8_t near_ = 0;
  bool at_gate_ = false;  // once this is set, it may write to the state's gates

  Vector2 last_normal_;
  float last_elasticity_ = 0;
  const WallMap::Piece* last_piece_ = nullptr;  // no straight wall is struck twice running
};

}  // namespace

bool steer(const Substep& substep, std::size_t index, Vector2 start, bool has_turn, Strikes& strikes) {
  const std::size_t on_walls = strikes.walls.size();
  const std::size_t on_cells = strikes.cells.size();
  Course course(substep, index, start, strikes);
  if (!course.run(has_turn)) {
    strikes.walls.resize(on_walls);
    strikes.cells.resize(on_cells);
    return false;
  }
  substep.arena.state.particles.set_position(index, course.position());
  substep.arena.state.particles.set_velocity(index, course.velocity());
  return true;
}

}  // namespace talus::physics
