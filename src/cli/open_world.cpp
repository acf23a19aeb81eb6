#include "cli/open_world.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "capture/image_import.hpp"
#include "engine/particles/particle_state.hpp"
#include "formats/canvas.hpp"
#include "formats/file_io.hpp"
#include "formats/file_kind.hpp"
#include "formats/material_file.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "presets/preset_catalog.hpp"
#include "presets/preset_file.hpp"
#include "scenes/catalog.hpp"
#include "threads/tbb_executor.hpp"

#ifdef TALUS_HAS_GPU
#include "gpu/gpu.hpp"
#endif

namespace talus {
namespace {

constexpr int kLeastJobPerParticle = 10;  // half of the nanoseconds that one takes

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

// A blast alone leaves a state too, which holds nothing but grains.
bool has_particles(const ParticleState& state) {
  return !state.particles.empty() || state.scene != ParticleScene{} || state.settings != ParticleSettings{};
}

// The particles of a saved world go on, and are only added to.
void change_particles(World& world, const ParticleChoices& choices, const std::string& file) {
  if (choices.contains("wells")) refuse(file, "this world has its own wells; leave out --wells, or add --preset");
  const ParticleSettings settings = with_choices(world.particles()->settings, choices);
  world.apply(SetParticleSettings{settings});
  const int missing = base_population(settings, world.bounds().width(), world.bounds().height()) -
                      static_cast<int>(world.particles()->particles.size());
  if (chooses_population(choices) && missing > 0) world.apply(Populate{missing});
}

class WorldOpener {
 public:
  WorldOpener(const WorldOptions& options, const Console& console)
      : options_(options), particles_(options.particles), console_(console), file_(options.file.string()) {}

  OpenedWorld open() {
    World world = options_.file.empty() ? open_without_file() : open_file();
    const ParticleChoices& choices = particles_.choices;
    if (preset_ || (particles_.any() && !has_particles(*world.particles()))) {
      world.apply(start_of(preset_.value_or(Preset{}), world.bounds().width(), world.bounds().height(), choices));
    } else if (!choices.empty() && !scene_took_choices_) {
      change_particles(world, choices, file_);
    }
    if (!options_.file.empty()) title_ = printable(options_.file.filename().string());
    return {std::move(world), title_, particles_.any() ? "" : scenario_, std::move(preset_)};
  }

 private:
  World open_without_file() {
    take_named_preset();
    if (options_.scenario.empty() && particles_.any()) return open_empty();
    scenario_ = options_.scenario.empty() ? kDefaultScenario : options_.scenario;
    const std::shared_ptr<const MaterialTable> materials = open_materials(options_.materials, console_);
    return open_scene(load_scenario(scenario_, materials->set()), materials);
  }

  World open_file() {
    if (!options_.scenario.empty()) refuse(file_, "give a file or --scenario, not both");
    const std::unique_ptr<std::istream> input = open_input(options_.file);
    if (is_image(*input)) {
      take_named_preset();
      return World(import_image(*input, file_,
                                {open_materials(options_.materials, console_), options_.width.value_or(0),
                                 options_.height.value_or(0), seed()}));
    }
    const FileKind kind = kind_of(*input, file_);
    if (kind == FileKind::kMaterials)
      refuse(file_, "this is a material file; give it to --materials or --core-materials");
    if (kind == FileKind::kPresets) {
      take(read_preset(all_bytes(*input, file_, kMaxPresetFileBytes), file_, particles_.preset));
      return open_empty();
    }
    take_named_preset();
    if (kind == FileKind::kWorld) return open_saved_world(*input);
    if (kind == FileKind::kCanvas) return open_canvas(*input);
    const std::shared_ptr<const MaterialTable> materials = open_materials(options_.materials, console_);
    return open_scene(read_scene(all_bytes(*input, file_, kMaxSceneFileBytes), file_, materials->set()), materials);
  }

  void take_named_preset() {
    if (!particles_.preset.empty()) take(load_preset(particles_.preset, user_preset_files(particles_.presets_file)));
  }

  void take(Preset preset) {
    console_.report(preset.problems);
    startup_ = preset.startup;
    title_ = printable(preset.name);
    preset_ = std::move(preset);
  }

  [[nodiscard]] int width() const { return options_.width.value_or(startup_.width.value_or(options_.defaults.width)); }
  [[nodiscard]] int height() const {
    return options_.height.value_or(startup_.height.value_or(options_.defaults.height));
  }
  [[nodiscard]] std::uint64_t seed() const {
    return options_.seed.value_or(startup_.seed.value_or(options_.defaults.seed));
  }

  [[nodiscard]] World open_empty() const {
    return World({open_materials(options_.materials, console_), Grid(width(), height()), seed()});
  }

  World open_scene(const LoadedScene& loaded, const std::shared_ptr<const MaterialTable>& materials) {
    console_.report(loaded.problems);
    title_ = loaded.scene.title;
    scene_took_choices_ = loaded.scene.particles.has_value();
    return make_world(loaded.scene, {materials, width(), height(), seed(), {}, particles_.choices});
  }

  World open_saved_world(std::istream& input) const {
    refuse_size_options(options_, "a saved world");
    Problems problems;
    WorldState state = read_world(input, file_, problems);
    console_.report(problems);
    state.seed = options_.seed.value_or(startup_.seed.value_or(state.seed));
    World world(std::move(state));
    if (options_.materials.any()) change_materials(world, options_, console_);
    return world;
  }

  World open_canvas(std::istream& input) const {
    refuse_size_options(options_, "a canvas");
    Problems problems;
    WorldState state = read_canvas(input, file_, open_materials(options_.materials, console_), seed(), problems);
    console_.report(problems);
    return World(std::move(state));
  }

  const WorldOptions& options_;
  const ParticleOptions& particles_;
  const Console& console_;
  std::string file_;
  std::optional<Preset> preset_;
  StartupOptions startup_;
  std::string title_ = "Particles";
  std::string scenario_;
  bool scene_took_choices_ = false;
};

[[noreturn]] void fail_without_gpu(const std::string& reason) {
  throw std::runtime_error("--backend gpu: " + reason + ". --backend cpu gives the same world");
}

// Nothing falls back: whoever names the GPU for a run wants that, or to know why not.
void use_headless_gpu(StepOptions& stepping) {
  stepping.backend = Backend::kGpu;
  stepping.on_fallback = fail_without_gpu;
#ifdef TALUS_HAS_GPU
  try {
    stepping.accelerator = open_headless_gpu();
  } catch (const std::runtime_error& error) {
    fail_without_gpu(error.what());
  }
#else
  fail_without_gpu("this Talus was built without TALUS_GPU");
#endif
}

}  // namespace

std::shared_ptr<const MaterialTable> open_materials(const MaterialFiles& files, const Console& console) {
  if (!files.any()) return shipped_material_table();
  LoadedMaterials loaded = load_materials(if_given(files.core), if_given(files.overlay));
  console.report(loaded.problems);
  return std::make_shared<const MaterialTable>(std::move(loaded.set));
}

StepOptions step_options_for(const BackendOptions& options, int threads) {
  StepOptions stepping;
  const std::string backend = fold_name(options.backend);
  if (std::find(kBackendNames.begin(), kBackendNames.end(), backend) == kBackendNames.end()) {
    refuse("--backend", "expected cpu, gpu or reference, not " + quote(options.backend));
  }
  if (backend == "reference") stepping.backend = Backend::kReference;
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
  if (threads != 1 && stepping.backend != Backend::kReference) {
    const int threshold = std::min(options.par_threshold.value_or(0), kMaxParticles + 1);
    stepping.executor = make_tbb_executor(threads, threshold * kLeastJobPerParticle);
  }
  if (backend == "gpu") use_headless_gpu(stepping);
  return stepping;
}

OpenedWorld open_world(const PlayOptions& options, const Console& console) {
  StepOptions stepping = step_options_for(options.backend, options.threads);
  try {
    OpenedWorld opened = WorldOpener(options.world, console).open();
    if (opened.preset && opened.preset->startup.par_threshold && !options.backend.par_threshold) {
      BackendOptions backend = options.backend;
      backend.par_threshold = opened.preset->startup.par_threshold;
      stepping = step_options_for(backend, options.threads);
    }
    opened.world.set_step_options(std::move(stepping));
    return opened;
  } catch (const std::invalid_argument& excess) {  // what is within a limit alone may pass it with an option
    refuse(options.world.file.string(), excess.what());
  }
}

}  // namespace talus
