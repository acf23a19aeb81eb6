#include "platform/desktop/file_chooser.hpp"

#include <cctype>
#include <optional>
#include <system_error>
#include <vector>

#include "platform/child_process.hpp"
#include "platform/environment.hpp"
#include "platform/paths.hpp"

namespace talus {
namespace {

using Arguments = std::vector<std::string>;

std::string folded_variable(const char* name) {
  std::string value = environment_variable(name);
  for (char& letter : value) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return value;
}

Arguments programs_to_try() {
  const std::string chosen = folded_variable("TALUS_FILE_DIALOG");
  if (chosen == "builtin") return {};
  if (chosen == "zenity" || chosen == "kdialog") return {chosen};
  const std::string desktop = folded_variable("XDG_CURRENT_DESKTOP");
  const bool uses_qt = desktop.find("kde") != std::string::npos || desktop.find("lxqt") != std::string::npos;
  return uses_qt ? Arguments{"kdialog", "zenity"} : Arguments{"zenity", "kdialog"};
}

// GTK's patterns heed letter case, and Qt's do not.
std::string patterns_of(const FileChooser::Kind& filter, bool in_capitals_too) {
  std::string patterns;
  for (std::string ending : filter.endings) {
    patterns += " *" + ending;
    for (char& letter : ending) letter = static_cast<char>(std::toupper(letter));
    if (in_capitals_too) patterns += " *" + ending;
  }
  return patterns.empty() ? "*" : patterns.substr(1);
}

Arguments arguments_for(const std::string& program, const FileChooser::Question& question) {
  const std::string start = whole_path(question.folder / question.name).string();
  if (program == "kdialog") {
    std::string filters;
    for (const FileChooser::Kind& filter : question.kinds) {
      filters += (filters.empty() ? "" : "\n") + filter.label + " (" + patterns_of(filter, false) + ")";
    }
    return {program, "--title", question.title, question.saving ? "--getsavefilename" : "--getopenfilename",
            start,   filters};
  }
  Arguments arguments{program, "--file-selection", "--title=" + question.title, "--filename=" + start};
  if (question.saving) arguments.insert(arguments.end(), {"--save", "--confirm-overwrite"});
  for (const FileChooser::Kind& filter : question.kinds) {
    arguments.push_back("--file-filter=" + filter.label + " | " + patterns_of(filter, true));
  }
  return arguments;
}

class ProgramChooser final : public FileChooser {
 public:
  // Throws std::system_error if the program cannot be started.
  explicit ProgramChooser(const Arguments& arguments) : program_(arguments) {}

  [[nodiscard]] bool is_modal() const override { return false; }
  [[nodiscard]] std::filesystem::path path() const override { return printed_; }

  [[nodiscard]] State poll() override {
    if (state_ != State::kOpen) return state_;
    const std::optional<int> code = program_.poll();
    printed_ += program_.receive();
    if (!code) return state_;

    // Both programs print the path and a newline, or exit with 1 if cancelled. A toolkit may print lines before it.
    if (printed_.ends_with('\n')) printed_.pop_back();
    if (const std::size_t noise = printed_.rfind("\n/"); noise != std::string::npos) printed_.erase(0, noise + 1);
    state_ = code == 1 ? State::kCancelled : code == 0 && printed_.starts_with('/') ? State::kChosen : State::kFailed;
    return state_;
  }

 private:
  ChildProcess program_;
  std::string printed_;
  State state_ = State::kOpen;
};

}  // namespace

std::unique_ptr<FileChooser> FileChooser::start(const Question& question) {
  for (const std::string& program : programs_to_try()) {
    try {
      return std::make_unique<ProgramChooser>(arguments_for(program, question));
    } catch (const std::system_error&) {
      continue;
    }
  }
  return nullptr;
}

}  // namespace talus
