#include "shells/cli/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "io/scenes/catalog.hpp"
#include "io/text/text.hpp"
#include "shells/cli/console.hpp"
#include "shells/cli/declarations.hpp"
#include "shells/cli/help.hpp"
#include "shells/cli/outline.hpp"

namespace talus {
namespace {

std::string name_of(const CLI::App& command) {
  return command.get_parent() != nullptr ? "talus " + command.get_name() : "talus";
}

[[noreturn]] void refuse_usage(const CLI::App& command, const std::string& cause) {
  refuse("", cause + " (see \"" + name_of(command) + " --help\")");
}

void refuse_leftovers(const CLI::App& command) {
  bool options_ended = false;
  for (const std::string& word : command.remaining()) {
    options_ended = options_ended || word == "--";
    if (word == "--") continue;
    if (options_ended || !word.starts_with('-')) refuse_usage(command, "\"" + word + "\" is one argument too many");
    std::vector<std::string> names;
    for (const CLI::Option* option : command.get_options()) names.push_back(option->get_name());
    const std::string name = word.substr(0, word.find('='));
    if (command.get_parent() == nullptr && command.get_subcommand("run")->get_option_no_throw(name) != nullptr) {
      refuse_usage(command, name + " is an option of \"talus run\"");
    }
    refuse_usage(command, "there is no option " + name + did_you_mean(name, names));
  }
}

// A mistyped command arrives as the name of a file to play.
void refuse_unknown_command(const CLI::App& app, const std::filesystem::path& file) {
  std::error_code missing;
  if (file.empty() || file.string().starts_with("#") || file.has_extension() || file.has_parent_path() ||
      exists(file, missing))
    return;
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  refuse_usage(app, "there is no command or file \"" + file.string() + "\"" + did_you_mean(file.string(), names));
}

CommandOutline outline_of(const CLI::App& app) {
  CommandOutline outline{app.get_name(), app.get_description(), app.get_footer(), ""};
  for (const CLI::Option* option : app.get_options()) {
    if (option->get_lnames().empty()) {
      outline.files = option->get_description();
      outline.many_files = option->get_allow_extra_args();
      continue;
    }
    outline.options.push_back({"--" + option->get_lnames()[0],
                               option->get_snames().empty() ? "" : "-" + option->get_snames()[0],
                               option->get_items_expected_max() == 0 ? "" : option->get_type_name(),
                               option->get_description(), option->get_group()});
  }
  for (const CLI::App* command : app.get_subcommands({})) outline.commands.push_back(outline_of(*command));
  return outline;
}

const CLI::App& chosen_in(const CLI::App& app) {
  return app.get_subcommands().empty() ? app : *app.get_subcommands()[0];
}

std::string scenario_names() {
  constexpr int kColumns = 3;
  std::vector<Scenario> all = scenarios();
  std::stable_sort(all.begin(), all.end(), [](const Scenario& a, const Scenario& b) { return a.number < b.number; });
  std::string text = "\nScenarios, for -s; \"talus list\" describes them:";
  const auto end_line = [&] { text.erase(text.find_last_not_of(' ') + 1) += '\n'; };
  int count = 0;
  for (const Scenario& scenario : all) {
    const std::string number = scenario.number ? std::to_string(*scenario.number) : "";
    if (count++ % kColumns == 0) end_line();
    text += fmt::format("  {:>2} {:<22}", number, printable(scenario.name));
  }
  end_line();
  return text;
}

// Returns the help or the version, if that is what is asked for.
std::optional<Text> read_into(CLI::App& app, const std::vector<std::string>& arguments) {
  try {
    std::vector<std::string> stack(arguments.rbegin(), arguments.rend());
    if (!arguments.empty() && arguments.front() == "help") {
      stack.pop_back();
      stack.insert(stack.begin(), "--help");
    }
    app.parse(stack);
  } catch (const CLI::CallForHelp&) {
    return Text{app.help() + (app.get_subcommands().empty() ? scenario_names() : "")};
  } catch (const CLI::CallForVersion& version) {
    return Text{version.what() + std::string("\n")};
  } catch (const CLI::ArgumentMismatch&) {  // every option takes any number of values, so the last one has none
    refuse_usage(chosen_in(app), arguments.back() + " needs a value");
  } catch (const CLI::ParseError& mistake) {
    refuse_usage(chosen_in(app), mistake.what());
  }
  return std::nullopt;
}

}  // namespace

Request parse_arguments(const std::vector<std::string>& arguments) {
  if (arguments.size() == 2 && arguments[0] == "--values-of") return Text{values_of(arguments[1])};

  CLI::App app(help::kSummary, "talus");
  app.allow_windows_style_options(false);  // a path may start with a slash there too
  app.footer(help::kFooter)->allow_extras()->require_subcommand(0, 1)->group("Commands");
  app.get_formatter()->column_width(26);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("-V,--version", "talus " TALUS_VERSION)->description("Show the version");
  std::string wanted_file;
  add_generate(app, wanted_file);

  PlayOptions play;
  PlayOptions particles;
  PuzzleOptions puzzle;
  RunOptions run;
  CheckOptions check;
  ListOptions list;
  BenchOptions bench;
  add_play(app, play, true);
  CLI::App* particles_app = add_particles_command(app, particles);
  particles_app->set_version_flag("-V,--version", "talus " TALUS_VERSION)->group("");
  const CLI::App* puzzle_app = add_puzzle(app, puzzle);
  const CLI::App* run_app = add_run(app, run);
  const CLI::App* check_app = add_check(app, check);
  const CLI::App* list_app = add_list(app, list);
  const CLI::App* bench_app = add_bench(app, bench);
  if (std::optional<Text> answer = read_into(app, arguments)) return *answer;

  const CLI::App& command = chosen_in(app);
  refuse_unknown_command(app, play.world.file);
  if (&command != &app && arguments.front() != command.get_name()) {
    refuse_usage(command, "the command must come first, before \"" + arguments.front() + "\"");
  }
  refuse_leftovers(command);
  if (const CLI::Option* listing = command.get_option_no_throw("--list-presets"); listing && listing->count() > 0) {
    const PlayOptions& given = &command == &app ? play : &command == run_app ? run : particles;
    return ListOptions{{}, given.world.particles.presets_file, true, run.json};
  }
  if (const CLI::Option* listing = command.get_option_no_throw("--list-midi-ports"); listing && listing->count() > 0) {
    return ListMidiPorts{};
  }
  if (!wanted_file.empty()) return Text{generated_file(wanted_file, outline_of(app), TALUS_VERSION)};
  if (&command == &app) return play;
  if (app.count("FILE") > 0 || !app.remaining().empty()) refuse_usage(command, "there are too many arguments");
  if (&command == run_app && command.count("--ticks") == 0) {
    refuse_usage(command, "say how far to run with --ticks N; 240 ticks are a second, and 0 only converts the file");
  }
  if (&command == check_app && check.files.empty()) refuse_usage(command, "name at least one file to check");
  if (&command == particles_app) return particles;
  if (&command == puzzle_app) return puzzle;
  if (&command == run_app) return run;
  if (&command == list_app) return list;
  if (&command == bench_app) return bench;
  return check;
}

}  // namespace talus
