#include "engine/conduits/conduit_stepper.hpp"

#include <map>

#include "engine/conduits/cloning.hpp"

namespace talus::conduits {
namespace {

constexpr int kSuction = 8;                            // the cells of Air across which a pump draws a liquid
constexpr int kOpenSurface = 4;                        // the cells of Air over a surface; with fewer it is a bubble
constexpr int kPumpSpeed = liquids::velocity_of(150);  // with which a liquid leaves

// The cells that are not shut in by others of their kind, row by row.
std::vector<Point> rim_of(const Sightings& sightings) {
  std::vector<Point> rim;
  sightings.for_each_span([&](const Span& span) {
    const auto [column, y, cells] = span;
    const std::uint64_t inner = sightings.word(column, y - 1) & sightings.word(column, y + 1) &
                                (cells << 1 | sightings.word(column - 1, y) >> 63) &
                                (cells >> 1 | sightings.word(column + 1, y) << 63);
    for_each_bit(cells & ~inner, column * kChunkWidth, [&](int x) { rim.push_back({x, span.y}); });
  });
  return rim;
}

// One tick's handing on. `side` is an index of kSideSteps: the way that a cell goes.
class Porter {
 public:
  Porter(const Workplace& place, const std::vector<Point>& rim, RoomFinder& intakes, RoomFinder& outlets)
      : place_(place), rim_(rim), intakes_(intakes), outlets_(outlets) {}

  // Returns whether other dice could have moved a cell.
  bool serve(Point cell, const Conduit& conduit) {
    Rolls rolls(place_.dice, Purpose::kConvey, cell);
    bool could = false;
    for (int side = 0; side < 4; ++side) {
      if (conduit.towards != 0 && (conduit.towards >> side & 1) == 0) continue;
      const Point from = conduit.towards != 0 ? intake_of(cell, kSideSteps[side]) : cell - kSideSteps[side];
      if ((place_.behaviour(from).phase & conduit.passes) == 0) continue;
      const bool now = rolls.percent(conduit.chance);
      could |= conduit.towards != 0 && conduit.chance < 100;  // which searches are made decides what they find
      could |= conduit.exit != kNoMaterial ? send(from, side, conduit.exit, now, rolls.next())
                                           : hand_through(from, cell, side, conduit.towards != 0, now);
    }
    return could;
  }

 private:
  // The fluids beside a material, by the side on which they lie.
  struct Exits {
    std::array<std::vector<Point>, 4> places;
    std::array<int, 4> too_light{-1, -1, -1, -1};  // a density that has found no way out there
  };

  // A bubble does not starve a pump.
  [[nodiscard]] Point intake_of(Point cell, Point step) const {
    Point from = cell - step;
    for (int passed = 0; passed < kSuction && place_.material(from) == kAir; ++passed) from = from - step;
    return place_.behaviour(from).phase == kLiquids ? from : cell - step;
  }

  Exits& exits_at(MaterialId material) {
    const auto [found, fresh] = exits_.try_emplace(material);
    for (std::size_t index = 0; fresh && index < rim_.size(); ++index) {
      for (int side = 0; side < 4 && place_.material(rim_[index]) == material; ++side) {
        const Point beside = rim_[index] + kSideSteps[side];
        if (place_.behaviour(beside).fluid) found->second.places[side].push_back(beside);
      }
    }
    return found->second;
  }

  // It comes out going the way that it went in, if there is room on that side.
  bool send(Point from, int side, MaterialId exit, bool now, std::uint32_t roll) {
    Exits& exits = exits_at(exit);
    const int density = place_.behaviour(from).density;
    for (int turn = 0; turn < 4; ++turn) {
      const int out = side ^ (turn == 0 ? 0 : turn % 3 + 1);  // straight on, to each side, and back
      const std::vector<Point>& places = exits.places[out];
      if (density <= exits.too_light[out]) continue;
      const int first = below(roll, static_cast<int>(places.size()));
      for (std::size_t tried = 0; tried < places.size(); ++tried) {
        const Point to = places[(first + tried) % places.size()];
        if (!place_.displaces(from, to)) continue;
        if (now) release(from, to);
        return true;
      }
      exits.too_light[out] = density;
    }
    return false;
  }

  bool hand_through(Point from, Point cell, int side, bool forced, bool now) {
    const Point step = kSideSteps[side];
    Point to = cell + step;
    while (place_.material(to) == place_.material(cell)) to = to + step;
    if (place_.behaviour(to).fixed()) return false;
    if (forced) return force(from, to, step, now);
    if (!place_.displaces(from, to) || !would_go(from, to, step)) return false;
    if (now) release(from, to);
    return true;
  }

  // It goes sideways only if it is pressed, or can fall there; or a lone drop would go to and fro for ever.
  [[nodiscard]] bool would_go(Point from, Point to, Point step) const {
    const Behaviour& behaviour = place_.behaviour(from);
    const auto same = [&](Point other) { return place_.material(other) == place_.material(from); };
    if (behaviour.fluid && !behaviour.falls) return same(from - step) && place_.displaces(from, to + step);
    if (step.y != 0) return step.y == behaviour.heading;
    const Point ahead{0, behaviour.heading};
    return behaviour.fluid && (same(from - ahead) || place_.displaces(from, to + ahead));
  }

  // A liquid is taken from its surface and a full pipe gives at its end, as though all between had moved up by one.
  bool force(Point from, Point to, Point step, bool now) {
    if (!now) return false;
    const MaterialId material = place_.material(from);
    Point room = to;
    if (place_.material(to) != kAir && !(place_.open(to) && !place_.open(from))) {
      const auto loose = [this](Point cell) { return place_.behaviour(cell).phase != 0; };
      const std::optional<RoomFinder::Edge> edge = outlets_.next(outlets_.search_from(to), place_, loose);
      if (!edge) return false;
      room = edge->air;
    }
    release(place_.materials[material].pools() ? surface_over(from) : from, room);
    if (liquids::drag_along(place_.grid, place_.materials, to.x, to.y, step.x * kPumpSpeed, step.y * kPumpSpeed)) {
      place_.changed(just(to));
    }
    return true;
  }

  Point surface_over(Point start) {
    const MaterialId liquid = place_.material(start);
    const auto same = [&](Point cell) { return place_.material(cell) == liquid; };
    const int search = intakes_.search_from(start);
    while (const std::optional<RoomFinder::Edge> edge = intakes_.next(search, place_, same)) {
      int open = 0;
      while (open < kOpenSurface && place_.open(edge->last - Point{0, open + 1})) ++open;
      if (open == kOpenSurface && same(edge->last)) return edge->last;
    }
    return start;
  }

  // Nothing holds it up where it comes out.
  void release(Point from, Point to) const {
    place_.swap(from, to);
    if (place_.behaviour(to).falls) place_.grid.grain_row(to.y)[to.x] |= kAirborne;
  }

  const Workplace& place_;
  const std::vector<Point>& rim_;
  RoomFinder& intakes_;
  RoomFinder& outlets_;
  std::map<MaterialId, Exits> exits_;
};

}  // namespace

void ConduitStepper::step(const Workplace& place) {
  sightings_.refresh(place.grid, place.reach.materials);
  const std::vector<Point> rim = rim_of(sightings_);
  Porter porter(place, rim, intakes_, outlets_);
  busy_ = false;
  for (const Point cell : rim) {
    const MaterialId material = place.material(cell);
    const Conduit& conduit = place.materials.agents().conduit(material);
    const bool works =
        place.materials[material].role == ElectricRole::kNone || (place.grid.grain_row(cell.y)[cell.x] & kLive) != 0;
    if (conduit.clones > 0) busy_ |= run_cloner(place, cell, works);
    if (conduit.passes != 0 && conduit.chance > 0 && works) busy_ |= porter.serve(cell, conduit);
  }
  intakes_.forget();
  outlets_.forget();
}

}  // namespace talus::conduits
