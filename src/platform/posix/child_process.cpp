#include "platform/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <utility>

#ifndef __GLIBC__
extern char** environ;
#endif

namespace talus {
namespace {

// The end to read and the end to write. A write to a pipe whose reader has died would end this program with a signal,
// so what this program writes goes through a socket.
std::pair<Descriptor, Descriptor> make_channel(bool as_socket) {
  std::array<int, 2> ends{};
  check_system_call((as_socket ? ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : ::pipe(ends.data())) == 0);
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
#ifdef F_SETNOSIGPIPE  // older versions of macOS ignore MSG_NOSIGNAL
  ::fcntl(ends[1], F_SETNOSIGPIPE, as_socket ? 1 : 0);
#endif
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace

std::filesystem::path find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    std::error_code missing;
    if (!folder.empty() && std::filesystem::is_regular_file(program, missing) && ::access(program.c_str(), X_OK) == 0) {
      return program;
    }
  }
  return {};
}

struct ChildProcess::Process {
  pid_t number = 0;
};

ChildProcess::ChildProcess(std::vector<std::string> arguments, const ScratchFile* output, const ScratchFile* errors,
                           const ScratchFile* extra)
    : process_(std::make_unique<Process>()) {
  const std::filesystem::path program = find_program(arguments.at(0));
  std::vector<char*> words(arguments.size() + 1);
  for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();

  auto [its_input, input] = make_channel(true);
  auto [printed, its_output] = make_channel(false);
  input_ = std::move(input);
  output_ = std::move(printed);
  ::fcntl(output_.number(), F_SETFL, O_NONBLOCK);
  const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, its_input.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, (output ? output->descriptor() : its_output).number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, (errors ? errors->descriptor() : nowhere).number(), STDERR_FILENO);
  if (extra != nullptr) {
    ::lseek(extra->descriptor().number(), 0, SEEK_SET);
    ::posix_spawn_file_actions_adddup2(&actions, extra->descriptor().number(), 3);
  }
  const int error = ::posix_spawn(&process_->number, program.c_str(), &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category());
}

ChildProcess::~ChildProcess() {
  if (status_) return;
  ::kill(process_->number, SIGKILL);
  reap(true);
}

bool ChildProcess::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::send(input_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::string ChildProcess::receive() const {
  std::string printed;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = ::read(output_.number(), block.data(), block.size())) > 0;) {
    printed.append(block.data(), static_cast<std::size_t>(count));
  }
  return printed;
}

std::optional<int> ChildProcess::poll() {
  reap(false);
  return status_;
}

int ChildProcess::wait() {
  ::shutdown(input_.number(), SHUT_WR);
  reap(true);
  return *status_;
}

void ChildProcess::reap(bool wait) {
  while (!status_) {
    int status = 0;
    const pid_t ended = ::waitpid(process_->number, &status, wait ? 0 : WNOHANG);
    if (ended == 0) return;
    if (ended > 0 || errno != EINTR) status_ = ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : kKilled;
  }
}

}  // namespace talus
