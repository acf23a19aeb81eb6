#include "shells/desktop/gl_presenter.hpp"

#include <SDL.h>
#include <imgui.h>

#include <cstddef>
#include <optional>
#include <stdexcept>

#include "render/cpu/lighting.hpp"
#include "render/gl/particle_view.hpp"
#include "render/gl/world_view.hpp"
#include "shells/desktop/frame_pacer.hpp"
#include "shells/desktop/imgui_renderer.hpp"

#ifdef TALUS_HAS_GPU
#include "engine/rule/gpu/gpu.hpp"
#endif

namespace talus {
namespace {

// Short of a whole refresh, so as never to make a driver that does wait miss one.
constexpr double kLeastFrameShare = 0.85;

using Context = std::unique_ptr<void, void (*)(void*)>;

Context create_context(SDL_Window* window) {
  // Drawing needs 3.3, and the gpu back end 4.3. Some drivers give no more than is asked for.
  Context context(nullptr, SDL_GL_DeleteContext);
  for (int major = 4; major >= 3 && !context; --major) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, major);
    context.reset(SDL_GL_CreateContext(window));
  }
  if (!context) throw std::runtime_error(SDL_GetError());
  if (opengl_version() < 33) throw std::runtime_error("the driver's version is older");
  SDL_GL_SetSwapInterval(1);
  return context;
}

class GlPresenter final : public Presenter {
 public:
  explicit GlPresenter(SDL_Window* window) : window_(window), context_(create_context(window)) {
#ifdef TALUS_HAS_GPU
    view_.read_cells_in_place(gpu_cells_source(), bind_gpu_cells);
#endif
  }

  void upload_fonts(ImFontAtlas& atlas) override {
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    interface_.upload_fonts(atlas);
  }

  InterfaceImage make_image(const Picture& picture) override {
    auto texture = std::make_shared<gl::Texture>(Size{picture.width, picture.height}, gl::kPicture);
    texture->upload(picture.rgb.data());
    return texture;
  }

  InterfaceImage make_image(const Plane<Pixel>& translucent) override {
    const Rectangle& area = translucent.area();
    auto texture = std::make_shared<gl::Texture>(Size{area.width(), area.height()}, gl::kColors);
    texture->upload(translucent.at(0, 0));
    return texture;
  }

  void draw(const World& world, const Staging& staging, const ImDrawData* interface) override {
    SDL_GL_GetDrawableSize(window_, &size_.width, &size_.height);
    view_.update(world, staging.placement(size_.width, size_.height), staging.options);
    gl::draw_into_window(size_);
    glClearColor(unit(staging.backdrop.red), unit(staging.backdrop.green), unit(staging.backdrop.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    view_.draw(size_);
    particles_.draw(world, view_.palette(), view_.framing(), staging.options.glows(), staging.between, size_);
    gl::draw_into_window(size_);
    if (interface != nullptr) interface_.draw(*interface);
  }

  void forget() override {
    view_.forget();
    particles_.forget();
  }

  [[nodiscard]] Picture read_pixels() const override {
    const std::size_t row_bytes = std::size_t{3} * size_.width;
    std::vector<std::uint8_t> upside_down(row_bytes * size_.height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.width, size_.height, GL_RGB, GL_UNSIGNED_BYTE, upside_down.data());
    Picture picture{size_.width, size_.height, {}};
    for (int y = size_.height - 1; y >= 0; --y) {
      const std::uint8_t* row = &upside_down[row_bytes * y];
      picture.rgb.insert(picture.rgb.end(), row, row + row_bytes);
    }
    return picture;
  }

  void show() override {
    SDL_GL_SwapWindow(window_);
    pacer_.wait(window_, kLeastFrameShare);
  }

 private:
  SDL_Window* window_;
  Context context_;
  Size size_;  // of the last frame
  WorldView view_;
  ParticleView particles_;
  ImGuiRenderer interface_;
  FramePacer pacer_;
};

}  // namespace

std::unique_ptr<Presenter> make_gl_presenter(SDL_Window* window) { return std::make_unique<GlPresenter>(window); }

}  // namespace talus
