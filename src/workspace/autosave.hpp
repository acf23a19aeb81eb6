#pragma once

#include <chrono>
#include <filesystem>
#include <future>
#include <optional>
#include <string>

#include "engine/world/world_state.hpp"
#include "platform/file_lock.hpp"

namespace talus {

// What a run needs besides its world in order to go on.
struct WorkLabel {
  std::string title;
  std::filesystem::path overlay;
};

struct SavedWork : WorkLabel {
  std::filesystem::path world;  // a .talus file
  std::string saved_at;         // local time, for a person to read
  bool crashed = false;         // the run did not end by quitting
};

// One run's autosave. A run has up to three files of one name: its world, its label, and a lock that it holds for as
// long as it lives and removes when it quits. A lock that nobody holds therefore marks a crash.
class Autosave {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::size_t kRunsKept = 10;

  struct Outcome {
    std::string failure;  // empty if it worked
    Clock::duration took{};
  };

  // Nothing is written until the first save.
  explicit Autosave(std::filesystem::path folder);
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;
  ~Autosave();

  // The newest work of a run that is over, crashes first. It also clears out all but the newest kRunsKept of the rest.
  [[nodiscard]] std::optional<SavedWork> survey() const;
  // It no longer counts as a crash.
  static void settle(const SavedWork& work);

  // Writes in the background; not while busy().
  void start(WorldState state, WorkLabel label);
  [[nodiscard]] bool busy() const { return writing_.valid(); }
  // Once for each start(), when the writing is over.
  std::optional<Outcome> outcome(bool wait);

  // Waits for any other save, and then for this one.
  Outcome save_now(const WorldState& state, const WorkLabel& label);

 private:
  [[nodiscard]] Outcome write(const WorldState& state, const WorkLabel& label);
  void take_lock();

  std::filesystem::path folder_;
  std::filesystem::path lock_file_;
  std::optional<FileLock> lock_;
  std::future<Outcome> writing_;
};

}  // namespace talus
