#include "formats/file_io.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdint>
#include <stdexcept>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include "formats/problem.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

using Producer = std::function<void(const ByteSink&)>;

constexpr int kMostLinks = 40;
constexpr std::size_t kBlock = 1 << 16;

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) { check(number >= 0); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  [[nodiscard]] int number() const { return number_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::write(number_, bytes.data(), bytes.size());
      check(count >= 0 || errno == EINTR);
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
  }

  // Small pieces are gathered, so that each costs no system call.
  void write_all(const Producer& produce) const {
    std::string gathered;
    produce([&](std::string_view bytes) {
      if (gathered.size() + bytes.size() < kBlock) {
        gathered += bytes;
        return;
      }
      write(gathered);
      gathered.clear();
      write(bytes);
    });
    write(gathered);
  }

  // Some file systems report a failed write only here.
  void close() { check(::close(std::exchange(number_, -1)) == 0); }

 private:
  int number_;
};

std::string too_large(std::size_t limit) {
  return "the file passes the limit of " +
         (limit % kMegabyte == 0 ? std::to_string(limit / kMegabyte) + " MB" : std::to_string(limit) + " bytes");
}

// Unlike fs::canonical, this also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == kMostLinks) throw std::system_error(ELOOP, std::generic_category());
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

// Creates a file that nobody else has, and sets `path` to it.
int create_temporary(const fs::path& folder, mode_t mode, fs::path& path) {
  static std::atomic<unsigned> serial{0};
  while (true) {
    path = folder / (".talus-" + std::to_string(::getpid()) + "-" + std::to_string(serial++) + ".tmp");
    const int number = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (number >= 0 || errno != EEXIST) return number;
  }
}

// Makes a rename outlast a power cut, where the file system can. The file is in place either way.
void sync_folder(const fs::path& folder) {
  const int number = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (number >= 0) ::fsync(Descriptor(number).number());
}

// `old` describes the file being replaced, if there is one.
void replace(const fs::path& path, const Producer& produce, const struct stat* old) {
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  fs::path temporary;
  Descriptor file(create_temporary(folder, old != nullptr ? 0600 : 0666, temporary));
  try {
    if (old != nullptr) {
      // Not every user may give a file away, and not every file system has permissions.
      std::ignore = ::fchown(file.number(), old->st_uid, old->st_gid);
      std::ignore = ::fchmod(file.number(), old->st_mode & 0777);
    }
    file.write_all(produce);
    check(::fsync(file.number()) == 0 || errno == EINVAL);
    file.close();
    fs::rename(temporary, path);
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
  sync_folder(folder);
}

std::string explain(std::error_code error, const char* missing) {
  if (error == std::errc::no_such_file_or_directory) return missing;
  if (error == std::errc::no_space_on_device) return "the disk is full";
  if (error == std::errc::is_a_directory) return "it is a folder";
  if (error == std::errc::permission_denied) return "permission is denied";
  return error.message();
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  try {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status {};
    check(::fstat(file.number(), &status) == 0);
    std::string bytes;
    if (S_ISREG(status.st_mode)) {
      if (static_cast<std::uint64_t>(status.st_size) > limit) throw Refused(path.string(), "", too_large(limit));
      bytes.reserve(static_cast<std::size_t>(status.st_size));
    }
    std::vector<char> block(kBlock);
    while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
      check(count > 0 || errno == EINTR);
      if (count > 0) bytes.append(block.data(), static_cast<std::size_t>(count));
      if (bytes.size() > limit) throw Refused(path.string(), "", too_large(limit));
    }
    return bytes;
  } catch (const std::system_error& error) {
    throw Refused(path.string(), "", "cannot be read: " + explain(error.code(), "there is no such file"));
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  stream_to_file(path, [&](const ByteSink& sink) { sink(bytes); });
}

void stream_to_file(const fs::path& path, const Producer& produce) {
  try {
    struct stat old {};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
      Descriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
      file.write_all(produce);
      file.close();
      return;
    }
    check(!exists || ::access(path.c_str(), W_OK) == 0);  // a rename would replace even a read-only file
    replace(follow_links(path), produce, exists ? &old : nullptr);
  } catch (const std::system_error& error) {
    throw std::runtime_error(printable(path.string()) +
                             ": cannot be written: " + explain(error.code(), "its folder does not exist"));
  }
}

}  // namespace talus
