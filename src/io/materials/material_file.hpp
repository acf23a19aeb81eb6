// Material files, as docs/materials.md describes them. MaterialTable accepts every set that these functions return.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/materials/material_table.hpp"
#include "io/files/problem.hpp"

namespace talus {

inline constexpr std::size_t kMaxMaterialFileBytes = std::size_t{16} << 20;

struct LoadedMaterials {
  MaterialSet set;
  Problems problems;  // warnings and rejected materials
};

// Gives a file that a core file includes, by the path that is written there. Throws Refused if it cannot.
struct IncludedFile {
  std::string file;  // for problems to name
  std::string bytes;
};
using Includer = std::function<IncludedFile(const std::string& path)>;
[[nodiscard]] Includer files_beside(const std::filesystem::path& core);

// The set of data/materials.json and the files that it includes, and the same compiled.
[[nodiscard]] const MaterialSet& shipped_materials();
[[nodiscard]] std::shared_ptr<const MaterialTable> shipped_material_table();

// `file` is the name that problems give. Throws Refused if the file as a whole is unusable.
[[nodiscard]] LoadedMaterials read_core_materials(std::string_view bytes, const std::string& file,
                                                  const Includer& includer = {});

// Adds an overlay's materials to `base`. An overlay that is unusable as a whole is a warning, and adds nothing.
[[nodiscard]] LoadedMaterials read_overlay(MaterialSet base, std::string_view bytes, const std::string& file);
[[nodiscard]] LoadedMaterials load_overlay(MaterialSet base, const std::filesystem::path& path);

// The core file, or without one the shipped set, and then the overlay. Throws Refused for the core file only.
[[nodiscard]] LoadedMaterials load_materials(const std::optional<std::filesystem::path>& core,
                                             const std::optional<std::filesystem::path>& overlay);

struct CheckedMaterials {
  bool is_overlay = false;
  int count = 0;  // of the materials that the file defines or amends, placeholders included
  Problems problems;
};

// The problems of a file whose role is not known. It is an overlay on `core`, unless it includes others, or declares
// tags and fares better as a core file. Throws Refused if it is unusable as a whole.
[[nodiscard]] CheckedMaterials check_materials(std::string_view bytes, const std::string& file,
                                               const MaterialSet& core = shipped_materials(),
                                               const Includer& includer = {});

// A core file of every material but Air.
[[nodiscard]] std::string write_core_materials(const MaterialSet& set);

// An overlay file of the tags and materials that an overlay added, replaced or amended.
[[nodiscard]] std::string write_overlay(MaterialSet set);

// For a saved world. Any set that MaterialTable accepts, with UTF-8 text, comes back equal, core count included.
// Reading tidies nothing, and throws Refused where a file would have a material rejected.
[[nodiscard]] std::string write_material_snapshot(const MaterialSet& set);
[[nodiscard]] MaterialSet read_material_snapshot(std::string_view bytes, const std::string& file);

// The JSON Schema of material files, as schemas/materials.schema.json holds it.
[[nodiscard]] std::string material_schema();

}  // namespace talus
