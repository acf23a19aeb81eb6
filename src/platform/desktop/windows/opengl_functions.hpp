// Windows's own library ends at OpenGL 1.1, and the driver has the rest.
#pragma once

#ifndef APIENTRY  // or the next header would bring in all of windows.h
#define APIENTRY __stdcall
#include <GL/glcorearb.h>
#undef APIENTRY
#else
#include <GL/glcorearb.h>
#endif

namespace talus {

// Needs a current context. Throws std::runtime_error if its driver has no such function.
[[nodiscard]] void* find_opengl_function(const char* name);

template <typename Pointer>
struct OpenGlFunction;

template <typename Result, typename... Arguments>
struct OpenGlFunction<Result(__stdcall*)(Arguments...)> {
  Result operator()(Arguments... arguments) {
    if (found == nullptr) found = reinterpret_cast<decltype(found)>(find_opengl_function(name));
    return found(arguments...);
  }

  const char* name;
  Result(__stdcall* found)(Arguments...) = nullptr;
};

}  // namespace talus

// The build writes one of those for each function of glcorearb.h.
#include "opengl_function_list.hpp"
