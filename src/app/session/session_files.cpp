// The files that the player opens and saves.
#include <algorithm>
#include <ctime>
#include <istream>
#include <system_error>
#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/session.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_io.hpp"
#include "io/files/file_kind.hpp"
#include "io/images/image_import.hpp"
#include "io/presets/preset_export.hpp"
#include "io/presets/preset_file.hpp"
#include "io/scenes/scene_file.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "render/cpu/painter.hpp"
#include "render/cpu/png.hpp"
#include "video/clip.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr const char* kClipFailed = "The clip was not exported";

std::string file_name_of(const fs::path& path) { return printable(to_utf8(path.filename().string())); }

bool has_ending(const fs::path& path, const char* ending) { return FileFilter{"", {ending}}.admits(path); }

fs::path absolute_or_same(const fs::path& path) {
  std::error_code error;
  fs::path whole = fs::absolute(path, error);
  return error ? path : whole.lexically_normal();
}

// A canvas, scene or preset file, with the present world's materials and, where it has none of its own, size.
WorldState state_from(std::istream& input, FileKind kind, const std::string& file, const WorldState& present,
                      Problems& problems) {
  const int width = present.grid.width();
  const int height = present.grid.height();
  if (kind == FileKind::kCanvas) return read_canvas(input, file, present.materials, present.seed, problems);
  if (kind == FileKind::kPresets) {
    const Preset preset = read_preset(all_bytes(input, file, kMaxPresetFileBytes), file);
    problems = preset.problems;
    const Grid grid(preset.startup.width.value_or(width), preset.startup.height.value_or(height));
    World world({present.materials, grid, preset.startup.seed.value_or(present.seed)});
    world.apply(start_of(preset, grid.width(), grid.height()));
    return world.state();
  }
  LoadedScene loaded = read_scene(all_bytes(input, file, kMaxSceneFileBytes), file, present.materials->set());
  problems = std::move(loaded.problems);
  return make_world(loaded.scene, {present.materials, width, height, present.seed}, &problems).state();
}

// Trails lie in the past, so where that takes no time to speak of, the last moments are painted again.
std::string screenshot_of(const History& history, PictureOptions options) {
  constexpr Frame kTrailTicks = kTicksPerSecond * 2 / 3;
  constexpr std::size_t kMostParticles = 20'000;
  constexpr int kMostCells = 4096 * 2304;
  options.legend = true;
  const WorldState& state = history.world().state();
  const Rectangle all = state.grid.bounds();
  if (!state.particles->settings.trails || state.particles->particles.size() > kMostParticles ||
      all.width() * all.height() > kMostCells) {
    return encode_png(state, options);
  }
  Replay replay = history.replay(history.position() - kTrailTicks, history.position());
  Painter painter;
  Plane<Pixel> pixels(all);
  for (Frame left = kTrailTicks; left >= 0; left -= 4) {
    if (history.position() - left < replay.frame()) continue;
    replay.advance_to(history.position() - left);
    painter.paint(replay.world(), Framing::of(replay.world().bounds(), {all}, options.glows()), options, pixels);
  }
  return encode_png(picture_of(pixels), state);
}

}  // namespace

bool Session::open(const fs::path& path) {
  return attempt(controller_, file_name_of(path) + " was not opened", [&] {
    const std::unique_ptr<std::istream> input = open_input(path);
    const std::string file = path.string();
    const std::optional<FileKind> kind = is_image(*input) ? std::nullopt : std::optional(kind_of(*input, file));
    if (kind == FileKind::kMaterials) {
      remember_folder(FilePurpose::kImportMaterials, path);
      return materials_.import(path);
    }

    Problems problems;
    if (kind == FileKind::kWorld) {
      WorldState state = read_world(*input, file, problems);
      if (!materials_.load_world(std::move(state), file_name_of(path), nullptr, problems)) return false;
      world_files_.note_opened(controller_.mark(), path);
    } else if (!kind) {
      const WorldState& now = controller_.world().state();
      auto [state, own_world] =
          open_image(*input, file, {now.materials, now.grid.width(), now.grid.height(), now.seed, false}, problems);
      const bool loaded = own_world ? materials_.load_world(std::move(state), file_name_of(path), nullptr, problems)
                                    : controller_.load(std::move(state), file_name_of(path));
      if (!loaded) return false;
    } else {
      WorldState state = state_from(*input, *kind, file, controller_.world().state(), problems);
      if (!controller_.load(std::move(state), file_name_of(path))) return false;
      if (kind == FileKind::kPresets) controller_.set_mode(Mode::kParticles);
    }
    remember_folder(kind ? FilePurpose::kOpen : FilePurpose::kImportImage, path);
    controller_.notify({"Opened " + file_name_of(path), std::move(problems)});
    return true;
  });
}

bool Session::save(const fs::path& path) {
  return attempt(controller_, "The world was not saved", [&] {
    std::error_code missing;
    if (fs::equivalent(path, materials_.overlay(), missing) || fs::equivalent(path, materials_.core_file(), missing)) {
      throw Refused(path.string(), "", "this is the material file; choose another name");
    }
    const WorldState& state = controller_.world().state();
    Problems problems;
    if (has_ending(path, ".json")) {
      save_canvas(state, path);
      problems = canvas_losses(state, path.string());
      if (materials_.unsaved()) {
        problems.push_back(
            {Severity::kWarning, "", "", "a canvas only names its materials; save yours too, or save a .talus world"});
      }
    } else {
      save_world(state, path);
      controller_.set_title(file_name_of(path));
      world_files_.note_saved(controller_.mark(), path);
    }
    remember_folder(FilePurpose::kSaveWorld, path);
    controller_.notify({"Saved " + file_name_of(path), std::move(problems)});
    return true;
  });
}

bool Session::save_in_place() {
  const WorldFiles::Home home = world_files_.home_of(controller_.mark());
  if (home.written_since) {
    controller_.notify({file_name_of(home.path) + " holds newer work than this world came from. Choose a name",
                        {},
                        NoticeSeverity::kWarning});
  }
  if (home.path.empty() || home.written_since) return false;
  save(home.path);
  return true;
}

FileRequest Session::request(FilePurpose purpose) const {
  FileRequest request = file_request(purpose);
  const bool is_clip = purpose == FilePurpose::kExportGif || purpose == FilePurpose::kExportVideo;
  std::error_code ignored;
  const auto last = settings_.folders.find(folder_key(purpose));
  if (last != settings_.folders.end() && fs::is_directory(last->second, ignored)) {
    request.folder = last->second;
  } else if (is_clip && !folders_.pictures.empty()) {
    request.folder = fs::is_directory(folders_.pictures, ignored) ? folders_.pictures : folders_.pictures.parent_path();
  } else {
    request.folder = fs::current_path(ignored);
  }
  if (!request.saving) return request;

  const bool is_materials = purpose == FilePurpose::kSaveMaterials;
  fs::path path = is_materials ? materials_.overlay() : fs::path();
  if (const WorldFiles::Home home = world_files_.home_of(controller_.mark()); purpose == FilePurpose::kSaveWorld) {
    path = home.written_since ? unused_path(home.path.parent_path(), home.path.stem().string(), ".talus") : home.path;
  }
  if (path.empty()) {
    path = unused_path(request.folder, is_materials ? "my-materials" : stem_for(controller_.title()),
                       request.filters.front().endings.front());
  }
  request.folder = path.parent_path();
  request.name = path.filename().string();
  return request;
}

bool Session::answer(FilePurpose purpose, const fs::path& path) {
  if (purpose == FilePurpose::kSaveWorld || purpose == FilePurpose::kSaveCanvas) return save(path);
  if (purpose == FilePurpose::kExportGif || purpose == FilePurpose::kExportVideo) {
    return export_clip(path, controller_.history().first(), controller_.history().last(), {});
  }
  if (purpose != FilePurpose::kSaveMaterials) return open(path);
  remember_folder(purpose, path);
  return materials_.save(path);
}

bool Session::screenshot(const PictureOptions& options) {
  return attempt(controller_, "The screenshot was not saved", [&] {
    std::error_code ignored;  // write_file() says what is wrong
    fs::create_directories(folders_.pictures, ignored);
    const std::string picture = screenshot_of(controller_.history(), options);
    const fs::path path = unused_path(folders_.pictures, stem_for(controller_.title()), ".png");
    write_file(path, picture);
    controller_.notify({"Saved " + printable(absolute_or_same(path).string())});
    return true;
  });
}

bool Session::export_scene() {
  return attempt(controller_, "The scene was not exported", [&] {
    WorldState state = controller_.world().state();
    // The player's own mute is no part of it, but they may have turned off the preset's.
    if (!controller_.is_on(Action::kToggleMute)) state.particles.edit().settings.mute = false;
    const ExportedPreset exported = export_preset(state, folders_.exports, std::time(nullptr));
    controller_.notify({"Saved " + printable(absolute_or_same(exported.path).string())});
    return true;
  });
}

bool Session::export_clip(const fs::path& path, Frame from, Frame to, const ClipOptions& options) {
  return attempt(controller_, kClipFailed, [&] {
    if (export_) throw Refused(path.string(), "", file_name_of(export_->path()) + " is still being exported");
    const History& history = controller_.history();
    export_ = std::make_unique<ClipExport>(history.replay(from, to), std::min(to, history.last()), path, options);
    remember_folder(FilePurpose::kExportGif, path);
    return true;
  });
}

std::optional<ExportProgress> Session::export_progress() const {
  return export_ ? std::optional(ExportProgress{export_->path(), export_->progress()}) : std::nullopt;
}

void Session::cancel_export() {
  if (export_) export_->cancel();
}

// Returns whether there is news, as progress is.
bool Session::follow_export() {
  if (!export_) return false;
  switch (export_->state()) {
    case ClipExport::State::kRunning:
      return true;
    case ClipExport::State::kWritten:
      controller_.notify({"Saved " + printable(export_->path().string())});
      break;
    case ClipExport::State::kCancelled:
      controller_.notify({"The export was cancelled"});
      break;
    case ClipExport::State::kFailed:
      controller_.notify({kClipFailed, {{Severity::kRejectFile, "", "", export_->failure()}}});
      break;
  }
  export_.reset();
  return true;
}

void Session::remember_folder(FilePurpose purpose, const fs::path& path) {
  settings_.folders[folder_key(purpose)] = absolute_or_same(path).parent_path();
}

}  // namespace talus
