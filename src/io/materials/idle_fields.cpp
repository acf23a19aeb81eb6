#include "io/materials/idle_fields.hpp"

namespace talus::fields {
namespace {

std::string_view unless(bool counts, std::string_view why) { return counts ? std::string_view() : why; }

std::string_view why_idle_in_machine(const Material& owner, std::string_view key) {
  if (key != "passes" && key != "clones") return {};
  if (has_gait(owner) || grows(owner)) return "a creature or a growing tip neither passes nor clones";
  return unless(is_fixed_part(owner), "it needs a solid, which neither falls, slides nor is a fluid");
}

}  // namespace

std::string_view why_idle(const Material& owner, std::string_view key) {
  if (key == kStrength.name) {
    if (has_gait(owner)) return "a creature is no solid, and never breaks";
    return unless(stays_put(owner.movement), "only a solid, which neither falls, slides nor is a fluid, breaks");
  }
  if (key == kDebris.name) return unless(owner.strength > 0, R"(without a "strength", the material never breaks)");
  if (key == "bounce") return unless(owner.strength > 0, R"(only a solid with a "strength" comes loose and bounces)");
  if (key == kGas.name) {
    return unless(!is_gas(owner.movement), "a gas or a flame gives none; give it to what boils or burns into this");
  }
  if (key == "pattern") return unless(!owner.interpolate_color, "what fades with age has no shades to lay out");
  if (key == "pattern_size") return unless(owner.pattern != Pattern::kNone, R"(it has no "pattern")");
  if (key == kAnchor.name) return unless(!has_gait(owner), "a creature goes where it likes");
  if (key == "lifespan") {
    if (grows(owner)) return "a growing tip cannot age; it ends when it has grown to its length";
    return unless(owner.clones == 0 || !is_fixed_part(owner), "a cloner cannot age");
  }
  if (key == "growth") return unless(!has_gait(owner), "a creature cannot also be a growing tip");
  return why_idle_in_machine(owner, key);
}

std::string_view why_idle(const Movement& owner, std::string_view key) {
  if (key == kInertia.name) {
    return unless(is_falling_liquid(owner), "it needs is_liquid, is_fluid and can_fall, and a y_direction of 1");
  }
  return unless(key != kDrag.name || can_be_blown(owner), "the wind carries neither a solid nor a liquid with inertia");
}

std::string_view why_idle(const Reaction& owner, std::string_view key) {
  if (key == "target") return unless(owner.target_type != TargetType::kAny, R"(with "any", every neighbour is one)");
  return unless(key != kReactionChance.name || owner.target_type != TargetType::kTag,
                "with a tag as the target, the neighbour's intensity is the chance");
}

std::string_view why_idle(const Electric& owner, std::string_view key) {
  const ElectricRole role = owner.role;
  if (role == ElectricRole::kNone) return unless(key == kRole.name, R"(it needs a "role", such as "conductor")");
  if (key == "beats") {
    return unless(role == ElectricRole::kClock || role == ElectricRole::kDelay, "only a clock or a delay keeps time");
  }
  if (key == "above" || key == "below") {
    return unless(role == ElectricRole::kHeatSensor || role == ElectricRole::kPressureSensor,
                  "only a heat sensor or a pressure sensor measures");
  }
  if (key == "senses") return unless(role == ElectricRole::kTouchSensor, "only a touch sensor feels a tag");
  return unless(key != "reach" || !owner.attracts.empty(), R"(without "attracts", it pulls nothing)");
}

std::string_view why_idle(const PartNote& owner, std::string_view key) {
  return unless(key == "voice" || owner.voice != NoteVoice::kNone, R"(without a "voice", it plays nothing)");
}

std::string_view why_idle(const Passage& owner, std::string_view key) {
  return unless(key == "what" || owner.what != 0, R"(without "what", nothing gets through)");
}

std::string_view why_idle(const Creature& owner, std::string_view key) {
  if (owner.gait == Gait::kNone) return unless(key == "gait", R"(without a "gait", it is no creature)");
  return unless((key != "crowd" && key != "young") || owner.breed_chance > 0,
                R"(without a "breed_chance", it never breeds)");
}

std::string_view why_idle(const Growth& owner, std::string_view key) {
  if (owner.stem.empty()) return unless(key == "stem", R"(without a "stem", it does not grow)");
  return unless(key != "crown_radius" || !owner.crown.empty(), R"(it has no "crown")");
}

Movement movement_that_counts(const Material& material) {
  return has_gait(material) ? Movement{.density = material.movement.density} : material.movement;
}

void reset_all_idle(Material& material) {
  const auto reset = [](auto&... owners) { (reset_idle(owners, [](const Key&, std::string_view) {}), ...); };
  material.movement = movement_that_counts(material);
  for (Reaction& reaction : material.reactions) reset(reaction);
  reset(material.movement, material.electric.note, material.electric, material.passes, material.creature,
        material.growth, material);
}

}  // namespace talus::fields
