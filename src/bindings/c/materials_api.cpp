#include <algorithm>
#include <cstring>

#include "bindings/c/handles.hpp"
#include "engine/particles/terrain.hpp"
#include "io/files/streams.hpp"
#include "io/materials/material_file.hpp"
#include "io/text/text.hpp"

namespace talus::c_api {
namespace {

static_assert(TALUS_AIR == int{kAir} && TALUS_EDGE == int{kNoMaterial});
static_assert(TALUS_ROLE_SOURCE == static_cast<int>(ElectricRole::kSource) &&
              TALUS_ROLE_DELAY == static_cast<int>(ElectricRole::kDelay));
static_assert(TALUS_GAIT_BURROW == static_cast<int>(Gait::kBurrow) && TALUS_PASSES_CREATURES == int{kCreatures});

const MaterialTable& table_of(const TalusMaterials* materials) {
  return *given(materials, "the set of materials")->table;
}

// A program would go on with placeholders unawares, so here a rejected material spoils its file.
TalusMaterials* compiled(LoadedMaterials loaded) {
  const auto rejects = [](const Problem& problem) { return problem.severity != Severity::kWarning; };
  const auto first = std::find_if(loaded.problems.begin(), loaded.problems.end(), rejects);
  if (first != loaded.problems.end()) {
    const auto others = std::count_if(first + 1, loaded.problems.end(), rejects);
    if (others > 0) first->cause += " (and " + std::to_string(others) + R"( more, which "talus check" lists))";
    throw Refused(*first);
  }
  return new TalusMaterials{std::make_shared<const MaterialTable>(std::move(loaded.set)), lines_of(loaded.problems)};
}

int phase_of(const MaterialTable& table, MaterialId material) {
  if (material == kAir) return TALUS_PHASE_AIR;
  const physics::Ground ground = physics::ground_of(table[material]);
  if (ground == physics::Ground::kOpen) return TALUS_PHASE_GAS;
  if (ground == physics::Ground::kLiquid) return TALUS_PHASE_LIQUID;
  return ground == physics::Ground::kPowder ? TALUS_PHASE_POWDER : TALUS_PHASE_SOLID;
}

}  // namespace

MaterialId checked_material(const MaterialTable& table, int material) {
  require_range("a material's id", material, 0, table.count() - 1);
  return static_cast<MaterialId>(material);
}

TalusColor mean_color(const Material& material) {
  const Color first = material.color_min;
  const Color last = material.steps > 1 || material.interpolate_color ? material.color_max : first;
  const auto mean = [](int one, int other) { return static_cast<std::uint8_t>((one + other) / 2); };
  return {mean(first.red, last.red), mean(first.green, last.green), mean(first.blue, last.blue), 255};
}

}  // namespace talus::c_api

using namespace talus;
using namespace talus::c_api;

TalusMaterials* talus_materials_shipped(TalusError* error) {
  return guarded(error, [] { return new TalusMaterials{shipped_material_table()}; });
}

TalusMaterials* talus_materials_read_core(const TalusSource* source, TalusError* error) {
  return guarded(error, [&] {
    const Input input(source);
    const std::string bytes = all_bytes(*input.stream, input.name, kMaxMaterialFileBytes);
    const bool on_disk = source->bytes == nullptr && source->path != nullptr;
    return compiled(read_core_materials(bytes, input.name, on_disk ? files_beside(source->path) : Includer()));
  });
}

TalusMaterials* talus_materials_read_overlay(const TalusMaterials* base, const TalusSource* source, TalusError* error) {
  return guarded(error, [&] {
    const Input input(source);
    const std::string bytes = all_bytes(*input.stream, input.name, kMaxMaterialFileBytes);
    const MaterialSet& core = base != nullptr ? base->table->set() : shipped_materials();
    static_cast<void>(check_materials(bytes, input.name, core));  // it refuses what read_overlay() only warns of
    return compiled(read_overlay(core, bytes, input.name));
  });
}

void talus_materials_destroy(TalusMaterials* materials) { delete materials; }

const char* talus_materials_warnings(const TalusMaterials* materials) { return materials->warnings.c_str(); }

int32_t talus_materials_count(const TalusMaterials* materials) { return materials->table->count(); }

int32_t talus_materials_find(const TalusMaterials* materials, const char* name, TalusError* error) {
  return guarded(error, [&]() -> int32_t {
    const MaterialTable& table = table_of(materials);
    if (const auto exact = table.find(given(name, "the name"))) return *exact;
    std::vector<std::string> names;
    names.reserve(table.set().materials.size());
    for (const Material& material : table.set().materials) names.push_back(material.name);
    if (const auto found = find_name(name, names)) return static_cast<int32_t>(*found);
    reject("there is no material " + quote(name) + did_you_mean(name, names));
  });
}

bool talus_materials_describe(const TalusMaterials* materials, int32_t material, TalusMaterialInfo* info,
                              TalusError* error) {
  return guarded(error, [&] {
    const MaterialTable& table = table_of(materials);
    const MaterialId id = checked_material(table, material);
    const Material& definition = table.definition(id);
    const TalusMaterialInfo all{checked_size(given(info, "the info"), kFirstSize<TalusMaterialInfo>),
                                definition.name.c_str(),
                                definition.group.c_str(),
                                definition.description.c_str(),
                                phase_of(table, id),
                                definition.movement.density,
                                definition.emission,
                                mean_color(definition),
                                table[id].strength,
                                table[id].strength > 0 ? table[id].debris : id,
                                id == kAir ? 0 : table[id].mass,
                                table[id].drag,
                                table[id].gas,
                                table[id].breathes ? table[id].smothered : id,
                                static_cast<int32_t>(table[id].role),
                                static_cast<int32_t>(definition.creature.gait),
                                definition.passes.what,
                                definition.clones,
                                definition.bounce,
                                table.find(definition.growth.stem).value_or(kAir)};
    std::memcpy(info, &all, std::min(all.size, sizeof all));
  });
}

TalusFilter talus_materials_of_phases(const TalusMaterials* materials, int32_t phases) {
  TalusFilter filter{};
  for (int id = 0; id < materials->table->count(); ++id) {
    talus_filter_set(&filter, id, (phase_of(*materials->table, static_cast<MaterialId>(id)) & phases) != 0);
  }
  talus_filter_set(&filter, TALUS_EDGE, (phases & TALUS_PHASE_SOLID) != 0);
  return filter;
}

bool talus_materials_with_tag(const TalusMaterials* materials, const char* tag, TalusFilter* filter,
                              TalusError* error) {
  return guarded(error, [&] {
    const MaterialSet& set = table_of(materials).set();
    const auto index = find_name(given(tag, "the tag"), set.tags);
    if (!index) reject("there is no tag " + quote(tag) + did_you_mean(tag, set.tags));
    *given(filter, "the filter") = {};
    int id = 0;
    for (const Material& material : set.materials) {
      const auto carried = material.tags.find(set.tags[*index]);
      talus_filter_set(filter, id++, carried != material.tags.end() && carried->second > 0);
    }
  });
}
