#pragma once

#include <cstdint>
#include <filesystem>

#include "platform/descriptor.hpp"

namespace talus {

// A file that exists and is held for as long as this object lives. If the program dies, the file stays but is not held.
class FileLock {
 public:
  enum class State : std::uint8_t { kMissing, kHeld, kAbandoned };

  [[nodiscard]] static State state_of(const std::filesystem::path& path);

  // Throws std::system_error if the file cannot be made.
  explicit FileLock(std::filesystem::path path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

}  // namespace talus
