// ffmpeg reads raw frames on its standard input and writes to the scratch file. No shell is involved, and none of its
// arguments comes from the user's file name.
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
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "capture/clip.hpp"
#include "capture/encoder.hpp"
#include "formats/text.hpp"

#ifndef __GLIBC__
extern char** environ;
#endif

namespace talus {
namespace {

constexpr std::size_t kMostQuoted = 300;

// Empty if there is none.
std::string find_ffmpeg() {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string program = folder + "/ffmpeg";
    std::error_code missing;
    if (!folder.empty() && std::filesystem::is_regular_file(program, missing) && ::access(program.c_str(), X_OK) == 0) {
      return program;
    }
  }
  return {};
}

// H.264 in 4:2:0, which every player takes, needs even sides: an odd one gains a black line.
std::vector<std::string> arguments_for(const Rectangle& area, int frames_per_second) {
  std::istringstream words(
      "ffmpeg -hide_banner -loglevel error -xerror -f rawvideo -pixel_format rgb0 -video_size " +
      std::to_string(area.width()) + "x" + std::to_string(area.height()) + " -framerate " +
      std::to_string(frames_per_second) +
      " -i pipe:0 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p"
      " -c:v libx264 -preset veryfast -crf 18 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
#ifdef __linux__  // this opens the file a second time, which elsewhere would share the first one's position
      " -movflags +faststart"
#endif
      " -f mp4 -y /dev/fd/1");
  std::vector<std::string> arguments;
  for (std::string word; words >> word;) arguments.push_back(word);
  return arguments;
}

class Mp4Encoder final : public Encoder {
 public:
  Mp4Encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second) : messages_(file.folder()) {
    const std::string program = find_ffmpeg();
    if (program.empty()) throw std::runtime_error(kMp4NeedsFfmpeg);
    std::vector<std::string> arguments = arguments_for(area, frames_per_second);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

    // A socket, since a write to a pipe whose reader has died would end this program with a signal.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0)
      throw std::system_error(errno, std::generic_category());
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, file.descriptor(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages_.descriptor(), STDERR_FILENO);
    const int error = ::posix_spawn(&process_, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(ends[0]);
    input_ = ends[1];
    if (error == 0) return;
    ::close(input_);
    throw std::runtime_error("ffmpeg could not be started: " + std::generic_category().message(error));
  }
  Mp4Encoder(const Mp4Encoder&) = delete;
  Mp4Encoder& operator=(const Mp4Encoder&) = delete;

  ~Mp4Encoder() override {
    if (input_ < 0) return;
    ::kill(process_, SIGKILL);
    wait_for_success();
  }

  void add(const Plane<Pixel>& frame) override {
    std::string_view bytes(reinterpret_cast<const char*>(frame.at(0, 0)),
                           sizeof(Pixel) * frame.area().width() * frame.area().height());
    while (!bytes.empty()) {
      const ssize_t count = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
      if (count >= 0 || errno == EINTR) continue;
      wait_for_success();
      fail();
    }
  }

  void finish() override {
    if (!wait_for_success()) fail();
  }

 private:
  bool wait_for_success() {
    if (input_ < 0) return false;
    ::shutdown(input_, SHUT_WR);
    ::close(std::exchange(input_, -1));
    int status = -1;
    while (::waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
  }

  [[noreturn]] void fail() const {
    std::string said;
    messages_.read([&](std::string_view piece) { said += piece.substr(0, kMostQuoted - said.size()); });
    said = printable(tidy(to_utf8(said)));
    throw std::runtime_error(said.empty() ? "ffmpeg failed, and did not say why" : "ffmpeg failed: " + said);
  }

  ScratchFile messages_;
  pid_t process_ = 0;
  int input_ = -1;  // open for as long as ffmpeg has not been waited for
};

}  // namespace

bool can_write_mp4() { return !find_ffmpeg().empty(); }

std::unique_ptr<Encoder> make_mp4_encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second) {
  return std::make_unique<Mp4Encoder>(file, area, frames_per_second);
}

}  // namespace talus
