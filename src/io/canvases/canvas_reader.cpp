// The keys may come in any order and the runs may not fit in memory, so the file is walked twice: once to judge it, and
// once to fill the grid or to name the faulty runs.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "engine/limits.hpp"
#include "engine/rule/dice.hpp"
#include "io/canvases/canvas.hpp"
#include "io/canvases/grid_for.hpp"
#include "io/text/json_tokens.hpp"
#include "io/text/text.hpp"

namespace talus {
namespace {

using Type = JsonToken::Type;

constexpr std::size_t kMaxPalette = 4096;
constexpr std::size_t kMostTokensAfterFault = 200'000;
constexpr double kMaxCells = double{kMaxSide} * kMaxSide;

enum class CanvasKey : std::uint8_t { kVersion, kWidth, kHeight, kPalette, kRuns, kUnknown };

std::vector<std::string> key_names() { return {"version", "width", "height", "palette", "runs"}; }

struct Run {
  std::int64_t position = -1;  // in the list of runs
  std::size_t entry = 0;       // of the palette
  std::uint8_t life = 0;
  std::int64_t length = 0;
  std::size_t parts = 0;
  bool is_list = false;
  std::string fault;  // in its own form; empty if there is none

  void add_part(const JsonToken& token) {
    const auto expect = [&](const char* part, double least, double most) {
      if (token.is_whole(least, most)) return token.number;
      fault = fmt::format("its {} must be a whole number from {} to {}, not {}", part, least, most, token.describe());
      return least;
    };
    if (parts == 0) entry = static_cast<std::size_t>(expect("palette index", 0, kMaxPalette - 1));
    if (parts == 1) life = static_cast<std::uint8_t>(expect("lifespan", 0, 255));
    if (parts == 2) length = static_cast<std::int64_t>(expect("count", 1, kMaxCells));
    ++parts;
  }

  // Takes the next token from within the list of runs, and returns whether that completes a run.
  bool take(const JsonToken& token) {
    if (token.depth == 3 && token.type != Type::kEnd) add_part(token);
    if (token.depth > 2) return false;
    if (token.type != Type::kEnd) *this = {position + 1, 0, 0, 0, 0, token.type == Type::kList, {}};
    if (token.type == Type::kList || token.type == Type::kObject) return false;
    if (!is_list || parts != 3) fault = "a run is a list of three numbers: [palette index, lifespan, count]";
    return true;
  }
};

// Calls on_run for each run, and on_token for every other token, with the key that it lies under. Once `is_refused`
// holds, it looks only so far for more faults. Returns whether it came to the end.
bool walk_canvas(std::istream& input, const std::string& file,
                 const std::function<void(CanvasKey, const JsonToken&)>& on_token,
                 const std::function<void(const Run&)>& on_run, const std::function<bool()>& is_refused) {
  std::size_t tokens_after_fault = 0;
  CanvasKey key = CanvasKey::kUnknown;
  bool in_runs = false;
  Run run;
  walk_json(input, file, [&](const JsonToken& token) {
    if (token.depth == 0 && token.type != Type::kObject && token.type != Type::kEnd) {
      throw Refused(file, "", "a canvas is a JSON object, not " + token.describe());
    }
    if (token.depth == 1 && token.type == Type::kKey) {
      key = static_cast<CanvasKey>(
          find_name(token.text, key_names()).value_or(static_cast<std::size_t>(CanvasKey::kUnknown)));
    }
    if (token.depth == 1) in_runs = key == CanvasKey::kRuns && token.type == Type::kList;
    if (token.depth < 2 || !in_runs) {
      if (token.depth > 0 && token.type != Type::kEnd) on_token(key, token);
    } else if (run.take(token)) {
      on_run(run);
    }
    return !is_refused() || ++tokens_after_fault < kMostTokensAfterFault;
  });
  return tokens_after_fault < kMostTokensAfterFault;
}

// All that the first walk learns.
class Survey {
 public:
  int width = 0;
  int height = 0;
  std::vector<std::string> palette;

  Survey(std::istream& input, const std::string& file, ProblemLog& log) : log_(log) {
    const bool saw_all = walk_canvas(
        input, file, [this](CanvasKey key, const JsonToken& token) { take(key, token); },
        [this](const Run& run) {
          well_formed_ = well_formed_ && run.fault.empty();
          entries_used_ = std::max(entries_used_, run.entry + 1);
          cells_in_runs_ += run.length;
        },
        [this] { return log_.count(Severity::kRejectFile) > 0 || (runs_can_be_judged() && !runs_may_fit()); });
    for (std::size_t key = 0; saw_all && key < seen_.size(); ++key) {
      if (!seen_[key]) fail(static_cast<CanvasKey>(key), "a canvas needs this key");
    }
  }

  [[nodiscard]] std::int64_t cells() const { return std::int64_t{width} * height; }
  [[nodiscard]] bool runs_fit() const { return runs_may_fit() && cells_in_runs_ == cells(); }

 private:
  [[nodiscard]] bool runs_can_be_judged() const { return cells() > 0 && !palette.empty() && !in_palette_; }
  [[nodiscard]] bool runs_may_fit() const {
    return well_formed_ && entries_used_ <= palette.size() && cells_in_runs_ <= cells();
  }

  void fail(CanvasKey key, std::string cause) {
    log_.add(Severity::kRejectFile, key_names()[static_cast<std::size_t>(key)], std::move(cause));
  }

  void take(CanvasKey key, const JsonToken& token) {
    if (token.depth == 1 && token.type == Type::kKey) {
      if (key == CanvasKey::kUnknown) {
        const std::string advice = log_.is_full(Severity::kWarning) ? "" : did_you_mean(token.text, key_names());
        log_.add(Severity::kWarning, "", "unknown key " + quote(token.text) + advice);
      } else if (std::exchange(seen_[static_cast<std::size_t>(key)], true)) {
        fail(key, "this key appears twice");
      }
    } else if (token.depth == 1) {
      in_palette_ = key == CanvasKey::kPalette && token.type == Type::kList;
      take_value(key, token);
    } else if (token.depth == 2 && in_palette_) {
      take_name(token);
    }
  }

  void take_value(CanvasKey key, const JsonToken& token) {
    if (key == CanvasKey::kVersion && !token.is_whole(1, 1)) {
      fail(key, "Talus reads canvases of version 1, not " + token.describe());
    } else if ((key == CanvasKey::kPalette || key == CanvasKey::kRuns) && token.type != Type::kList) {
      fail(key, "expected a list, not " + token.describe());
    } else if (key == CanvasKey::kWidth || key == CanvasKey::kHeight) {
      if (token.is_whole(1, kMaxSide)) {
        (key == CanvasKey::kWidth ? width : height) = static_cast<int>(token.number);
      } else {
        fail(key, fmt::format("expected a whole number from 1 to the limit of {}, not {}", kMaxSide, token.describe()));
      }
    }
  }

  void take_name(const JsonToken& token) {
    if (palette.size() == kMaxPalette) {
      in_palette_ = false;
      return fail(CanvasKey::kPalette, fmt::format("it passes the limit of {} names", kMaxPalette));
    }
    if (token.type != Type::kString) {
      log_.add(Severity::kRejectFile, fmt::format("palette[{}]", palette.size()),
               "expected a material's name, not " + token.describe());
    }
    palette.emplace_back(token.text);
  }

  ProblemLog& log_;
  std::array<bool, static_cast<std::size_t>(CanvasKey::kUnknown)> seen_{};
  bool in_palette_ = false;
  bool well_formed_ = true;
  std::size_t entries_used_ = 0;
  std::int64_t cells_in_runs_ = 0;
};

std::vector<MaterialId> resolve(const std::vector<std::string>& palette, const MaterialTable& materials,
                                ProblemLog& log) {
  NameIndex known;
  for (const Material& material : materials.set().materials) known.add(material.name);
  std::vector<MaterialId> ids;
  for (const std::string& name : palette) {
    const std::optional<std::size_t> id = known.find(name);
    if (!id) {
      log.add(Severity::kWarning, fmt::format("palette[{}]", ids.size()),
              "there is no material " + quote(name) + ", so its cells become Air" +
                  (log.is_full(Severity::kWarning) ? "" : did_you_mean(name, known.names())));
    }
    ids.push_back(static_cast<MaterialId>(id.value_or(kAir)));
  }
  return ids;
}

// The second walk. Logs each faulty run, and calls place(run, its first cell) for the others.
void follow_runs(std::istream& input, const std::string& file, const Survey& survey, ProblemLog& log,
                 const std::function<void(const Run&, std::int64_t)>& place) {
  const std::string size = fmt::format("{} cells of a {} x {} canvas", survey.cells(), survey.width, survey.height);
  std::int64_t cell = 0;
  bool counts_known = true;
  const auto on_run = [&](const Run& run) {
    const auto fail = [&](std::string cause) {
      log.add(Severity::kRejectFile, fmt::format("runs[{}]", run.position), std::move(cause));
    };
    if (!run.fault.empty()) {
      counts_known = false;
      return fail(run.fault);
    }
    if (run.entry >= survey.palette.size()) {
      fail(fmt::format("its palette index is {}, but the palette's length is {}", run.entry, survey.palette.size()));
    } else if (cell + run.length <= survey.cells()) {
      place(run, cell);
    }
    if (cell <= survey.cells() && cell + run.length > survey.cells()) fail("this run goes past the " + size);
    cell += run.length;
  };
  const bool saw_all = walk_canvas(
      input, file, [](CanvasKey, const JsonToken&) {}, on_run, [&] { return log.count(Severity::kRejectFile) > 0; });
  if (saw_all && counts_known && cell < survey.cells()) {
    log.add(Severity::kRejectFile, "runs", fmt::format("they cover only {} of the {}", cell, size));
  }
}

void fill(WorldState& state, MaterialId material, std::uint8_t life, std::int64_t first, std::int64_t end) {
  const int width = state.grid.width();
  const Dice dice(state.seed, 0);
  while (first < end) {
    const auto y = static_cast<int>(first / width);
    const RowDice row = dice.row(Purpose::kPaint, y);
    for (auto x = static_cast<int>(first % width); x < width && first < end; ++x, ++first) {
      state.grid.set(x, y, state.materials->create_at(x, y, material, life, row.roll(x)));
    }
  }
}

}  // namespace

WorldState read_canvas(std::istream& input, const std::string& file, std::shared_ptr<const MaterialTable> materials,
                       std::uint64_t seed, Problems& problems) {
  ProblemLog log(file);
  const Survey survey(input, file, log);
  std::optional<WorldState> state;
  if (log.count(Severity::kRejectFile) == 0) {
    const std::vector<MaterialId> ids = resolve(survey.palette, *materials, log);
    if (survey.runs_fit()) state = WorldState{std::move(materials), grid_for(file, survey.width, survey.height), seed};
    follow_runs(input, file, survey, log, [&](const Run& run, std::int64_t first) {
      if (state && ids[run.entry] != kAir) fill(*state, ids[run.entry], run.life, first, first + run.length);
    });
  }
  for (Problem& problem : log.problems()) problems.push_back(std::move(problem));
  log.refuse_from();
  if (!state) throw Refused(file, "", "the file changed while it was being read");
  return std::move(*state);
}

WorldState load_canvas(const std::filesystem::path& path, std::shared_ptr<const MaterialTable> materials,
                       std::uint64_t seed, Problems& problems) {
  return read_canvas(*open_input(path), path.string(), std::move(materials), seed, problems);
}

}  // namespace talus
