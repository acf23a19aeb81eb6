#include "platform/desktop/opengl.hpp"

#include <epoxy/egl.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

namespace talus {
namespace {

bool lists(const char* extensions, const char* name) {
  return extensions != nullptr && epoxy_extension_in_string(extensions, name);
}

// Real devices first.
std::vector<EGLDisplay> headless_displays() {
  const char* extensions = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
  std::vector<EGLDisplay> displays;
  if (lists(extensions, "EGL_EXT_platform_device") && lists(extensions, "EGL_EXT_device_query")) {
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    std::stable_partition(devices.begin(), devices.begin() + count, [](EGLDeviceEXT device) {
      return !lists(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS), "EGL_MESA_device_software");
    });
    for (int index = 0; index < count; ++index) {
      displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[index], nullptr));
    }
  }
  if (lists(extensions, "EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

std::shared_ptr<void> context_on(EGLDisplay display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return nullptr;
  constexpr std::array<EGLint, 5> kWanted{EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
  constexpr std::array<EGLint, 7> kVersion{
      EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  EGLConfig config = nullptr;
  EGLint configs = 0;
  eglChooseConfig(display, kWanted.data(), &config, 1, &configs);
  eglBindAPI(EGL_OPENGL_API);
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, kVersion.data());
  if (context == EGL_NO_CONTEXT) return nullptr;
  // The display stays initialized: another thread, or the host, may be using it.
  std::shared_ptr<void> owner(context, [display](EGLContext ended) {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, ended);
  });
  return eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE ? owner : nullptr;
}

}  // namespace

std::shared_ptr<void> make_headless_context() {
  if (!epoxy_has_egl()) throw std::runtime_error("the EGL library, libEGL.so.1, is not installed");
  for (EGLDisplay display : headless_displays()) {
    if (std::shared_ptr<void> context = context_on(display)) return context;
  }
  throw std::runtime_error("EGL finds no device with OpenGL 4.3");
}

int opengl_version() { return epoxy_is_desktop_gl() ? epoxy_gl_version() : 0; }

}  // namespace talus
