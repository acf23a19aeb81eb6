#include "shells/desktop/cpu_presenter.hpp"

#include <SDL.h>
#include <imgui.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstring>
#include <vector>

#include "render/cpu/damage.hpp"
#include "render/cpu/painter.hpp"
#include "shells/desktop/cpu_screen.hpp"
#include "shells/desktop/frame_pacer.hpp"
#include "shells/desktop/imgui_rasterizer.hpp"

namespace talus {
namespace {

class CpuPresenter final : public Presenter {
 public:
  explicit CpuPresenter(SDL_Window* window) : window_(window), screen_(make_cpu_screen(window)) {
    SDL_AddEventWatch(notice_exposure, this);
  }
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
    const Size screen = screen_->size();
    const Rectangle all{0, 0, screen.width, screen.height};
    const Framing framing =
        Framing::of(world.bounds(), staging.placement(screen.width, screen.height), staging.options.glows());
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
    const Size screen = screen_->size();
    if (exposed_.exchange(false)) unshown_ = {frame_.area()};
    for (Rectangle& part : unshown_)
      part = part.clipped_to({0, 0, screen.width, screen.height}).clipped_to(frame_.area());
    std::erase_if(unshown_, [](const Rectangle& part) { return part.empty(); });
    if (!unshown_.empty()) screen_->show(frame_, unshown_);
    unshown_.clear();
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

  void draw_backdrop() {
    const Rectangle& all = scene_.area();
    const Pixel color{backdrop_.red, backdrop_.green, backdrop_.blue};
    for (int y = 0; y < all.bottom; ++y) {
      const bool beside = y >= shown_.top && y < shown_.bottom;
      std::fill_n(scene_.at(0, y), beside ? shown_.left : all.right, color);
      if (beside) std::fill_n(scene_.at(shown_.right, y), all.right - shown_.right, color);
    }
  }

  SDL_Window* window_;
  std::unique_ptr<CpuScreen> screen_;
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
