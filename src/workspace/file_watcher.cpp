#include "workspace/file_watcher.hpp"

#include <sys/stat.h>

#include <system_error>
#include <utility>

namespace talus {

void FileWatcher::watch(std::filesystem::path path) {
  path_ = std::move(path);
  known_ = last_seen_ = stamp();
}

bool FileWatcher::poll() {
  const std::optional<Stamp> now = stamp();
  const bool settled = std::exchange(last_seen_, now) == now;
  return now && settled && std::exchange(known_, now) != now;
}

std::optional<FileWatcher::Stamp> FileWatcher::stamp() const {
  struct stat status {};
  if (path_.empty() || ::stat(path_.c_str(), &status) != 0) return std::nullopt;
  if (!S_ISREG(status.st_mode) || status.st_size == 0) return std::nullopt;
  std::error_code ignored;
  return Stamp{status.st_ino, status.st_size, std::filesystem::last_write_time(path_, ignored)};
}

}  // namespace talus
