# The window's libraries: Library::sdl2, Library::imgui and Library::rtmidi, and Library::jack where RtMidi uses JACK.
if(TALUS_FROM_SOURCE)
  include(${CMAKE_CURRENT_LIST_DIR}/window_sources.cmake)
  return()
endif()

if(WIN32) # as vcpkg and MSYS2 have them
  find_package(SDL2 CONFIG REQUIRED)
  add_library(Library::sdl2 INTERFACE IMPORTED)
  target_link_libraries(Library::sdl2 INTERFACE SDL2::SDL2)
  talus_find_library(rtmidi rtmidi/RtMidi.h rtmidi)
  target_include_directories(Library::rtmidi INTERFACE ${TALUS_rtmidi_HEADERS}/rtmidi)
  target_link_libraries(Library::rtmidi INTERFACE winmm)
else()
  foreach(name sdl2 rtmidi jack)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${name})
    add_library(Library::${name} ALIAS PkgConfig::${name})
  endforeach()
  pkg_check_modules(imgui IMPORTED_TARGET GLOBAL imgui)
endif()

if(TARGET PkgConfig::imgui)
  add_library(Library::imgui ALIAS PkgConfig::imgui)
else() # conda-forge's and vcpkg's have no file for pkg-config
  find_path(TALUS_imgui_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
  talus_find_library(imgui imgui.h imgui)
endif()
