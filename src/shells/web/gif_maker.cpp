#include "shells/web/gif_maker.hpp"

#include <cstring>
#include <stdexcept>
#include <utility>

namespace talus::web {

GifMaker::GifMaker(const Rectangle& area, int frames_per_second)
    : frame_(area),
      encoder_(make_gif_encoder([this](std::string_view piece) { bytes_ += piece; }, area, frames_per_second)) {}

std::string GifMaker::take(std::string_view pixels) {
  if (!encoder_) throw std::invalid_argument("the GIF has ended");
  if (pixels.empty()) {
    std::exchange(encoder_, nullptr)->finish();
  } else if (pixels.size() == sizeof(Pixel) * frame_.area().width() * frame_.area().height()) {
    std::memcpy(static_cast<void*>(frame_.at(0, 0)), pixels.data(), pixels.size());
    encoder_->add(frame_);
  } else {
    throw std::invalid_argument("the frame is not of the GIF's size");
  }
  return std::exchange(bytes_, {});
}

}  // namespace talus::web
