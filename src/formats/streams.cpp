#include "formats/streams.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <system_error>

#include "formats/file_io.hpp"
#include "formats/problem.hpp"
#include "formats/text.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostPipedBytes = 256 * kMegabyte;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

void check_call(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

// Creates a file that nobody else has, and sets `path` to it.
File create_temporary(const fs::path& folder, fs::path& path) {
  static std::atomic<unsigned> serial{0};
  while (true) {
    path = folder / (".talus-" + std::to_string(::getpid()) + "-" + std::to_string(serial++) + ".part");
    if (File file{std::fopen(path.c_str(), "wbx")}) return file;
    check_call(errno == EEXIST);
  }
}

void replace_in_pieces(const fs::path& path, const std::function<void(const ByteSink&)>& produce) {
  const fs::file_status old = fs::status(path);
  check_call(!fs::exists(old) || ::access(path.c_str(), W_OK) == 0);  // a rename would replace even a read-only file
  fs::path temporary;
  File file = create_temporary(path.parent_path(), temporary);
  std::error_code ignored;
  try {
    if (fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    produce([&](std::string_view bytes) {
      check_call(std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
    });
    check_call(std::fflush(file.get()) == 0 && (::fsync(fileno(file.get())) == 0 || errno == EINVAL));
    check_call(std::fclose(file.release()) == 0);
    fs::rename(temporary, path);
  } catch (...) {
    fs::remove(temporary, ignored);
    throw;
  }
}

}  // namespace

// read_file() explains why a file cannot be read.
std::unique_ptr<std::istream> open_input(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) {
    auto file = std::make_unique<std::ifstream>(path, std::ios::binary);
    if (file->is_open()) return file;
  }
  return std::make_unique<std::istringstream>(read_file(path, kMostPipedBytes));
}

std::uint64_t size_of(std::istream& input) {
  input.clear();
  const std::streamoff size = input.seekg(0, std::ios::end).tellg();
  if (!input.seekg(0) || size < 0) throw std::invalid_argument("the stream cannot seek");
  return static_cast<std::uint64_t>(size);
}

std::string first_bytes(std::istream& input, std::size_t most) {
  std::string bytes(std::min<std::uint64_t>(size_of(input), most), '\0');
  bytes.resize(input.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).gcount());
  input.clear();
  input.seekg(0);
  return bytes;
}

std::string all_bytes(std::istream& input, const std::string& file, std::size_t limit) {
  if (size_of(input) <= limit) return first_bytes(input, limit);
  throw Refused(file, "", "the file passes the limit of " + std::to_string(limit / kMegabyte) + " MB");
}

void stream_to_file(const fs::path& path, const std::function<void(const ByteSink&)>& produce) {
  try {
    if (fs::is_regular_file(path)) return replace_in_pieces(fs::canonical(path), produce);
    if (!fs::exists(fs::symlink_status(path))) return replace_in_pieces(path, produce);
  } catch (const std::system_error& error) {
    throw std::runtime_error(printable(path.string()) + ": cannot be written: " + error.code().message());
  }
  std::string bytes;  // for a pipe, a device or a link to a new file
  produce([&](std::string_view piece) { bytes += piece; });
  write_file(path, bytes);
}

}  // namespace talus
