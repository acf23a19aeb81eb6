#include "app/session/folder_listing.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "io/text/text.hpp"
#include "platform/paths.hpp"
#include "platform/user_folders.hpp"

namespace talus {

namespace fs = std::filesystem;

FolderListing list_folder(const fs::path& folder, const FileFilter& filter) {
  std::vector<std::pair<std::string, FolderEntry>> sorted;
  std::error_code error;
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    std::string name = entry->path().filename().string();
    const bool is_folder = entry->is_directory(ignored);
    if (name.starts_with('.') || !(is_folder || (entry->is_regular_file(ignored) && filter.admits(name)))) continue;
    std::string key = (is_folder ? '0' : '1') + fold_name(to_utf8(name));
    sorted.emplace_back(std::move(key),
                        FolderEntry{std::move(name), is_folder, is_folder ? 0 : entry->file_size(ignored)});
  }
  std::sort(sorted.begin(), sorted.end(), [](const auto& one, const auto& other) { return one.first < other.first; });

  FolderListing listing{{}, error ? "This folder cannot be read: " + error.message() : ""};
  for (auto& [key, entry] : sorted) listing.entries.push_back(std::move(entry));
  return listing;
}

FileChoice choose_file(const FileRequest& request, std::size_t filter, const fs::path& folder,
                       const std::string& typed) {
  using Kind = FileChoice::Kind;
  if (typed.empty()) return {Kind::kRefused, {}, "Choose a file, or type its name."};
  const std::string home = user_home_folder().string();
  const bool from_home = !home.empty() && (typed == "~" || typed.starts_with("~/"));
  fs::path path = plain_path(from_home ? fs::path(home + typed.substr(1)) : folder / typed);

  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return {Kind::kFolder, path.has_filename() ? path : path.parent_path(), ""};
  if (!fs::is_directory(path.parent_path(), ignored)) {
    return {Kind::kRefused, path, "There is no folder " + printable(path.parent_path().string()) + "."};
  }
  path = request.with_ending(path, filter);
  const std::string name = quote(path.filename().string());
  if (fs::is_directory(path, ignored)) return {Kind::kRefused, path, name + " is a folder."};
  if (fs::exists(path, ignored)) return {request.saving ? Kind::kOverwrite : Kind::kFile, path, ""};
  return request.saving ? FileChoice{Kind::kFile, path, ""}
                        : FileChoice{Kind::kRefused, path, "There is no " + name + "."};
}

}  // namespace talus
