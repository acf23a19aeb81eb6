// A blast is a pressure that falls to nothing at its radius. Along each ray it breaks the solids that are weaker, each
// of which takes a share of its strength from it, and ends at the first that is not.
#include "engine/bodies/fracture.hpp"
#include "engine/particles/detonation.hpp"

namespace talus::bodies {
namespace {

constexpr float kPressure = 20;  // at the centre, for the root of the radius
constexpr float kAbsorbed = 1.0F / 12;
constexpr float kSetsOff = 40;
constexpr float kFleeing = 50;  // a body that flies outwards faster is not broken, or shards would be ground to dust
constexpr float kHeft = 30;     // the mass for each cell of its width, up to which a body takes the full speed

class Blast {
 public:
  // `matters` is true of the materials that are solid or explosive.
  Blast(const Yard& yard, const CellBlast& blast, const std::array<bool, 256>& matters)
      : yard_(yard),
        matters_(matters),
        cell_{blast.x, blast.y},
        center_(middle_of(cell_)),
        radius_(blast.radius),
        speed_(physics::speed_of_blast(static_cast<float>(blast.radius))),
        area_(just(cell_).grown(radius_).clipped_to(yard.grid.bounds())) {}

  void break_solids(Structures& structures) {
    yard_.terrain.need(area_.grown(1));
    fracture_ = {Bitmap(area_), center_, std::clamp(radius_ / 5, 6, 16), speed_ / 2};
    for (int along = -radius_; along < radius_; ++along) {
      for (const Point end :
           {Point{along, -radius_}, Point{radius_, along}, Point{-along, radius_}, Point{-radius_, -along}}) {
        cast(end);
      }
    }
    shatter(yard_, structures, fracture_);
  }

  // It can push the bodies that are there.
  [[nodiscard]] Rectangle reach() const { return just(cell_).grown(2 * radius_ + 1); }

  // Blasts that come together do not add up: each only brings the outward speed up to its own.
  void push_body(Body& body) const {
    const auto reach = static_cast<float>(2 * radius_);
    if (square(body.pose.position - center_) > square(reach + body.radius)) return;
    Vector2 nearest = body.pose.position;
    for (const Outline::Face& face : yard_.roster.outline(body).faces) {
      const Vector2 place = body.pose.to_world(face.at);
      if (square(place - center_) < square(nearest - center_)) nearest = place;
    }
    const Vector2 place = nearest + (body.pose.position - nearest) * 0.3F;
    const Vector2 outwards = unit_or(unit_or(place - center_, {}) + Vector2{0, -0.25F}, {0, -1});
    const float exposed = 2 * std::min(body.radius, static_cast<float>(radius_));
    const float speed =
        speed_ / 2 * (1 - length(nearest - center_) / reach) * std::min(kHeft * exposed / body.mass, 1.0F);
    const float lacking = speed - dot(velocity_at(body, place), outwards);
    if (lacking <= 1 || speed <= 1 || shielded(nearest)) return;
    yard_.roster.wake(body.id);
    push(body, place, outwards * (lacking * mass_along(body, place, outwards)));
  }

 private:
  [[nodiscard]] bool shielded(Vector2 place) const {
    const Rectangle world = yard_.grid.bounds();
    const Vector2 size{static_cast<float>(world.right), static_cast<float>(world.bottom)};
    yard_.terrain.need(physics::cells_around(center_, place, 1));
    return !physics::trace({center_, physics::confined(place, 0.25F, size)}, world, [&](int x, int y) {
      return !yard_.terrain.solid().has(x, y) || yard_.behaviour({x, y}).blast > 0;
    });
  }

  [[nodiscard]] bool fleeing(Point place) const {
    const BodyId owner = yard_.terrain.owner(place);
    return owner != kNoBody && dot(yard_.roster[owner].velocity, unit_or(middle_of(place) - center_, {})) > kFleeing;
  }

  // It goes off in the next tick, as though it were that hot.
  void set_off(Point place) const {
    const Thermal& thermal = yard_.behaviour(place).thermal;
    Cell cell = yard_.grid.at(place.x, place.y);
    if (thermal.heated.outcomes.empty() || cell.heat == thermal.bounded(INT16_MAX)) return;
    cell.heat = thermal.bounded(INT16_MAX);
    yard_.grid.set(place.x, place.y, cell);
    yard_.changed(just(place));
  }

  // Returns whether the ray goes on. The charge that the blast is part of burns at its own pace, unless it has come
  // loose and would be thrown from its flame.
  bool meet(Point place, float pressure, int step, float& absorbed) {
    const Behaviour& met = yard_.behaviour(place);
    if (met.blast > 0) {
      if ((step > 3 || yard_.terrain.owner(place) != kNoBody) && pressure >= kSetsOff) set_off(place);
      return false;
    }
    if (yard_.rank(place) != Rank::kSolid) return true;
    if (met.strength == 0 || pressure < static_cast<float>(met.strength)) return false;
    absorbed += static_cast<float>(met.strength) * kAbsorbed;
    if (fleeing(place)) return true;
    fracture_.cells.add(place.x, place.y);
    return true;
  }

  // A ray passes no corner, so a thin diagonal wall stops it. Returns whether it goes on.
  bool squeeze_by(Point from, Point to, float pressure, int step) {
    const Point beside{to.x, from.y};
    const bool squeezed = beside != to && beside != from && yard_.rank(beside) == Rank::kSolid &&
                          yard_.rank({from.x, to.y}) == Rank::kSolid;
    float ignored = 0;
    return !squeezed || meet(beside, pressure, step, ignored);
  }

  void cast(Point end) {
    const float peak = kPressure * std::sqrt(static_cast<float>(radius_));
    const float fall =
        peak * std::sqrt(static_cast<float>(end.x * end.x + end.y * end.y)) / static_cast<float>(radius_ * radius_);
    // Each part of the way is rounded, by what is left over from the steps before.
    const auto advance = [radius = radius_](int whole, int& over) {
      over += 2 * std::abs(whole);
      const int gone = static_cast<int>(over >= 2 * radius);
      over -= gone * 2 * radius;
      return whole < 0 ? -gone : gone;
    };
    Point over{radius_, radius_};
    float absorbed = 0;
    Point last = cell_;
    const MaterialId* const materials = yard_.grid.material_row(0);  // its border is solid, and ends every ray
    const std::ptrdiff_t stride = yard_.grid.stride();
    for (int step = 1; step <= radius_; ++step) {
      const float pressure = peak - fall * static_cast<float>(step) - absorbed;
      const Point place{last.x + advance(end.x, over.x), last.y + advance(end.y, over.y)};
      if (pressure < 1) return;
      if (matters_[materials[last.y * stride + place.x]] && !squeeze_by(last, place, pressure, step)) return;
      if (matters_[materials[place.y * stride + place.x]] && !meet(place, pressure, step, absorbed)) return;
      last = place;
    }
  }

  const Yard& yard_;
  const std::array<bool, 256>& matters_;
  Point cell_;
  Vector2 center_;
  int radius_;
  float speed_;
  Rectangle area_;
  Fracture fracture_;
};

}  // namespace

void deal_blasts(const Yard& yard, Structures& structures, const std::vector<CellBlast>& blasts) {
  if (blasts.empty()) return;
  Tiles tiles(yard.grid.bounds());
  yard.roster.take_newcomers();
  for (const Body& body : yard.state.bodies) tiles.add(body.id, bounds_of(body, 0));
  std::array<bool, 256> matters{};
  for (int id = 0; id < 256; ++id) {
    const auto material = static_cast<MaterialId>(id);
    matters[id] = yard.terrain.rank(material) == Rank::kSolid || yard.materials[material].blast > 0;
  }
  physics::BlastSquares squares;
  for (const CellBlast& cell : blasts) {
    if (!squares.first(middle_of({cell.x, cell.y}), static_cast<float>(cell.radius))) continue;
    Blast blast(yard, cell, matters);
    blast.break_solids(structures);
    for (const BodyId id : yard.roster.take_newcomers()) {
      if (yard.roster.has(id)) tiles.add(id, bounds_of(yard.roster[id], 0));
    }
    std::vector<BodyId> near;
    tiles.for_each_near(blast.reach(), [&](BodyId id) { near.push_back(id); });
    for (const BodyId id : each_once(std::move(near))) {
      if (yard.roster.has(id)) blast.push_body(yard.roster[id]);
    }
  }
}

}  // namespace talus::bodies
