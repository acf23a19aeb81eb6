#include "io/materials/material_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/materials/idle_fields.hpp"
#include "io/materials/inheritance.hpp"
#include "io/materials/material_checks.hpp"
#include "io/text/color_reader.hpp"

namespace talus {
namespace fields {
namespace {

// A material with more problems than this is junk, and reading the rest of its lists would only take time.
constexpr std::size_t kMostProblems = 1000;

// Each read() leaves alone what the file leaves out.
class MaterialReader {
 public:
  MaterialReader(const MaterialContext& context, const ProblemLog& log)
      : context_(context), log_(log), problems_before_(problem_count()) {}

  void read_entry(const JsonField& entry, Material& material) const {
    const std::size_t errors_before = error_count();
    JsonObject object = entry.object();
    if (!object.present()) return;
    const bool is_like = object[kLike.name].present();
    const bool inherits = object[kAmend.name].flag().value_or(false) || is_like;
    read_without(object[kWithout.name], material, inherits);
    const JsonField reactions = object[kReactions.name];
    if (!material.reactions.empty() && reactions.value().type() == JsonType::kArray && reactions.value().size() == 0) {
      reactions.warn(R"(this adds nothing to those that it inherits; to drop them, add "without": "reactions")");
    }

    const std::string name = material.name;
    const Color inherited = material.color_min;
    object.require(kName.name);
    read_fields(object, material);
    if (!name.empty()) material.name = name;
    if (inherits && !object[kColorMax.name].present()) {
      material.color_max = moved_along(material.color_max, inherited, material.color_min);
    }
    fit_ramp(object, material, inherits);
    if (!context_.verbatim && error_count() == errors_before) check(object, material);
    object.warn_of_unknown_keys();
  }

  [[nodiscard]] bool gave_up() const { return problem_count() - problems_before_ > kMostProblems; }

 private:
  [[nodiscard]] std::size_t error_count() const { return log_.count(Severity::kRejectMaterial); }
  [[nodiscard]] std::size_t problem_count() const { return log_.count(Severity::kWarning) + error_count(); }

  // New colours do not keep an inherited ramp. A new material that has only a ramp takes both its colours from that.
  static void fit_ramp(JsonObject& object, Material& material, bool inherits) {
    const bool colored = object[kColorMin.name].present() || object[kColorMax.name].present();
    std::vector<Color>& ramp = material.ramp;
    if (colored && !object[kRamp.name].present()) ramp.clear();
    if (colored || inherits || ramp.empty()) return;
    material.color_min = ramp.front();
    material.color_max = ramp.back();
    ramp.erase(ramp.begin());
    if (!ramp.empty()) ramp.pop_back();
  }

  void read_without(const JsonField& field, Material& material, bool inherits) const {
    if (field.present() && !inherits) return field.warn(R"(it has no effect: it needs "like" or "amend")");
    for_one_or_each(field, [&](const JsonField& item) {
      const std::optional<std::string> path = gave_up() ? std::nullopt : item.text();
      if (!path) return;
      if (std::string fault = reset_field(material, *path, context_.tags); !fault.empty()) item.fail(std::move(fault));
    });
  }

  template <class Owner>
  void read_fields(JsonObject& object, Owner& owner) const {
    const bool is_new = !std::is_same_v<Owner, Material> && owner == Owner{};
    for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
      if (key.required && is_new) object.require(key.name);
      this->read_member(object, key, owner, owner.*member, kind);
    });
  }

  template <class Owner>
  void read(const JsonField& field, Owner& owner, Group /*kind*/) const {
    if (!field.present() && owner == Owner{}) return;
    const std::size_t errors_before = error_count();
    JsonObject object = field.object();
    if (object.present()) read_fields(object, owner);
    if (!context_.verbatim && error_count() == errors_before && object.present() == field.present()) {
      reset_idle(owner, [&](const Key& key, std::string_view why) {
        if (object[key.name].present()) object[key.name].warn("it has no effect: " + std::string(why));
      });
      check(object, owner);
    }
    object.warn_of_unknown_keys();
  }

  // Most fields depend on nothing else in their object. The three after this one do.
  template <class Owner, class Value, class Kind>
  void read_member(JsonObject& object, const Key& key, const Owner& /*owner*/, Value& value, Kind kind) const {
    read(object[key.name], value, kind);
  }

  template <class Owner>
  void read_member(JsonObject& object, const Key& key, const Owner& owner, std::string& target, Target /*kind*/) const {
    if (owner.target_type == TargetType::kAny) return read(object[key.name], target, Line{});
    const JsonField field = key.required ? object[key.name] : object.require(key.name);
    if (owner.target_type == TargetType::kTag) return read_name(field, target, context_.tags, "tag");
    read_food_or_target(field, target);
  }

  void read_member(JsonObject& object, const Key& key, const Transition& /*owner*/, std::string& material,
                   Outcome /*kind*/) const {
    const JsonField field = object[key.name];  // beside no_transition it may be there, and means nothing
    if (object[kNoTransition.name].flag().value_or(false)) return;
    read_name(object[kCopy.name].present() ? field : object.require(key.name), material, context_.materials,
              "material");
  }

  // What never ages never uses on_death, so a mistake there costs nothing.
  void read_member(JsonObject& object, const Key& key, const Lifespan& owner, std::vector<Transition>& on_death,
                   List kind) const {
    const JsonField field = object[key.name];
    read(owner.tick == 0 && !context_.verbatim ? field.with_errors(Severity::kWarning) : field, on_death, kind);
  }

  static bool is_text(const JsonField& field) { return field.value().type() == JsonType::kString; }
  static bool is_empty_text(const JsonField& field) { return is_text(field) && field.value().string().empty(); }

  static void read_name(const JsonField& field, std::string& name, const NameIndex& names, std::string_view what) {
    if (const auto index = field.choice(names, what)) name = names.names()[*index];
  }

  void read_food_or_target(const JsonField& field, std::string& material) const {
    const std::string_view name = field.value().string();
    if (!context_.materials.find(name) && context_.tags.find(name)) {
      return field.fail(quote(name) + " is a tag, so target_type must be \"tag\"");
    }
    read_name(field, material, context_.materials, "material");
  }

  static void read(const JsonField& field, bool& value, Flag /*kind*/) { value = field.flag().value_or(value); }

  static void read(const JsonField& field, int& value, Number range) {
    value = field.integer(range.least, range.most).value_or(value);
  }

  static void read(const JsonField& field, std::uint8_t& value, Number range) {
    value = static_cast<std::uint8_t>(field.integer(range.least, range.most).value_or(value));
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

  static void read(const JsonField& field, Color& color, Rgb /*kind*/) { read_color(field, color); }

  template <class Value, class Kind>
  static void read(const JsonField& field, std::optional<Value>& value, Kind kind) {
    if (field.present()) read(field, value.emplace(), kind);
  }

  template <std::size_t kCount>
  static std::optional<std::size_t> read_choice(const JsonField& field,
                                                const std::array<std::string_view, kCount>& names) {
    if (!field.present()) return std::nullopt;
    return field.choice(NameIndex(std::vector<std::string>(names.begin(), names.end())), "value");
  }

  template <class Enumeration, std::size_t kCount>
  static void read(const JsonField& field, Enumeration& value, const Choice<kCount>& choice) {
    if (const auto index = read_choice(field, choice.names)) value = static_cast<Enumeration>(*index);
  }

  void read(const JsonField& field, std::uint8_t& value, const Bits& bits) const {
    if (field.present()) value = 0;
    for_one_or_each(field, [&](const JsonField& item) {
      if (gave_up()) return;
      if (const auto index = read_choice(item, bits.names)) value |= 1U << *index;
    });
  }

  void read(const JsonField& field, std::string& value, Line /*kind*/) const {
    value = field.text().value_or(value);
    if (!context_.verbatim) value = tidy(value);
  }

  void read(const JsonField& field, std::string& tag, Tag /*kind*/) const {
    is_empty_text(field) ? tag.clear() : read_name(field, tag, context_.tags, "tag");
  }

  void read(const JsonField& field, std::string& material, MaterialName /*kind*/) const {
    is_empty_text(field) ? material.clear() : read_name(field, material, context_.materials, "material");
  }

  void read(const JsonField& field, std::map<std::string, std::uint8_t>& tags, Intensities /*kind*/) const {
    field.for_each_member([&](const JsonField& member) {
      const auto index = member.key_choice(context_.tags, "tag");
      if (index && member.present()) read(member, tags[context_.tags.names()[*index]], kPercent);
    });
  }

  template <class Value, class Kind>
  void read(const JsonField& field, std::vector<Value>& values, Several<Kind> several) const {
    if (!field.present()) return;
    values.clear();
    for_one_or_each(field, [&](const JsonField& item) {
      if (!gave_up()) this->read(item, values.emplace_back(), several.each);
    });
    if (context_.verbatim) return;
    if constexpr (std::is_same_v<Value, std::string>) std::erase(values, "");
    if (values.size() > several.most) field.fail(fmt::format("these pass the limit of {}", several.most));
  }

  void read(const JsonField& field, std::vector<Reaction>& reactions, List /*kind*/) const {
    field.for_each_item([&](const JsonField& item) {
      if (!gave_up()) read(item, reactions.emplace_back(), Group{});
    });
  }

  // In these two lists, a bare name stands for an object with only that name in it.
  void read(const JsonField& field, std::vector<Food>& foods, List /*kind*/) const {
    if (field.present()) foods.clear();
    for_one_or_each(field, [&](const JsonField& item) {
      if (gave_up()) return;
      Food& food = foods.emplace_back();
      is_text(item) ? read_food_or_target(item, food.target) : read(item, food, Group{});
    });
  }

  void read(const JsonField& field, std::vector<Transition>& outcomes, List /*kind*/) const {
    if (field.present()) outcomes.clear();
    const bool several = field.value().type() == JsonType::kArray && field.value().size() > 1;
    for_one_or_each(field, [&](const JsonField& item) {
      if (gave_up()) return;
      Transition& outcome = outcomes.emplace_back();
      if (is_text(item)) return read_name(item, outcome.material, context_.materials, "material");
      read(item, outcome, Group{});
      if (several && item.value().type() == JsonType::kObject) item.object().require(kWeight.name);
    });
  }

  const MaterialContext& context_;
  const ProblemLog& log_;
  std::size_t problems_before_;
};

}  // namespace
}  // namespace fields

std::optional<Material> read_material(const JsonField& entry, const MaterialContext& context, const ProblemLog& log,
                                      Material start) {
  const std::size_t errors_before = log.count(Severity::kRejectMaterial);
  const fields::MaterialReader reader(context, log);
  reader.read_entry(entry, start);
  if (reader.gave_up()) entry.fail("it has too many problems to read to the end");
  if (log.count(Severity::kRejectMaterial) != errors_before) return std::nullopt;
  return start;
}

}  // namespace talus
