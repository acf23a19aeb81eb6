// The grid rule as OpenGL 4.3 compute shaders. Put a Gpu in StepOptions::accelerator, and choose Backend::kGpu.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "engine/rule/remote_stepper.hpp"

namespace talus {

class World;

class Gpu : public Accelerator {
 public:
  // As the driver gives it.
  [[nodiscard]] virtual std::string name() const = 0;

  // Starts or stops timing the passes on the GPU, which slows them a little, and returns the seconds that each has
  // taken since the last call.
  virtual std::map<std::string, double> time_passes(bool on) = 0;
};

// These throw std::runtime_error, with the reason, if there is no OpenGL 4.3.

// With no window. A real GPU comes before a software renderer. The thread must use no other context.
[[nodiscard]] std::shared_ptr<Gpu> open_headless_gpu();

// In the current context, which must stay so for as long as the Gpu or any world on it lives.
[[nodiscard]] std::shared_ptr<Gpu> open_gpu_in_current_context();

// For drawing straight from the GPU's memory: GLSL 4.30 that declares the cells, as in shaders/cells.glsl.
[[nodiscard]] std::string gpu_cells_source();

// Binds a world's cells for a shader with that source. Returns false unless they are in the current context.
[[nodiscard]] bool bind_gpu_cells(const World& world);

}  // namespace talus
