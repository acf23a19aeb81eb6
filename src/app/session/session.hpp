#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "app/input/controller.hpp"
#include "app/session/errands.hpp"
#include "app/session/file_request.hpp"
#include "app/session/folders.hpp"
#include "app/session/materials/material_library.hpp"
#include "app/session/settings.hpp"
#include "app/session/stamps/stamp_library.hpp"
#include "app/session/works/work_folder.hpp"
#include "app/session/works/works.hpp"
#include "app/session/world_files.hpp"

namespace talus {

struct ClipOptions;
struct OpenedFile;
struct PictureOptions;
class ClipExport;

// What the command line asks for. It holds for this run, and is not kept in the settings.
struct SoundOverrides {
  std::optional<bool> mute{};
  bool no_sandbox_sound = false;
  bool midi_clock = false;
  bool capture = false;  // from the first tick
};

struct SessionOptions {
  std::string title;           // a scenario's title or a file's name
  std::filesystem::path file;  // that the world came from, if any
  MaterialPaths materials;
  Problems problems;               // met while opening, and shown as a notice
  Folders folders;                 // a shell passes Folders::from_environment()
  ControllerOptions controller{};  // but for its title
  SoundOverrides sound{};
  std::shared_ptr<WorkStore> store{};  // in place of the state folder, for a shell that does its own writing
  bool linked = false;                 // the world came from a link, so its materials are not the player's
  // Files are opened and written on another thread, and update() ends the job. A call that begins one returns true.
  bool in_background = false;
};

struct ExportProgress {
  std::filesystem::path path;
  float done = 0;  // from 0 to 1
};

// The controller, and everything about files. Nothing here throws for a bad file or a full disk: each outcome is one
// of the controller's notices, and a call that returns false has changed nothing. Every load can be undone.
class Session {
 public:
  using Clock = std::chrono::steady_clock;

  // Writes out a world, on any thread, and gives what is then left to do.
  using Writing = std::function<Errand::Ending(const WorldState&)>;

  static constexpr const char* kSaveFailed = "The world was not saved";
  static constexpr const char* kStillFailed = "The screenshot was not saved";
  static constexpr std::chrono::milliseconds kPollInterval{250};
  static constexpr std::chrono::seconds kAutosaveInterval{10};

  Session(World world, SessionOptions options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  // Cancels any clip, and saves any other file, any capture, the work and the settings.
  ~Session();

  [[nodiscard]] Controller& controller() { return controller_; }
  [[nodiscard]] const Controller& controller() const { return controller_; }
  [[nodiscard]] MaterialLibrary& materials() { return materials_; }
  [[nodiscard]] const MaterialLibrary& materials() const { return materials_; }
  [[nodiscard]] Errands& errands() { return errands_; }
  [[nodiscard]] StampLibrary& stamps() { return stamps_; }
  [[nodiscard]] Works& works() { return works_; }
  [[nodiscard]] const Folders& folders() const { return folders_; }
  // Change these freely; they are written soon after. The hotbar, the look and the folders are kept up here.
  [[nodiscard]] Settings& settings() { return settings_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

  // Watches files, autosaves and follows errands and the export. Call it each frame, and every kPollInterval while
  // asleep. Returns whether there is anything new to draw.
  bool update(Clock::time_point now = Clock::now());

  // Writes the settings at once, if they have changed. Returns false if that fails.
  bool keep_settings();

  // Autosaves at once. If that fails, a shell can hold off quitting, so that the player may save elsewhere.
  bool autosave_now();

  // A world, canvas, scene, overlay or image, judged by its content.
  bool open(const std::filesystem::path& path);
  // The same for one that has been read elsewhere. Throws what loading it throws.
  bool take(const std::filesystem::path& path, OpenedFile opened);
  // A canvas if the name ends in .json, and otherwise a .talus world.
  bool save(const std::filesystem::path& path);
  [[nodiscard]] static bool saves_canvas(const std::filesystem::path& path);
  // All of save() but the writing, for a shell that does that itself.
  [[nodiscard]] Writing after_saving(const std::filesystem::path& path);
  // As an errand, with a copy of the present world. If there is no room for one it is done at once, and may throw.
  bool write_out(std::string doing, const char* failed, const Writing& write);
  // Saves to the world's own .talus file. Returns false if a name must be asked for instead.
  bool save_in_place();

  // A file dialog's question, and what to do with its answer. A clip is then of the whole history.
  [[nodiscard]] FileRequest request(FilePurpose purpose) const;
  bool answer(FilePurpose purpose, const std::filesystem::path& path);

  // To the pictures folder, under a name that is not taken.
  bool screenshot(const PictureOptions& options);
  bool export_still(const ClipOptions& options);  // likewise, at a size and with a shot

  // As a preset file under a name that is not taken.
  bool export_scene();

  // Starts a capture, or stops it and writes its files in the background, under a name that is not taken.
  void toggle_capture();

  // Starts writing a stretch of history in the background, as GIF or MP4 by the path's ending; one at a time.
  // request() suggests a name that is not taken.
  bool export_clip(const std::filesystem::path& path, Frame from, Frame to, const ClipOptions& options);
  [[nodiscard]] std::optional<ExportProgress> export_progress() const;
  void cancel_export();

  // The works in the state folder.
  bool open_work(const Work& work);
  [[nodiscard]] std::function<Picture()> picture_maker(const Work& work) const { return folder_.picture_of(work); }
  // The newest work of a run that crashed. A shell offers it unasked.
  [[nodiscard]] const std::optional<Work>& crashed_work() const { return crashed_work_; }
  // Opens it or not. Either way it is offered no more, and stays among the works.
  void answer_crash(bool restore);

 private:
  // In session_files.cpp.
  void remember_folder(FilePurpose purpose, const std::filesystem::path& path);
  bool follow_export();

  // In session_sound.cpp.
  struct SoundWork;
  void start_sound(const SoundOverrides& overrides);
  void note_sound_settings();
  bool follow_captures(bool wait);  // returns whether one has ended
  void finish_captures();

  void apply_settings();
  bool keep_work(Clock::time_point now);
  bool report_autosave(const std::string& failure);

  Folders folders_;
  Controller controller_;
  MaterialLibrary materials_;
  StampLibrary stamps_{controller_, folders_.state.empty() ? folders_.state : folders_.state / "stamps"};
  Settings settings_;
  Settings settings_written_;  // as they were when last written, or at the start
  Settings settings_tried_;
  WorldFiles world_files_;
  // The world that is being saved as a .talus file, by its serial, and where. It lives as long as that errand.
  std::weak_ptr<const std::pair<std::int64_t, std::filesystem::path>> saving_;
  Errands errands_;
  std::unique_ptr<ClipExport> export_;
  std::shared_ptr<SoundWork> sound_;

  WorkFolder folder_;
  std::shared_ptr<WorkStore> shells_store_;
  Works works_;
  std::optional<Work> crashed_work_;
  Clock::time_point next_poll_;
  Clock::time_point next_autosave_;
  std::string autosave_failure_;
};

}  // namespace talus
