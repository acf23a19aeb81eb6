#include "app/session/opened_file.hpp"

#include <istream>
#include <utility>

#include "io/canvases/canvas.hpp"
#include "io/files/file_io.hpp"
#include "io/images/image_import.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/worlds/world_file.hpp"

namespace talus {
namespace {

WorldState state_from(std::istream& input, FileKind kind, const std::string& file, const WorldInPlay& present,
                      Problems& problems) {
  if (kind == FileKind::kWorld) return read_world(input, file, problems);
  if (kind == FileKind::kCanvas) return read_canvas(input, file, present.materials, present.seed, problems);
  if (kind == FileKind::kPresets) {
    const Preset preset = read_preset(all_bytes(input, file, kMaxPresetFileBytes), file);
    problems = preset.problems;
    const Grid grid(preset.startup.width.value_or(present.width), preset.startup.height.value_or(present.height));
    World world({present.materials, grid, preset.startup.seed.value_or(present.seed)});
    world.apply(start_of(preset, grid.width(), grid.height()));
    return world.state();
  }
  LoadedScene loaded = read_scene(all_bytes(input, file, kMaxSceneFileBytes), file, present.materials->set());
  problems = std::move(loaded.problems);
  return make_world(loaded.scene, {present.materials, present.width, present.height, present.seed}, &problems).state();
}

}  // namespace

WorldInPlay WorldInPlay::of(const World& world) {
  return {world.material_table(), world.bounds().width(), world.bounds().height(), world.state_within({}).seed};
}

OpenedFile read_opened_file(std::istream& input, const std::string& file, const WorldInPlay& present) {
  OpenedFile opened{is_image(input) ? std::nullopt : std::optional(kind_of(input, file))};
  if (!opened.kind) {
    ImportedImage image = open_image(
        input, file, {present.materials, present.width, present.height, present.seed, false}, opened.problems);
    opened.state = std::move(image.state);
    opened.own_materials = image.own_world;
  } else if (opened.kind != FileKind::kMaterials) {
    opened.state = state_from(input, *opened.kind, file, present, opened.problems);
    opened.own_materials = opened.kind == FileKind::kWorld;
  }
  return opened;
}

}  // namespace talus
