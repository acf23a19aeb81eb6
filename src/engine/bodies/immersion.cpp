#include "engine/bodies/immersion.hpp"

#include <array>
#include <optional>

namespace talus::bodies {
namespace {

constexpr int kLookAround = 80;  // further than anything here looks, but along a column of powder
constexpr int kTallestLoad = 256;
constexpr float kPloughing = 70;  // a face that is faster than this drives through a powder
constexpr float kBobbing = 30;
constexpr int kLongLull = 1000;  // in steps
constexpr float kLeastWake = 40;
constexpr std::array<float, 3> kProbes{0.6F, 1.2F, 1.8F};  // how far a face looks ahead
constexpr int kFaceBatch = 64;                             // faces

// A face of the body, in the world.
struct Face {
  Vector2 own;
  Vector2 own_normal;
  Vector2 place;
  Vector2 normal;
  Vector2 velocity;

  [[nodiscard]] Point cell(float ahead) const { return cell_at(place + normal * ahead); }
};

class Immersion {
 public:
  Immersion(const Yard& yard, Body& body, std::vector<Contact>& contacts)
      : yard_(yard), body_(body), outline_(yard.roster.outline(body)), contacts_(contacts) {}

  Burden run(bool any_liquid) {
    if (any_liquid) float_in_liquid();
    for (std::size_t first = 0; first < outline_.faces.size(); first += kFaceBatch) {
      const Outline::Face* const faces = &outline_.faces[first];
      const auto count = static_cast<int>(std::min<std::size_t>(outline_.faces.size() - first, kFaceBatch));
      for_each_bit(near_loose(faces, count), 0, [&](int index) {
        const auto& [own, outwards] = faces[index];
        const Vector2 place = body_.pose.to_world(own);
        meet({own, outwards, place, body_.pose.turned(outwards), velocity_at(body_, place)});
      });
    }
    if (!stirred_.empty()) yard_.stirred(stirred_);
    if (!body_.wet && plunge_.speed >= BodyImpact::kLeastSpeed) yard_.report(plunge_);
    body_.wet = touched_;

    // However thick it is, it can at most bring the body to its own speed.
    const float mass = body_.mass + burden_.mass;
    const float inertia = body_.inertia * mass / body_.mass;
    const float share = 1 / (1 + grip_ / mass + turning_grip_ / inertia);
    set_motion(body_, body_.velocity + drag_ * (share / mass), body_.spin + turning_drag_ * share / inertia);
    return burden_;
  }

 private:
  // One that bobs on and on is damped, and then sticks more, or the cells that it moves could keep it going for ever.
  void float_in_liquid() {
    burden_ = buoyancy_of(yard_, body_);
    radiation_ = 0.3F * std::sqrt(kGravity * burden_.waterline);
    const bool slow = std::abs(body_.velocity.y) + std::abs(body_.spin) * body_.radius < kBobbing;
    body_.lull =
        static_cast<std::uint16_t>(std::clamp(body_.lull + (slow ? 1 : -1 - body_.lull / 16), 0, 3 * kLongLull));
    const float lulled = static_cast<float>(body_.lull) / kLongLull;
    const float rows = std::min(2 * lulled, 0.55F) + std::max(lulled - 2, 0.0F);
    burden_.sticking_force *= rows;
    burden_.sticking_torque *= rows;
    if (burden_.sticking_force == 0) return;
    const float kept = 1 - 0.08F * std::min(lulled, 1.0F);
    body_.velocity.y *= kept;
    body_.spin *= kept;
  }

  // A bit for each face that has a liquid or a powder before it. Most have none. This is Face::cell(), spelt out
  // so that a compiler can use vectors.
  [[nodiscard]] std::uint64_t near_loose(const Outline::Face* faces, int count) const {
    const Pose pose = body_.pose;
    const auto stride = static_cast<int>(yard_.grid.stride());
    const auto width = static_cast<float>(yard_.grid.width());
    const auto height = static_cast<float>(yard_.grid.height());
    const auto cell = [](float at, float side) {
      const float capped = at < side ? at : side;
      return floor_of(capped > -1 ? capped : -1);
    };
    std::array<std::array<int, kFaceBatch>, kProbes.size()> offsets;
#pragma omp simd
    for (int index = 0; index < count; ++index) {
      const float own_x = faces[index].at.x - pose.center.x;
      const float own_y = faces[index].at.y - pose.center.y;
      const float x = pose.position.x + (pose.turn.x * own_x - pose.turn.y * own_y);
      const float y = pose.position.y + (pose.turn.y * own_x + pose.turn.x * own_y);
      const float across = pose.turn.x * faces[index].outwards.x - pose.turn.y * faces[index].outwards.y;
      const float down = pose.turn.y * faces[index].outwards.x + pose.turn.x * faces[index].outwards.y;
      const auto offset = [&](float ahead) {
        return cell(y + down * ahead, height) * stride + cell(x + across * ahead, width);
      };
      offsets[0][index] = offset(kProbes[0]);
      offsets[1][index] = offset(kProbes[1]);
      offsets[2][index] = offset(kProbes[2]);
    }
    const MaterialId* const materials = yard_.grid.material_row(0);
    constexpr unsigned kLoose = 1U << static_cast<int>(Rank::kLiquid) | 1U << static_cast<int>(Rank::kPowder);
    std::uint64_t found = 0;
    for (int index = 0; index < count; ++index) {
      unsigned loose = 0;
      for (const auto& probe : offsets)
        loose |= kLoose >> static_cast<int>(yard_.terrain.rank(materials[probe[index]]));
      found |= std::uint64_t{loose & 1} << index;
    }
    return found;
  }

  // The cells in the grid may lie up to one cell from where the pose has them.
  void meet(const Face& face) {
    float gap = 0;
    for (const float ahead : kProbes) {
      const Point cell = face.cell(ahead);
      const Rank rank = yard_.rank(cell);
      if (rank == Rank::kLiquid) return meet_liquid(face, cell);
      if (rank == Rank::kPowder)
        return face.normal.y < -0.3F ? bear_load(face, cell) : meet_powder(face, cell, ahead, gap);
      if (rank != Rank::kSolid) {
        gap = ahead - 0.4F;
      } else if (yard_.terrain.owner(cell) != body_.id) {
        return;
      }
    }
  }

  [[nodiscard]] Vector2 flow_at(Point cell) const {
    const Velocity flow = liquids::velocity_at(yard_.grid, cell.x, cell.y);
    return {liquids::speed_of(flow.x), liquids::speed_of(flow.y)};
  }

  // So much mass in each second takes on the face's speed along a unit vector.
  void drag(const Face& face, Vector2 way, float slip, float rate) {
    const float grip = rate * outline_.face_width * kStepSeconds;
    const float arm = cross(face.place - body_.pose.position, way);
    drag_ = drag_ + way * (grip * slip);
    turning_drag_ += arm * grip * slip;
    grip_ += grip;
    turning_grip_ += arm * arm * grip;
  }

  void note_plunge(const Face& face, Point cell, float speed) {
    touched_ = true;
    if (body_.wet || speed <= plunge_.speed) return;
    const Point inside = Stamp(body_.stamped).to_world(floor_of(face.own.x), floor_of(face.own.y));
    plunge_ = {
        face.place, speed, body_.mass, body_.id, kNoBody, yard_.terrain.material(inside), yard_.terrain.material(cell)};
  }

  // Close to the body the liquid is held back by it, so its speed is taken from further out.
  void meet_liquid(const Face& face, Point cell) {
    const Behaviour& liquid = yard_.behaviour(cell);
    const bool deep = yard_.rank(face.cell(3)) == Rank::kLiquid;
    const Point far = face.cell(6);
    const Vector2 slip = flow_at(deep && yard_.rank(far) == Rank::kLiquid ? far : cell) - face.velocity;
    const float across = dot(slip, face.normal);
    const float along = cross(face.normal, slip);
    const float thickness = 100 / static_cast<float>(liquid.mobility);
    const float mass = deep ? liquid.mass : liquid.mass / 8;  // or it is only a film, or a drop
    const float waves = face.normal.y > 0 ? face.normal.y * radiation_ : 0;
    drag(face, face.normal, across, mass * (0.3F * std::abs(across) + 16 * thickness + waves));
    drag(face, perpendicular(face.normal), along, mass * (0.05F * std::abs(along) + 6 * thickness));
    if (!deep) return;
    note_plunge(face, cell, -across);

    if (across > 0 || square(face.velocity) < square(kLeastWake) || square(slip) < square(kLeastWake)) return;
    const auto velocity = [](float speed) { return liquids::velocity_of(static_cast<int>(speed)); };
    for (const Point near : {cell, face.cell(3)}) {
      if (liquids::drag_along(yard_.grid, yard_.materials, near.x, near.y, velocity(face.velocity.x),
                              velocity(face.velocity.y), 128)) {
        stirred_ = stirred_.joined_with(just(near));
      }
    }
  }

  // Grains that follow a sinking body leave gaps of one cell.
  void bear_load(const Face& face, Point cell) {
    yard_.terrain.need({cell.x, cell.y - kTallestLoad, cell.x + 1, cell.y + 1});
    float mass = 0;
    for (int gap = 0, y = cell.y; y > cell.y - kTallestLoad && gap < 2; --y) {
      const Rank rank = yard_.rank({cell.x, y});
      if (rank == Rank::kSolid) break;
      gap = rank == Rank::kPowder ? 0 : gap + 1;
      if (gap == 0) mass += yard_.behaviour({cell.x, y}).mass;
    }
    mass *= -face.normal.y * outline_.face_width;
    burden_.force.y += mass * kGravity;
    burden_.torque += (face.place.x - body_.pose.position.x) * mass * kGravity;
    burden_.mass += mass;
  }

  // What a grain rests on, through others.
  [[nodiscard]] Point footing_of(Point cell) const {
    const int bottom = cell.y + (outline_.hollow ? kTallestLoad : 12);
    yard_.terrain.need({cell.x, cell.y, cell.x + 1, bottom + 1});
    while (cell.y < bottom && yard_.rank(cell) == Rank::kPowder) ++cell.y;
    return cell;
  }

  // A raft of grains passes on the drag of the liquid that bears it. Otherwise a body would have that liquid's lift
  // without its drag, and could bounce for ever.
  void meet_raft(const Face& face, const Behaviour& liquid) {
    const float speed = dot(face.velocity, face.normal);
    const float waves = std::max(face.normal.y, 0.0F) * radiation_;
    drag(face, face.normal, -speed, liquid.mass * (0.3F * std::abs(speed) + waves));
  }

  // A few grains are swept aside. A bed of them holds a slow face, and never pushes it out, or the grains that slid in
  // beneath would jack the body up.
  void meet_powder(const Face& face, Point cell, float ahead, float gap) {
    const auto firm = [&](float further) { return yard_.rank(face.cell(ahead + further)) >= Rank::kPowder; };
    if (!firm(2)) return;
    const Point footing = footing_of(cell);
    if (yard_.rank(footing) == Rank::kLiquid) return meet_raft(face, yard_.behaviour(footing));
    if (!firm(4) || yard_.rank(footing) < Rank::kPowder || yard_.terrain.owner(footing) == body_.id) return;
    const float speed = dot(face.velocity, face.normal);
    note_plunge(face, cell, speed);
    if (speed > kPloughing) return drag(face, face.normal, -speed, 2 * yard_.behaviour(cell).mass * (speed + 400));
    Contact& contact = contacts_.emplace_back();
    contact.key =
        press_key(kNoBody, Feature::kFace, key_of(floor_of(face.own.x), floor_of(face.own.y)), face.own_normal);
    contact.place = face.place + face.normal * 0.5F;
    contact.normal = face.normal * -1;
    contact.gap = gap;
    contact.soft = true;
  }

  const Yard& yard_;
  Body& body_;
  const Outline& outline_;
  std::vector<Contact>& contacts_;
  Burden burden_;
  float radiation_ = 0;  // a floating body loses its bobbing to the waves that it makes
  Vector2 drag_;
  float turning_drag_ = 0;
  float grip_ = 0;
  float turning_grip_ = 0;
  Rectangle stirred_;
  BodyImpact plunge_;
  bool touched_ = false;
};

}  // namespace

Burden immerse(const Yard& yard, Body& body, const Rectangle& reach, std::vector<Contact>& contacts) {
  const Terrain::Layers around = yard.terrain.any_in(reach.grown(1));
  if ((around.liquid | around.powder) == 0) {
    body.wet = false;
    return {};
  }
  yard.terrain.need(reach.grown(kLookAround));
  return Immersion(yard, body, contacts).run(around.liquid != 0);
}

}  // namespace talus::bodies
