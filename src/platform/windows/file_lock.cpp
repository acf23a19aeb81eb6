#include "platform/file_lock.hpp"

#include <utility>

#include "platform/windows/win32.hpp"

namespace talus {

// The owner has the file open for writing, so it cannot be opened on the condition that nobody writes.
FileLock::State FileLock::state_of(const std::filesystem::path& path) {
  if (win32::open(path, GENERIC_READ, OPEN_EXISTING, 0, FILE_SHARE_READ | FILE_SHARE_DELETE)) return State::kAbandoned;
  return ::GetLastError() == ERROR_SHARING_VIOLATION ? State::kHeld : State::kMissing;
}

FileLock::FileLock(std::filesystem::path path)
    : path_(std::move(path)), file_(win32::descriptor_of(win32::open_patiently(path_, GENERIC_WRITE, OPEN_ALWAYS))) {}

FileLock::~FileLock() { ::DeleteFileW(win32::long_form(path_).c_str()); }

}  // namespace talus
