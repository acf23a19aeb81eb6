#include "capture/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace talus {
namespace {

void require(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category());
}

}  // namespace

ScratchFile::ScratchFile(const std::filesystem::path& folder) : folder_(folder) {
  std::string name = (folder / ".talus-XXXXXX").string();
  descriptor_ = ::mkostemp(name.data(), O_CLOEXEC);
  require(descriptor_ >= 0);
  ::unlink(name.c_str());
}

ScratchFile::~ScratchFile() { ::close(descriptor_); }

void ScratchFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    require(count >= 0 || errno == EINTR);
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

void ScratchFile::read(const ByteSink& sink) const {
  std::string block(std::size_t{1} << 18, '\0');
  off_t offset = 0;
  while (const ssize_t count = ::pread(descriptor_, block.data(), block.size(), offset)) {
    require(count > 0 || errno == EINTR);
    if (count < 0) continue;
    sink({block.data(), static_cast<std::size_t>(count)});
    offset += count;
  }
}

}  // namespace talus
