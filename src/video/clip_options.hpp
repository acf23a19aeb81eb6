#pragma once

#include <cstdint>
#include <optional>

#include "render/cpu/picture_options.hpp"
#include "video/shot.hpp"

namespace talus {

// Only a browser writes WebM.
enum class ClipFormat : std::uint8_t { kGif, kMp4, kWebm };

inline constexpr int kMostGifFramesPerSecond = 50;  // viewers slow a faster GIF down
inline constexpr int kMostClipSide = 8192;          // pixels
inline constexpr double kSlowestClip = 0.01;
inline constexpr double kFastestClip = 1000;

// A still picture takes the scale, the size, the shot and the picture's options.
struct ClipOptions {
  int frames_per_second = 0;  // up to kTicksPerSecond; 0: 25 for a GIF, 60 for a video
  double scale = 1;           // pixels along a cell
  PictureOptions picture{.dithered_air = false};
  bool sound = true;  // in a video
  bool sandbox_sound = true;
  std::optional<Size> size{};  // in place of the scale: the shot is as large as fits, between black bars
  Shot shot{};
  double speed = 1;  // the world's seconds in one of the clip's. Sounds keep their pitch
};

[[nodiscard]] constexpr int usual_rate_of(ClipFormat format) { return format == ClipFormat::kGif ? 25 : 60; }

}  // namespace talus
