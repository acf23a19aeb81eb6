// The files that the player opens and saves.
#include <algorithm>
#include <ctime>
#include <istream>
#include <system_error>
#include <utility>

#include "app/session/attempt.hpp"
#include "app/session/opened_file.hpp"
#include "app/session/session.hpp"
#include "app/session/still.hpp"
#include "engine/particles/particle_state.hpp"
#include "io/canvases/canvas.hpp"
#include "io/files/file_io.hpp"
#include "io/presets/preset_export.hpp"
#include "io/text/text.hpp"
#include "io/worlds/world_file.hpp"
#include "platform/paths.hpp"
#include "video/clip.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr const char* kClipFailed = "The clip was not exported";

std::string file_name_of(const fs::path& path) { return printable(to_utf8(path.filename().string())); }

}  // namespace

bool Session::open(const fs::path& path) {
  const auto read = [this, path, present = WorldInPlay::of(controller_.world())] {
    const auto opened = std::make_shared<OpenedFile>(read_opened_file(*open_input(path), path.string(), present));
    return [this, path, opened, materials = present.materials] {
      // It would take away what has been done to the materials in the meantime.
      const bool stale = opened->state && !opened->own_materials && materials != controller_.world().material_table();
      return stale ? open(path) : take(path, std::move(*opened));
    };
  };
  return errands_.run({"Opening " + file_name_of(path), file_name_of(path) + " was not opened", read, true});
}

bool Session::take(const fs::path& path, OpenedFile opened) {
  if (!opened.state) {
    remember_folder(FilePurpose::kImportMaterials, path);
    return materials_.import(path);
  }
  const std::string name = file_name_of(path);
  const bool loaded = opened.own_materials
                          ? materials_.load_world(std::move(*opened.state), name, nullptr, opened.problems)
                          : controller_.load(std::move(*opened.state), name);
  if (!loaded) return false;
  if (opened.kind == FileKind::kWorld) world_files_.note_opened(controller_.mark(), path);
  if (opened.kind == FileKind::kPresets) controller_.set_mode(Mode::kParticles);
  remember_folder(opened.kind ? FilePurpose::kOpen : FilePurpose::kImportImage, path);
  controller_.notify({"Opened " + name, std::move(opened.problems)});
  return true;
}

bool Session::save(const fs::path& path) {
  return attempt(controller_, kSaveFailed, [&] {
    std::error_code missing;
    if (fs::equivalent(path, materials_.overlay(), missing) || fs::equivalent(path, materials_.core_file(), missing)) {
      throw Refused(path.string(), "", "this is the material file; choose another name");
    }
    const auto saving = std::make_shared<const std::pair<std::int64_t, fs::path>>(controller_.mark().serial, path);
    if (!saves_canvas(path)) saving_ = saving;
    const auto write = [saving, saved = after_saving(path)](const WorldState& state) {
      (saves_canvas(saving->second) ? save_canvas : save_world)(state, saving->second);
      return [saving, ending = saved(state)] { return ending(); };
    };
    return write_out("Saving " + file_name_of(path), kSaveFailed, write);
  });
}

bool Session::saves_canvas(const fs::path& path) { return FileFilter{"", {".json"}}.admits(path); }

Session::Writing Session::after_saving(const fs::path& path) {
  return [this, path, mark = controller_.mark(), unsaved = materials_.unsaved()](const WorldState& state) {
    const bool is_canvas = saves_canvas(path);
    Problems problems = is_canvas ? canvas_losses(state, path.string()) : Problems();
    if (is_canvas && unsaved) {
      problems.push_back(
          {Severity::kWarning, "", "", "a canvas only names its materials; save yours too, or save a .talus world"});
    }
    return [this, path, mark, is_canvas, problems] {
      if (!is_canvas && controller_.mark().serial == mark.serial) controller_.set_title(file_name_of(path));
      if (!is_canvas) world_files_.note_saved(mark, path);
      remember_folder(FilePurpose::kSaveWorld, path);
      controller_.notify({"Saved " + file_name_of(path), problems});
      return true;
    };
  };
}

bool Session::write_out(std::string doing, const char* failed, const Writing& write) {
  if (const auto copy = errands_.in_background() ? copy_if_room(controller_.world().state()) : nullptr) {
    return errands_.run({std::move(doing), failed, [write, copy] { return write(*copy); }});
  }
  errands_.finish();  // or an older save could overwrite this one
  return write(controller_.world().state())();
}

bool Session::save_in_place() {
  if (const auto saving = saving_.lock(); saving && saving->first == controller_.mark().serial) {
    save(saving->second);
    return true;
  }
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

bool Session::screenshot(const PictureOptions& options) { return export_still(screenshot_options(options)); }

bool Session::export_still(const ClipOptions& options) {
  return attempt(controller_, kStillFailed, [&] {
    const auto write = [this, options, trails = TrailPainter::of(controller_.history(), options),
                        folder = folders_.pictures, stem = stem_for(controller_.title())](const WorldState& state) {
      std::error_code ignored;  // write_file() says what is wrong
      fs::create_directories(folder, ignored);
      const Plane<Pixel>* painted = nullptr;
      while (trails && painted == nullptr) painted = trails->paint_on();
      const std::string picture = still_of(state, options, painted);
      const fs::path path = unused_path(folder, stem, ".png");
      write_file(path, picture);
      return [this, path] {
        controller_.notify({"Saved " + printable(plain_path(path).string())});
        return true;
      };
    };
    return write_out("Saving a picture", kStillFailed, write);
  });
}

bool Session::export_scene() {
  return attempt(controller_, "The scene was not exported", [&] {
    WorldState state = controller_.world().state();
    // The player's own mute is no part of it, but they may have turned off the preset's.
    if (!controller_.is_on(Action::kToggleMute)) state.particles.edit().settings.mute = false;
    const ExportedPreset exported = export_preset(state, folders_.exports, std::time(nullptr));
    controller_.notify({"Saved " + printable(plain_path(exported.path).string())});
    return true;
  });
}

bool Session::export_clip(const fs::path& path, Frame from, Frame to, const ClipOptions& options) {
  return attempt(controller_, kClipFailed, [&] {
    if (export_) throw Refused(path.string(), "", file_name_of(export_->path()) + " is still being exported");
    const History& history = controller_.history();
    export_ = std::make_unique<ClipExport>(history.early_replay(from, to), std::min(to, history.last()), path, options);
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
  settings_.folders[folder_key(purpose)] = plain_path(path).parent_path();
}

}  // namespace talus
