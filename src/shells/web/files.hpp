#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/session/session.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

// The workspace works on files in the module's memory. The page brings them there, and takes away what is written.
class Files {
 public:
  // Lays out the folders, with the settings that the page has kept.
  [[nodiscard]] static Folders prepare(const std::string& settings);
  // A KeptWork of web/src/protocol.ts, whose overlay it writes to a file.
  [[nodiscard]] static Work unpack(const Arguments& kept);

  [[nodiscard]] static std::filesystem::path opened_path(const std::string& name);
  [[nodiscard]] static std::filesystem::path download_path(const std::string& name);

  explicit Files(Session& session) : session_(session) {}

  void open(const std::string& name, std::string_view bytes);
  // Does nothing for a request that writes no file, or a whole world: see transfers.hpp.
  void perform(Action request);
  [[nodiscard]] std::string name_for(FilePurpose purpose) const;
  void offer(const std::string& name, std::string_view bytes);
  // The session is about to write there.
  void expect_downloads() { wrote_ = true; }

  // The names of the files that wait to be downloaded, each once; and one's bytes, after which it is gone.
  [[nodiscard]] std::vector<std::string> take_new_downloads();
  [[nodiscard]] static std::string take_download(const std::string& name);

  // Lays this page's changes over the stored settings, and gives the `text`, and any `copy` of what it could not read.
  [[nodiscard]] Data merge_settings(const std::string& stored);

 private:
  void finish_capture();

  Session& session_;
  bool wrote_ = false;
};

}  // namespace talus::web
