#include "engine/bodies/body_edits.hpp"

#include <stdexcept>
#include <string>

#include "engine/bodies/joints.hpp"
#include "engine/bodies/making.hpp"
#include "engine/grid/flood.hpp"

namespace talus::bodies {
namespace {

constexpr int kGrasp = 4;  // how far from a place a hand or a hinge finds a body

void require(bool condition, const std::string& problem) {
  if (!condition) throw std::invalid_argument(problem);
}

void check_size(float value, int most, const char* name) {
  require(std::abs(value) <= static_cast<float>(most), std::string(name) + " must be at most " + std::to_string(most));
}

void check_place(Vector2 place) {
  for (const float along : {place.x, place.y}) check_size(along, kMaxCoordinate, "a coordinate");
}
void check_place(Point place) { check_place(middle_of(place)); }

void check_motion(Vector2 velocity, float spin) {
  for (const float along : {velocity.x, velocity.y}) check_size(along, kTopBodySpeed, "a body's speed");
  check_size(spin, kTopSpin, "a body's spin");
}

struct Checker {
  const MaterialTable& materials;

  void operator()(const Loosen& loosen) const {
    require(loosen.only.value_or(kAir) < materials.count(), "there is no such material to loosen");
    check_motion(loosen.velocity, loosen.spin);
  }
  void operator()(const LoosenPiece& loosen) const { check_place(loosen.at); }
  void operator()(const Pin& /*pin*/) const {}
  void operator()(const SetMotion& motion) const { check_motion(motion.velocity, motion.spin); }
  void operator()(const Grab& grab) const { check_place(grab.at); }
  void operator()(const Pull& pull) const {
    check_place(pull.to);
    require(pull.ticks > 0, "a pull must last at least one tick");
  }
  void operator()(const LetGo& /*let_go*/) const {}
  void operator()(const AddHinge& hinge) const {
    check_place(hinge.pivot);
    check_place(hinge.first);
    check_place(hinge.second.value_or(Point{}));
    const Motor motor = hinge.motor.value_or(Motor{});
    check_size(motor.speed, kTopSpin, "a motor's speed");
    require(motor.torque >= 0 && motor.torque <= kMostTorque,
            "a motor's torque must be from 0 to " + std::to_string(kMostTorque));
  }
  void operator()(const AddRope& rope) const {
    check_place(rope.first);
    check_place(rope.second);
    require(rope.length >= 0 && rope.length <= kLongestRope,
            "a rope's length must be from 0 to " + std::to_string(kLongestRope));
  }
  void operator()(const Unjoin& unjoin) const {
    check_place(unjoin.at);
    check_size(unjoin.radius, kMaxCoordinate, "a radius");
  }
};

void note(std::vector<BodyId>& ids, BodyId id) {
  if (id != kNoBody && (ids.empty() || ids.back() != id)) ids.push_back(id);
}

void mend_all(const Yard& yard, std::vector<BodyId> ids) {
  for (const BodyId id : each_once(std::move(ids))) mend(yard, id);
}

class Editor {
 public:
  Editor(const Yard& yard, Structures& structures) : yard_(yard), structures_(structures) {}

  bool operator()(const Loosen& command) const {
    std::vector<Span> spans;
    for (const Shape& shape : command.shapes) {
      for_each_span(shape, yard_.grid.bounds(), [&](int y, int left, int right) {
        yard_.terrain.need({left, y, right, y + 1});
        for (int x = left; x < right; ++x) {
          const MaterialId material = yard_.grid.material_row(y)[x];
          if (yard_.materials[material].strength == 0 || command.only.value_or(material) != material) continue;
          const Span cell = span_of({x, y});
          if (spans.empty() || spans.back().y != y || spans.back().column != cell.column) spans.push_back(cell);
          spans.back().cells |= cell.cells;
        }
      });
    }
    Bitmap cells(spans);
    std::vector<Bitmap> pieces = pieces_of(cells);
    std::erase_if(pieces, [&](const Bitmap& piece) {
      if (piece.count() <= kLargestBody) return false;
      piece.for_each_span([&](const Span& span) { cells.at(span.column, span.y) &= ~span.cells; });
      return true;
    });
    const std::vector<BodyId> robbed = take_from_bodies(cells);
    for (Bitmap& piece : pieces) (*this)(SetMotion{loosen(yard_, std::move(piece)), command.velocity, command.spin});
    mend_all(yard_, robbed);
    return !pieces.empty();
  }

  bool operator()(const LoosenPiece& command) const {
    if (!yard_.terrain.breakable().has(command.at.x, command.at.y)) return false;
    std::optional<Bitmap> piece = structures_.free_piece_at(yard_, command.at);
    if (!piece && command.tear) piece = like_piece_at(command.at);
    if (piece) loosen(yard_, std::move(*piece));
    return piece.has_value();
  }

  bool operator()(const Pin& command) const {
    bool any = false;
    for_each_span(command.shape, yard_.grid.bounds(), [&](int y, int left, int right) {
      for (int x = left; x < right; ++x) {
        if (yard_.terrain.owner({x, y}) == kNoBody) continue;
        pin(yard_, yard_.terrain.owner({x, y}));
        any = true;
      }
    });
    return any;
  }

  bool operator()(const SetMotion& command) const {
    if (!yard_.roster.has(command.body)) return false;
    yard_.roster.wake(command.body);
    set_motion(yard_.roster[command.body], command.velocity, command.spin * kRadiansPerDegree);
    return true;
  }

  bool operator()(const Grab& command) const {
    const std::optional<Point> cell = body_cell_near(cell_at(command.at));
    if (!cell) return (*this)(LetGo{});
    yard_.state.hand = {end_at(*cell, command.at), command.at, Pull{}.ticks, {}};
    yard_.roster.wake(yard_.terrain.owner(*cell));
    return true;
  }

  bool operator()(const Pull& command) const {
    std::optional<Hand>& hand = yard_.state.hand;
    if (!hand) return false;
    hand->goal = command.to;
    hand->ticks = command.ticks;
    return true;
  }

  bool operator()(const LetGo& /*command*/) const { return std::exchange(yard_.state.hand, std::nullopt).has_value(); }

  bool operator()(const AddHinge& command) const {
    const std::optional<Point> cell = body_cell_near(command.first);
    if (!cell) return false;
    const JointEnd second =
        command.second ? end_at(*command.second, command.pivot) : JointEnd{kNoBody, command.pivot, {}};
    return join({end_at(*cell, command.pivot), second, std::nullopt, command.motor, {}});
  }

  bool operator()(const AddRope& command) const {
    const Vector2 from = middle_of(command.first);
    const Vector2 to = middle_of(command.second);
    const float span = std::max(command.length, length(to - from));
    return span <= kLongestRope &&
           join({end_at(command.first, from), end_at(command.second, to), span, std::nullopt, {}});
  }

  bool operator()(const Unjoin& command) const {
    std::vector<Joint>& joints = yard_.state.joints;
    const std::vector<Link> links = links_of_joints(yard_.state);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < joints.size(); ++index) {
      const Vector2 nearest = physics::Segment{links[index].from, links[index].to}.nearest_to(command.at);
      if (square(nearest - command.at) > square(command.radius)) {
        joints[kept++] = joints[index];
      } else {
        wake_ends(joints[index]);
      }
    }
    joints.resize(kept);
    return kept < links.size();
  }

 private:
  // The cells become fixed, and keep their joints. Returns the bodies that had some.
  [[nodiscard]] std::vector<BodyId> take_from_bodies(const Bitmap& cells) const {
    std::vector<BodyId> robbed;
    cells.for_each([&](int x, int y) { note(robbed, yard_.terrain.owner({x, y})); });
    if (robbed.empty()) return robbed;
    for_each_end(yard_.state, [&](JointEnd& end) {
      if (!yard_.roster.has(end.body)) return;
      const JointEnd fixed = in_world(yard_, end);
      if (fixed.cell && cells.has(fixed.cell->x, fixed.cell->y) && yard_.terrain.owner(*fixed.cell) == end.body)
        end = fixed;
    });
    cells.for_each([&](int x, int y) {
      if (yard_.terrain.owner({x, y}) != kNoBody) strike_off(yard_, {x, y});
    });
    return robbed;
  }

  [[nodiscard]] std::optional<Bitmap> like_piece_at(Point start) const {
    const MaterialId material = yard_.terrain.material(start);
    Bitmap seen(yard_.grid.bounds());
    int area = 0;
    const auto take = [&](int column, int y, std::uint64_t seeds) -> std::uint64_t {
      std::uint64_t like = yard_.terrain.at(column, y).breakable & ~seen.word(column, y);
      if ((like & seeds) == 0) return 0;
      for_each_bit(like, 0, [&](int bit) {
        if (yard_.grid.material_row(y)[column * 64 + bit] != material) like &= ~(std::uint64_t{1} << bit);
      });
      const std::uint64_t runs = runs_with(seeds, like);
      seen.at(column, y) |= runs;
      area += std::popcount(runs);
      return runs;
    };
    const std::vector<Span> spans = flood(span_of(start), take, [&] { return area > kLargestBody; });
    return area > kLargestBody ? std::nullopt : std::optional(Bitmap(spans));
  }

  [[nodiscard]] std::optional<Point> body_cell_near(Point place) const {
    std::optional<Point> nearest;
    int least = kGrasp * kGrasp + 1;
    for (int down = -kGrasp; down <= kGrasp; ++down) {
      for (int across = -kGrasp; across <= kGrasp; ++across) {
        const Point cell{place.x + across, place.y + down};
        if (across * across + down * down >= least || yard_.terrain.owner(cell) == kNoBody) continue;
        least = across * across + down * down;
        nearest = cell;
      }
    }
    return nearest;
  }

  [[nodiscard]] JointEnd end_at(Point cell, Vector2 anchor) const {
    const BodyId id = yard_.terrain.owner(cell);
    if (id != kNoBody) return {id, yard_.roster[id].pose.to_own(anchor), own_cell_at(yard_.roster[id], cell)};
    const bool fixed = yard_.terrain.inside(cell) && yard_.terrain.solid().has(cell.x, cell.y);
    return {kNoBody, anchor, fixed ? std::optional(cell) : std::nullopt};
  }

  void wake_ends(const Joint& joint) const {
    yard_.roster.wake(joint.first.body);
    yard_.roster.wake(joint.second.body);
  }

  [[nodiscard]] bool join(const Joint& joint) const {
    if (joint.first.body == joint.second.body) return false;
    require(yard_.state.joints.size() < kMaxJoints,
            "a world can have at most " + std::to_string(kMaxJoints) + " joints");
    yard_.state.joints.push_back(joint);
    wake_ends(joint);
    return true;
  }

  const Yard& yard_;
  Structures& structures_;
};

// Whether the world can take one more joint, and has the places of this one.
bool has_room(const Yard& yard, const BodyCommand& joint) {
  if (yard.state.joints.size() == kMaxJoints) return false;
  if (const auto* rope = std::get_if<AddRope>(&joint))
    return yard.terrain.inside(rope->first) && yard.terrain.inside(rope->second);
  const auto* hinge = std::get_if<AddHinge>(&joint);
  return hinge != nullptr && yard.terrain.inside(hinge->first) &&
         yard.terrain.inside(hinge->second.value_or(hinge->first)) && within(hinge->pivot, kMaxCoordinate);
}

}  // namespace

void check(const BodyCommand& command, const MaterialTable& materials) { std::visit(Checker{materials}, command); }

bool perform(const BodyCommand& command, const Yard& yard, Structures& structures) {
  return std::visit(Editor(yard, structures), command);
}

bool build(const BodyRecipe& recipe, Point corner, const Yard& yard, Structures& structures) {
  bool any = false;
  bool tidy = false;
  for (const BodyCommand& part : recipe) {
    const BodyCommand command = shifted(part, corner);
    const bool body = std::holds_alternative<Loosen>(command);
    if (!body && !tidy) tidy_up(yard);
    tidy = !body;
    if (body || has_room(yard, command)) any = perform(command, yard, structures) || any;
  }
  return any;
}

void tidy_up(const Yard& yard) {
  keep_to_limit(yard);
  check_ties(yard);
}

bool follow_edit(const Yard& yard, const std::vector<Rectangle>& edited) {
  std::vector<BodyId> touched;
  if (std::find(edited.begin(), edited.end(), yard.grid.bounds()) != edited.end()) {
    for (const Body& body : yard.state.bodies) touched.push_back(body.id);
    for (const BodyId id : touched) drop_unsound_waiting_cells(yard, id);
  }
  for (const Rectangle& area : edited) {
    for (int y = area.top; y < area.bottom; ++y) {
      for (int x = area.left; x < area.right; ++x) {
        const BodyId id = yard.terrain.owners(y)[x];
        if (id == kNoBody) continue;
        note(touched, id);
        if (!yard.behaviour({x, y}).holds) strike_off(yard, {x, y});
      }
    }
  }
  mend_all(yard, touched);
  return !touched.empty();
}

}  // namespace talus::bodies
