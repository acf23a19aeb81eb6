#include "render/cpu/joint_look.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_map>

#include "engine/bodies/mechanics.hpp"

namespace talus {
namespace {

constexpr Pixel kJointShadow{14, 15, 20, 215};
constexpr Pixel kSteel{214, 222, 236, 255};
constexpr Pixel kStrut{150, 160, 180, 255};
constexpr Pixel kBrass{255, 190, 70, 255};
constexpr Pixel kHemp{222, 190, 132, 255};
constexpr Pixel kHempTwist{140, 104, 60, 255};
constexpr Pixel kHandLine{245, 246, 250, 220};

constexpr float kTautSlack = 0.5F;  // a rope that pulls is within this of its length
constexpr int kRopeStretches = 24;
constexpr float kMostTwists = 20'000;  // among all the ropes

float length_of_path(const std::vector<Vector2>& path) {
  float sum = 0;
  for (std::size_t index = 1; index < path.size(); ++index) sum += physics::length(path[index] - path[index - 1]);
  return sum;
}

class JointMarker {
 public:
  JointMarker(float size, std::vector<Mark>& marks) : size_(size), marks_(marks) {}

  // Dark strands slant across it, `spacing` apart.
  void rope(const std::vector<Vector2>& path, float spacing) const {
    for (std::size_t index = 1; index < path.size(); ++index) line(path[index - 1], path[index], 1.9F, kJointShadow);
    for (std::size_t index = 1; index < path.size(); ++index) line(path[index - 1], path[index], 1.15F, kHemp);
    float along = spacing;
    for (std::size_t index = 1; index < path.size(); ++index) {
      const Vector2 way = path[index] - path[index - 1];
      const Vector2 ahead = physics::unit_or(way, {});
      const Vector2 slant = (physics::perpendicular(ahead) + ahead) * (0.75F * size_);
      while (along < physics::length(way)) {
        const Vector2 place = path[index - 1] + ahead * along;
        line(place - slant, place + slant, 0.35F, kHempTwist);
        along += spacing;
      }
      along -= physics::length(way);
    }
    for (const Vector2 end : {path.front(), path.back()}) {
      dot(end, 3.3F, kJointShadow);
      dot(end, 2.4F, kHemp);
    }
  }

  // To the cell that a hinge holds, where that lies away from the pivot.
  void strut(Vector2 pivot, Vector2 held) const {
    if (physics::length(held - pivot) < 5 * size_) return;
    line(pivot, held, 2, kJointShadow);
    line(pivot, held, 1.2F, kStrut);
    dot(held, 2.9F, kJointShadow);
    dot(held, 2.1F, kStrut);
  }

  void hinge(Vector2 pivot) const {
    dot(pivot, 5.4F, kJointShadow);
    ring(pivot, 3.7F, 0.85F, kSteel);
    dot(pivot, 1.4F, kSteel);
  }

  // A cog, which turns as its body does.
  void motor(Vector2 pivot, const Pose& pose) const {
    constexpr float kSine = 0.8660254F;  // of 60 degrees
    dot(pivot, 7.6F, kJointShadow);
    for (const Vector2 way : {Vector2{1, 0}, Vector2{0.5F, kSine}, Vector2{-0.5F, kSine}}) {
      const Vector2 tooth = pose.turned(way) * (5.4F * size_);
      line(pivot - tooth, pivot + tooth, 1.3F, kBrass);
    }
    dot(pivot, 4.5F, kBrass);
    dot(pivot, 2, kJointShadow);
  }

  void hand(const Link& link) const {
    line(link.from, link.to, 1.4F, kJointShadow);
    line(link.from, link.to, 0.6F, kHandLine);
    dot(link.from, 3.4F, kJointShadow);
    dot(link.from, 2.4F, kHandLine);
    ring(link.to, 5, 0.7F, kHandLine);
  }

 private:
  void line(Vector2 from, Vector2 to, float half_width, Pixel color) const {
    marks_.push_back({from, to, 0, half_width * size_, 0, color});
  }
  void dot(Vector2 place, float radius, Pixel color) const { line(place, place, radius, color); }
  void ring(Vector2 place, float radius, float half_width, Pixel color) const {
    marks_.push_back({place, place, radius * size_, half_width * size_, 0, color});
  }

  float size_;
  std::vector<Mark>& marks_;
};

}  // namespace

// A parabola, whose sag is found by halving.
std::vector<Vector2> rope_path(const Link& link, float length) {
  length -= kTautSlack;
  if (length <= physics::length(link.to - link.from)) return {link.from, link.to};
  std::vector<Vector2> path(kRopeStretches + 1);
  float sag = length / 2;
  for (int halving = 2; halving < 14; ++halving) {
    for (int index = 0; index <= kRopeStretches; ++index) {
      const float share = static_cast<float>(index) / kRopeStretches;
      path[index] = link.from + (link.to - link.from) * share + Vector2{0, 4 * sag * share * (1 - share)};
    }
    sag += (length_of_path(path) < length ? length : -length) / static_cast<float>(1 << halving);
  }
  return path;
}

void add_joint_marks(const BodyState& state, float size, std::vector<Mark>& marks) {
  const JointMarker marker(size, marks);
  const std::vector<Link> links = links_of_joints(state);
  std::unordered_map<BodyId, Pose> poses;  // the world's is the default, which moves nothing
  if (!links.empty()) {
    for (const Body& body : state.bodies) poses.emplace(body.id, body.pose);
  }
  float all_rope = 0;
  for (const Joint& joint : state.joints) all_rope += joint.length.value_or(0);

  for (std::size_t index = 0; index < links.size(); ++index) {
    const Joint& joint = state.joints[index];
    if (joint.length) {
      marker.rope(rope_path(links[index], *joint.length), std::max(4.5F * size, all_rope / kMostTwists));
      continue;
    }
    for (const JointEnd& end : {joint.first, joint.second}) {
      if (end.cell) marker.strut(links[index].from, poses[end.body].to_world(bodies::middle_of(*end.cell)));
    }
  }
  for (std::size_t index = 0; index < links.size(); ++index) {
    const Joint& joint = state.joints[index];
    if (joint.motor) {
      marker.motor(links[index].from, poses[joint.first.body != kNoBody ? joint.first.body : joint.second.body]);
    } else if (!joint.is_rope()) {
      marker.hinge(links[index].from);
    }
  }
  if (const std::optional<Link> hand = link_of_hand(state)) marker.hand(*hand);
}

}  // namespace talus
