#pragma once

#include <memory>
#include <span>

#include "render/cpu/plane.hpp"
#include "render/cpu/size.hpp"

struct SDL_Window;

namespace talus {

// Puts the CPU's pixels in a window. Each call throws std::runtime_error if the window cannot be drawn in.
class CpuScreen {
 public:
  virtual ~CpuScreen() = default;

  [[nodiscard]] virtual Size size() const = 0;
  // Only these parts of the frame differ from the last one's. They lie within it, and within size().
  virtual void show(const Plane<Pixel>& frame, std::span<const Rectangle> changed) = 0;
};

[[nodiscard]] std::unique_ptr<CpuScreen> make_cpu_screen(SDL_Window* window);

}  // namespace talus
