#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/replay.hpp"

namespace talus::puzzle {

// Where records outlast a session: a folder, or a browser's storage.
struct RecordStore {
  std::map<std::string, std::string> files{};  // the texts that it holds at the start, by name
  // An empty text removes the file. It may throw std::runtime_error. Without it, nothing is kept.
  std::function<void(const std::string& name, const std::string& text)> write{};
};

// The folder need not exist yet. A file that cannot be read is added to `problems`.
[[nodiscard]] RecordStore store_in(const std::filesystem::path& folder, Problems& problems);

// High scores and unfinished runs. Each is a replay in a file of its own, so any score can be watched and verified,
// and a damaged file costs no other. What writes throws as the store does, and has by then changed the memory.
class PuzzleRecords {
 public:
  static constexpr std::size_t kPlaces = 10;

  // Files that are no replays are left alone, and added to `problems`.
  PuzzleRecords(RecordStore store, Problems& problems);

  // Best first. They last until the next change.
  [[nodiscard]] std::vector<const PuzzleReplay*> high_scores(GameMode mode, const PuzzleRules& rules) const;
  [[nodiscard]] std::int64_t best(GameMode mode, const PuzzleRules& rules) const;
  // The place, from 1, that a run would take; 0 for none.
  [[nodiscard]] int place_of(const PuzzleReplay& run) const;
  [[nodiscard]] const std::optional<PuzzleReplay>& unfinished(GameMode mode) const;

  // An unfinished run takes the place of its mode's last. A finished one ends that, and may be a high score.
  void keep(const PuzzleReplay& run);
  // Gives up a mode's unfinished run, whose score still counts.
  void abandon(GameMode mode);

 private:
  void retire(const PuzzleReplay& run);
  void write(const std::string& name, const std::string& text) const;

  RecordStore store_;
  std::vector<PuzzleReplay> finished_;
  std::array<std::optional<PuzzleReplay>, kModeNames.size()> unfinished_;
};

}  // namespace talus::puzzle
