#include "workspace/autosave.hpp"

#include <algorithm>
#include <ctime>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "formats/file_io.hpp"
#include "formats/json.hpp"
#include "formats/text.hpp"
#include "formats/world_file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "workspace/folders.hpp"

namespace talus {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWorldEnding = ".talus";
constexpr const char* kLabelEnding = ".json";
constexpr const char* kLockEnding = ".lock";

fs::path sibling(fs::path path, const char* ending) { return path.replace_extension(ending); }

FileLock::State lock_of_run(const fs::path& file) { return FileLock::state_of(sibling(file, kLockEnding)); }

// The world is worth recovering even if its label is not.
WorkLabel label_of(const fs::path& world) {
  WorkLabel label{"Recovered world", {}};
  try {
    const JsonDocument document(read_file(sibling(world, kLabelEnding), kMegabyte), world.string());
    if (const auto title = document.root().find("title")) label.title = printable(title->string());
    if (const auto overlay = document.root().find("overlay")) label.overlay = overlay->string();
  } catch (const Refused&) {
    return label;
  }
  return label;
}

// What a run that was killed part way through a save leaves behind.
bool is_debris(const fs::directory_entry& entry) {
  std::error_code ignored;
  const fs::path& path = entry.path();
  if (entry.last_write_time(ignored) > fs::file_time_type::clock::now() - std::chrono::hours(24)) return false;
  if (path.extension() == ".tmp") return true;
  return (path.extension() == kLockEnding || path.extension() == kLabelEnding) &&
         !fs::exists(sibling(path, kWorldEnding), ignored) && lock_of_run(path) != FileLock::State::kHeld;
}

}  // namespace

Autosave::Autosave(fs::path folder) : folder_(std::move(folder)) {}

Autosave::~Autosave() { outcome(true); }

std::optional<SavedWork> Autosave::survey() const {
  struct Run {
    bool crashed;
    fs::file_time_type written;
    fs::path world;
  };
  std::vector<Run> runs;
  std::error_code ignored;
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
    if (is_debris(*entry)) fs::remove(entry->path(), ignored);
    if (entry->path().extension() != kWorldEnding) continue;
    const FileLock::State state = lock_of_run(entry->path());
    if (state == FileLock::State::kHeld) continue;
    runs.push_back({state == FileLock::State::kAbandoned, entry->last_write_time(ignored), entry->path()});
  }
  if (runs.empty()) return std::nullopt;
  std::sort(runs.begin(), runs.end(), [](const Run& first, const Run& second) {
    return first.crashed != second.crashed ? first.crashed : first.written > second.written;
  });

  std::size_t kept = 0;
  for (const Run& run : runs) {
    if (run.crashed || ++kept <= kRunsKept) continue;
    fs::remove(run.world, ignored);
    fs::remove(sibling(run.world, kLabelEnding), ignored);
  }
  const Run& run = runs.front();
  const std::time_t written = facts_of_file(run.world).value_or(FileFacts()).written;
  return SavedWork{label_of(run.world), run.world, local_time(written, "%Y-%m-%d %H:%M"), run.crashed};
}

void Autosave::settle(const SavedWork& work) {
  std::error_code ignored;
  fs::remove(sibling(work.world, kLockEnding), ignored);
}

void Autosave::start(WorldState state, WorkLabel label) {
  writing_ = std::async(std::launch::async, [this, state = std::move(state), label = std::move(label)]() mutable {
    return write(WorldState(std::move(state)), label);
  });
}

std::optional<Autosave::Outcome> Autosave::outcome(bool wait) {
  if (!busy() || (!wait && writing_.wait_for(Clock::duration()) != std::future_status::ready)) return std::nullopt;
  return writing_.get();
}

Autosave::Outcome Autosave::save_now(const WorldState& state, const WorkLabel& label) {
  outcome(true);
  return write(state, label);
}

Autosave::Outcome Autosave::write(const WorldState& state, const WorkLabel& label) {
  const Clock::time_point start = Clock::now();
  try {
    take_lock();
    save_world(state, sibling(lock_file_, kWorldEnding));
    write_file(sibling(lock_file_, kLabelEnding),
               json_object({{"title", json_string(label.title)}, {"overlay", json_string(label.overlay.string())}}));
    return {"", Clock::now() - start};
  } catch (const std::exception& failure) {
    return {failure.what(), Clock::now() - start};
  }
}

// The lock comes before the world, so that no other run ever sees the world unlocked.
void Autosave::take_lock() {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (lock_) return;
  const std::string stem = local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S-") + std::to_string(process_number());
  lock_file_ = sibling(unused_path(folder_, stem, kWorldEnding), kLockEnding);
  try {
    lock_.emplace(lock_file_);
  } catch (const std::system_error& failure) {
    throw std::runtime_error(printable(folder_.string()) +
                             ": cannot be written: " + (error ? error : failure.code()).message());
  }
}

}  // namespace talus
