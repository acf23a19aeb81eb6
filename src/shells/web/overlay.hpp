#pragma once

#include <memory>
#include <vector>

#include "app/input/controller.hpp"
#include "render/cpu/sign_cards.hpp"
#include "shells/web/data.hpp"

namespace talus::web {

// What is drawn over the world, as SVG paths in the canvas's pixels: the awake chunks, and what a tool is about to do.
class Overlay {
 public:
  // `density` is how many of those pixels make one of the page's.
  [[nodiscard]] Data describe(const Controller& controller, float density);

 private:
  [[nodiscard]] Data describe_paste(const Paste& paste, const Viewport& view);
  [[nodiscard]] Data describe_signs(const Controller& controller, float density);

  SignWriter sign_writer_;
  std::vector<SignCard> signs_;  // as the page last had them
  std::shared_ptr<const Clipping> pictured_;
  Plane<Pixel> likeness_;  // of that clipping
};

}  // namespace talus::web
