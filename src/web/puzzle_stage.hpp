#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "picture/size.hpp"
#include "puzzle/session.hpp"
#include "web/data.hpp"
#include "workspace/workspace.hpp"

namespace talus::web {

// The puzzle in a page: its frames as data, and its records as texts that the page keeps. Its session begins when it is
// first wanted.
class PuzzleStage {
 public:
  using Records = std::map<std::string, std::string>;

  explicit PuzzleStage(Workspace& workspace) : workspace_(workspace) {}

  void set_records(Records records) { records_ = std::move(records); }
  [[nodiscard]] const Records& records() const { return records_; }
  // What has been written since the last call. An empty text is a removal.
  [[nodiscard]] Records take_writes() { return std::exchange(writes_, {}); }

  [[nodiscard]] puzzle::PuzzleSession& session();
  void set_theme(const puzzle::PuzzleTheme& theme) { session().set_theme(theme); }
  [[nodiscard]] Data frame(Size size, float density, std::chrono::duration<double> elapsed);
  void point(const std::string& phase, Button button, Position position, std::optional<int> finger);
  // Takes the place of the seed that is being typed.
  void retype(std::string_view text);
  void suspend();
  // Call it in each frame of another workspace.
  void leave();

  // `mode` is empty for the title screen. Throws Refused if there is none of that name.
  void follow_link(const std::string& mode, const std::string& seed);
  [[nodiscard]] std::string query();
  // Returns false for a file that is no replay. Throws Refused for a faulty one.
  bool watch(const std::string& name, std::string_view bytes);

 private:
  Workspace& workspace_;
  Controller& controller_ = workspace_.controller();
  Records records_;
  Records writes_;
  std::optional<puzzle::PuzzleSession> session_;
  std::optional<int> finger_;  // the one that plays
  bool shown_ = false;
};

}  // namespace talus::web
