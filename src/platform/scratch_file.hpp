#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

namespace talus {

// A file for bytes on their way to a folder. It ends with this object, and outlasts a kill only on Windows, among the
// temporary files. Throws std::system_error.
class ScratchFile {
 public:
  explicit ScratchFile(const std::filesystem::path& folder);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  [[nodiscard]] const Descriptor& descriptor() const { return descriptor_; }
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // How a ChildProcess opens it, when it has been given it as that descriptor.
  [[nodiscard]] std::string name_for_child(int descriptor) const;
  // Whether it may do so twice, and have a place in the file for each.
  [[nodiscard]] static bool child_can_reopen();

  void append(std::string_view bytes) const { descriptor_.write(bytes); }
  // From the start.
  void read(const ByteSink& sink) const;

 private:
  std::filesystem::path folder_;
  std::filesystem::path name_;  // if it has one
  Descriptor descriptor_;
};

}  // namespace talus
