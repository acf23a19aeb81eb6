#include "shells/desktop/cpu_presenter.hpp"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <stdexcept>
#include <string>
#include <vector>

#include "render/cpu/damage.hpp"
#include "render/cpu/painter.hpp"
#include "shells/desktop/frame_pacer.hpp"
#include "shells/desktop/imgui_rasterizer.hpp"

namespace talus {
namespace {

class CpuPresenter final : public Presenter {
 public:
  explicit CpuPresenter(SDL_Window* window) : window_(window) { SDL_AddEventWatch(notice_exposure, this); }
  CpuPresenter(const CpuPresenter&) = delete;
  CpuPresenter& operator=(const CpuPresenter&) = delete;
  ~CpuPresenter() override { SDL_DelEventWatch(notice_exposure, this); }

  void upload_fonts(ImFontAtlas& atlas) override {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    unsigned char* texels = nullptr;
    Rectangle area;
    atlas.GetTexDataAsRGBA32(&texels, &area.right, &area.bottom);
    fonts_ = {Plane<Pixel>(area), ++images_made_};
    std::memcpy(static_cast<void*>(fonts_.pixels.at(0, 0)), texels, sizeof(Pixel) * area.right * area.bottom);
    atlas.SetTexID(&fonts_);
  }

  InterfaceImage make_image(const Picture& picture) override {
    auto image = std::make_shared<RasterImage>();
    *image = {Plane<Pixel>({0, 0, picture.width, picture.height}), ++images_made_};
    Pixel* out = image->pixels.at(0, 0);
    for (std::size_t i = 0; i < picture.rgb.size(); i += 3) {
      *out++ = {picture.rgb[i], picture.rgb[i + 1], picture.rgb[i + 2], 255};
    }
    return image;
  }

  InterfaceImage make_image(const Plane<Pixel>& translucent) override {
    return std::make_shared<RasterImage>(RasterImage{translucent, ++images_made_});
  }

  void draw(const World& world, const Staging& staging, const ImDrawData* interface) override {
    const SDL_Surface& screen = surface();
    const Rectangle all{0, 0, screen.w, screen.h};
    const Framing framing = Framing::of(world.bounds(), staging.placement(screen.w, screen.h), staging.options.glows());
    Damage damage(all);
    if (all != frame_.area()) {
      forget();
      frame_ = Plane<Pixel>(all);
    }
    if (all != scene_.area() || framing.shown != shown_ || staging.backdrop != backdrop_) {
      scene_.move_to(all);
      shown_ = framing.shown;
      backdrop_ = staging.backdrop;
      draw_backdrop();
      damage.add(all);
    }
    for (const Rectangle& part :
         painter_.paint(world, framing, staging.options, scene_, staging.between, staging.running))
      damage.add(part);
    rasterizer_.take(interface, all, damage);

    const std::vector<Rectangle> parts = damage.rectangles();
    for (const Rectangle& part : parts) {
      frame_.copy_from(scene_, part);
      unshown_.push_back(part);
    }
    rasterizer_.draw(parts, frame_);
  }

  void forget() override {
    painter_ = {};
    scene_ = {};
  }

  [[nodiscard]] Picture read_pixels() const override { return picture_of(frame_); }

  void show() override {
    SDL_Surface& screen = surface();
    if (exposed_.exchange(false)) unshown_ = {frame_.area()};
    std::vector<SDL_Rect> changed;
    for (const Rectangle& wanted : unshown_) {
      const Rectangle part = wanted.clipped_to({0, 0, screen.w, screen.h}).clipped_to(frame_.area());
      if (part.empty()) continue;
      copy_to(screen, part);
      changed.push_back({part.left, part.top, part.width(), part.height()});
    }
    unshown_.clear();
    if (!changed.empty()) SDL_UpdateWindowSurfaceRects(window_, changed.data(), static_cast<int>(changed.size()));
    pacer_.wait(window_, 1);
  }

 private:
  // What was uncovered, or given a new surface, has lost its pixels.
  static int notice_exposure(void* presenter, SDL_Event* event) {
    if (event->type == SDL_WINDOWEVENT &&
        (event->window.event == SDL_WINDOWEVENT_EXPOSED || event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)) {
      static_cast<CpuPresenter*>(presenter)->exposed_ = true;
    }
    return 0;
  }

  [[nodiscard]] SDL_Surface& surface() const {
    SDL_Surface* screen = SDL_GetWindowSurface(window_);
    if (screen == nullptr) throw std::runtime_error(std::string("the window cannot be drawn in: ") + SDL_GetError());
    return *screen;
  }

  void draw_backdrop() {
    const Rectangle& all = scene_.area();
    const Pixel color{backdrop_.red, backdrop_.green, backdrop_.blue};
    for (int y = 0; y < all.bottom; ++y) {
      const bool beside = y >= shown_.top && y < shown_.bottom;
      std::fill_n(scene_.at(0, y), beside ? shown_.left : all.right, color);
      if (beside) std::fill_n(scene_.at(shown_.right, y), all.right - shown_.right, color);
    }
  }

  void copy_to(SDL_Surface& screen, const Rectangle& part) const {
    constexpr Uint32 kOurs = SDL_BYTEORDER == SDL_LIL_ENDIAN ? SDL_PIXELFORMAT_BGR888 : SDL_PIXELFORMAT_RGBX8888;
    const auto row = [&](int y) {
      return static_cast<std::uint8_t*>(screen.pixels) + y * screen.pitch + part.left * screen.format->BytesPerPixel;
    };
    const int width = part.width();
    if (screen.format->format != SDL_PIXELFORMAT_RGB888 || kOurs != SDL_PIXELFORMAT_BGR888) {
      SDL_ConvertPixels(width, part.height(), kOurs, frame_.at(part.left, part.top),
                        static_cast<int>(sizeof(Pixel)) * frame_.area().width(), screen.format->format, row(part.top),
                        screen.pitch);
      return;
    }
    // The usual screen only has red and blue the other way round, which SDL would swap a byte at a time.
    for (int y = part.top; y < part.bottom; ++y) {
      auto* out = reinterpret_cast<std::uint32_t*>(row(y));
      std::memcpy(out, frame_.at(part.left, y), sizeof(Pixel) * width);
      for (int x = 0; x < width; ++x) out[x] = (out[x] & 0xff) << 16 | (out[x] & 0xff00) | (out[x] >> 16 & 0xff);
    }
  }

  SDL_Window* window_;
  Painter painter_;
  ImGuiRasterizer rasterizer_;
  RasterImage fonts_;
  std::uint64_t images_made_ = 0;

  Plane<Pixel> scene_;  // the backdrop and the world
  Rectangle shown_;
  Color backdrop_;
  Plane<Pixel> frame_;  // the scene under the interface
  std::vector<Rectangle> unshown_;
  std::atomic<bool> exposed_ = false;
  FramePacer pacer_;
};

}  // namespace

std::unique_ptr<Presenter> make_cpu_presenter(SDL_Window* window) { return std::make_unique<CpuPresenter>(window); }

}  // namespace talus
