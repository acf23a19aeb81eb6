#include "app/session/materials/material_draft.hpp"

#include <algorithm>
#include <utility>

#include "app/session/materials/material_sets.hpp"
#include "engine/limits.hpp"
#include "io/materials/material_reader.hpp"
#include "io/materials/material_writer.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

// It has the tags that most materials have in full, such as the one by which a drain takes everything.
Material plain_powder(const MaterialSet& set) {
  Material material;
  for (const std::string& tag : set.tags) {
    const auto in_full = std::count_if(set.materials.begin(), set.materials.end(), [&](const Material& other) {
      return other.tags.contains(tag) && other.tags.at(tag) == 100;
    });
    if (4 * in_full > 3 * std::ssize(set.materials)) material.tags[tag] = 100;
  }
  material.color_min = {64, 160, 150};
  material.color_max = {125, 215, 195};
  material.steps = 6;
  material.movement = {.density = 70, .scatter_chance = 20, .can_fall = true, .can_cascade = true};
  return material;
}

// Going through the file format makes sure that what the editor accepts can be saved and loaded again.
std::optional<Material> as_file_would_load(const Material& material, const MaterialSet& set, Problems& problems) {
  const JsonDocument document(fields::write(material, fields::Group{}), "");
  ProblemLog log("");
  std::optional<Material> loaded = read_material(JsonField(document.root(), log, Severity::kRejectMaterial),
                                                 {NameIndex(names_in(set)), NameIndex(set.tags)}, log);
  for (Problem& problem : log.problems()) {
    const std::size_t after_line = problem.place.find(", ");
    problem.place = after_line == std::string::npos ? "" : problem.place.substr(after_line + 2);
    problems.push_back(std::move(problem));
  }
  return loaded;
}

}  // namespace

MaterialDraft MaterialDraft::create(Controller& controller, std::optional<MaterialId> copy_of) {
  const MaterialSet& set = controller.world().materials().set();
  Material material = copy_of ? set.materials.at(*copy_of) : plain_powder(set);
  const std::string name = unused_name(set, copy_of ? material.name + " copy" : "New material");
  rename_references(material, material.name, name);
  material.name = name;
  material.replaceable = material.spare = false;
  material.synonyms.clear();
  return {controller, std::move(material), true};
}

MaterialDraft MaterialDraft::edit(Controller& controller, MaterialId id) {
  return {controller, controller.world().materials().definition(id), false};
}

MaterialDraft::MaterialDraft(Controller& controller, Material material, bool is_new)
    : controller_(&controller),
      material_(std::move(material)),
      first_(material_),
      tried_(material_),
      original_(is_new ? std::nullopt : std::optional(material_)),
      read_only_(!is_new && material_.name == world_set().materials.front().name),
      amends_(!is_new &&
              (!is_custom(world_set(), material_.name) || unamended(world_set(), material_.name) != nullptr)),
      name_in_world_(is_new ? "" : material_.name),
      table_(controller.world().material_table()),
      name_in_table_(material_.name) {
  check();
}

void MaterialDraft::check() {
  const std::shared_ptr<const MaterialTable>& world_table = controller_->world().material_table();
  if (read_only_ || (material_ == checked_ && world_table == checked_against_)) return;
  checked_against_ = world_table;
  if (!is_in_world()) {  // a reload has taken it away
    name_in_world_.clear();
    amends_ = material_.spare = false;
  }
  problems_.clear();

  Material named = material_;
  named.name = tidy(named.name);
  if (std::string fault = fault_in_name(named.name); !fault.empty()) {
    problems_.push_back({Severity::kRejectMaterial, "", "name", std::move(fault)});
    named.name = name_in_table_;
  }
  rename_references(named, name_in_table_, named.name);
  MaterialSet others = set_with(named);
  const std::string left_out = fit(others);
  if (!left_out.empty()) problems_.push_back({Severity::kWarning, "", "", left_out});
  if (others.materials.size() > kMaxMaterials) {
    problems_.push_back({Severity::kRejectMaterial, "", "",
                         "there is no room: a world has at most " + std::to_string(kMaxMaterials) + " materials"});
  }
  std::optional<Material> loaded = as_file_would_load(named, others, problems_);
  if (sound()) {
    rename_references(material_, name_in_table_, named.name);
    name_in_table_ = named.name;
    MaterialSet next = set_with(std::move(*loaded));
    fit(next);
    table_ = std::make_shared<const MaterialTable>(std::move(next));
  }
  checked_ = material_;
}

bool MaterialDraft::apply() {
  check();
  if (read_only_ || !sound()) return false;
  if (table_->set() == world_set() || (amends_ && !given_ && !changed())) return true;
  controller_->fork();  // which may bring newer materials along
  check();
  return sound() && give(table_, name_in_table_);
}

void MaterialDraft::try_out() {
  held_back_ = held_back_ || material_.reactions.size() > tried_.reactions.size();
  if (std::exchange(tried_, material_) != material_ && !held_back_) apply();
}

void MaterialDraft::cancel() {
  if (!given_ || !is_in_world()) return;
  if (steps_ == 1 && given_ == controller_->world().material_table() && controller_->history().can_undo()) {
    return controller_->take_back();
  }
  MaterialSet set = world_set();
  if (original_) {
    if (!fault_in_name(original_->name).empty()) return;
    set = set_with(*original_);
    for (Material& material : set.materials) mend_references(material, set);
  } else {
    remove_materials(set, {name_in_world_});
  }
  give(std::make_shared<const MaterialTable>(std::move(set)), original_ ? original_->name : "");
}

bool MaterialDraft::is_in_world() const {
  return amends_ ? find_material(world_set().materials, name_in_world_) != nullptr
                 : is_custom(world_set(), name_in_world_);
}

// Spare materials that have cells go last.
std::string MaterialDraft::fit(MaterialSet& set) const {
  if (set.materials.size() <= kMaxMaterials) return "";
  const std::vector<std::int64_t> counts = census(controller_->world().state());
  std::vector<std::string> with_cells;
  for (std::size_t id = 0; id < counts.size(); ++id) {
    if (counts[id] > 0) with_cells.push_back(world_set().materials[id].name);
  }
  return make_room(set, with_cells);
}

std::string MaterialDraft::fault_in_name(const std::string& name) const {
  if (fold_name(name).empty()) return "it needs a name";
  if (name == name_in_world_) return "";
  if (amends_ || holds(world_set().replaced, name_in_world_)) {
    return (amends_ ? "it changes the core " : "it replaces the core ") + quote(name_in_world_) +
           ", so its name must stay";
  }
  std::vector<std::string> others = names_in(world_set());
  std::erase(others, name_in_world_);
  const std::optional<std::size_t> taken = find_name(name, others);
  return taken ? "there is a material called " + quote(others[*taken]) + " already" : "";
}

MaterialSet MaterialDraft::set_with(Material material) const {
  MaterialSet set = world_set();
  for (const std::string& tag : tags_named_by(material)) {
    if (!holds(set.tags, tag)) add_overlay_tag(set, tag);
  }
  if (amends_) {
    amend_material(set, std::move(material));
    return set;
  }
  if (name_in_world_.empty()) {
    set.materials.push_back(std::move(material));
    return set;
  }
  for (Material& other : set.materials) rename_references(other, name_in_world_, material.name);
  set.materials[*controller_->world().materials().find(name_in_world_)] = std::move(material);
  return set;
}

// An empty name: the material is gone.
bool MaterialDraft::give(std::shared_ptr<const MaterialTable> table, const std::string& name) {
  SetMaterials change{std::move(table)};
  if (!name_in_world_.empty() && !name.empty() && name != name_in_world_) change.renamed[name_in_world_] = name;
  const bool goes_on = given_ == controller_->world().material_table();
  if (!(goes_on ? controller_->amend(change) : controller_->apply(change))) return false;

  if (!name.empty()) controller_->hotbar().select(name);
  controller_->tools().resume_painting();
  if (!goes_on) ++steps_;
  name_in_world_ = name;
  given_ = controller_->world().material_table();
  return true;
}

}  // namespace talus
