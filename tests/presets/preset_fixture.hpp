#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

#include "io/files/file_io.hpp"
#include "io/presets/preset_file.hpp"
#include "io/sample_worlds.hpp"
#include "platform/system.hpp"

namespace talus {

// The preset "mine", of these lines.
inline Preset preset_of(const std::string& lines) { return read_preset("[mine]\n" + lines, "p.toml"); }

// Gives each test an empty folder.
class PresetFolderTest : public testing::Test {
 protected:
  PresetFolderTest() { std::filesystem::create_directories(folder()); }
  ~PresetFolderTest() override { std::filesystem::remove_all(folder()); }

  static std::filesystem::path folder() {
    return std::filesystem::temp_directory_path() / ("talus-presets-" + std::to_string(process_number()));
  }

  static std::filesystem::path put(const std::string& name, const std::string& text) {
    std::filesystem::create_directories((folder() / name).parent_path());
    write_file(folder() / name, text);
    return folder() / name;
  }
};

}  // namespace talus
