#include "desktop/file_dialog_native.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <vector>

#include "formats/text.hpp"

namespace talus {
namespace {

using Arguments = std::vector<std::string>;

std::string folded_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? fold_name(value) : "";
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
std::string patterns_of(const FileFilter& filter, bool in_capitals_too) {
  std::string patterns;
  for (std::string ending : filter.endings) {
    patterns += " *" + ending;
    for (char& letter : ending) letter = static_cast<char>(std::toupper(letter));
    if (in_capitals_too) patterns += " *" + ending;
  }
  return patterns.empty() ? "*" : patterns.substr(1);
}

Arguments arguments_for(const std::string& program, const FileRequest& request) {
  std::error_code ignored;
  const std::string start = std::filesystem::absolute(request.folder / request.name, ignored).string();
  if (program == "kdialog") {
    std::string filters;
    for (const FileFilter& filter : request.filters) {
      filters += (filters.empty() ? "" : "\n") + filter.label + " (" + patterns_of(filter, false) + ")";
    }
    return {program, "--title", request.title, request.saving ? "--getsavefilename" : "--getopenfilename",
            start,   filters};
  }
  Arguments arguments{program, "--file-selection", "--title=" + request.title, "--filename=" + start};
  if (request.saving) arguments.insert(arguments.end(), {"--save", "--confirm-overwrite"});
  for (const FileFilter& filter : request.filters) {
    arguments.push_back("--file-filter=" + filter.label + " | " + patterns_of(filter, true));
  }
  return arguments;
}

std::unique_ptr<NativeFileDialog> spawn_dialog(Arguments arguments) {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) return nullptr;
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);

  std::vector<char*> words;
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error = ::posix_spawnp(&process, words[0], &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  ::close(ends[1]);
  if (error == 0) return std::make_unique<NativeFileDialog>(process, ends[0]);
  ::close(ends[0]);
  return nullptr;
}

}  // namespace

std::unique_ptr<NativeFileDialog> NativeFileDialog::start(const FileRequest& request) {
  for (const std::string& program : programs_to_try()) {
    if (auto dialog = spawn_dialog(arguments_for(program, request))) return dialog;
  }
  return nullptr;
}

NativeFileDialog::~NativeFileDialog() {
  ::close(output_);
  if (state_ != State::kOpen) return;
  ::kill(process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

NativeFileDialog::State NativeFileDialog::poll() {
  if (state_ != State::kOpen) return state_;
  int status = 0;
  const pid_t ended = ::waitpid(process_, &status, WNOHANG);
  read_output();
  if (ended == 0) return state_;

  // Both programs print the path and a newline, or exit with 1 if cancelled. A toolkit may print lines before it.
  if (printed_.ends_with('\n')) printed_.pop_back();
  if (const std::size_t noise = printed_.rfind("\n/"); noise != std::string::npos) printed_.erase(0, noise + 1);
  const int code = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  state_ = code == 1 ? State::kCancelled : code == 0 && printed_.starts_with('/') ? State::kChosen : State::kFailed;
  return state_;
}

void NativeFileDialog::read_output() {
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = ::read(output_, block.data(), block.size())) > 0;) {
    printed_.append(block.data(), static_cast<std::size_t>(count));
  }
}

}  // namespace talus
