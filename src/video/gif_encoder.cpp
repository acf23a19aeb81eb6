// Each frame holds only the pixels that changed, in a palette of their own, over the frames before. A pixel that did
// not change is never touched, so nothing that stands still can flicker.
#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "video/encoder.hpp"
#include "video/quantizer.hpp"

namespace talus {
namespace {

constexpr int kLongestDelay = 0xffff;
constexpr int kUnnoticed = 3;  // a drift of this many levels, as of a halo that breathes, is not worth its bytes
constexpr std::size_t kBufferBytes = 1 << 16;

int difference(Pixel a, Pixel b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

class GifEncoder final : public Encoder {
 public:
  GifEncoder(ByteSink sink, const Rectangle& area, int frames_per_second)
      : sink_(std::move(sink)), frames_per_second_(frames_per_second), encoded_(area) {
    int error = 0;
    gif_.reset(EGifOpen(this, take_bytes, &error));
    if (!gif_) throw std::runtime_error(GifErrorString(error));
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), area.width(), area.height(), 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> kLoopForEver{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(gif_.get(), kLoopForEver.size(), kLoopForEver.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
  }

  void add(const Plane<Pixel>& frame) override {
    if (frames_ == 0) first_ = frame;
    const Rectangle changed = survey(frame);
    if (!changed.empty()) {
      if (frames_ > 0) write_patch();
      patch_ = make_patch(frame, changed);
    }
    ++frames_;
  }

  void finish() override {
    write_patch();
    gif_.reset();
    if (failure_) std::rethrow_exception(failure_);
    sink_(buffer_);
  }

 private:
  // It waits for the next change, which decides how long it stays.
  struct Patch {
    Plane<GifPixelType> indices;
    std::vector<Pixel> colors;  // the index after the last is transparent
  };

  struct Close {
    void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
  };

  // A pixel that is back at its first colour is drawn for any drift, or every faded trail would leave a scratch.
  [[nodiscard]] bool differs(Pixel color, int x, int y) const {
    const int drift = difference(color, *encoded_.at(x, y));
    return frames_ == 0 || drift > kUnnoticed || (drift > 0 && difference(color, *first_.at(x, y)) == 0);
  }

  // Shows the quantizer the pixels that changed, and returns a rectangle around them.
  Rectangle survey(const Plane<Pixel>& frame) {
    quantizer_.clear();
    Rectangle changed;
    for (int y = 0; y < frame.area().bottom; ++y) {
      Rectangle row{frame.area().right, y, 0, y + 1};
      for (int x = 0; x < frame.area().right; ++x) {
        if (!differs(*frame.at(x, y), x, y)) continue;
        quantizer_.add(*frame.at(x, y));
        row.left = std::min(row.left, x);
        row.right = x + 1;
      }
      changed = changed.joined_with(row);
    }
    return changed;
  }

  Patch make_patch(const Plane<Pixel>& frame, const Rectangle& changed) {
    Patch patch{Plane<GifPixelType>(changed), quantizer_.choose(255)};
    for (int y = changed.top; y < changed.bottom; ++y) {
      for (int x = changed.left; x < changed.right; ++x) {
        const Pixel color = *frame.at(x, y);
        const bool drawn = differs(color, x, y);
        *patch.indices.at(x, y) = drawn ? quantizer_.index_of(color) : patch.colors.size();
        if (drawn) *encoded_.at(x, y) = color;
      }
    }
    return patch;
  }

  void write_patch() {
    const std::int64_t until = gif_hundredths(frames_, frames_per_second_);
    while (written_hundredths_ < until) {
      // What is left for the next round must not be so short that a viewer would lengthen it.
      const std::int64_t left = until - written_hundredths_;
      const int delay = static_cast<int>(left <= kLongestDelay ? left : kLongestDelay / 2);
      write_image(delay);
      written_hundredths_ += delay;
      patch_ = {Plane<GifPixelType>({0, 0, 1, 1}), {}};
    }
  }

  void write_image(int delay) {
    const int clear = static_cast<int>(patch_.colors.size());
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay,
                                       written_hundredths_ == 0 ? NO_TRANSPARENT_COLOR : clear};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::vector<GifColorType> colors;
    colors.reserve(256);
    for (const Pixel color : patch_.colors) colors.push_back({color.red, color.green, color.blue});
    const int bits = GifBitSize(clear + 1);
    colors.resize(std::size_t{1} << bits);
    const ColorMapObject palette{static_cast<int>(colors.size()), bits, false, colors.data()};
    // Some versions of giflib lose the last palette's memory when they are given the next.
    GifFreeMapObject(std::exchange(gif_->Image.ColorMap, nullptr));
    const Rectangle area = patch_.indices.area();
    check(EGifPutImageDesc(gif_.get(), area.left, area.top, area.width(), area.height(), false, &palette));
    for (int y = area.top; y < area.bottom; ++y) {
      check(EGifPutLine(gif_.get(), patch_.indices.at(area.left, y), area.width()));
    }
  }

  void check(int result) const {
    if (failure_) std::rethrow_exception(failure_);
    if (result != GIF_OK) throw std::runtime_error("the frame could not be encoded as GIF");
  }

  // No exception may pass through giflib.
  static int take_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    GifEncoder& encoder = *static_cast<GifEncoder*>(gif->UserData);
    try {
      encoder.buffer_.append(reinterpret_cast<const char*>(bytes), count);
      if (encoder.buffer_.size() >= kBufferBytes) encoder.sink_(std::exchange(encoder.buffer_, {}));
      return count;
    } catch (...) {
      encoder.failure_ = std::current_exception();
      return 0;
    }
  }

  ByteSink sink_;
  int frames_per_second_;
  std::string buffer_;
  std::exception_ptr failure_;
  std::unique_ptr<GifFileType, Close> gif_;

  Quantizer quantizer_;
  Plane<Pixel> first_;
  Plane<Pixel> encoded_;  // what each pixel truly was when it was last drawn
  Patch patch_;
  std::int64_t frames_ = 0;
  std::int64_t written_hundredths_ = 0;
};

}  // namespace

std::unique_ptr<Encoder> make_gif_encoder(ByteSink sink, const Rectangle& area, int frames_per_second) {
  return std::make_unique<GifEncoder>(std::move(sink), area, frames_per_second);
}

}  // namespace talus
