#include "app/puzzle/config.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <system_error>
#include <utility>

#include "io/files/embedded.hpp"
#include "io/files/file_io.hpp"
#include "io/files/file_kind.hpp"
#include "io/presets/toml_field.hpp"
#include "io/text/hex_color.hpp"
#include "platform/user_folders.hpp"

namespace talus::puzzle {
namespace {

struct RuleField {
  const char* key;
  int PuzzleRules::*member;
  int least;
  int most;

  [[nodiscard]] bool is_chance() const { return most == kSure; }
};

constexpr RuleField kRuleFields[] = {
    {"width", &PuzzleRules::width, 32, 512},
    {"height", &PuzzleRules::height, 32, 1024},
    {"block", &PuzzleRules::block, 4, 32},
    {"danger-line", &PuzzleRules::danger_line, 1, 1023},
    {"tick-rate", &PuzzleRules::tick_rate, 30, 120},
    {"sand-steps", &PuzzleRules::sand_steps, 1, 4},
    {"flash-ticks", &PuzzleRules::flash_ticks, 1, 60},
    {"colors", &PuzzleRules::colors, 1, kMostColors},
    {"stick-chance", &PuzzleRules::stick_chance, 0, kSure},
    {"board-bias", &PuzzleRules::board_bias, 0, kSure},
    {"arcade-colors", &PuzzleRules::arcade_colors, 1, kMostColors},
    {"fall-speed", &PuzzleRules::fall_speed, 1, 1000},
    {"speed-gain", &PuzzleRules::speed_gain, 0, 1000},
    {"level-pieces", &PuzzleRules::level_pieces, 1, 1000},
    {"soft-drop-speed", &PuzzleRules::soft_drop_speed, 1, 2000},
    {"steer-speed", &PuzzleRules::steer_speed, 30, 2000},
    {"time-limit", &PuzzleRules::time_limit, 10, 3600},
};

std::optional<int> rule_value(const TomlField& field, const RuleField& rule) {
  if (!rule.is_chance()) return field.integer(rule.least, rule.most);
  const std::optional<double> chance = field.number(0, 1, "a chance from 0 to 1");
  return chance ? std::optional<int>(std::lround(*chance * kSure)) : std::nullopt;
}

void read_color(const TomlField& field, Color& color) {
  const std::optional<Color> written = field.is(Toml::Type::kString) ? hex_color(field.value().text) : std::nullopt;
  if (!written) return field.fail_for_want_of(R"(a colour such as "#e84d54")");
  color = *written;
}

void read_look(const TomlField& table, PuzzleConfig& config) {
  config.jitter = table["jitter"].integer(0, 64).value_or(config.jitter);
  read_color(table["background"], config.background);
  config.palette.resize(kMostColors);
  const TomlField palette = table["palette"];
  if (!palette.is(Toml::Type::kArray)) return palette.fail_for_want_of("a list of colours");
  const std::vector<TomlField> colors = palette.items();
  if (colors.size() > kMostColors) return palette.fail(fmt::format("there can be at most {} colours", kMostColors));
  for (std::size_t index = 0; index < colors.size(); ++index) read_color(colors[index], config.palette[index]);
}

void check_proportions(const TomlField& table, const PuzzleRules& rules) {
  if (rules.danger_line >= rules.height) {
    table["danger-line"].fail(
        fmt::format("the line must lie on the board: expected 1 to {}, not {}", rules.height - 1, rules.danger_line));
  }
  if (4 * rules.block > std::min(rules.width, rules.height)) {
    table["block"].fail(fmt::format("a piece of {} grains would not fit the empty board of {} x {}; use at most {}",
                                    4 * rules.block, rules.width, rules.height,
                                    std::min(rules.width, rules.height) / 4));
  }
}

PuzzleConfig config_over(PuzzleConfig config, const TomlField& table) {
  if (!table.is(Toml::Type::kTable)) {
    table.fail_for_want_of("a table of settings");
    return config;
  }
  const PuzzleRules before = config.rules;
  PuzzleRules& rules = config.rules;
  std::vector<std::string> known{"catch-up", "sleep", "jitter", "background", "palette"};
  for (const RuleField& rule : kRuleFields) {
    known.emplace_back(rule.key);
    rules.*rule.member = rule_value(table[rule.key], rule).value_or(rules.*rule.member);
  }
  if (!table["danger-line"].present()) rules.danger_line = before.danger_line * rules.height / before.height;
  check_proportions(table, rules);

  config.catch_up = table["catch-up"].integer(1, 8).value_or(config.catch_up);
  if (const TomlField sleep = table["sleep"]; sleep.is(Toml::Type::kBoolean)) {
    config.sleep = sleep.value().text == "true";
  } else {
    sleep.fail_for_want_of("true or false");
  }
  read_look(table, config);
  table.warn_of_keys_beyond(known);
  return config;
}

PuzzleConfig read_over(const PuzzleConfig& base, std::string_view bytes, const std::string& file, Problems& problems) {
  const Toml document = parse_toml(bytes, file);
  ProblemLog log(file);
  const TomlField root(document, "settings", log);
  for (const TomlField& item : root.items()) {
    if (item.value().key != kPuzzleSettingsHeading)
      item.fail(fmt::format("settings go under the heading [{}]", kPuzzleSettingsHeading));
  }
  PuzzleConfig config = config_over(base, root[kPuzzleSettingsHeading]);
  for (Problem& problem : log.problems()) problems.push_back(std::move(problem));
  return config;
}

}  // namespace

const PuzzleConfig& shipped_config() {
  static const PuzzleConfig shipped = [] {
    Problems problems;
    PuzzleConfig config = read_over({}, embedded_file("puzzle.toml"), "puzzle.toml", problems);
    if (!problems.empty()) throw Refused(problems.front());
    return config;
  }();
  return shipped;
}

PuzzleConfig config_of(const TomlField& table) { return config_over(shipped_config(), table); }

PuzzleConfig read_config(std::string_view bytes, const std::string& file, Problems& problems) {
  return read_over(shipped_config(), bytes, file, problems);
}

std::filesystem::path user_config_file() {
  const std::filesystem::path folder = user_config_folder();
  return folder.empty() ? folder : folder / "talus" / "puzzle.toml";
}

PuzzleConfig load_config(std::filesystem::path file, Problems& problems) {
  if (file.empty()) {
    std::error_code missing;
    file = user_config_file();
    if (!exists(file, missing)) return shipped_config();
  }
  try {
    PuzzleConfig config = read_config(read_file(file, kMegabyte), file.string(), problems);
    if (!has_errors(problems)) return config;
  } catch (const Refused& refused) {
    problems.push_back(refused.problem());
  }
  return shipped_config();
}

std::string rules_text(const PuzzleRules& rules) {
  std::string text = fmt::format("[{}]\n", kPuzzleSettingsHeading);
  for (const RuleField& rule : kRuleFields) {
    const int value = rules.*rule.member;
    text += fmt::format("{} = {}\n", rule.key, rule.is_chance() ? static_cast<double>(value) / kSure : value);
  }
  return text;
}

}  // namespace talus::puzzle
