#pragma once

#include <filesystem>
#include <string_view>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace talus {

// A file with no name, which vanishes when it is closed or the program is killed. Throws std::system_error.
class ScratchFile {
 public:
  explicit ScratchFile(const std::filesystem::path& folder);

  [[nodiscard]] const Descriptor& descriptor() const { return descriptor_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

  void append(std::string_view bytes) const { descriptor_.write(bytes); }
  // From the start.
  void read(const ByteSink& sink) const;

 private:
  std::filesystem::path folder_;
  Descriptor descriptor_;
};

}  // namespace talus
