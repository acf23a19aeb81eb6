#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "video/encoder.hpp"

namespace talus::web {

// The GIF encoder, for a module that a worker has loaded to do nothing else.
class GifMaker {
 public:
  GifMaker(const Rectangle& area, int frames_per_second);
  GifMaker(const GifMaker&) = delete;
  GifMaker& operator=(const GifMaker&) = delete;

  // Takes a frame, four bytes a pixel, or nothing to end the file. Returns the file's next bytes.
  [[nodiscard]] std::string take(std::string_view pixels);

 private:
  std::string bytes_;
  Plane<Pixel> frame_;
  std::unique_ptr<Encoder> encoder_;
};

}  // namespace talus::web
