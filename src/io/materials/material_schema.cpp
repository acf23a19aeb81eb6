// The JSON Schema (draft 7) that follows from material_fields.hpp.
#include <algorithm>

#include "engine/limits.hpp"
#include "io/materials/material_file.hpp"
#include "io/materials/material_writer.hpp"

namespace talus {
namespace fields {
namespace {

JsonMembers operator+(JsonMembers first, const JsonMembers& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

JsonMembers of_type(std::string_view name) { return {{"type", json_string(name)}}; }
JsonMembers list_of(const JsonMembers& item) { return of_type("array") + JsonMembers{{"items", json_object(item)}}; }
JsonMembers at_most(int items) { return {{"maxItems", std::to_string(items)}}; }
std::string list_of_one(const Key& key) { return json_array({json_string(key.name)}); }
std::string requiring(const Key& key) { return json_object({{"required", list_of_one(key)}}); }

JsonMembers either(const JsonMembers& one, const JsonMembers& other) {
  return {{"anyOf", json_array({json_object(one), json_object(other)})}};
}

JsonMembers one_or_more(const JsonMembers& item, const JsonMembers& limit = {}) {
  return either(list_of(item) + limit, item);
}

template <std::size_t kCount>
JsonMembers one_of(const std::array<std::string_view, kCount>& names) {
  std::vector<std::string> texts(kCount);
  std::transform(names.begin(), names.end(), texts.begin(), json_string);
  return {{"enum", json_array(texts)}};
}

JsonMembers property(const Key& key, const JsonMembers& rules) {
  return {{std::string(key.name), json_object(JsonMembers{{"description", json_string(key.help)}} + rules)}};
}

JsonMembers object_of(const JsonMembers& properties, const std::string& required) {
  return of_type("object") + JsonMembers{{"additionalProperties", "false"},
                                         {"required", required},
                                         {"properties", json_object(properties)}};
}

const char* name_of(Of<Material> /*owner*/) { return "material"; }
const char* name_of(Of<Movement> /*owner*/) { return "movement"; }
const char* name_of(Of<Lifespan> /*owner*/) { return "lifespan"; }
const char* name_of(Of<Heat> /*owner*/) { return "heat"; }
const char* name_of(Of<Threshold> /*owner*/) { return "threshold"; }
const char* name_of(Of<Reaction> /*owner*/) { return "reaction"; }
const char* name_of(Of<Transition> /*owner*/) { return "transition"; }
const char* name_of(Of<Electric> /*owner*/) { return "electric"; }
const char* name_of(Of<PartNote> /*owner*/) { return "note"; }
const char* name_of(Of<Passage> /*owner*/) { return "passage"; }
const char* name_of(Of<Creature> /*owner*/) { return "creature"; }
const char* name_of(Of<Food> /*owner*/) { return "food"; }
const char* name_of(Of<Growth> /*owner*/) { return "growth"; }

template <class Owner>
JsonMembers reference_to() {
  return {{"$ref", json_string(std::string("#/definitions/") + name_of(Of<Owner>{}))}};
}

// What a value of each kind must be. The first argument gives only the type.
JsonMembers rules(bool /*value*/, Flag /*kind*/) { return of_type("boolean"); }
JsonMembers rules(int /*value*/, Direction /*kind*/) { return {{"enum", "[1, -1]"}}; }

JsonMembers rules(int /*value*/, Number range) {
  return of_type("integer") +
         JsonMembers{{"minimum", std::to_string(range.least)}, {"maximum", std::to_string(range.most)}};
}

JsonMembers rules(double /*value*/, Decimal range) {
  return of_type("number") + JsonMembers{{"minimum", write(range.least, range)}, {"maximum", write(range.most, range)}};
}

JsonMembers rules(Color color, Rgb /*kind*/) {
  return either(of_type("string") + JsonMembers{{"pattern", json_string("^#([0-9a-fA-F]{3}){1,2}$")}},
                list_of(rules(color.red, kByte)) + JsonMembers{{"minItems", "3"}} + at_most(3));
}

JsonMembers rules(std::uint8_t /*value*/, const Bits& bits) { return one_or_more(one_of(bits.names)); }

JsonMembers rules(const std::map<std::string, std::uint8_t>& /*value*/, Intensities /*kind*/) {
  return of_type("object") + JsonMembers{{"additionalProperties", json_object(rules(0, kPercent))}};
}

template <class Kind>
JsonMembers rules(const std::string& /*value*/, Kind /*kind*/) {
  return of_type("string");
}

template <class Enumeration, std::size_t kCount>
JsonMembers rules(Enumeration /*value*/, const Choice<kCount>& choice) {
  return one_of(choice.names);
}

template <class Value, class Kind>
JsonMembers rules(const std::optional<Value>& /*value*/, Kind kind) {
  return rules(Value{}, kind);
}

template <class Value, class Kind>
JsonMembers rules(const std::vector<Value>& /*value*/, Several<Kind> several) {
  return one_or_more(rules(Value{}, several.each), at_most(static_cast<int>(several.most)));
}

// Draft 7 ignores whatever stands beside a $ref, hence the allOf.
template <class Owner>
JsonMembers rules(const Owner& /*value*/, Group /*kind*/) {
  return {{"allOf", json_array({json_object(reference_to<Owner>())})}};
}

template <class Item>
JsonMembers rules(const std::vector<Item>& /*value*/, List /*kind*/) {
  if (std::is_same_v<Item, Reaction>) return list_of(reference_to<Item>());
  return one_or_more(either(of_type("string"), reference_to<Item>()));
}

// The keys of an object that are no member of it, and the conditions among its keys.
template <class Owner>
std::pair<JsonMembers, JsonMembers> extras(Of<Owner> /*owner*/) {
  return {};
}

std::pair<JsonMembers, JsonMembers> extras(Of<Material> /*owner*/) {
  return {property(kLike, of_type("string")) + property(kAmend, of_type("boolean")) +
              property(kWithout, one_or_more(of_type("string"))),
          {}};
}

std::pair<JsonMembers, JsonMembers> extras(Of<Reaction> /*owner*/) {
  return {{},
          {{"if", R"({"properties": {"target_type": {"const": "any"}}})"}, {"else", R"({"required": ["target"]})"}}};
}

std::pair<JsonMembers, JsonMembers> extras(Of<Transition> /*owner*/) {
  const std::string stays = json_object({{std::string(kNoTransition.name), R"({"const": true})"}});
  return {property(kNoTransition, of_type("boolean") + JsonMembers{{"default", "false"}}),
          {{"anyOf", json_array({R"({"required": ["material"]})", requiring(kCopy),
                                 json_object({{"required", list_of_one(kNoTransition)}, {"properties", stays}})})}}};
}

template <class Owner>
JsonMembers definition() {
  const Owner defaults;
  const std::pair<JsonMembers, JsonMembers> extra = extras(Of<Owner>{});
  JsonMembers properties;
  std::vector<std::string> required;
  for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
    JsonMembers schema = rules(defaults.*member, kind);
    const std::string usual = write(defaults.*member, kind);
    if (key.required) {
      if (!std::is_same_v<Owner, Threshold>) required.push_back(json_string(key.name));  // which may be inherited
    } else if (usual != "null" && key.name != kMass.name) {
      schema.emplace_back("default", usual);
    }
    properties = properties + property(key, schema);
  });
  return {
      {name_of(Of<Owner>{}), json_object(object_of(properties + extra.first, json_array(required)) + extra.second)}};
}

template <class... Owners>
JsonMembers definitions_of() {
  return (definition<Owners>() + ...);
}

}  // namespace
}  // namespace fields

std::string material_schema() {
  using namespace fields;
  const JsonMembers heading{{"$schema", json_string("http://json-schema.org/draft-07/schema#")},
                            {"title", json_string("Talus material file")},
                            {"allowComments", "true"},
                            {"allowTrailingCommas", "true"}};
  const JsonMembers properties =
      property(kSchema, of_type("string")) + property(kTags, list_of(of_type("string")) + at_most(kMaxTags)) +
      property(kMaterials, list_of(reference_to<Material>())) + property(kInclude, one_or_more(of_type("string"))) +
      property(kFirst, one_or_more(of_type("string")));
  const JsonMembers definitions = definitions_of<Material, Movement, Lifespan, Heat, Threshold, Reaction, Transition,
                                                 Electric, PartNote, Passage, Creature, Food, Growth>();
  return json_object(heading + object_of(properties, "[]") +
                     JsonMembers{{"anyOf", json_array({requiring(kMaterials), requiring(kInclude)})}} +
                     JsonMembers{{"definitions", json_object(definitions)}}) +
         "\n";
}

}  // namespace talus
