#include "engine/particles/items.hpp"

#include <cstddef>
#include <stdexcept>
#include <string>

#include "engine/particles/geometry.hpp"

namespace talus {
namespace {

struct ItemChecker {
  const char* kind;
  int width;
  int height;
  int number = 0;

  void require(bool holds, const std::string& complaint) const {
    if (!holds) throw std::invalid_argument(std::string(kind) + " " + std::to_string(number) + " " + complaint);
  }
  void place(Vector2 position) const {
    if (!physics::lies_in(position, width, height)) require(false, "does not lie within the world");
  }
  void range(const char* what, std::optional<int> value, int least, int most) const {
    if (!value || (*value >= least && *value <= most)) return;
    require(false, std::string("needs a ") + what + " from " + std::to_string(least) + " to " + std::to_string(most));
  }
};

void check_item_count(std::size_t count, std::size_t most, const char* what) {
  if (count > most) throw std::invalid_argument("a world holds at most " + std::to_string(most) + " " + what);
}

}  // namespace

// The length, as a share of the diagonal, falls by the same factor from note to note: from 0.6 to 0.015.
int note_of(const Wall& wall, int width, int height) {
  if (wall.note) return *wall.note;
  double length = 0;
  for (std::size_t index = 1; index < wall.points.size(); ++index) {
    length += physics::length(wall.points[index] - wall.points[index - 1]);
  }
  constexpr double kHalfStep = 1.2025488645692946;  // the 20th root of 40
  double bound = 0.6 * physics::length({static_cast<float>(width), static_cast<float>(height)}) / kHalfStep;
  int note = 0;
  for (; note < kHighestNote && length < bound; ++note) bound /= kHalfStep * kHalfStep;
  return note;
}

// Exact along the axes, so that a level shot stays level.
Vector2 direction_of(float degrees) {
  const float turns = degrees / 360;
  return physics::unit_or({physics::sine(turns), physics::sine(turns - 0.25F)}, {0, -1});
}

void check_scene(const ParticleScene& scene, int width, int height) {
  std::size_t segments = 0;
  ItemChecker check{"wall", width, height};
  for (const Wall& wall : scene.walls) {
    ++check.number;
    check.require(wall.points.size() >= 2, "needs two points");
    segments += wall.points.size() - 1;
    for (const Vector2 point : wall.points) check.place(point);
    check.range("note", wall.note, 0, kHighestNote);
    if (wall.gate != 0) check.range("gate", wall.gate, Wall::kLeastGate, Wall::kMostGate);
    check.range("pass note", wall.pass_note, 0, kHighestNote);
    check.require(wall.gate == 0 || !wall.pass_note, "has both a gate and a pass note");
    check.range("MIDI note", wall.midi_note, 0, 127);
    check.range("MIDI channel", wall.midi_channel, 1, 16);
  }
  check_item_count(segments, kMaxWallSegments, "wall segments");

  check = {"well", width, height};
  for (const Well& well : scene.wells) {
    ++check.number;
    check.place(well.position);
  }
  check_item_count(scene.wells.size(), kMaxWells, "wells");

  check = {"emitter", width, height};
  for (const Emitter& emitter : scene.emitters) {
    ++check.number;
    check.place(emitter.position);
    check.require(emitter.angle >= 0 && emitter.angle <= 360, "needs an angle from 0 to 360");
    check.require(emitter.rate >= Emitter::kLeastRate && emitter.rate <= Emitter::kMostRate,
                  "needs a rate from 0.1 to 20");
    check.range("cap", emitter.cap, 1, Emitter::kMostCap);
    check.range("note", emitter.note, 0, kHighestNote);
  }
  check_item_count(scene.emitters.size(), kMaxEmitters, "emitters");
}

}  // namespace talus
