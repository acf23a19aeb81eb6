// The functions of desktop OpenGL, each of which is looked up at its first call.
#pragma once

#ifdef _WIN32
#include "platform/desktop/windows/opengl_functions.hpp"
#else
#include <epoxy/gl.h>
#endif

#include <memory>

namespace talus {

// That of the current context, as 43 for 4.3. OpenGL ES counts as 0.
[[nodiscard]] int opengl_version();

// An OpenGL 4.3 context with nothing on the screen, current on this thread until the pointer is dropped. Throws
// std::runtime_error if no device has one.
[[nodiscard]] std::shared_ptr<void> make_headless_context();

}  // namespace talus
