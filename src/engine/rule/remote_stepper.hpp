// All that the engine knows of a GPU.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>

#include "engine/rule/stepper.hpp"
#include "engine/world/step_options.hpp"

namespace talus {

// A stepper that works on a copy of the grid in another memory. step() leaves the grid as it is, so the chunks that it
// reports as changed are out of date there until they are fetched. wake() may name only cells that are up to date, and
// the stepper takes their chunks from the grid before it next uses its copy.
class RemoteStepper : public Stepper {
 public:
  virtual void fetch(Grid& grid, const ChunkSet& chunks) = 0;

  // How many cells hold matter.
  [[nodiscard]] virtual std::int64_t count_filled(const Grid& grid) = 0;
};

// Makes remote steppers. It and they may be used only on the thread that made it.
class Accelerator {
 public:
  virtual ~Accelerator() = default;

  // This and the stepper's step() throw BeyondAccelerator if the world needs more than the device has. No cell has
  // changed then, and the stepper can still fetch.
  [[nodiscard]] virtual std::unique_ptr<RemoteStepper> make_stepper(const Grid& grid, const MaterialTable& materials,
                                                                    const StepOptions& options) = 0;
};

struct BeyondAccelerator : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace talus
