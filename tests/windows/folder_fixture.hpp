#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "io/files/file_io.hpp"
#include "system.hpp"

namespace talus {

class InFolder : public testing::Test {
 protected:
  InFolder() { write_file(file, "precious"); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  [[nodiscard]] std::string text() const { return read_file(file, kMegabyte); }
  [[nodiscard]] std::ptrdiff_t file_count() const {
    return std::distance(std::filesystem::directory_iterator(folder), {});
  }

  const std::filesystem::path folder = make_test_folder();
  const std::filesystem::path file = folder / "Ωμέγα 🏜.talus";
};

}  // namespace talus
