#include "engine/rule/gpu/device.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "engine/rule/gpu/gpu_stepper.hpp"
#include "engine/rule/gpu/shader_source.hpp"
#include "platform/desktop/opengl.hpp"
#include "platform/thread_own.hpp"

namespace talus {
namespace gpu {

Device::Device(std::shared_ptr<void> context) : context_(std::move(context)) {
  const int version = opengl_version();
  if (version < 43) {
    throw std::runtime_error("the driver has OpenGL " + std::to_string(version / 10) + "." +
                             std::to_string(version % 10) + ", and 4.3 is needed");
  }
  GLint bindings = 0;
  glGetIntegerv(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, &bindings);
  if (bindings < static_cast<int>(Binding::kCount)) throw std::runtime_error("the driver binds too few storage blocks");
  const std::string renderer = Device::name();
  software_ = renderer.find("llvmpipe") != std::string::npos || renderer.find("softpipe") != std::string::npos;
}

Device::~Device() {
  for (const auto& [name, timer] : timers_) glDeleteQueries(1, &timer);
  for (const auto& [key, program] : programs_) glDeleteProgram(program);
}

std::unique_ptr<RemoteStepper> Device::make_stepper(const Grid& grid, const MaterialTable& materials,
                                                    const StepOptions& options) {
  return std::make_unique<GpuStepper>(shared_from_this(), grid, materials, options);
}

std::string Device::name() const { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

std::map<std::string, double> Device::time_passes(bool on) {
  timing_ = on;
  std::map<std::string, double> seconds;
  for (const auto& [name, timer] : std::exchange(timers_, {})) {
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(timer, GL_QUERY_RESULT, &nanoseconds);
    glDeleteQueries(1, &timer);
    seconds[name] += static_cast<double>(nanoseconds) * 1e-9;
  }
  return seconds;
}

Pass Device::pass(const char* name, int threads) {
  const std::pair<std::string, int> key{name, threads};
  if (const auto found = programs_.find(key); found != programs_.end()) return {name, found->second, threads};

  const std::string source = compute_source(name, threads, !software_);
  const char* text = source.c_str();
  const GLuint program = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    std::array<char, 2048> log{};
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    glDeleteProgram(program);
    throw BeyondAccelerator(std::string("the GPU's driver rejects the shader \"") + name + "\": " + log.data());
  }
  programs_.emplace(key, program);
  return {name, program, threads};
}

void Device::begin(const Pass& pass, Argument argument) {
  if (timing_) {
    glGenQueries(1, &timers_.emplace_back(pass.name, 0).second);
    glBeginQuery(GL_TIME_ELAPSED, timers_.back().second);
  }
  glUseProgram(pass.program);
  glUniform2i(0, argument.first, argument.second);
}

void Device::end() const {
  glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT);
  if (timing_) glEndQuery(GL_TIME_ELAPSED);
}

void Device::run_grid(const Pass& pass, int across, int down, Argument argument) {
  begin(pass, argument);
  glDispatchCompute(across, down, 1);
  end();
}

void Device::run_groups(const Pass& pass, std::int64_t groups, Argument argument) {
  run_grid(pass, static_cast<int>(std::min<std::int64_t>(groups, kGroupsAcross)),
           static_cast<int>((groups + kGroupsAcross - 1) / kGroupsAcross), argument);
}

void Device::run_threads(const Pass& pass, std::int64_t threads, Argument argument) {
  run_groups(pass, (threads + pass.threads - 1) / pass.threads, argument);
}

void Device::run_list(const Pass& pass, List list, Argument argument) {
  begin(pass, argument);
  glDispatchComputeIndirect(static_cast<GLintptr>(static_cast<std::size_t>(list) * sizeof(ListHead)));
  end();
}

}  // namespace gpu

// A thread has one current context, so its callers share one.
std::shared_ptr<Gpu> open_headless_gpu() {
  auto& opened = thread_own<std::weak_ptr<gpu::Device>>();
  std::shared_ptr<gpu::Device> device = opened.lock();
  if (!device) opened = device = std::make_shared<gpu::Device>(make_headless_context());
  return device;
}

std::shared_ptr<Gpu> open_gpu_in_current_context() { return std::make_shared<gpu::Device>(nullptr); }

}  // namespace talus
