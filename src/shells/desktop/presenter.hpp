#pragma once

#include <memory>

#include "app/input/viewport.hpp"
#include "engine/world/world.hpp"
#include "render/cpu/framing.hpp"
#include "render/cpu/picture.hpp"

struct ImDrawData;
struct ImFontAtlas;

namespace talus {

// A picture for Dear ImGui to draw: get() is its ImTextureID. Keep it until the frame that uses it has been drawn, and
// drop it before the window.
using InterfaceImage = std::shared_ptr<void>;

// Where and how a world is shown, in pixels of the window.
struct Staging {
  Rectangle canvas;  // the world is cut off outside this
  Viewport viewport;
  PictureOptions options{};
  Color backdrop{0, 0, 0};  // for the rest of the window
  float between = 1;        // the particles' moment, from the tick before (0) to this one (1)
  bool running = false;     // another frame follows at once

  [[nodiscard]] Placement placement(int window_width, int window_height) const {
    return {canvas.clipped_to({0, 0, window_width, window_height}), viewport.origin.x, viewport.origin.y,
            viewport.scale};
  }
};

// Puts frames in a window, with OpenGL or on the CPU. Window makes one. It remembers what it drew, and works only on
// what has changed since, whether by a tick, a command or World::replace().
class Presenter {
 public:
  virtual ~Presenter() = default;

  // Call before the first frame, and whenever the fonts change.
  virtual void upload_fonts(ImFontAtlas& atlas) = 0;
  [[nodiscard]] virtual InterfaceImage make_image(const Picture& picture) = 0;
  [[nodiscard]] virtual InterfaceImage make_image(const Plane<Pixel>& translucent) = 0;

  // Draws a whole frame: the backdrop, the world, and over them the interface, if there is one.
  virtual void draw(const World& world, const Staging& staging, const ImDrawData* interface) = 0;
  // Makes the next draw() start afresh. Call it when another World object takes the place of the last one drawn.
  virtual void forget() = 0;

  // The frame, between draw() and show().
  [[nodiscard]] virtual Picture read_pixels() const = 0;
  // Puts the frame on the screen, no oftener than the screen refreshes.
  virtual void show() = 0;
};

}  // namespace talus
