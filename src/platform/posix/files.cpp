#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <tuple>
#include <utility>
#include <vector>

#include "platform/descriptor.hpp"
#include "platform/file_steps.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

using file_steps::folder_of;
using file_steps::kBlock;
using file_steps::Producer;
using file_steps::write_all;

constexpr int kMostLinks = 40;

// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == kMostLinks) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

// Calls `create` with names that are unlikely to be taken, until it does not fail with EEXIST. Returns that name.
fs::path create_temporary(const fs::path& folder, const std::function<bool(const fs::path&)>& create) {
  while (true) {
    const fs::path path = folder / file_steps::temporary_name();
    if (create(path)) return path;
    check_system_call(errno == EEXIST);
  }
}

std::string link_to(int number) { return "/proc/self/fd/" + std::to_string(number); }

// A file that a kill does not leave behind, since it has no name until it is whole. Closed if the system has none.
Descriptor open_nameless([[maybe_unused]] const fs::path& folder, [[maybe_unused]] mode_t mode) {
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
  if (const int number = ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode); number >= 0) {
    Descriptor file(number);
    if (::access(link_to(number).c_str(), F_OK) == 0) return file;
  }
#endif
  return {};
}

// On macOS fsync() leaves the bytes in the drive's cache. Not every file system there can do better.
int sync_to_disk(int number) {
#ifdef F_FULLFSYNC
  if (::fcntl(number, F_FULLFSYNC) == 0) return 0;
#endif
  return ::fsync(number);
}

// Makes a rename outlast a power cut, where the file system can. The file is in place either way.
void sync_folder(const fs::path& folder) {
  const int number = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (number >= 0) sync_to_disk(Descriptor(number).number());
}

}  // namespace

// A file's new bytes, on their way to its place. It leaves no temporary file behind.
class FileBatch::Replacement {
 public:
  Replacement(const fs::path& given, std::optional<struct stat> old)
      : given_(given), path_(follow_links(given)), folder_(folder_of(path_)), old_(old) {}
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
    if (!spare_.empty()) ::unlink(spare_.c_str());
  }

  [[nodiscard]] const fs::path& given() const { return given_; }
  [[nodiscard]] const fs::path& folder() const { return folder_; }

  void write(const Producer& produce) {
    const mode_t mode = old_ ? 0600 : 0666;
    file_ = open_nameless(folder_, mode);
    if (!file_.is_open()) {
      temporary_ = create_temporary(folder_, [&](const fs::path& name) {
        const int number = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (number >= 0) file_ = Descriptor(number);
        return number >= 0;
      });
    }
    write_all(file_, produce);
    check_system_call(sync_to_disk(file_.number()) == 0 || errno == EINVAL);
  }

  // Does all that can fail, but for the renaming.
  void close() {
    if (temporary_.empty()) {
      temporary_ = create_temporary(folder_, [source = link_to(file_.number())](const fs::path& name) {
        return ::linkat(AT_FDCWD, source.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
      });
    }
    if (old_) {
      // Not every user may give a file away, and not every file system has permissions.
      std::ignore = ::fchown(file_.number(), old_->st_uid, old_->st_gid);
      std::ignore = ::fchmod(file_.number(), old_->st_mode & 0777);
    }
    file_.close();
  }

  // Gives the old file a second name for take_back(), where the file system has hard links.
  void keep_spare() {
    if (!old_) return;
    bool linked = false;
    const fs::path spare = create_temporary(folder_, [&](const fs::path& name) {
      linked = ::link(path_.c_str(), name.c_str()) == 0;
      return linked || errno != EEXIST;
    });
    if (linked) spare_ = spare;
  }

  void put_in_place() {
    fs::rename(temporary_, path_);
    temporary_.clear();
    in_place_ = true;
  }

  void take_back() {
    if (!in_place_) return;
    if (!old_) ::unlink(path_.c_str());
    if (!spare_.empty()) std::ignore = std::rename(std::exchange(spare_, {}).c_str(), path_.c_str());
  }

 private:
  fs::path given_;
  fs::path path_;
  fs::path folder_;
  std::optional<struct stat> old_;
  Descriptor file_;
  fs::path temporary_;
  fs::path spare_;
  bool in_place_ = false;
};

FileBatch::FileBatch() = default;
FileBatch::~FileBatch() = default;

void FileBatch::add(const fs::path& path, const Producer& produce) {
  struct stat old {};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    write_all(file, produce);
    file.close();
    return;
  }
  check_system_call(!exists || ::access(path.c_str(), W_OK) == 0);  // a rename would replace even a read-only file
  auto replacement = std::make_unique<Replacement>(path, exists ? std::optional(old) : std::nullopt);
  replacement->write(produce);
  replacements_.push_back(std::move(replacement));
}

void FileBatch::commit() {
  const std::vector<std::unique_ptr<Replacement>> all = std::exchange(replacements_, {});
  file_steps::put_all_in_place(all);
  for (const auto& replacement : all) sync_folder(replacement->folder());
}

std::optional<std::string> read_at_most(const fs::path& path, std::size_t limit) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  check_system_call(::fstat(file.number(), &status) == 0);
  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    if (static_cast<std::uint64_t>(status.st_size) > limit) return std::nullopt;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
  }
  std::vector<char> block(kBlock);
  while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
    check_system_call(count > 0 || errno == EINTR);
    // A long pipe would be copied each time that the string doubles.
    if (!S_ISREG(status.st_mode) && bytes.size() > limit / 16) bytes.reserve(limit + kBlock);
    if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
    if (bytes.size() > limit) return std::nullopt;
  }
  return bytes;
}

bool same_file(const fs::path& first, const fs::path& second) {
  std::error_code unknown;
  if (fs::exists(first, unknown)) return fs::is_regular_file(first, unknown) && fs::equivalent(first, second, unknown);
  try {
    const fs::path one = follow_links(first);
    const fs::path other = follow_links(second);
    return one.filename() == other.filename() && fs::equivalent(folder_of(one), folder_of(other));
  } catch (const std::system_error&) {
    return false;
  }
}

bool claim_file(const std::filesystem::path& path) {
  const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (number < 0) return errno != EEXIST;
  ::close(number);
  return true;
}

void make_private_folders(const fs::path& folder) {
  fs::path so_far;
  for (const fs::path& part : folder) std::ignore = ::mkdir((so_far /= part).c_str(), 0700);
  std::error_code ignored;
  fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

std::error_code write_permission(const fs::path& path) {
  const bool permitted =
      ::access(folder_of(path).c_str(), W_OK | X_OK) == 0 && (::access(path.c_str(), W_OK) == 0 || errno == ENOENT);
  return permitted ? std::error_code() : std::error_code(errno, std::generic_category());
}

std::optional<FileFacts> facts_of_file(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileFacts{status.st_ino, status.st_size, status.st_mtime};
}

}  // namespace talus
