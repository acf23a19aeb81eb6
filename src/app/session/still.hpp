#pragma once

#include <memory>
#include <string>

#include "engine/history/history.hpp"
#include "video/shot_painter.hpp"

namespace talus {

// Particles' trails lie in the past, so for a still picture the last moments are painted again: on any thread.
class TrailPainter {
 public:
  // Null if the present world has no trails, or if they would take too long.
  [[nodiscard]] static std::shared_ptr<TrailPainter> of(const History& history, const ClipOptions& options);
  TrailPainter(const History& history, const ClipOptions& options);

  // Does a little more. Null until the picture is that of the present, and must then not be called again.
  const Plane<Pixel>* paint_on();

 private:
  Frame present_;
  Replay replay_;
  ShotPainter painter_;
};

// A PNG, of the pixels with `trails` if there are any. Without a size in the options it has a pixel for each cell.
[[nodiscard]] std::string still_of(const WorldState& state, const ClipOptions& options, const Plane<Pixel>* trails);

// What a screenshot is, as a still.
[[nodiscard]] ClipOptions screenshot_options(const PictureOptions& picture);

}  // namespace talus
