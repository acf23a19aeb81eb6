#include "puzzle/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>
#include <tuple>
#include <utility>

#include "formats/file_io.hpp"

namespace talus::puzzle {
namespace {

std::string unfinished_name(GameMode mode) {
  return fmt::format("unfinished-{}.toml", kModeNames[static_cast<int>(mode)]);
}

bool is_record(const std::string& name) {
  return (name.starts_with("score-") || name.starts_with("unfinished-")) && name.ends_with(".toml");
}

Problem as_warning(const Refused& refused) {
  Problem problem = refused.problem();
  problem.severity = Severity::kWarning;
  return problem;
}

}  // namespace

RecordStore store_in(const std::filesystem::path& folder, Problems& problems) {
  RecordStore store;
  std::error_code missing;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, missing)) {
    const std::string name = entry.path().filename().string();
    try {
      if (is_record(name)) store.files[name] = read_file(entry.path(), kMaxReplayBytes);
    } catch (const Refused& refused) {
      problems.push_back(as_warning(refused));
    }
  }
  store.write = [folder](const std::string& name, const std::string& text) {
    std::error_code ignored;  // write_file() says what is wrong
    if (text.empty()) {
      std::filesystem::remove(folder / name, ignored);
    } else {
      create_directories(folder, ignored);
      write_file(folder / name, text);
    }
  };
  return store;
}

PuzzleRecords::PuzzleRecords(RecordStore store, Problems& problems) : store_(std::move(store)) {
  for (const auto& [name, text] : std::exchange(store_.files, {})) {
    if (!is_record(name)) continue;
    try {
      PuzzleReplay run = read_replay(text, name);
      if (name == unfinished_name(run.mode)) {
        unfinished_[static_cast<int>(run.mode)] = std::move(run);
      } else {
        finished_.push_back(std::move(run));
      }
    } catch (const Refused& refused) {
      problems.push_back(as_warning(refused));
    }
  }
}

const std::optional<PuzzleReplay>& PuzzleRecords::unfinished(GameMode mode) const {
  return unfinished_[static_cast<int>(mode)];
}

std::vector<const PuzzleReplay*> PuzzleRecords::high_scores(GameMode mode, const PuzzleRules& rules) const {
  std::vector<const PuzzleReplay*> runs;
  for (const PuzzleReplay& run : finished_) {
    if (run.mode == mode && run.rules == rules) runs.push_back(&run);
  }
  std::stable_sort(runs.begin(), runs.end(), [](const PuzzleReplay* a, const PuzzleReplay* b) {
    return std::tie(b->result.score, a->date) < std::tie(a->result.score, b->date);
  });
  runs.resize(std::min(runs.size(), kPlaces));
  return runs;
}

std::int64_t PuzzleRecords::best(GameMode mode, const PuzzleRules& rules) const {
  const std::vector<const PuzzleReplay*> runs = high_scores(mode, rules);
  return runs.empty() ? 0 : runs.front()->result.score;
}

int PuzzleRecords::place_of(const PuzzleReplay& run) const {
  const std::vector<const PuzzleReplay*> runs = high_scores(run.mode, run.rules);
  const std::size_t ahead = std::count_if(
      runs.begin(), runs.end(), [&](const PuzzleReplay* other) { return other->result.score >= run.result.score; });
  return run.result.score > 0 && ahead < kPlaces ? static_cast<int>(ahead) + 1 : 0;
}

void PuzzleRecords::keep(const PuzzleReplay& run) {
  if (run.result.ending == GameEnding::kUnfinished) {
    unfinished_[static_cast<int>(run.mode)] = run;
    return write(unfinished_name(run.mode), replay_text(run));
  }
  retire(run);
  write("last.toml", replay_text(run));
}

void PuzzleRecords::abandon(GameMode mode) {
  if (const std::optional<PuzzleReplay> run = unfinished(mode)) retire(*run);
}

void PuzzleRecords::retire(const PuzzleReplay& run) {
  unfinished_[static_cast<int>(run.mode)].reset();
  if (place_of(run) > 0) {
    finished_.push_back(run);
    const char* mode = kModeNames[static_cast<int>(run.mode)];
    write(fmt::format("score-{}-{}-{:08x}.toml", mode, run.result.score, run.fingerprint), replay_text(run));
  }
  write(unfinished_name(run.mode), "");
}

void PuzzleRecords::write(const std::string& name, const std::string& text) const {
  if (store_.write) store_.write(name, text);
}

}  // namespace talus::puzzle
