#include "io/materials/material_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/materials/material_fields.hpp"

namespace talus {
namespace fields {
namespace {

// A material with more problems than this is junk, and reading the rest of its lists would only take time.
constexpr std::size_t kMostProblems = 1000;

class MaterialReader {
 public:
  MaterialReader(const MaterialContext& context, const ProblemLog& log)
      : context_(context), log_(log), problems_before_(problem_count()) {}

  template <class Owner>
  void read(const JsonField& field, Owner& owner, Group /*kind*/) const {
    const std::size_t errors_before = log_.count(Severity::kRejectMaterial);
    JsonObject object = field.object();
    if (!object.present()) return;
    for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
      this->read_member(object, key, owner, owner.*member, kind);
    });
    if (!context_.verbatim && log_.count(Severity::kRejectMaterial) == errors_before) check(object, owner);
    object.warn_of_unknown_keys();
  }

  [[nodiscard]] bool gave_up() const { return problem_count() - problems_before_ > kMostProblems; }

 private:
  [[nodiscard]] std::size_t problem_count() const {
    return log_.count(Severity::kWarning) + log_.count(Severity::kRejectMaterial);
  }

  // Most fields depend on nothing else in their object. The three after this one do.
  template <class Owner, class Value, class Kind>
  void read_member(JsonObject& object, const Key& key, const Owner& /*owner*/, Value& value, Kind kind) const {
    read(key.required ? object.require(key.name) : object[key.name], value, kind);
  }

  void read_member(JsonObject& object, const Key& key, const Reaction& owner, std::string& target,
                   Target /*kind*/) const {
    const JsonField field = object.require(key.name);
    if (owner.target_type == TargetType::kTag) {
      read_name(field, target, context_.tags, "tag");
    } else if (context_.tags.find(field.value().string()) && !context_.materials.find(field.value().string())) {
      field.fail(quote(field.value().string()) + " is a tag, so target_type must be \"tag\"");
    } else {
      read_name(field, target, context_.materials, "material");
    }
  }

  void read_member(JsonObject& object, const Key& key, const Transition& /*owner*/, std::string& material,
                   Outcome /*kind*/) const {
    if (object[kNoTransition.name].flag().value_or(false)) {
      object[key.name];  // may be there, and means nothing
    } else {
      read_name(object.require(key.name), material, context_.materials, "material");
    }
  }

  // What never ages never uses on_death, so a mistake there costs nothing.
  void read_member(JsonObject& object, const Key& key, const Lifespan& owner, std::vector<Transition>& on_death,
                   List kind) const {
    const JsonField field = object[key.name];
    read(owner.tick == 0 && !context_.verbatim ? field.with_errors(Severity::kWarning) : field, on_death, kind);
  }

  static bool is_empty_text(const JsonField& field) {
    return field.value().type() == JsonType::kString && field.value().string().empty();
  }

  static void read_name(const JsonField& field, std::string& name, const NameIndex& names, std::string_view what) {
    if (const auto index = field.choice(names, what)) name = names.names()[*index];
  }

  static void read(const JsonField& field, bool& value, Flag /*kind*/) { value = field.flag().value_or(value); }

  template <class Integer>
  static void read(const JsonField& field, Integer& value, Number range) {
    value = static_cast<Integer>(field.integer(range.least, range.most).value_or(value));
  }

  static void read(const JsonField& field, double& value, Decimal range) {
    value = field.number(range.least, range.most).value_or(value);
  }

  static void read(const JsonField& field, int& value, Direction /*kind*/) {
    if (!field.expect(JsonType::kNumber, "1 or -1")) return;
    value = field.value().number() < 0 ? -1 : 1;
    if (field.value().number() == value) return;
    field.warn(field.value().describe() + " is neither 1 nor -1; using " + std::to_string(value));
  }

  static void read(const JsonField& field, Color& color, Rgb /*kind*/) {
    if (!field.expect(JsonType::kArray, "[red, green, blue]")) return;
    const std::array channels{&color.red, &color.green, &color.blue};
    if (field.value().size() != channels.size()) {
      field.fail("expected the three numbers [red, green, blue], not " + std::to_string(field.value().size()));
      return;
    }
    std::size_t next = 0;
    field.for_each_item([&](const JsonField& channel) { read(channel, *channels.at(next++), kByte); });
  }

  template <class Enumeration, std::size_t kCount>
  static void read(const JsonField& field, Enumeration& value, const Choice<kCount>& choice) {
    if (!field.present()) return;
    const NameIndex names(std::vector<std::string>(choice.names.begin(), choice.names.end()));
    if (const auto index = field.choice(names, "value")) value = static_cast<Enumeration>(*index);
  }

  void read(const JsonField& field, std::string& value, Line /*kind*/) const {
    value = field.text().value_or(value);
    if (!context_.verbatim) value = tidy(value);
  }

  void read(const JsonField& field, std::string& tag, Tag /*kind*/) const {
    if (!is_empty_text(field)) read_name(field, tag, context_.tags, "tag");
  }

  void read(const JsonField& field, std::string& material, Remains /*kind*/) const {
    if (!is_empty_text(field)) read_name(field, material, context_.materials, "material");
  }

  void read(const JsonField& field, std::map<std::string, std::uint8_t>& tags, Intensities /*kind*/) const {
    field.for_each_member([&](const JsonField& member) {
      const auto index = member.key_choice(context_.tags, "tag");
      if (index && member.present()) read(member, tags[context_.tags.names()[*index]], kPercent);
    });
  }

  template <class Item>
  void read(const JsonField& field, std::vector<Item>& items, List /*kind*/) const {
    field.for_each_item([&](const JsonField& item) {
      if (!gave_up()) this->read(item, items.emplace_back(), Group{});
    });
  }

  // The rules that span the fields of one object.
  template <class Owner>
  static void check(JsonObject& /*object*/, Owner& /*owner*/) {}

  static void check(JsonObject& object, Reaction& reaction) {
    if (reaction.self_transitions.empty() && reaction.target_transitions.empty()) {
      object.field().fail("a reaction needs an outcome in self_transitions or target_transitions");
    }
    if (reaction.target_type == TargetType::kTag && reaction.chance != Reaction{}.chance) {
      object[kReactionChance.name].warn("ignored: with a tag as the target, the neighbour's intensity is the chance");
      reaction.chance = Reaction{}.chance;
    }
  }

  static void check(JsonObject& object, Movement& movement) {
    if (movement.inertia && !is_falling_liquid(movement)) {
      object[kInertia.name].warn("ignored: it needs is_liquid, is_fluid and can_fall, and a y_direction of 1");
      movement.inertia = false;
    }
    if (movement.drag > 0 && !can_be_blown(movement)) {
      object[kDrag.name].warn("it has no effect: the wind carries neither a solid nor a liquid with inertia");
    }
  }

  static void check(JsonObject& object, Material& material) {
    if (material.movement.inertia && !material.anchor.empty()) {
      object[kAnchor.name].warn(R"(while it has an anchor, its "inertia" is ignored)");
    }
    if (material.strength > 0 && !stays_put(material.movement)) {
      object[kStrength.name].warn("it has no effect: only a solid, which neither falls, slides nor is a fluid, breaks");
    } else if (material.strength == 0 && !material.debris.empty()) {
      object[kDebris.name].warn(R"(it has no effect: without a "strength", the material never breaks)");
    }
    if (material.gas > 0 && is_gas(material.movement)) {
      object[kGas.name].warn("it has no effect on a gas or a flame: give it to what boils or burns into this");
    }
    if (!material.smothered.empty() && material.smothered == material.name) {
      object[kSmothered.name].warn("it names the material itself, which so uses air up but never goes out");
    }
  }

  static void check(JsonObject& object, Lifespan& lifespan) {
    if (lifespan.tick == 0) return;
    if (lifespan.chance == 0) object[kAgeingChance.name].warn("with a chance of 0 it never ages");
    const JsonField field = object[kOnDeath.name];
    if (!can_draw(lifespan.on_death)) field.fail("a material that ages needs an outcome here, with a weight above 0");
    check_certain(field, lifespan.on_death, "would leave the cell dead", "at death");
  }

  static void check(JsonObject& object, Threshold& threshold) {
    const JsonField field = object[kBecomes.name];
    if (!can_draw(threshold.becomes)) field.warn("without an outcome here, nothing happens at this temperature");
    check_certain(field, threshold.becomes, "would leave the cell past its threshold", "at a threshold");
  }

  static void check(JsonObject& object, Heat& heat) {
    if (can_draw(heat.above.becomes) && can_draw(heat.below.becomes) &&
        heat.below.temperature > heat.above.temperature) {
      object[kBelow.name].fail("its temperature is higher than that of \"above\"");
      return;
    }
    const auto warn_of_start = [&](const Key& key, const Threshold& threshold) {
      object[key.name].warn(fmt::format(
          R"(a new cell is at {} °C, which is {} {} °C, so it starts to change at once; set "heat.temperature")",
          heat.temperature, key.name, threshold.temperature));
    };
    if (can_draw(heat.below.becomes) && heat.temperature < heat.below.temperature) warn_of_start(kBelow, heat.below);
    if (can_draw(heat.above.becomes) && heat.temperature > heat.above.temperature) warn_of_start(kAbove, heat.above);
  }

  static bool can_draw(const std::vector<Transition>& outcomes) {
    return std::any_of(outcomes.begin(), outcomes.end(), [](const Transition& one) { return one.weight > 0; });
  }

  // For outcomes of a change that must happen, and that has no other cell in it.
  static void check_certain(const JsonField& field, std::vector<Transition>& outcomes, const std::string& harm,
                            const std::string& when) {
    std::size_t next = 0;
    field.for_each_item([&](const JsonField& item) {
      if (next == outcomes.size()) return;
      Transition& outcome = outcomes[next++];
      if (outcome.material.empty()) item.fail("no_transition " + harm + "; name a material");
      if (outcome.lifespan_base == LifespanBase::kInitial) return;
      item.warn("lifespan_base is ignored: " + when + " it can only be \"initial\"");
      outcome.lifespan_base = LifespanBase::kInitial;
    });
  }

  const MaterialContext& context_;
  const ProblemLog& log_;
  std::size_t problems_before_;
};

}  // namespace
}  // namespace fields

std::optional<Material> read_material(const JsonField& entry, const MaterialContext& context, const ProblemLog& log) {
  const std::size_t errors_before = log.count(Severity::kRejectMaterial);
  const fields::MaterialReader reader(context, log);
  Material material;
  reader.read(entry, material, fields::Group{});
  if (reader.gave_up()) entry.fail("it has too many problems to read to the end");
  if (log.count(Severity::kRejectMaterial) != errors_before) return std::nullopt;
  return material;
}

}  // namespace talus
