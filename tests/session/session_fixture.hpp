// A workspace over a small world, in a folder of its own.
#pragma once

#include <gmock/gmock.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/session/materials/material_draft.hpp"
#include "app/session/session.hpp"
#include "io/files/file_io.hpp"
#include "io/materials/material_file.hpp"
#include "system.hpp"

namespace talus {

namespace fs = std::filesystem;
using testing::HasSubstr;

#ifndef _WIN32  // which cannot limit the size of files
// While it lives, a write stops part way, as on a full disk.
class SmallDisk {
 public:
  SmallDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{64, usual_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &small);
  }
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;
  ~SmallDisk() {
    ::setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit usual_{};
};
#endif

class SessionFixture : public testing::Test {
 protected:
  void SetUp() override {
    folder = make_test_folder();
    start();
  }
  void TearDown() override {
    session.reset();
    fs::remove_all(folder);
  }

  [[nodiscard]] SessionOptions options(const char* state = "state") const {
    SessionOptions options;
    options.title = "Test World";
    options.folders = {folder / "config", folder / state, folder / "pictures", folder};
    return options;
  }
  [[nodiscard]] static World empty_world() { return World({shipped_material_table(), Grid(48, 32), 1}); }
  // Quits, and runs again.
  void start(const char* state = "state") {
    session.reset();
    session.emplace(empty_world(), options(state));
  }
  // A copy of the folder is what a kill leaves: the same files, and a lock that nobody holds.
  void kill_and_start() {
    ASSERT_TRUE(session->autosave_now());
    fs::copy(folder / "state", folder / "killed", fs::copy_options::recursive);
    start("killed");
  }

  [[nodiscard]] Controller& controller() { return session->controller(); }
  [[nodiscard]] MaterialLibrary& library() { return session->materials(); }
  [[nodiscard]] const MaterialTable& table() { return controller().world().materials(); }
  [[nodiscard]] std::uint64_t hash() { return hash_of(controller().world().state()); }
  [[nodiscard]] MaterialId id(const char* name) { return table().find(name).value(); }
  [[nodiscard]] const Material& material(const char* name) { return table().definition(id(name)); }
  [[nodiscard]] std::int64_t cells(const char* name) { return census(controller().world().state())[id(name)]; }
  void undo() { controller().perform(Action::kUndo); }

  // The titles of the works that are in the bin, or are not, newest first.
  [[nodiscard]] std::vector<std::string> titles(bool binned = false) {
    std::vector<std::string> found;
    for (const Work& work : session->works().list()) {
      if (work.binned == binned) found.push_back(work.title);
    }
    return found;
  }
  // By its place among all, newest first.
  bool reopen(std::size_t place = 0) { return session->open_work(session->works().list().at(place)); }
  [[nodiscard]] fs::path suggested_file() const {
    const FileRequest request = session->request(FilePurpose::kSaveWorld);
    return request.folder / request.name;
  }

  // Twelve cells.
  void paint(const char* name, int left = 0) { controller().apply(Paint{Rectangle{left, 0, left + 4, 3}, id(name)}); }

  void make(const char* name, int emission = 0) {
    MaterialDraft draft =
        table().find(name) ? MaterialDraft::edit(controller(), id(name)) : MaterialDraft::create(controller());
    draft.material().name = name;
    draft.material().emission = static_cast<std::uint8_t>(emission);
    ASSERT_TRUE(draft.apply());
  }

  fs::path file(const char* name, const std::string& text) {
    write_file(folder / name, text);
    return folder / name;
  }
  fs::path overlay(const std::string& entries, const char* name = "mine.json") {
    return file(name, R"({"materials": [)" + entries + "]}");
  }

  void poll(int times, Session::Clock::duration apart = Session::kPollInterval) {
    for (int count = 0; count < times; ++count) session->update(now += apart);
  }

  // All the notices, which are then dismissed.
  std::string told() {
    std::string text;
    for (NoticeBoard& board = controller().notices(); !board.all().empty(); board.dismiss(0)) {
      text += board.all()[0].headline + "\n";
      for (const Problem& problem : board.all()[0].problems) text += to_string(problem) + "\n";
    }
    return text;
  }

  fs::path folder;
  std::optional<Session> session;
  Session::Clock::time_point now;
};

}  // namespace talus
