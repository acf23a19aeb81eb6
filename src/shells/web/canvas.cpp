#include "shells/web/canvas.hpp"

#include <utility>
#include <vector>

#include "app/ui/captions.hpp"
#include "render/cpu/lighting.hpp"
#include "render/cpu/painter.hpp"
#include "render/gl/particle_view.hpp"
#include "render/gl/world_view.hpp"

namespace talus::web {
namespace {

Placement placement_in(const Controller& controller, Size size) {
  const Viewport view = controller.camera().viewport();
  return {{0, 0, size.width, size.height}, view.origin.x, view.origin.y, view.scale};
}

class GlCanvas final : public Canvas {
 public:
  Data draw(const Controller& controller, Size size, Pixel backdrop) override {
    const PictureOptions options = picture_options_of(controller);
    view_.update(controller.world(), placement_in(controller, size), options);
    gl::draw_into_window(size);
    glClearColor(unit(backdrop.red), unit(backdrop.green), unit(backdrop.blue), 1);
    glClear(GL_COLOR_BUFFER_BIT);
    view_.draw(size);
    particles_.draw(controller.world(), view_.palette(), view_.framing(), options.glows(), controller.between(), size);
    return {};
  }

 private:
  WorldView view_;
  ParticleView particles_;
};

class CpuCanvas final : public Canvas {
 public:
  Data draw(const Controller& controller, Size size, Pixel /*backdrop*/) override {
    const Placement placement = placement_in(controller, size);
    if (placement.canvas != pixels_.area()) {
      painter_ = {};
      pixels_ = Plane<Pixel>(placement.canvas);
    }
    const PictureOptions options = picture_options_of(controller);
    const Framing framing = Framing::of(controller.world().grid().bounds(), placement, options.glows());
    const std::vector<Rectangle> parts =
        painter_.paint(controller.world(), framing, options, pixels_, controller.between(), !controller.idle());
    return Data::object({{"pixels", Data::picture(pixels_)},
                         {"shown", framing.shown},
                         {"changed", std::vector<Data>(parts.begin(), parts.end())}});
  }

 private:
  Painter painter_;
  Plane<Pixel> pixels_;
};

}  // namespace

std::unique_ptr<Canvas> make_gl_canvas() {
  glGetError();  // Emscripten keeps an error from one context to the next
  return std::make_unique<GlCanvas>();
}

std::unique_ptr<Canvas> make_cpu_canvas() { return std::make_unique<CpuCanvas>(); }

}  // namespace talus::web
