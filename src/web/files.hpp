#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "web/data.hpp"
#include "workspace/workspace.hpp"

namespace talus::web {

// The workspace works on files in the module's memory. The page brings them there, and takes away what is written.
class Files {
 public:
  // Lays out the folders, with the settings that the page has kept.
  [[nodiscard]] static Folders prepare(const std::string& settings);
  // Writes the overlay of kept work, and returns where; empty if it had none.
  [[nodiscard]] static std::filesystem::path place_overlay(const Arguments& label);
  // Throws Refused.
  [[nodiscard]] static WorldState read_work(std::string bytes, Problems& problems);

  explicit Files(Workspace& workspace) : workspace_(workspace) {}

  void open(const std::string& name, std::string_view bytes);
  // Does nothing for a request that writes no file.
  void perform(Action request);
  [[nodiscard]] std::string name_for(FilePurpose purpose) const;
  void save_as(const std::string& name);
  void offer(const std::string& name, std::string_view bytes);

  // The names of the files that wait to be downloaded, each once; and one's bytes, after which it is gone.
  [[nodiscard]] std::vector<std::string> take_new_downloads();
  [[nodiscard]] static std::string take_download(const std::string& name);

  // Puts the world in `bytes` and returns its label; or null, unless the player has made something that has changed.
  [[nodiscard]] Data take_work(std::string& bytes);
  void restore(const Arguments& label, std::string bytes);
  [[nodiscard]] std::string settings_text();

 private:
  void finish_capture();

  Workspace& workspace_;
  bool wrote_ = false;
  bool edited_ = false;
  std::uint64_t kept_revision_ = 0;
  bool kept_paused_ = false;
};

}  // namespace talus::web
