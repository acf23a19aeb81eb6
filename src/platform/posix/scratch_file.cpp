#include "platform/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>

#include "platform/system.hpp"

namespace talus {

ScratchFile::ScratchFile(const std::filesystem::path& folder) : folder_(folder) {
  std::string name = (folder / ".talus-XXXXXX").string();
  descriptor_ = Descriptor(::mkostemp(name.data(), O_CLOEXEC));
  ::unlink(name.c_str());
}

ScratchFile::~ScratchFile() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): on Windows it is the file's own name
std::string ScratchFile::name_for_child(int descriptor) const { return "/dev/fd/" + std::to_string(descriptor); }

bool ScratchFile::child_can_reopen() { return kIsLinux; }

void ScratchFile::read(const ByteSink& sink) const {
  std::string block(std::size_t{1} << 18, '\0');
  off_t offset = 0;
  while (const ssize_t count = ::pread(descriptor_.number(), block.data(), block.size(), offset)) {
    check_system_call(count > 0 || errno == EINTR);
    if (count < 0) continue;
    sink({block.data(), static_cast<std::size_t>(count)});
    offset += count;
  }
}

}  // namespace talus
