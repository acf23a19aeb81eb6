// Loading. The functions that write are in material_writer.cpp and material_schema.cpp.
#include "io/materials/material_file.hpp"

#include <algorithm>
#include <utility>

#include "io/files/embedded.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_fields.hpp"
#include "io/materials/material_set_reader.hpp"
#include "io/materials/overlay.hpp"

namespace talus {
namespace {

constexpr const char* kShippedFile = "materials.json";

std::string_view within_limit(std::string_view bytes, const std::string& file) {
  if (bytes.size() <= kMaxMaterialFileBytes) return bytes;
  throw Refused(file, "", "the file passes the limit of " + std::to_string(kMaxMaterialFileBytes / kMegabyte) + " MB");
}

LoadedMaterials without_overlay(MaterialSet base, Problem problem) {
  problem.severity = Severity::kWarning;
  problem.cause += "; the overlay is not loaded";
  return {std::move(base), {std::move(problem)}};
}

MaterialSet read_shipped() {
  LoadedMaterials loaded = read_core_materials(embedded_file(kShippedFile), kShippedFile, [](const std::string& path) {
    return IncludedFile{path, std::string(embedded_file(path))};
  });
  const auto is_error = [](const Problem& problem) { return problem.severity != Severity::kWarning; };
  const auto error = std::find_if(loaded.problems.begin(), loaded.problems.end(), is_error);
  if (error != loaded.problems.end()) throw std::logic_error("the built-in " + to_string(*error));
  return std::move(loaded.set);
}

std::ptrdiff_t count_rejections(const Problems& problems) {
  return std::count_if(problems.begin(), problems.end(),
                       [](const Problem& problem) { return problem.severity == Severity::kRejectMaterial; });
}

CheckedMaterials as_core(LoadedMaterials loaded) {
  return {false, loaded.set.core_count - 1, std::move(loaded.problems)};
}

}  // namespace

const MaterialSet& shipped_materials() { return shipped_material_table()->set(); }

std::shared_ptr<const MaterialTable> shipped_material_table() {
  static const auto table = std::make_shared<const MaterialTable>(read_shipped());
  return table;
}

Includer files_beside(const std::filesystem::path& core) {
  return [folder = core.parent_path()](const std::string& path) {
    return IncludedFile{(folder / path).string(), read_file(folder / path, kMaxMaterialFileBytes)};
  };
}

LoadedMaterials read_core_materials(std::string_view bytes, const std::string& file, const Includer& includer) {
  const JsonDocument document(within_limit(bytes, file), file);
  return read_core_set(document.root(), file, includer);
}

LoadedMaterials read_overlay(MaterialSet base, std::string_view bytes, const std::string& file) {
  try {
    const JsonDocument document(within_limit(bytes, file), file);
    return read_overlaid_set(base, document.root(), file);
  } catch (const Refused& refusal) {
    return without_overlay(std::move(base), refusal.problem());
  }
}

LoadedMaterials load_overlay(MaterialSet base, const std::filesystem::path& path) {
  std::string bytes;
  try {
    bytes = read_file(path, kMaxMaterialFileBytes);
  } catch (const Refused& refusal) {
    return without_overlay(std::move(base), refusal.problem());
  }
  return read_overlay(std::move(base), bytes, path.string());
}

LoadedMaterials load_materials(const std::optional<std::filesystem::path>& core,
                               const std::optional<std::filesystem::path>& overlay) {
  LoadedMaterials loaded =
      core ? read_core_materials(read_file(*core, kMaxMaterialFileBytes), core->string(), files_beside(*core))
           : LoadedMaterials{shipped_materials(), {}};
  if (!overlay) return loaded;
  LoadedMaterials overlaid = load_overlay(std::move(loaded.set), *overlay);
  overlaid.problems.insert(overlaid.problems.begin(), loaded.problems.begin(), loaded.problems.end());
  return overlaid;
}

CheckedMaterials check_materials(std::string_view bytes, const std::string& file, const MaterialSet& core,
                                 const Includer& includer) {
  const JsonDocument document(within_limit(bytes, file), file);
  const Json root = document.root();
  if (includer && root.find(fields::kInclude.name)) return as_core(read_core_set(root, file, includer));
  LoadedMaterials overlaid = read_overlaid_set(core, root, file);

  if (has_errors(overlaid.problems) && root.find(fields::kTags.name)) {
    try {
      LoadedMaterials alone = read_core_set(root, file, includer);
      if (count_rejections(alone.problems) < count_rejections(overlaid.problems)) return as_core(std::move(alone));
    } catch (const Refused&) {  // NOLINT(bugprone-empty-catch): then it is an overlay
    }
  }
  const std::size_t count = custom_materials(overlaid.set).size() - custom_materials(core).size();
  return {true, static_cast<int>(count), std::move(overlaid.problems)};
}

MaterialSet read_material_snapshot(std::string_view bytes, const std::string& file) {
  const JsonDocument document(bytes, file);
  return read_snapshot_set(document.root(), file);
}

}  // namespace talus
