#include "shells/web/files.hpp"

#include <algorithm>
#include <ctime>
#include <optional>
#include <utility>

#include "app/session/capture_files.hpp"
#include "audio/sound_desk.hpp"
#include "io/files/file_io.hpp"
#include "io/text/text.hpp"
#include "shells/web/page_store.hpp"

namespace talus::web {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSettingsFolder = "/settings";
constexpr const char* kSettingsPath = "/settings/settings.json";
constexpr const char* kOpenedFolder = "/opened";  // only material files stay here, since they can be reloaded
constexpr const char* kDownloadFolder = "/downloads";
constexpr std::size_t kLargestDownload = 1024 * kMegabyte;

fs::path path_in(const fs::path& folder, std::string name) {
  std::replace(name.begin(), name.end(), '/', '-');
  return folder / (name.find_first_not_of('.') == std::string::npos ? "file" : name);
}

// No file ever takes the place of another, which the world or its past may still have as its overlay.
fs::path fresh_path(const std::string& name) {
  const fs::path folder = unused_path(kOpenedFolder, "files", "");
  fs::create_directory(folder);
  return path_in(folder, name);
}

}  // namespace

Folders Files::prepare(const std::string& settings) {
  for (const char* folder : {kSettingsFolder, kOpenedFolder, kDownloadFolder}) fs::create_directories(folder);
  fs::current_path(kDownloadFolder);
  if (!settings.empty()) write_file(kSettingsPath, settings);
  return {kSettingsFolder, {}, kDownloadFolder, kDownloadFolder};
}

Work Files::unpack(const Arguments& kept) {
  Work work = work_from(kept);
  if (work.overlay.empty()) return work;
  work.overlay = fresh_path(work.overlay.filename().string());
  write_file(work.overlay, kept.text("overlayText"));
  return work;
}

fs::path Files::opened_path(const std::string& name) { return path_in(kOpenedFolder, name); }
fs::path Files::download_path(const std::string& name) { return path_in(kDownloadFolder, name); }

void Files::open(const std::string& name, std::string_view bytes) {
  const fs::path path = fresh_path(name);
  write_file(path, bytes);
  if (session_.open(path)) session_.works().count_as_made();
  if (session_.materials().overlay() != path) fs::remove_all(path.parent_path());
}

void Files::perform(Action request) {
  Controller& controller = session_.controller();
  wrote_ = true;
  if (request == Action::kExportScene) session_.export_scene();
  if (request == Action::kToggleCapture) {
    controller.sound().capture() == nullptr ? controller.sound().start_capture(controller.world()) : finish_capture();
  }
  if (request == Action::kSaveMaterials) {
    const fs::path path = fresh_path(name_for(FilePurpose::kSaveMaterials));
    if (session_.materials().save(path)) offer(path.filename().string(), read_file(path, kLargestDownload));
  }
}

std::string Files::name_for(FilePurpose purpose) const { return session_.request(purpose).name; }

void Files::offer(const std::string& name, std::string_view bytes) {
  wrote_ = true;
  write_file(path_in(kDownloadFolder, name), bytes);
}

void Files::finish_capture() {
  const Score score = session_.controller().sound().stop_capture();
  if (score.notes.empty())
    return session_.controller().notify({"No wall or body played a note, so there is nothing to save"});
  write_capture(score, kDownloadFolder, std::time(nullptr));
}

// The workspace's own notice may name the folder, which means nothing to a player.
std::vector<std::string> Files::take_new_downloads() {
  std::vector<std::string> names;
  if (!std::exchange(wrote_, false)) return names;
  std::string listed;
  for (const fs::directory_entry& entry : fs::directory_iterator(kDownloadFolder)) {
    listed += (names.empty() ? "" : " and ") + printable(entry.path().filename().string());
    names.push_back(entry.path().filename().string());
  }
  if (!names.empty()) session_.controller().notify({"Downloaded " + listed});
  return names;
}

std::string Files::take_download(const std::string& name) {
  std::string bytes = read_file(path_in(kDownloadFolder, name), kLargestDownload);
  fs::remove(path_in(kDownloadFolder, name));
  return bytes;
}

Data Files::merge_settings(const std::string& stored) {
  const auto take = [](const fs::path& path) {
    std::optional<std::string> text =
        fs::exists(path) ? std::optional(read_file(path, kLargestDownload)) : std::nullopt;
    fs::remove(path);
    return text;
  };
  fs::remove(kSettingsPath);
  if (!stored.empty()) write_file(kSettingsPath, stored);
  session_.keep_settings();
  const std::optional<std::string> copy = take(std::string(kSettingsPath) + ".bak");
  return Data::object({{"text", take(kSettingsPath).value_or("")}, {"copy", copy ? Data(*copy) : Data()}});
}

}  // namespace talus::web
