#include "io/materials/material_entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/limits.hpp"
#include "io/materials/inheritance.hpp"
#include "io/materials/material_fields.hpp"
#include "io/materials/material_references.hpp"
#include "io/materials/overlay.hpp"

namespace talus {
namespace {

// Each material may be defined and amended. More entries than that are junk.
constexpr std::size_t kMostEntriesRead = 2 * std::size_t{kMaxMaterials};

// Other alphabets have words that differ only by what folding takes away, such as "Maße" and "Masse".
std::string beyond_ascii(std::string name) {
  std::erase_if(name, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
  return name;
}

Material placeholder_for(std::string name) {
  Material material;
  material.name = std::move(name);
  return material;
}

bool says(const JsonField& entry, std::string_view flag) {
  const std::optional<Json> value = entry.value().find(flag);
  return value && value->boolean();
}

}  // namespace

MaterialEntries::MaterialEntries(MaterialSet& set, bool verbatim)
    : set_(set),
      context_{NameIndex(names_in(set)), NameIndex(set.tags), verbatim},
      room_(kMaxMaterials + std::count_if(set.materials.begin(), set.materials.end(),
                                          [&](const Material& one) { return is_spare(set, one); })),
      slots_(set.materials.size()) {}

void MaterialEntries::declare(const JsonField& list, ProblemLog& log, const std::string& file) {
  list.with_errors(Severity::kRejectMaterial).for_each_item([&](const JsonField& item) {
    ++entries_ <= kMostEntriesRead ? declare_one(item, log, file) : static_cast<void>(++left_out_);
  });
}

std::string MaterialEntries::name_of(const JsonField& item) const {
  const std::string_view name = item.value().find(fields::kName.name)->string();
  return context_.verbatim ? std::string(name) : tidy(name);
}

void MaterialEntries::declare_one(const JsonField& item, const ProblemLog& log, const std::string& file) {
  const std::optional<Json> value = item.value().find(fields::kName.name);
  if (!value || value->type() != JsonType::kString) return nameless_.push_back({item, &log});
  const std::string name = name_of(item);
  const Entry entry{item.about("material " + quote(name)), &log};
  if (says(item, fields::kAmend.name)) return amendments_.push_back(entry);
  const std::optional<std::size_t> id = place_of(name, entry.field, file);
  if (!id) return nameless_.push_back(entry);
  slots_[*id].definition = entry;
  slots_[*id].file = file;
  slots_[*id].line = value->line();
}

std::optional<std::size_t> MaterialEntries::place_of(const std::string& name, const JsonField& entry,
                                                     const std::string& file) {
  const JsonField field = entry.object()[fields::kName.name];
  if (name.empty()) {
    field.fail("the name is empty");
    return std::nullopt;
  }
  const std::optional<std::size_t> taken = context_.materials.find(name);
  if (!taken) return append(name);
  const std::string other = set_.materials[*taken].name;
  if (context_.verbatim ? other != name : beyond_ascii(other) != beyond_ascii(name)) {
    if (!context_.verbatim) {
      field.warn("this is hard to tell from " + quote(other) + "; spell each exactly wherever it is named");
    }
    return append(name);
  }
  const Slot& slot = slots_[*taken];
  if (!slot.definition) return take_name(*taken, name, entry);
  field.fail(fmt::format("duplicate name: {} is already defined on line {}{}", quote(other), slot.line,
                         slot.file == file ? "" : " of " + slot.file));
  return std::nullopt;
}

std::optional<std::size_t> MaterialEntries::append(const std::string& name) {
  if (set_.materials.size() >= room_) {
    ++left_out_;
    return std::nullopt;
  }
  context_.materials.add(name);
  set_.materials.push_back(placeholder_for(name));
  slots_.emplace_back();
  return set_.materials.size() - 1;
}

// An entry that says it is spare is a copy of the core's, and so replaces it. Any other may be something else entirely.
std::optional<std::size_t> MaterialEntries::take_name(std::size_t id, const std::string& name, const JsonField& entry) {
  const JsonField field = entry.object()[fields::kName.name];
  Material former = set_.materials[id];
  if (is_spare(set_, former) && !says(entry, "spare")) {
    if (set_.materials.size() >= room_) return append(name);
    const std::string aside = step_aside(set_, former.name);
    context_.materials = NameIndex(names_in(set_));
    field.warn(fmt::format(R"(the core's {} is now called {}; to change it instead, add "amend": true)",
                           quote(former.name), quote(aside)));
    const std::optional<std::size_t> added = append(name);
    slots_.back().former = std::move(former);
    return added;
  }
  if (!former.replaceable || static_cast<int>(id) >= set_.core_count) {
    field.fail(fmt::format("duplicate name: {} is {}", quote(former.name),
                           id == 0 ? "built in" : R"(already loaded; to change it, add "amend": true)"));
    return std::nullopt;
  }
  field.warn("this replaces the core material " + quote(former.name));
  set_.materials[id] = placeholder_for(former.name);
  std::erase_if(set_.amended, [&](const Material& one) { return one.name == former.name; });
  if (!holds(set_.replaced, former.name)) set_.replaced.push_back(former.name);
  slots_[id].former = std::move(former);
  return id;
}

void MaterialEntries::assign(const Entry& amendment) {
  JsonObject object = amendment.field.object();
  const JsonField name = object[fields::kName.name];
  const std::optional<std::size_t> id = context_.materials.find(name_of(amendment.field));
  if (!id) {
    name.fail("there is no such material to amend" + did_you_mean(name.value().string(), context_.materials.names()));
  } else if (*id == 0) {
    name.fail(quote(set_.materials.front().name) + " is built in, and cannot be amended");
  } else if (object[fields::kLike.name].present()) {
    object[fields::kLike.name].fail(R"(an amendment starts from the material that it amends; leave out "like")");
  } else {
    slots_[*id].amendments.push_back(amendment);
  }
}

void MaterialEntries::read() {
  for (const Entry& amendment : amendments_) assign(amendment);
  for (std::size_t id = 0; id < slots_.size(); ++id) resolve(id);
  for (const Entry& entry : nameless_) static_cast<void>(read_material(entry.field, context_, *entry.log));
}

// A rejected amendment changes nothing.
void MaterialEntries::resolve(std::size_t id) {
  Slot& slot = slots_[id];
  if (slot.progress != Progress::kUnread) return;
  slot.progress = Progress::kReading;
  bool sound = true;
  if (slot.definition) {
    const JsonField& field = slot.definition->field;
    std::optional<Material> material = field.value().find(fields::kLike.name)
                                           ? start_of(id, field.object()[fields::kLike.name])
                                           : std::optional(set_.materials[id]);
    if (material) material = read_material(field, context_, *slot.definition->log, std::move(*material));
    sound = material.has_value();
    if (sound) set_.materials[id] = std::move(*material);
  }
  for (const Entry& amendment : slot.amendments) {
    std::optional<Material> material = read_material(amendment.field, context_, *amendment.log, set_.materials[id]);
    if (!material || !sound) continue;
    slot.definition ? static_cast<void>(set_.materials[id] = std::move(*material))
                    : amend_material(set_, std::move(*material));
  }
  slot.progress = sound ? Progress::kRead : Progress::kRejected;
}

std::optional<Material> MaterialEntries::start_of(std::size_t id, const JsonField& like) {
  const std::string name = set_.materials[id].name;
  if (!like.present()) return set_.materials[id];
  const std::optional<std::size_t> model = like.choice(context_.materials, "material");
  if (!model) return std::nullopt;
  if (const std::optional<Material>& former = slots_[id].former; *model == id && former) {
    Material start = likeness_of(*former, name);
    mend_references(start, set_);
    return start;
  }
  resolve(*model);
  const std::string other = quote(set_.materials[*model].name);
  if (slots_[*model].progress == Progress::kRead) return likeness_of(set_.materials[*model], name);
  like.fail(*model == id ? "a material cannot be like itself"
            : slots_[*model].progress == Progress::kRejected
                ? other + " is rejected, so nothing can be like it"
                : "this goes round in a circle: " + other + " itself starts from " + quote(name));
  return std::nullopt;
}

}  // namespace talus
