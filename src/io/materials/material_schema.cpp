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
  return list_of(rules(color.red, kByte)) + JsonMembers{{"minItems", "3"}} + at_most(3);
}

JsonMembers rules(const std::map<std::string, std::uint8_t>& /*value*/, Intensities /*kind*/) {
  return of_type("object") + JsonMembers{{"additionalProperties", json_object(rules(0, kPercent))}};
}

template <class Kind>
JsonMembers rules(const std::string& /*value*/, Kind /*kind*/) {
  return of_type("string");
}

template <class Enumeration, std::size_t kCount>
JsonMembers rules(Enumeration /*value*/, const Choice<kCount>& choice) {
  std::vector<std::string> names(kCount);
  std::transform(choice.names.begin(), choice.names.end(), names.begin(), json_string);
  return {{"enum", json_array(names)}};
}

// Draft 7 ignores whatever stands beside a $ref, hence the allOf.
template <class Owner>
JsonMembers rules(const Owner& /*value*/, Group /*kind*/) {
  return {{"allOf", json_array({json_object(reference_to<Owner>())})}};
}

template <class Item>
JsonMembers rules(const std::vector<Item>& /*value*/, List /*kind*/) {
  return list_of(reference_to<Item>());
}

template <class Owner>
JsonMembers definition() {
  const Owner defaults;
  JsonMembers properties;
  JsonMembers conditions;
  std::vector<std::string> required;
  for_each_field(Of<Owner>{}, [&](auto member, auto kind, const Key& key) {
    JsonMembers schema = rules(defaults.*member, kind);
    if (std::is_same_v<decltype(kind), Outcome>) {
      properties = properties + property(kNoTransition, of_type("boolean") + JsonMembers{{"default", "false"}});
      const std::string stays = json_object({{std::string(kNoTransition.name), R"({"const": true})"}});
      conditions = {{"if", json_object({{"required", list_of_one(kNoTransition)}, {"properties", stays}})},
                    {"else", json_object({{"required", list_of_one(key)}})}};
    } else if (key.required) {
      required.push_back(json_string(key.name));
    } else if (!std::is_same_v<decltype(kind), Decimal>) {
      schema.emplace_back("default", write(defaults.*member, kind));
    }
    properties = properties + property(key, schema);
  });
  return {{name_of(Of<Owner>{}), json_object(object_of(properties, json_array(required)) + conditions)}};
}

}  // namespace
}  // namespace fields

std::string material_schema() {
  using namespace fields;
  const JsonMembers heading{{"$schema", json_string("http://json-schema.org/draft-07/schema#")},
                            {"title", json_string("Talus material file")},
                            {"allowComments", "true"},
                            {"allowTrailingCommas", "true"}};
  const JsonMembers properties = property(kSchema, of_type("string")) +
                                 property(kTags, list_of(of_type("string")) + at_most(kMaxTags)) +
                                 property(kMaterials, list_of(reference_to<Material>()) + at_most(kMaxMaterials - 1));
  const JsonMembers definitions = definition<Material>() + definition<Movement>() + definition<Lifespan>() +
                                  definition<Heat>() + definition<Threshold>() + definition<Reaction>() +
                                  definition<Transition>();
  return json_object(heading + object_of(properties, list_of_one(kMaterials)) +
                     JsonMembers{{"definitions", json_object(definitions)}}) +
         "\n";
}

}  // namespace talus
