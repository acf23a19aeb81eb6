# The targets of window_libraries.cmake, compiled for Windows from their sources.
talus_source_library(imgui imgui LICENSE.txt HEADERS . FILES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_WIN32_FUNCTIONS)
target_compile_options(imgui PRIVATE -O1)
set_target_properties(imgui PROPERTIES UNITY_BUILD ON)

talus_source_library(rtmidi rtmidi LICENSE HEADERS . FILES RtMidi.cpp)
target_compile_definitions(rtmidi PRIVATE __WINDOWS_MM__ UNICODE _UNICODE) # so that ports' names are in UTF-8
target_compile_options(rtmidi PRIVATE -O0)
target_link_libraries(rtmidi PRIVATE winmm)

# Windows, OpenGL, the keyboard, the mouse and sound; no joystick, sensor or renderer.
set(folders . atomic audio audio/dummy audio/disk audio/wasapi core/windows cpuinfo events file loadso/windows
            locale locale/windows render stdlib thread thread/windows timer timer/windows video video/dummy video/windows)
list(TRANSFORM folders REPLACE ".+" "src/\\0/*.c")
talus_source_library(sdl2 libsdl2 LICENSE.txt HEADERS include FILES ${folders} src/thread/generic/SDL_syscond.c)
file(CONFIGURE OUTPUT sdl2/settings.h CONTENT [[
#define HAVE_LIBC 1
#define SDL_dynapi_h_
#define SDL_LEAN_AND_MEAN 1
#define SDL_HAVE_BLIT_N 1
#define SDL_VIDEO_RENDER_D3D 0
#define SDL_VIDEO_RENDER_D3D11 0
#define SDL_VIDEO_RENDER_D3D12 0
#define SDL_VIDEO_RENDER_OGL 0
#define SDL_VIDEO_RENDER_OGL_ES2 0
#define SDL_VIDEO_OPENGL_ES2 0
#define SDL_VIDEO_OPENGL_EGL 0
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_DISABLE_IMMINTRIN_H
#include "SDL_config.h"
#undef HAVE_DINPUT_H
#undef HAVE_DXGI_H
#undef HAVE_XINPUT_H
#undef SDL_AUDIO_DRIVER_DSOUND
#undef SDL_AUDIO_DRIVER_WINMM
#undef SDL_HAPTIC_DINPUT
#undef SDL_HAPTIC_XINPUT
#undef SDL_JOYSTICK_RAWINPUT
#undef SDL_VIDEO_VULKAN
#include "SDL_internal.h"
#include "core/windows/SDL_windows.h"
#include "SDL.h"
]])
# Each file would otherwise spend most of its time on windows.h.
target_precompile_headers(sdl2 PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sdl2/settings.h)
target_include_directories(sdl2 PRIVATE ${TALUS_SOURCES}/libsdl2/src)
target_compile_definitions(sdl2 PUBLIC DECLSPEC=)
target_compile_options(sdl2 PRIVATE -O1 -fno-strict-aliasing)
target_link_libraries(sdl2 PRIVATE gdi32 imm32 ole32 oleaut32 shell32 uuid version winmm)

foreach(name imgui rtmidi sdl2)
  add_library(Library::${name} ALIAS ${name})
endforeach()
