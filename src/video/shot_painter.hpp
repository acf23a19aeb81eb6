#pragma once

#include <string>

#include "render/cpu/painter.hpp"
#include "render/cpu/sign_layer.hpp"
#include "video/clip_options.hpp"

namespace talus {

// The pixels that the options give for a world. Throws Refused, under the file's name, if there can be no such picture.
[[nodiscard]] Size frame_size_of(const std::string& file, const Rectangle& world, const ClipOptions& options);

// Draws a shot of one world, again and again.
class ShotPainter {
 public:
  // The size is that of the `first` world's shot, and one of another size is fitted into it.
  ShotPainter(Size size, const Rectangle& first, const ClipOptions& options);

  [[nodiscard]] const Rectangle& area() const { return frame_.area(); }
  // It must be the same World object each time. The pixels' fourth bytes mean nothing.
  const Plane<Pixel>& paint(const World& world);

 private:
  [[nodiscard]] Placement placement_for(const Rectangle& world) const;

  ClipOptions options_;
  Rectangle first_;
  Framing framing_;
  Painter painter_;
  SignLayer signs_;
  Plane<Pixel> frame_;
};

// A PNG of the pixels, which carries the world unless they show only a part of it.
[[nodiscard]] std::string png_of_shot(const Plane<Pixel>& pixels, const WorldState& state, const Shot& shot);

}  // namespace talus
