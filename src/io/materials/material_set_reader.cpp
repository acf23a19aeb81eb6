#include "io/materials/material_set_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <stdexcept>
#include <utility>

#include "engine/limits.hpp"
#include "io/materials/material_checks.hpp"
#include "io/materials/material_entries.hpp"
#include "io/materials/material_fields.hpp"
#include "io/materials/material_references.hpp"
#include "io/materials/overlay.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostIncluded = 64;

std::string too_many_materials() {
  return fmt::format("these pass the limit of {} materials, Air included", kMaxMaterials);
}

// The keys that every material file has.
struct FileOfSet {
  FileOfSet(Json root, const std::string& file_name, bool may_include)
      : name(file_name),
        log(file_name),
        keys(JsonField(root, log).object()),
        materials(may_include && keys[fields::kInclude.name].present() ? keys[fields::kMaterials.name]
                                                                       : keys.require(fields::kMaterials.name)),
        tags(keys[fields::kTags.name]) {
    keys[fields::kSchema.name];  // for editors only
    static_cast<void>(materials.expect(JsonType::kArray, "a list in [ ]"));
    log.refuse_from();
  }
  FileOfSet(const FileOfSet&) = delete;
  FileOfSet& operator=(const FileOfSet&) = delete;

  [[nodiscard]] Problems finish() const {
    keys.warn_of_unknown_keys();
    return log.problems();
  }

  std::string name;
  ProblemLog log;
  JsonObject keys;
  JsonField materials;
  JsonField tags;
};

void declare_core_tags(FileOfSet& file, MaterialSet& set, bool verbatim) {
  const NameIndex earlier(set.tags);  // of other files, which may repeat them
  NameIndex own;
  file.tags.with_errors(Severity::kRejectMaterial).for_each_item([&](const JsonField& field) {
    const std::optional<std::string> text = field.text();
    if (!text) return;
    const std::string name = verbatim ? *text : tidy(*text);
    if (!verbatim && (name.empty() || own.find(name))) {
      return field.warn(name.empty() ? "an empty tag is ignored" : quote(name) + " is declared twice");
    }
    own.add(name);
    if (!earlier.find(name)) set.tags.push_back(name);
    if (set.tags.size() > kMaxTags) file.tags.fail(fmt::format("these pass the limit of {} tags", kMaxTags));
    file.log.refuse_from();
  });
}

void declare_overlay_tags(const FileOfSet& file, MaterialSet& set) {
  NameIndex known(set.tags);
  std::vector<std::string> beyond;
  file.tags.with_errors(Severity::kWarning).for_each_item([&](const JsonField& field) {
    const std::string name = tidy(field.text().value_or(""));
    if (name.empty() || known.find(name)) return;
    known.add(name);
    if (set.tags.size() >= kMaxTags) return beyond.push_back(name);
    set.tags.push_back(name);
    set.overlay_tags.push_back(name);
  });
  if (beyond.empty()) return;
  file.tags.warn(
      fmt::format("with the core's, these pass the limit of {} tags; leaving out {}", kMaxTags, listed(beyond)));
}

// The materials that `first` names take the lowest ids.
void put_first(const JsonField& first, const NameIndex& names, MaterialSet& set) {
  auto next = set.materials.begin() + 1;
  fields::for_one_or_each(first.with_errors(Severity::kWarning), [&](const JsonField& item) {
    const std::optional<std::size_t> id = item.choice(names, "material");
    if (!id) return;
    const auto found =
        std::find_if(next, set.materials.end(), [&](const Material& one) { return one.name == names.names()[*id]; });
    if (found != set.materials.end()) std::rotate(next++, found, found + 1);
  });
}

MaterialContext read_as_core(std::list<FileOfSet>& files, MaterialSet& set, bool verbatim) {
  for (FileOfSet& file : files) declare_core_tags(file, set, verbatim);
  MaterialEntries entries(set, verbatim);
  for (FileOfSet& file : files) {
    entries.declare(file.materials, file.log, file.name);
    if (entries.left_out() > 0) file.materials.fail(too_many_materials());
    file.log.refuse_from();
  }
  entries.read();
  set.core_count = static_cast<int>(set.materials.size());
  return entries.context();
}

bool lies_within(const std::filesystem::path& path) {
  return !path.empty() && !path.has_root_path() && std::count(path.begin(), path.end(), "..") == 0;
}

}  // namespace

LoadedMaterials read_core_set(Json root, const std::string& file, const Includer& includer) {
  std::list<JsonDocument> documents;
  std::list<FileOfSet> files;
  FileOfSet& main = files.emplace_back(root, file, true);
  const JsonField include = main.keys[fields::kInclude.name];
  if (include.present() && !includer) include.fail("only a core file that is opened by its path can include others");
  main.log.refuse_from();
  fields::for_one_or_each(include, [&](const JsonField& item) {
    const std::optional<std::string> path = item.text();
    if (path && !lies_within(*path)) item.fail("expected a path within the folder of this file");
    if (documents.size() == kMostIncluded) include.fail(fmt::format("these pass the limit of {} files", kMostIncluded));
    main.log.refuse_from();
    const IncludedFile included = includer(path.value_or(""));
    files.emplace_back(documents.emplace_back(included.bytes, included.file).root(), included.file, false);
  });

  LoadedMaterials loaded;
  const MaterialContext context = read_as_core(files, loaded.set, /*verbatim=*/false);
  put_first(main.keys[fields::kFirst.name], context.materials, loaded.set);
  for (const FileOfSet& one : files) {
    for (Problem& problem : one.finish()) loaded.problems.push_back(std::move(problem));
  }
  return loaded;
}

LoadedMaterials read_overlaid_set(MaterialSet base, Json root, const std::string& file) {
  FileOfSet overlay(root, file, false);
  declare_overlay_tags(overlay, base);
  const std::size_t first_added = base.materials.size();
  MaterialEntries entries(base, /*verbatim=*/false);
  entries.declare(overlay.materials, overlay.log, file);
  entries.read();
  for (std::size_t id = first_added; id < base.materials.size(); ++id) base.materials[id].spare = false;

  if (std::string cause = make_room(base); !cause.empty()) overlay.materials.warn(std::move(cause));
  std::vector<std::string> beyond = names_in(base);
  beyond.erase(beyond.begin(), beyond.begin() + std::min<int>(kMaxMaterials, static_cast<int>(beyond.size())));
  if (!beyond.empty()) remove_materials(base, beyond);
  if (const std::size_t left_out = entries.left_out() + beyond.size(); left_out > 0) {
    overlay.materials.with_errors(Severity::kRejectMaterial)
        .fail(fmt::format("{}; leaving out the last {}", too_many_materials(), left_out));
  }
  return {std::move(base), overlay.finish()};
}

MaterialSet read_snapshot_set(Json root, const std::string& file) {
  std::list<FileOfSet> files;
  FileOfSet& snapshot = files.emplace_back(root, file, false);
  const JsonField core_count = snapshot.keys.require(fields::kCoreCount);
  MaterialSet set;
  const MaterialContext context = read_as_core(files, set, /*verbatim=*/true);
  set.core_count = static_cast<int>(core_count.exact_integer(1, set.core_count).value_or(1));
  snapshot.keys[fields::kReplaced].for_each_item(
      [&](const JsonField& name) { set.replaced.push_back(name.text().value_or("")); });
  snapshot.keys[fields::kOverlayTags].for_each_item([&](const JsonField& name) {
    if (const auto tag = name.choice(context.tags, "tag")) set.overlay_tags.push_back(set.tags[*tag]);
  });
  snapshot.keys[fields::kAmended].with_errors(Severity::kRejectMaterial).for_each_item([&](const JsonField& entry) {
    snapshot.log.refuse_from(Severity::kRejectMaterial);
    std::optional<Material> original = read_material(entry, context, snapshot.log);
    if (!original) return;
    const Material* amended = find_material(set.materials, original->name);
    if (amended == nullptr || amended == set.materials.data() || unamended(set, original->name) != nullptr) {
      return entry.fail("this is not the original of an amended material");
    }
    set.amended.push_back(std::move(*original));
  });
  snapshot.log.refuse_from(Severity::kRejectMaterial);
  try {
    if (!set.amended.empty()) static_cast<void>(MaterialTable(without_amendments(set)));  // as a deletion would
  } catch (const std::invalid_argument& fault) {
    throw Refused(file, std::string(fields::kAmended), fault.what());
  }
  return set;
}

}  // namespace talus
