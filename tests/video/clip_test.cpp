#include "video/clip.hpp"

#include <gif_lib.h>
#include <gmock/gmock.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <vector>

#include "io/files/file_io.hpp"
#include "io/materials/material_file.hpp"
#include "render/cpu/picture.hpp"
#include "video/clip_frames.hpp"

namespace talus::clip_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

World falling(const char* material, int width = 61, int height = 241) {
  const auto materials = shipped_material_table();
  World world({materials, Grid(width, height)});
  world.apply(Paint{Stroke{{30, 12}, {30, 12}, 10}, materials->find(material).value()});
  return world;
}

// Returns what each frame should look like.
std::vector<Picture> record(const fs::path& path, World world, int ticks, const ClipOptions& options = {}) {
  std::vector<Picture> frames;
  ClipWriter writer(path, world, ticks, options);
  while (const std::optional<std::int64_t> tick = writer.next_tick()) {
    while (static_cast<std::int64_t>(world.tick()) < *tick) world.step();
    writer.add(world);
    frames.push_back(render_scaled(world, options.scale, options.picture));
  }
  writer.finish();
  return frames;
}

struct GifFrame {
  Picture picture;
  int hundredths;
  int pixels_stored;
};

std::vector<GifFrame> play(const fs::path& path) {
  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw std::runtime_error("not a GIF");
  Picture screen{gif->SWidth, gif->SHeight, std::vector<std::uint8_t>(std::size_t{3} * gif->SWidth * gif->SHeight)};
  std::vector<GifFrame> frames;
  for (int index = 0; index < gif->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, index, &control);
    const GifImageDesc& place = gif->SavedImages[index].ImageDesc;
    for (int i = 0; i < place.Width * place.Height; ++i) {
      const int entry = gif->SavedImages[index].RasterBits[i];
      if (entry == control.TransparentColor) continue;
      const std::size_t at = (place.Top + i / place.Width) * screen.width + place.Left + i % place.Width;
      screen.rgb[3 * at] = place.ColorMap->Colors[entry].Red;
      screen.rgb[3 * at + 1] = place.ColorMap->Colors[entry].Green;
      screen.rgb[3 * at + 2] = place.ColorMap->Colors[entry].Blue;
    }
    frames.push_back({screen, control.DelayTime, place.Width * place.Height});
  }
  DGifCloseFile(gif, nullptr);
  return frames;
}

int length_of(const std::vector<GifFrame>& frames) {
  int hundredths = 0;
  for (const GifFrame& frame : frames) hundredths += frame.hundredths;
  return hundredths;
}

class Clip : public testing::Test {
 protected:
  Clip() { fs::create_directory(folder); }
  ~Clip() override {
    fs::remove_all(folder);
    setenv("PATH", search_path_.c_str(), 1);
  }

  [[nodiscard]] long files() const { return std::distance(fs::directory_iterator(folder), {}); }

  const fs::path folder = fs::temp_directory_path() / ("talus-clip-" + std::to_string(getpid()));
  const fs::path gif = folder / "a.gif";
  const fs::path mp4 = folder / "-a $(b); 100%d.MP4";

 private:
  std::string search_path_ = std::getenv("PATH");
};

TEST_F(Clip, AFadedTrailLeavesNoScratchInAGif) {
  World world({shipped_material_table(), Grid(400, 20)});
  world.apply(SetParticleSettings{{.gravity = 0, .trails = true}});
  world.apply(Launch{{40, 10}, {240, 0}});
  record(gif, std::move(world), 320);
  const Picture last = play(gif).back().picture;
  for (int x = 60; x < 120; ++x) EXPECT_NEAR(last.rgb[3 * (10 * 400 + x) + 1], last.rgb[3 * 10 * 400 + 1], 1) << x;
}

TEST_F(Clip, AGifShowsEachFrameAndNothingStillFlickers) {
  const std::vector<Picture> wanted = record(gif, falling("Lava"), 48);
  const std::vector<GifFrame> frames = play(gif);
  ASSERT_EQ(frames.size(), 5U);
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    const std::vector<std::uint8_t>& shown = frames[frame].picture.rgb;
    for (std::size_t i = 0; i < shown.size(); ++i) {
      ASSERT_NEAR(shown[i], wanted[frame].rgb[i], 12) << frame;
      const auto pixel = [&](std::size_t of) { return wanted[of].rgb.data() + i / 3 * 3; };
      if (frame > 0 && std::equal(pixel(frame), pixel(frame) + 3, pixel(frame - 1))) {
        ASSERT_EQ(shown[i], frames[frame - 1].picture.rgb[i]);
      }
    }
  }
}

TEST_F(Clip, AGifKeepsTimeAtAnyRateAndStoresOnlyChanges) {
  for (const int rate : {1, 7, 30, 50}) {
    record(gif, falling("Sand"), 3 * kTicksPerSecond, {rate});
    const std::vector<GifFrame> frames = play(gif);
    EXPECT_EQ(length_of(frames), 300) << rate;
    for (const GifFrame& frame : frames) EXPECT_GE(frame.hundredths, 2);
    if (rate >= 30) {
      EXPECT_LT(frames.at(1).pixels_stored, 61 * 241 / 5);
    }
  }
}

TEST_F(Clip, AStillWorldIsOneFrameUnlessItOutlastsADelay) {
  record(gif, falling("Stone"), 0, {0, 0.5});
  ASSERT_EQ(play(gif).size(), 1U);
  EXPECT_EQ(play(gif)[0].picture.width, 31);

  const World world = falling("Stone", 4, 4);
  ClipWriter writer(gif, world, 700 * kTicksPerSecond, {1});
  while (writer.next_tick()) writer.add(world);
  writer.finish();
  EXPECT_EQ(play(gif).size(), 2U);
  EXPECT_EQ(length_of(play(gif)), 70000);
}

TEST_F(Clip, AnMp4OfOddSizeDecodesToItsFrames) {
  ASSERT_TRUE(can_write_mp4()) << "this test needs ffmpeg";
  const std::vector<Picture> wanted = record(mp4, falling("Sand"), 40);
  fs::rename(mp4, folder / "a.mp4");
  setenv("CLIPS", folder.c_str(), 1);
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a constant
  ASSERT_EQ(std::system(R"(ffmpeg -v error -nostdin -i "$CLIPS/a.mp4" -f rawvideo -pix_fmt rgb24 "$CLIPS/raw")"), 0);
  const std::string raw = read_file(folder / "raw", kMegabyte);
  ASSERT_EQ(raw.size(), 10U * 62 * 242 * 3);
  double error = 0;
  for (std::size_t i = 0; i < wanted[9].rgb.size(); ++i) {
    error += std::abs(static_cast<std::uint8_t>(raw[(9 * 242 + i / 183) * 186 + i % 183]) - wanted[9].rgb[i]);
  }
  EXPECT_LT(error / static_cast<double>(wanted[9].rgb.size()), 3);
}

TEST_F(Clip, AnMp4OfAReplayHasItsSoundUnlessAskedNot) {
  History history(falling("Water", 64, 40));
  for (int tick = 0; tick < 80; ++tick) history.step();
  for (const bool sound : {true, false}) {
    ClipExport clip(history.replay(0, 80), 80, mp4, {.sound = sound});
    clip.wait();
    ASSERT_EQ(clip.state(), ClipExport::State::kWritten) << clip.failure();
    EXPECT_EQ(read_file(mp4, kMegabyte).find("mp4a") != std::string::npos, sound);
  }
}

TEST_F(Clip, AMissingOrFailingFfmpegIsExplainedAndTheOldFileStays) {
  write_file(mp4, "old");
  setenv("PATH", folder.c_str(), 1);
  const auto write = [&] { record(mp4, falling("Sand", 400, 400), 40); };
  EXPECT_THAT(write, ThrowsMessage<std::runtime_error>(HasSubstr("needs ffmpeg")));
  write_file(folder / "ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
  fs::permissions(folder / "ffmpeg", fs::perms::owner_all);
  EXPECT_THAT(write,
              ThrowsMessage<std::runtime_error>(HasSubstr("MP4: cannot be written: ffmpeg failed: Unknown enc")));
  EXPECT_EQ(read_file(mp4, kMegabyte), "old");
  EXPECT_EQ(files(), 2);
}

TEST_F(Clip, AnExportOfHistoryEqualsARecordingOfTheRun) {
  History history(falling("Water"));
  for (int tick = 0; tick < 96; ++tick) history.step();
  ClipExport job(history.replay(0, 96), 96, folder / "b.gif");
  record(gif, falling("Water"), 96);
  job.wait();
  EXPECT_EQ(job.state(), ClipExport::State::kWritten);
  EXPECT_EQ(job.progress(), 1);
  EXPECT_EQ(read_file(folder / "b.gif", kMegabyte), read_file(gif, kMegabyte));
}

TEST_F(Clip, AWorldOfAnotherSizeIsFittedIn) {
  World world = falling("Sand", 100, 50);
  ClipWriter writer(gif, world, 20);
  writer.add(world);
  world.replace(falling("Wax", 25, 25).state());
  writer.add(world);
  writer.finish();
  const Picture last = play(gif).at(1).picture;
  EXPECT_EQ(last.rgb[std::size_t{3} * (24 * 100 + 22)], 0) << "the old world still shows beside the new";
  EXPECT_GT(last.rgb[std::size_t{3} * (24 * 100 + 73)], 60);
}

TEST_F(Clip, ACropShowsJustThoseCells) {
  const World world = falling("Stone");
  const Rectangle crop{25, 5, 45, 35};
  const ClipOptions options{.scale = 3, .shot = {crop}};
  const Picture whole = render_scaled(world, 3, options.picture);
  for (const std::optional<Size>& size : {std::optional<Size>(), std::optional(Size{60, 90})}) {
    ClipOptions sized = options;
    sized.size = size;
    const Picture part = picture_of(ClipFrames("", ClipFormat::kGif, world, 0, sized).take(world));
    ASSERT_EQ((Size{part.width, part.height}), (Size{60, 90}));
    for (int y = 0; y < 90; ++y) {
      EXPECT_TRUE(
          std::equal(&part.rgb[3 * 60 * y], &part.rgb[3 * 60 * y + 179], &whole.rgb[3 * (183 * (15 + y) + 75)]));
    }
  }
}

TEST_F(Clip, AnAspectIsExactAndLeavesNoBars) {
  const Rectangle wide{0, 0, 1280, 720};
  EXPECT_EQ((Shot{{}, Size{1, 1}}.cells_of(wide)), (Rectangle{280, 0, 1000, 720}));
  EXPECT_EQ((Shot{{}, Size{9, 16}, 1}.cells_of(wide)), (Rectangle{875, 0, 1280, 720}));
  EXPECT_EQ((Shot{Rectangle{2000, 0, 2100, 9}}.cells_of(wide)), wide);
  EXPECT_EQ(size_of_clip(ClipSize::kFullHd, wide, {{}, Size{9, 16}}), (Size{1080, 1920}));
  EXPECT_EQ(size_of_clip(ClipSize::kFullHd, wide, {{}, Size{1, 1}}), (Size{1080, 1080}));

  World world = falling("Stone", 23, 31);
  world.apply(Paint{world.bounds(), world.materials().find("Stone").value()});
  for (const Size& aspect : {Size{16, 9}, {1, 1}, {9, 16}}) {
    const Shot shot{{}, aspect};
    const Size size = size_of_clip(ClipSize::kSmall, world.bounds(), shot);
    EXPECT_EQ(size.width * aspect.height, size.height * aspect.width);
    const Picture frame =
        picture_of(ClipFrames("", ClipFormat::kMp4, world, 0, {.size = size, .shot = shot}).take(world));
    EXPECT_GT(*std::min_element(frame.rgb.begin(), frame.rgb.end()), 30);
  }
}

TEST_F(Clip, ItsSpeedSetsItsLengthAndTheTimesOfItsSounds) {
  record(gif, falling("Sand"), 48, {.speed = 0.25});
  EXPECT_EQ(length_of(play(gif)), 80);

  World world = falling("Sand", 61, 40);
  ClipFrames usual("", ClipFormat::kMp4, world, 240, {});
  ClipFrames quick("", ClipFormat::kMp4, world, 240, {.speed = 4});
  EXPECT_EQ(usual.count(), 60);
  EXPECT_EQ(quick.count(), 15);
  quick.take(world);
  EXPECT_EQ(quick.next_tick(), 16);
  for (int tick = 0; tick < 240; ++tick) {
    world.step();
    usual.hear(world);
    quick.hear(world);
  }
  EXPECT_DOUBLE_EQ(quick.score().value().seconds, 0.25);
  EXPECT_DOUBLE_EQ(4 * quick.score().value().ambiences.at(0).time, usual.score().value().ambiences.at(0).time);
}

TEST_F(Clip, ANamedSizeIsWhatItSaysForAWorldOfAnyShape) {
  for (const Size& shape : {Size{200, 130}, {31, 400}, {3000, 2}}) {
    const World world = falling("Stone", shape.width, shape.height);
    EXPECT_EQ(size_of_clip(ClipSize::kFullHd, world.bounds()), (Size{1920, 1080}));
    const Size small = size_of_clip(ClipSize::kSmall, world.bounds());
    EXPECT_EQ(std::max(small.width, small.height), 320);
    EXPECT_EQ(small.width % 2 + small.height % 2, 0) << "an MP4 would gain a line";
  }
  EXPECT_EQ(size_of_clip(ClipSize::kMedium, {0, 0, 1280, 720}), (Size{640, 360}));

  record(gif, falling("Wax", 25, 25), 0, {.size = Size{100, 50}});
  const Picture frame = play(gif).at(0).picture;
  ASSERT_EQ((Size{frame.width, frame.height}), (Size{100, 50}));
  EXPECT_GT(frame.rgb[std::size_t{3} * (24 * 100 + 73)], 60);
  EXPECT_EQ(frame.rgb[std::size_t{3} * (24 * 100 + 77)], 0);
}

#ifdef __GLIBC__
TEST_F(Clip, AnExportWhoseThreadCannotStartFails) {
  const History history(falling("Sand"));
  pthread_attr_t usual;
  pthread_attr_t impossible;
  pthread_getattr_default_np(&usual);
  pthread_attr_init(&impossible);
  pthread_attr_setstacksize(&impossible, std::size_t{1} << 62);
  pthread_setattr_default_np(&impossible);
  ClipExport clip(history.replay(0, 0), 0, gif);
  pthread_setattr_default_np(&usual);
  clip.wait();
  EXPECT_THAT(clip.failure(), HasSubstr("a.gif: cannot be written: the system will not start another thread"));
}
#endif

TEST_F(Clip, ACancelledOrFailedExportLeavesNothing) {
  const History history(falling("Sand"));
  for (const fs::path& path : {gif, mp4}) {
    ClipExport endless(history.replay(0, 0), Frame{1} << 40, path);
    endless.cancel();
    endless.wait();
    EXPECT_EQ(endless.state(), ClipExport::State::kCancelled);
  }
  ClipExport lost(history.replay(0, 0), 0, folder / "nowhere" / "a.gif");
  lost.wait();
  EXPECT_THAT(lost.failure(), HasSubstr("a.gif: cannot be written: its folder does not exist"));
  EXPECT_EQ(files(), 0);
}

}  // namespace
}  // namespace talus::clip_test
