// ffmpeg reads raw frames or samples on its standard input and writes to the scratch file. No shell is involved, and
// none of its arguments comes from the user's file name.
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <vector>

#include "audio/score.hpp"
#include "io/text/text.hpp"
#include "platform/child_process.hpp"
#include "video/clip.hpp"
#include "video/encoder.hpp"

namespace talus {
namespace {

constexpr std::size_t kMostQuoted = 300;
constexpr std::size_t kDiskProbe = 1 << 20;

std::vector<std::string> arguments_for(const std::string& work, const ScratchFile& file, const ScratchFile* video) {
  std::vector<std::string> arguments{"ffmpeg", "-hide_banner", "-loglevel", "error", "-xerror"};
  if (video != nullptr) arguments.insert(arguments.end(), {"-f", "mp4", "-i", video->name_for_child(3)});
  std::istringstream words(work + (ScratchFile::child_can_reopen() ? " -movflags +faststart" : "") + " -f mp4 -y");
  for (std::string word; words >> word;) arguments.push_back(word);
  arguments.push_back(file.name_for_child(1));
  return arguments;
}

// One run of it, which writes an MP4 to `file`.
class Ffmpeg {
 public:
  Ffmpeg(const std::string& work, const ScratchFile& file, const ScratchFile* second_input = nullptr)
      : messages_(file.folder()) {
    if (!can_write_mp4()) throw std::runtime_error(kMp4NeedsFfmpeg);
    try {
      ffmpeg_.emplace(arguments_for(work, file, second_input), &file, &messages_, second_input);
    } catch (const std::system_error& error) {
      throw std::runtime_error("ffmpeg could not be started: " + error.code().message());
    }
  }

  void feed(std::string_view bytes) {
    if (ffmpeg_->send(bytes)) return;
    ffmpeg_->wait();
    fail();
  }

  void finish() {
    if (ffmpeg_->wait() != 0) fail();
  }

 private:
  [[noreturn]] void fail() const {
    std::string said;
    messages_.read([&](std::string_view piece) { said += piece.substr(0, kMostQuoted - said.size()); });
    // On a full disk ffmpeg cannot even leave its message. Then this throws the true cause.
    messages_.append(std::string(kDiskProbe, ' '));
    said = printable(tidy(to_utf8(said)));
    throw std::runtime_error(said.empty() ? "ffmpeg failed, and did not say why" : "ffmpeg failed: " + said);
  }

  ScratchFile messages_;
  std::optional<ChildProcess> ffmpeg_;
};

// H.264 in 4:2:0, which every player takes, needs even sides: an odd one gains a black line.
std::string video_work(const Rectangle& area, int frames_per_second) {
  return "-f rawvideo -pixel_format rgb0 -video_size " + std::to_string(area.width()) + "x" +
         std::to_string(area.height()) + " -framerate " + std::to_string(frames_per_second) +
         " -i pipe:0 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p"
         " -c:v libx264 -preset veryfast -crf 18 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";
}

class Mp4Encoder final : public Encoder {
 public:
  Mp4Encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second)
      : ffmpeg_(video_work(area, frames_per_second), file) {}

  void add(const Plane<Pixel>& frame) override {
    ffmpeg_.feed(
        {reinterpret_cast<const char*>(frame.at(0, 0)), sizeof(Pixel) * frame.area().width() * frame.area().height()});
  }
  void finish() override { ffmpeg_.finish(); }

 private:
  Ffmpeg ffmpeg_;
};

}  // namespace

void add_sound_to_mp4(const ScratchFile& video, const Score& score, double seconds, const ScratchFile& result) {
  Ffmpeg ffmpeg("-f s16le -ac 2 -ar " + std::to_string(kFileSampleRate) + " -i pipe:0 -c:v copy -c:a aac -b:a 192k",
                result, &video);
  write_samples(score, seconds, [&](std::string_view bytes) { ffmpeg.feed(bytes); });
  ffmpeg.finish();
}

bool can_write_mp4() { return !find_program("ffmpeg").empty(); }

std::unique_ptr<Encoder> make_mp4_encoder(const ScratchFile& file, const Rectangle& area, int frames_per_second) {
  return std::make_unique<Mp4Encoder>(file, area, frames_per_second);
}

}  // namespace talus
