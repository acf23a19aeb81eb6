#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <utility>

#include "capture/image_import.hpp"
#include "cli/commands.hpp"
#include "cli/open_world.hpp"
#include "cli/puzzle.hpp"
#include "formats/canvas.hpp"
#include "formats/file_kind.hpp"
#include "formats/material_file.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "presets/preset_file.hpp"
#include "scenes/scene_file.hpp"

namespace talus {
namespace {

struct References {
  std::shared_ptr<const MaterialTable> core;  // for overlays
  std::shared_ptr<const MaterialTable> all;   // for canvases and scenes
};

std::string describe_materials(std::istream& input, const std::string& file, const MaterialSet& core,
                               Problems& problems) {
  CheckedMaterials checked = check_materials(all_bytes(input, file, kMaxMaterialFileBytes), file, core);
  problems = std::move(checked.problems);
  return (checked.is_overlay ? "overlay, " : "core file, ") + counted(checked.count, "material");
}

// Reads the file as a run would, and says what it is.
std::string describe(const std::filesystem::path& path, const References& references, Problems& problems) {
  const std::string file = path.string();
  const std::unique_ptr<std::istream> input = open_input(path);
  if (is_image(*input)) {
    const WorldState state = import_image(*input, file, {references.all});
    return fmt::format("image, {} x {}", state.grid.width(), state.grid.height());
  }
  if (auto what = describe_puzzle_file(*input, path, problems)) return *what;
  const FileKind kind = kind_of(*input, file);
  if (kind == FileKind::kMaterials) return describe_materials(*input, file, references.core->set(), problems);
  if (kind == FileKind::kScene) {
    problems = check_scene(all_bytes(*input, file, kMaxSceneFileBytes), file, references.all->set());
    return "scene";
  }
  if (kind == FileKind::kPresets) {
    const PresetFile read = read_presets(all_bytes(*input, file, kMaxPresetFileBytes), file);
    problems = read.problems;
    return counted(read.presets.size(), "preset");
  }
  if (kind == FileKind::kWorld) {
    const WorldState state = read_world(*input, file, problems);
    return fmt::format("world, {} x {}, tick {}", state.grid.width(), state.grid.height(), grouped(state.tick));
  }
  const WorldState state = read_canvas(*input, file, references.all, kDefaultSeed, problems);
  return fmt::format("canvas, {} x {}", state.grid.width(), state.grid.height());
}

std::string verdict(const Problems& problems) {
  const auto warnings = static_cast<std::size_t>(std::count_if(
      problems.begin(), problems.end(), [](const Problem& problem) { return problem.severity == Severity::kWarning; }));
  const std::size_t errors = problems.size() - warnings;
  return (errors == 0 ? "ok" : counted(errors, "error")) + (warnings == 0 ? "" : ", " + counted(warnings, "warning"));
}

}  // namespace

int check_command(const CheckOptions& options, const Console& console) {
  References references{open_materials({options.materials.core, {}}, console), nullptr};
  references.all = references.core;
  if (!options.materials.overlay.empty()) {
    LoadedMaterials loaded = load_overlay(references.core->set(), options.materials.overlay);
    console.report(loaded.problems);
    references.all = std::make_shared<const MaterialTable>(std::move(loaded.set));
  }

  int status = 0;
  for (const std::filesystem::path& path : options.files) {
    Problems problems;
    std::string what;
    try {
      what = " (" + describe(path, references, problems) + ")";
    } catch (const Refused& refused) {
      if (!has_errors(problems)) problems.push_back(refused.problem());
    }
    console.report(problems);
    console.out << printable(path.string()) << ": " << verdict(problems) << what << '\n' << std::flush;
    if (has_errors(problems)) status = kExitRefused;
  }
  return status;
}

}  // namespace talus
