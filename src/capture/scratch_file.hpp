#pragma once

#include <filesystem>
#include <string_view>

#include "formats/streams.hpp"

namespace talus {

// A file with no name, which vanishes when it is closed or the program is killed. Throws std::system_error.
class ScratchFile {
 public:
  explicit ScratchFile(const std::filesystem::path& folder);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  void append(std::string_view bytes) const;
  // From the start.
  void read(const ByteSink& sink) const;

 private:
  std::filesystem::path folder_;
  int descriptor_ = -1;
};

}  // namespace talus
