// ffmpeg reads raw frames on its standard input and writes to the scratch file. No shell is involved, and none of its
// arguments comes from the user's file name.
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "capture/clip.hpp"
#include "capture/encoder.hpp"
#include "formats/text.hpp"
#include "platform/child_process.hpp"
#include "platform/system.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostQuoted = 300;

// H.264 in 4:2:0, which every player takes, needs even sides: an odd one gains a black line.
std::vector<std::string> arguments_for(const Rectangle& area, int frames_per_second) {
  std::istringstream words(
      "ffmpeg -hide_banner -loglevel error -xerror -f rawvideo -pixel_format rgb0 -video_size " +
      std::to_string(area.width()) + "x" + std::to_string(area.height()) + " -framerate " +
      std::to_string(frames_per_second) +
      " -i pipe:0 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p"
      " -c:v libx264 -preset veryfast -crf 18 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1" +
      // This opens the file a second time, which elsewhere would share the first one's position.
      (kIsLinux ? " -movflags +faststart" : "") + " -f mp4 -y /dev/fd/1");
  std::vector<std::string> arguments;
  for (std::string word; words >> word;) arguments.push_back(word);
  return arguments;
}

class Mp4Encoder final : public Encoder {
 public:
  Mp4Encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second) : messages_(file.folder()) {
    if (!can_write_mp4()) throw std::runtime_error(kMp4NeedsFfmpeg);
    try {
      ffmpeg_.emplace(arguments_for(area, frames_per_second), &file, &messages_);
    } catch (const std::system_error& error) {
      throw std::runtime_error("ffmpeg could not be started: " + error.code().message());
    }
  }

  void add(const Plane<Pixel>& frame) override {
    const std::string_view bytes(reinterpret_cast<const char*>(frame.at(0, 0)),
                                 sizeof(Pixel) * frame.area().width() * frame.area().height());
    if (ffmpeg_->send(bytes)) return;
    ffmpeg_->wait();
    fail();
  }

  void finish() override {
    if (ffmpeg_->wait() != 0) fail();
  }

 private:
  [[noreturn]] void fail() const {
    std::string said;
    messages_.read([&](std::string_view piece) { said += piece.substr(0, kMostQuoted - said.size()); });
    said = printable(tidy(to_utf8(said)));
    throw std::runtime_error(said.empty() ? "ffmpeg failed, and did not say why" : "ffmpeg failed: " + said);
  }

  ScratchFile messages_;
  std::optional<ChildProcess> ffmpeg_;
};

}  // namespace

bool can_write_mp4() { return !find_program("ffmpeg").empty(); }

std::unique_ptr<Encoder> make_mp4_encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second) {
  return std::make_unique<Mp4Encoder>(file, area, frames_per_second);
}

}  // namespace talus
