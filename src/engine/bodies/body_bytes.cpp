// A BodyState as bytes, for a file and for the hash.
#include <stdexcept>

#include "engine/archive.hpp"
#include "engine/bodies/body_state.hpp"
#include "engine/state_box_members.hpp"

namespace talus {
namespace {

struct BodyMembers {
  static constexpr const char* kCutShort = "the bodies are cut short";

  template <typename Archive, typename Value>
  static void visit(Archive& archive, Value& it) {
    if constexpr (kIs<Value, Vector2> || kIs<Value, Point>) {
      archive(it.x, it.y);
    } else if constexpr (kIs<Value, Cell>) {
      archive(it.material, it.life, it.grain, it.heat);
    } else if constexpr (kIs<Value, Bitmap>) {
      archive(it.box.left, it.box.top, it.box.right, it.box.bottom, it.words);
    } else if constexpr (kIs<Value, Pose>) {
      archive(it.center, it.position, it.turn);
    } else if constexpr (kIs<Value, Stray>) {
      archive(it.own, it.place, it.waiting);
    } else if constexpr (kIs<Value, Press>) {
      archive(it.key, it.normal, it.tangent, it.lift);
    } else if constexpr (kIs<Value, Surroundings>) {
      archive(it.firm, it.loose);
    } else if constexpr (kIs<Value, Body>) {
      archive(it.id, it.cells, it.mass, it.inertia, it.radius, it.pose, it.velocity, it.spin, it.stamped, it.strays,
              it.presses, it.altered, it.cracked, it.wet, it.lull, it.still, it.island, it.surroundings);
    } else if constexpr (kIs<Value, JointEnd>) {
      archive(it.body, it.anchor, it.cell);
    } else if constexpr (kIs<Value, Motor>) {
      archive(it.speed, it.torque);
    } else if constexpr (kIs<Value, Joint>) {
      archive(it.first, it.second, it.length, it.motor, it.impulse, it.drive);
    } else if constexpr (kIs<Value, Hand>) {
      archive(it.grip, it.goal, it.ticks, it.impulse);
    } else {
      archive(it.last_id, it.bodies, it.joints, it.hand);
    }
  }
};

// If any waiting cell has a tint, the tints of all follow the state.
constexpr std::uint8_t kTintsFollow = 'T';

template <typename State, typename Visit>
void for_each_waiting_cell(State& state, const Visit& visit) {
  for (auto& body : state.bodies) {
    for (auto& stray : body.strays) {
      if (!stray.place) visit(stray.waiting);
    }
  }
}

}  // namespace

std::string pack(const BodyState& state) {
  Packer<BodyMembers> packer;
  packer(state);
  std::string tints;
  for_each_waiting_cell(state, [&](const Cell& cell) { tints.append(cell.tint.begin(), cell.tint.end()); });
  if (tints.find_first_not_of('\0') != std::string::npos) packer.bytes += static_cast<char>(kTintsFollow) + tints;
  return std::move(packer.bytes);
}

BodyState unpack_bodies(std::string_view bytes) {
  BodyState state;
  Unpacker<BodyMembers> unpacker(bytes);
  unpacker(state);
  if (unpacker.skip(kTintsFollow))
    for_each_waiting_cell(state, [&](Cell& cell) { unpacker(cell.tint[0], cell.tint[1], cell.tint[2]); });
  if (!unpacker.finished()) throw std::invalid_argument("the bodies are followed by stray bytes");
  for (Body& body : state.bodies) body.area = body.cells.count();
  return state;
}

template class StateBox<BodyState>;

}  // namespace talus
