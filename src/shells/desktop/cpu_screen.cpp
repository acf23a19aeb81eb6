#include "shells/desktop/cpu_screen.hpp"

#include <SDL.h>

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

namespace talus {
namespace {

constexpr Uint32 kFrameFormat = SDL_BYTEORDER == SDL_LIL_ENDIAN ? SDL_PIXELFORMAT_BGR888 : SDL_PIXELFORMAT_RGBX8888;

template <typename Made>
Made* drawable(Made* made) {
  if (made == nullptr) throw std::runtime_error(std::string("the window cannot be drawn in: ") + SDL_GetError());
  return made;
}

int pitch_of(const Plane<Pixel>& frame) { return static_cast<int>(sizeof(Pixel)) * frame.area().width(); }

SDL_Rect sdl_rectangle(const Rectangle& part) { return {part.left, part.top, part.width(), part.height()}; }

class SurfaceScreen final : public CpuScreen {
 public:
  explicit SurfaceScreen(SDL_Window* window) : window_(window) {}

  [[nodiscard]] Size size() const override { return {surface().w, surface().h}; }

  void show(const Plane<Pixel>& frame, std::span<const Rectangle> changed) override {
    std::vector<SDL_Rect> parts;
    for (const Rectangle& part : changed) {
      copy(frame, part);
      parts.push_back(sdl_rectangle(part));
    }
    SDL_UpdateWindowSurfaceRects(window_, parts.data(), static_cast<int>(parts.size()));
  }

 private:
  [[nodiscard]] SDL_Surface& surface() const { return *drawable(SDL_GetWindowSurface(window_)); }

  void copy(const Plane<Pixel>& frame, const Rectangle& part) const {
    const SDL_Surface& screen = surface();
    const auto row = [&](int y) {
      return static_cast<std::uint8_t*>(screen.pixels) + y * screen.pitch + part.left * screen.format->BytesPerPixel;
    };
    const int width = part.width();
    if (screen.format->format != SDL_PIXELFORMAT_RGB888 || kFrameFormat != SDL_PIXELFORMAT_BGR888) {
      SDL_ConvertPixels(width, part.height(), kFrameFormat, frame.at(part.left, part.top), pitch_of(frame),
                        screen.format->format, row(part.top), screen.pitch);
      return;
    }
    // The usual screen only has red and blue the other way round, which SDL would swap a byte at a time.
    for (int y = part.top; y < part.bottom; ++y) {
      auto* out = reinterpret_cast<std::uint32_t*>(row(y));
      std::memcpy(out, frame.at(part.left, y), sizeof(Pixel) * width);
      for (int x = 0; x < width; ++x) out[x] = (out[x] & 0xff) << 16 | (out[x] & 0xff00) | (out[x] >> 16 & 0xff);
    }
  }

  SDL_Window* window_;
};

// For a window whose pixels may be smaller than its points: its surface would have only one for each point.
class TextureScreen final : public CpuScreen {
 public:
  explicit TextureScreen(SDL_Window* window)
      : renderer_(drawable(SDL_CreateRenderer(window, -1, 0)), SDL_DestroyRenderer) {}

  [[nodiscard]] Size size() const override {
    Size pixels;
    SDL_GetRendererOutputSize(renderer_.get(), &pixels.width, &pixels.height);
    return pixels;
  }

  void show(const Plane<Pixel>& frame, std::span<const Rectangle> changed) override {
    if (frame.area() != area_) {
      area_ = frame.area();
      texture_.reset(drawable(
          SDL_CreateTexture(renderer_.get(), kFrameFormat, SDL_TEXTUREACCESS_STREAMING, area_.right, area_.bottom)));
      changed = {&area_, 1};
    }
    for (const Rectangle& part : changed) {
      const SDL_Rect place = sdl_rectangle(part);
      SDL_UpdateTexture(texture_.get(), &place, frame.at(part.left, part.top), pitch_of(frame));
    }
    SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer_.get());
  }

 private:
  std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer_;
  std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)> texture_{nullptr, SDL_DestroyTexture};
  Rectangle area_;
};

}  // namespace

std::unique_ptr<CpuScreen> make_cpu_screen(SDL_Window* window) {
  if ((SDL_GetWindowFlags(window) & SDL_WINDOW_ALLOW_HIGHDPI) != 0) return std::make_unique<TextureScreen>(window);
  return std::make_unique<SurfaceScreen>(window);
}

}  // namespace talus
