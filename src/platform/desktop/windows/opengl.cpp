#include "platform/windows/win32.hpp"

// This needs Windows's own header first.
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "platform/desktop/opengl.hpp"

// On a laptop with two GPUs, the drivers look for these in the program, and then give it the faster one.
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;                   // NOLINT(readability-identifier-naming)
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;  // NOLINT(readability-identifier-naming)
}

namespace talus {
namespace {

// WGL makes no context without a window, so there is one that is never shown.
class HiddenContext {
 public:
  HiddenContext() {
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL;
    format.cColorBits = 24;
    ::SetPixelFormat(surface_, ::ChoosePixelFormat(surface_, &format), &format);
  }
  HiddenContext(const HiddenContext&) = delete;
  HiddenContext& operator=(const HiddenContext&) = delete;
  ~HiddenContext() {
    ::wglDeleteContext(context_);
    ::ReleaseDC(window_, surface_);
    ::DestroyWindow(window_);
  }

  // Only a context of the old kind can tell of the function that makes one of the new.
  [[nodiscard]] bool open() {
    constexpr int kMajorVersion = 0x2091;
    constexpr int kMinorVersion = 0x2092;
    constexpr int kProfile = 0x9126;
    constexpr int kCore = 1;
    constexpr std::array<int, 7> kWanted{kMajorVersion, 4, kMinorVersion, 3, kProfile, kCore, 0};
    if (!take(::wglCreateContext(surface_))) return false;
    void* create = reinterpret_cast<void*>(::wglGetProcAddress("wglCreateContextAttribsARB"));
    return create != nullptr &&
           take(reinterpret_cast<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>(create)(surface_, nullptr, kWanted.data()));
  }

 private:
  bool take(HGLRC context) {
    if (context == nullptr) return false;
    if (context_ != nullptr) ::wglDeleteContext(context_);
    context_ = context;
    return ::wglMakeCurrent(surface_, context) != FALSE;
  }

  HWND window_ = ::CreateWindowExW(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
  HDC surface_ = ::GetDC(window_);
  HGLRC context_ = nullptr;
};

}  // namespace

void* find_opengl_function(const char* name) {
  PROC found = ::GetProcAddress(::GetModuleHandleW(L"opengl32.dll"), name);
  if (found == nullptr) found = ::wglGetProcAddress(name);
  // Some drivers say no with a small number.
  if (const auto number = reinterpret_cast<std::intptr_t>(found); number >= -1 && number <= 3) {
    throw std::runtime_error(std::string("the graphics driver lacks ") + name);
  }
  return reinterpret_cast<void*>(found);
}

int opengl_version() {
  const auto* text = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  const std::string_view version = text != nullptr ? text : "";
  return version.size() >= 3 && version[1] == '.' ? (version[0] - '0') * 10 + (version[2] - '0') : 0;
}

std::shared_ptr<void> make_headless_context() {
  auto context = std::make_shared<HiddenContext>();
  if (!context->open()) throw std::runtime_error("the graphics driver has no OpenGL 4.3");
  return context;
}

}  // namespace talus
