#include "cli/open_world.hpp"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "capture/image_import.hpp"
#include "formats/canvas.hpp"
#include "formats/file_io.hpp"
#include "formats/file_kind.hpp"
#include "formats/material_file.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "scenes/catalog.hpp"
#include "threads/tbb_executor.hpp"

namespace talus {
namespace {

std::optional<std::filesystem::path> if_given(const std::filesystem::path& path) {
  return path.empty() ? std::nullopt : std::optional(path);
}

void refuse_size_options(const WorldOptions& options, const std::string& kind) {
  if (!options.width && !options.height) return;
  refuse(options.file.string(), kind + " has its own size; leave out " + (options.width ? "--width" : "--height"));
}

void change_materials(World& world, const WorldOptions& options, const Console& console) {
  // Elsewhere an unusable overlay is only a warning. Here it would erase the cells of the world's own overlay.
  const std::filesystem::path& overlay = options.materials.overlay;
  if (!overlay.empty()) {
    static_cast<void>(check_materials(read_file(overlay, kMaxMaterialFileBytes), overlay.string()));
  }
  const std::shared_ptr<const MaterialTable> materials = open_materials(options.materials, console);
  const std::vector<std::int64_t> counts = census(world.state());
  for (std::size_t id = 0; id < counts.size(); ++id) {
    const std::string& name = world.materials().definition(static_cast<MaterialId>(id)).name;
    if (counts[id] == 0 || materials->find(name)) continue;
    console.report({{Severity::kWarning, options.file.string(), "",
                     "the new materials lack " + quote(name) + ", which loses its " + counted(counts[id], "cell")}});
  }
  world.apply(SetMaterials{materials});
}

World open_saved_world(std::istream& input, const WorldOptions& options, const StepOptions& stepping,
                       const Console& console) {
  refuse_size_options(options, "a saved world");
  Problems problems;
  WorldState state = read_world(input, options.file.string(), problems);
  console.report(problems);
  state.seed = options.seed.value_or(state.seed);
  World world(std::move(state), stepping);
  if (options.materials.any()) change_materials(world, options, console);
  return world;
}

World open_canvas(std::istream& input, const WorldOptions& options, const StepOptions& stepping,
                  const Console& console) {
  refuse_size_options(options, "a canvas");
  Problems problems;
  WorldState state = read_canvas(input, options.file.string(), open_materials(options.materials, console),
                                 options.seed.value_or(kDefaultSeed), problems);
  console.report(problems);
  return World(std::move(state), stepping);
}

LoadedScene scenario_of(const WorldOptions& options, const MaterialTable& materials) {
  return load_scenario(options.scenario.empty() ? kDefaultScenario : options.scenario, materials.set());
}

// The scene in `input`, or with none the scenario.
World open_scene(std::istream* input, const WorldOptions& options, const StepOptions& stepping,
                 const Console& console) {
  const std::shared_ptr<const MaterialTable> materials = open_materials(options.materials, console);
  const std::string file = options.file.string();
  const LoadedScene loaded = input != nullptr
                                 ? read_scene(all_bytes(*input, file, kMaxSceneFileBytes), file, materials->set())
                                 : scenario_of(options, *materials);
  console.report(loaded.problems);
  return make_world(loaded.scene,
                    {materials, options.width.value_or(kDefaultWidth), options.height.value_or(kDefaultHeight),
                     options.seed.value_or(kDefaultSeed), stepping});
}

}  // namespace

std::shared_ptr<const MaterialTable> open_materials(const MaterialFiles& files, const Console& console) {
  if (!files.any()) return shipped_material_table();
  LoadedMaterials loaded = load_materials(if_given(files.core), if_given(files.overlay));
  console.report(loaded.problems);
  return std::make_shared<const MaterialTable>(std::move(loaded.set));
}

std::string title_of(const WorldOptions& options, const MaterialTable& materials) {
  return options.file.empty() ? scenario_of(options, materials).scene.title
                              : printable(options.file.filename().string());
}

StepOptions step_options_for(const BackendOptions& options, int threads) {
  StepOptions stepping;
  const std::string backend = fold_name(options.backend);
  if (backend == "gpu") refuse("--backend", "this version has no gpu backend; use cpu or reference");
  if (backend != "cpu" && backend != "reference") {
    refuse("--backend", "expected cpu or reference, not " + quote(options.backend));
  }
  stepping.backend = backend == "cpu" ? Backend::kCpu : Backend::kReference;
  stepping.sleep = !options.no_sleep;

  if (!options.vector_target.empty()) {
    const std::vector<std::string> targets = vector_targets();
    const std::optional<std::size_t> found = find_name(options.vector_target, targets);
    if (!found) {
      refuse("--vector-target", "this machine has " + (targets.empty() ? "none" : joined(targets)) + ", and not " +
                                    quote(options.vector_target));
    }
    stepping.vector_target = targets[*found];
  }
  if (threads != 1 && stepping.backend == Backend::kCpu) stepping.executor = make_tbb_executor(threads);
  return stepping;
}

World open_world(const WorldOptions& options, const StepOptions& stepping, const Console& console) {
  if (options.file.empty()) return open_scene(nullptr, options, stepping, console);
  const std::string file = options.file.string();
  if (!options.scenario.empty()) refuse(file, "give a file or --scenario, not both");
  const std::unique_ptr<std::istream> input = open_input(options.file);
  if (is_image(*input)) {
    const ImageImport fitting{open_materials(options.materials, console), options.width.value_or(0),
                              options.height.value_or(0), options.seed.value_or(kDefaultSeed)};
    return World(import_image(*input, file, fitting), stepping);
  }
  const FileKind kind = kind_of(*input, file);
  if (kind == FileKind::kMaterials) refuse(file, "this is a material file; give it to --materials or --core-materials");
  if (kind == FileKind::kWorld) return open_saved_world(*input, options, stepping, console);
  if (kind == FileKind::kScene) return open_scene(input.get(), options, stepping, console);
  return open_canvas(*input, options, stepping, console);
}

}  // namespace talus
