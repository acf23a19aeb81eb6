#include "shells/cli/open_world.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "app/session/links/link_request.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_io.hpp"
#include "io/files/file_kind.hpp"
#include "io/images/image_import.hpp"
#include "io/materials/material_file.hpp"
#include "io/materials/overlay.hpp"
#include "io/presets/preset_catalog.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/catalog.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "platform/threads/team.hpp"

#ifdef TALUS_HAS_GPU
#include "engine/rule/gpu/gpu.hpp"
#endif

namespace talus {
namespace {

constexpr int kLeastJobPerParticle = 10;  // half of the nanoseconds that one takes

std::optional<std::filesystem::path> if_given(const std::filesystem::path& path) {
  return path.empty() ? std::nullopt : std::optional(path);
}

// A link is too long to be named in full.
std::string name_of(const WorldOptions& options) {
  return is_link(options.file.string()) ? kLinkFile : options.file.string();
}

void refuse_size_options(const WorldOptions& options, const std::string& kind) {
  if (!options.width && !options.height) return;
  refuse(name_of(options), kind + " has its own size; leave out " + (options.width ? "--width" : "--height"));
}

struct OpenedMaterials {
  std::shared_ptr<const MaterialTable> table;
  bool lacks_overlay = false;
  bool has_rejects = false;
};

OpenedMaterials open_material_files(const MaterialFiles& files, const Console& console) {
  if (!files.any()) return {shipped_material_table()};
  LoadedMaterials loaded = load_materials(if_given(files.core), std::nullopt);
  console.report(loaded.problems);
  OpenedMaterials opened{nullptr, false, has_errors(loaded.problems)};
  try {
    if (!files.overlay.empty()) {
      const std::string bytes = read_file(files.overlay, kMaxMaterialFileBytes);
      static_cast<void>(check_materials(bytes, files.overlay.string(), loaded.set));
      loaded = read_overlay(std::move(loaded.set), bytes, files.overlay.string());
      console.report(loaded.problems);
      opened.has_rejects |= has_errors(loaded.problems);
    }
  } catch (const Refused& refused) {
    if (!files.overlay_may_fail) throw;
    const Problem& why = refused.problem();
    console.report({{Severity::kWarning, why.file, why.place, why.cause + "; the overlay is not loaded"}});
    opened.lacks_overlay = true;
  }
  opened.table = std::make_shared<const MaterialTable>(std::move(loaded.set));
  return opened;
}

// Of the materials that have cells, and of those that are the world's own.
Problems losses_under(const MaterialTable& next, const WorldState& state, const std::string& file) {
  const MaterialSet& present = state.materials->set();
  const std::vector<std::int64_t> counts = census(state);
  Problems losses;
  for (std::size_t id = 0; id < counts.size(); ++id) {
    const std::string& name = present.materials.at(id).name;
    const bool follows = present.materials[id].spare && find_spare(next.set(), name) != nullptr;
    if (next.find(name) || follows || (counts[id] == 0 && !is_custom(present, name))) continue;
    losses.push_back({Severity::kWarning, file, "",
                      "the new materials lack " + quote(name) +
                          (counts[id] == 0 ? "" : ", which loses its " + counted(counts[id], "cell"))});
  }
  return losses;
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
      : options_(options), particles_(options.particles), console_(console), file_(name_of(options)) {}

  OpenedWorld open(std::istream* input) {
    for (const auto& path : user_preset_files(particles_.presets_file)) inputs_.push_back({path, "preset file"});
    World world = options_.file.empty() ? open_without_file() : open_file(input);
    const ParticleChoices& choices = particles_.choices;
    if (preset_ || (particles_.any() && !has_particles(*world.particles()))) {
      world.apply(start_of(preset_.value_or(Preset{}), world.bounds().width(), world.bounds().height(), choices));
    } else if (!choices.empty() && !scene_took_choices_) {
      change_particles(world, choices, file_);
    }
    if (!options_.file.empty()) title_ = link_ ? link_->title : printable(options_.file.filename().string());
    return {std::move(world), title_, particles_.any() ? "" : scenario_, std::move(preset_), std::move(inputs_), link_};
  }

 private:
  World open_without_file() {
    take_named_preset();
    if (options_.scenario.empty() && particles_.any()) return open_empty();
    const WorldDefaults& defaults = options_.defaults;
    const std::string_view first =
        first_scenario(options_.width.value_or(defaults.width), options_.height.value_or(defaults.height));
    scenario_ = !options_.scenario.empty() ? options_.scenario : defaults.for_player ? first : kDefaultScenario;
    const std::shared_ptr<const MaterialTable> table = materials().table;
    inputs_.push_back({find_scenario(scenario_).path, "scene file"});
    return open_scene(load_scenario(scenario_, table->set()), table);
  }

  World open_file(std::istream* input) {
    if (!options_.scenario.empty()) refuse(file_, "give a file or --scenario, not both");
    if (input == nullptr && is_link(options_.file.string())) return open_link();
    const std::unique_ptr<std::istream> opened = input == nullptr ? open_input(options_.file) : nullptr;
    if (opened) input = opened.get();
    if (is_image(*input)) return open_picture(*input);
    const FileKind kind = kind_of(*input, file_);
    if (kind == FileKind::kMaterials)
      refuse(file_, "this is a material file; give it to --materials or --core-materials");
    if (kind == FileKind::kPresets) {
      inputs_.push_back({options_.file, "preset file"});
      take(read_preset(all_bytes(*input, file_, kMaxPresetFileBytes), file_, particles_.preset));
      return open_empty();
    }
    take_named_preset();
    if (kind == FileKind::kWorld) return open_saved_world(*input);
    if (kind == FileKind::kCanvas) return open_canvas(*input);
    const std::shared_ptr<const MaterialTable> table = materials().table;
    inputs_.push_back({options_.file, "scene file"});
    return open_scene(read_scene(all_bytes(*input, file_, kMaxSceneFileBytes), file_, table->set()), table);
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

  World open_empty() { return World({materials().table, Grid(width(), height()), seed()}); }

  World open_scene(const LoadedScene& loaded, const std::shared_ptr<const MaterialTable>& materials) {
    console_.report(loaded.problems);
    title_ = loaded.scene.title;
    scene_took_choices_ = loaded.scene.particles.has_value();
    Problems warnings;
    World world = make_world(loaded.scene, {materials, width(), height(), seed(), {}, particles_.choices}, &warnings);
    if (scenario_.empty()) console_.report(warnings);
    return world;
  }

  World open_saved_world(std::istream& input) {
    refuse_size_options(options_, "a saved world");
    Problems problems;
    WorldState state = read_world(input, file_, problems);
    console_.report(problems);
    for (const Problem& problem : problems) {
      if (problem.drops_content) loss_ = problem.cause;
    }
    World world = go_on_with(std::move(state), materials());
    inputs_.push_back({options_.file, "saved world", ".talus", loss_});
    return world;
  }

  World open_link() {
    refuse_size_options(options_, "a link's world");
    take_named_preset();
    Problems problems;
    FirstWorld first = first_world_of_text(options_.file.string(), {}, problems);
    console_.report(problems);
    link_ = std::move(first.label);
    return go_on_with(first.world.state(), materials());
  }

  World open_picture(std::istream& input) {
    take_named_preset();
    inputs_.push_back({options_.file, "image"});
    const OpenedMaterials given = materials();
    Problems problems;
    ImportedImage image = open_image(
        input, file_, {given.table, options_.width.value_or(0), options_.height.value_or(0), seed()}, problems);
    console_.report(problems);
    return image.own_world ? go_on_with(std::move(image.state), given) : World(std::move(image.state));
  }

  // For a world that has its own seed and materials, unless the options name others.
  World go_on_with(WorldState state, const OpenedMaterials& given) {
    state.seed = options_.seed.value_or(startup_.seed.value_or(state.seed));
    World world(std::move(state));
    if (!options_.materials.any() || given.lacks_overlay) return world;
    const Problems losses = losses_under(*given.table, world.state(), file_);
    console_.report(losses);
    if (!losses.empty()) loss_ = losses.front().cause;
    world.apply(SetMaterials{given.table, spare_renames(world.materials().set(), given.table->set())});
    return world;
  }

  World open_canvas(std::istream& input) {
    refuse_size_options(options_, "a canvas");
    Problems problems;
    WorldState state = read_canvas(input, file_, materials().table, seed(), problems);
    console_.report(problems);
    if (!problems.empty()) loss_ = problems.front().cause;
    inputs_.push_back({options_.file, "canvas", ".json", loss_});
    return World(std::move(state));
  }

  OpenedMaterials materials() {
    const MaterialFiles& files = options_.materials;
    for (const std::filesystem::path& path : {files.core, files.overlay}) inputs_.push_back({path, "material file"});
    OpenedMaterials opened = open_material_files(files, console_);
    if (opened.has_rejects) loss_ = "a material was rejected, and is only a placeholder";
    return opened;
  }

  const WorldOptions& options_;
  const ParticleOptions& particles_;
  const Console& console_;
  std::string file_;
  std::optional<Preset> preset_;
  StartupOptions startup_;
  std::string title_ = "Particles";
  std::string scenario_;
  std::optional<LinkLabel> link_;
  bool scene_took_choices_ = false;
  std::vector<InputFile> inputs_;
  std::string loss_;  // something of the file that the world lacks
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
  return open_material_files(files, console).table;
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
    stepping.executor = make_team_executor(threads, threshold * kLeastJobPerParticle);
  }
  if (backend == "gpu") use_headless_gpu(stepping);
  return stepping;
}

OpenedWorld open_world(const PlayOptions& options, const Console& console, std::istream* input) {
  StepOptions stepping = step_options_for(options.backend, options.threads);
  try {
    OpenedWorld opened = WorldOpener(options.world, console).open(input);
    if (opened.preset && opened.preset->startup.par_threshold && !options.backend.par_threshold) {
      BackendOptions backend = options.backend;
      backend.par_threshold = opened.preset->startup.par_threshold;
      stepping = step_options_for(backend, options.threads);
    }
    opened.world.set_step_options(std::move(stepping));
    return opened;
  } catch (const std::invalid_argument& excess) {  // what is within a limit alone may pass it with an option
    refuse(name_of(options.world), excess.what());
  }
}

}  // namespace talus
