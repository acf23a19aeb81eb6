// The verdict on a file comes from the very code that would use it.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <utility>

#include "app/puzzle/replay.hpp"
#include "app/session/settings.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_kind.hpp"
#include "io/images/image_import.hpp"
#include "io/materials/material_file.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/text/text.hpp"
#include "shells/cli/commands.hpp"
#include "shells/cli/open_world.hpp"

namespace talus {
namespace {

struct References {
  MaterialFiles files;
  std::shared_ptr<const MaterialTable> core;  // for overlays
  std::shared_ptr<const MaterialTable> all;   // for canvases and scenes
};

class FileCheck {
 public:
  FileCheck(const std::filesystem::path& path, const References& references, Problems& problems)
      : path_(path), file_(path.string()), input_(open_input(path)), references_(references), problems_(problems) {}

  // Says what the file is. Throws Refused if it cannot be used at all.
  std::string describe() {
    if (is_image(*input_)) return "image, " + size_of(open());
    const FileKind kind = any_kind_of(*input_, file_);
    if (kind == FileKind::kWorld) {
      const World world = open();
      return fmt::format("world, {}, tick {}", size_of(world), grouped(world.state().tick));
    }
    if (kind == FileKind::kCanvas) return describe_canvas();
    if (kind == FileKind::kScene) return describe_scene();
    if (kind == FileKind::kPresets) return describe_presets();
    if (kind == FileKind::kMaterials) return describe_materials();
    if (kind == FileKind::kPuzzleReplay) return describe_replay();
    if (kind == FileKind::kPuzzleSettings) {
      static_cast<void>(puzzle::read_config(bytes(kMegabyte), file_, problems_));
      return "puzzle settings";
    }
    static_cast<void>(read_settings(bytes(kMegabyte), file_, problems_));
    return "settings";
  }

 private:
  static std::string size_of(const World& world) {
    return fmt::format("{} x {}", world.grid().width(), world.grid().height());
  }

  [[nodiscard]] std::string bytes(std::size_t limit) const { return all_bytes(*input_, file_, limit); }

  // As `talus run FILE` does. It adds the file's warnings that are not yet known.
  World open() {
    PlayOptions run;
    run.world.file = path_;
    run.world.materials = references_.files;
    run.threads = 1;
    Problems said;
    std::ostringstream unheard;
    OpenedWorld opened = open_world(run, {unheard, unheard, false, &said}, input_.get());
    for (Problem& problem : said) {
      if (problem.file == file_ && std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) {
        problems_.push_back(std::move(problem));
      }
    }
    return std::move(opened.world);
  }

  // A run stops at the first error. These three list them all.
  std::string describe_canvas() {
    try {
      return "canvas, " + size_of(open());
    } catch (const Refused&) {
      static_cast<void>(read_canvas(*input_, file_, references_.all, kDefaultSeed, problems_));
      throw;
    }
  }

  std::string describe_scene() {
    problems_ = check_scene(bytes(kMaxSceneFileBytes), file_, references_.all->set());
    if (!has_errors(problems_)) open();
    return "scene";
  }

  std::string describe_presets() {
    const PresetFile read = read_presets(bytes(kMaxPresetFileBytes), file_);
    problems_ = read.problems;
    if (!has_errors(problems_)) open();
    return counted(read.presets.size(), "preset");
  }

  std::string describe_materials() {
    CheckedMaterials checked =
        check_materials(bytes(kMaxMaterialFileBytes), file_, references_.core->set(), files_beside(path_));
    problems_ = std::move(checked.problems);
    return (checked.is_overlay ? "overlay, " : "core file, ") + counted(checked.count, "material");
  }

  std::string describe_replay() {
    const puzzle::PuzzleGame game =
        puzzle::verified(puzzle::read_replay(bytes(puzzle::kMaxReplayBytes), file_), puzzle::shipped_config(), file_);
    return fmt::format("puzzle replay, {}, {}", puzzle::kModeNames[static_cast<int>(game.mode())],
                       counted(game.result().score, "point"));
  }

  const std::filesystem::path& path_;
  std::string file_;
  std::unique_ptr<std::istream> input_;
  const References& references_;
  Problems& problems_;
};

std::string verdict(const Problems& problems) {
  const auto warnings = static_cast<std::size_t>(std::count_if(
      problems.begin(), problems.end(), [](const Problem& problem) { return problem.severity == Severity::kWarning; }));
  const std::size_t errors = problems.size() - warnings;
  return (errors == 0 ? "ok" : counted(errors, "error")) + (warnings == 0 ? "" : ", " + counted(warnings, "warning"));
}

}  // namespace

int check_command(const CheckOptions& options, const Console& console) {
  std::ostringstream unheard;
  const std::shared_ptr<const MaterialTable> all = open_materials(options.materials, console);
  const References references{options.materials, open_materials({options.materials.core, {}}, {unheard, unheard}), all};

  int status = 0;
  for (const std::filesystem::path& path : options.files) {
    Problems problems;
    std::string what;
    try {
      what = " (" + FileCheck(path, references, problems).describe() + ")";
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
