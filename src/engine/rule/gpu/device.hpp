#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "engine/rule/gpu/gpu.hpp"
#include "engine/rule/gpu/layout.hpp"

namespace talus::gpu {

// A compiled shader.
struct Pass {
  const char* name = "";
  unsigned program = 0;
  int threads = 0;
};

// What a pass is told besides the Settings.
struct Argument {
  int first = 0;
  int second = 0;
};

// An OpenGL context, and the shaders that have been compiled in it.
class Device final : public Gpu, public std::enable_shared_from_this<Device> {
 public:
  // Without a `context` of its own, it uses the current one.
  explicit Device(std::shared_ptr<void> context);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() override;

  [[nodiscard]] std::unique_ptr<RemoteStepper> make_stepper(const Grid& grid, const MaterialTable& materials,
                                                            const StepOptions& options) override;
  [[nodiscard]] std::string name() const override;
  std::map<std::string, double> time_passes(bool on) override;

  [[nodiscard]] bool headless() const { return context_ != nullptr; }

  // Small groups and short code suit a software renderer, and the opposite a GPU.
  [[nodiscard]] bool software() const { return software_; }

  // Compiles shaders/NAME.glsl, the first time. Throws BeyondAccelerator if the driver rejects it.
  [[nodiscard]] Pass pass(const char* name, int threads = kItemsInGroup);

  // Each waits, on the GPU, for those before it. The last needs the control buffer as the indirect one.
  void run_grid(const Pass& pass, int across, int down, Argument argument = {});
  void run_groups(const Pass& pass, std::int64_t groups, Argument argument = {});
  void run_threads(const Pass& pass, std::int64_t threads, Argument argument = {});
  void run_list(const Pass& pass, List list, Argument argument = {});

 private:
  void begin(const Pass& pass, Argument argument);
  void end() const;

  std::shared_ptr<void> context_;
  bool software_ = false;
  std::map<std::pair<std::string, int>, unsigned> programs_;
  bool timing_ = false;
  std::vector<std::pair<const char*, unsigned>> timers_;
};

}  // namespace talus::gpu
