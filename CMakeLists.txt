cmake_minimum_required(VERSION 3.25)
project(talus VERSION 0.1.0 DESCRIPTION "A falling-sand and particle sandbox, and its engine" LANGUAGES CXX)

# A build type of Talus's own, such as the sanitizers', is only for testing, and has no use for a shared library.
set(library_by_default ON)
string(TOLOWER "${CMAKE_BUILD_TYPE}" build_type)
if(EMSCRIPTEN OR (PROJECT_IS_TOP_LEVEL AND NOT build_type MATCHES "^(none|debug|release|relwithdebinfo|minsizerel)?$"))
  set(library_by_default OFF)
endif()

option(TALUS_LIBRARY "Build the shared library, talus::talus" ${library_by_default})
option(TALUS_PROGRAM "Build the talus program" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_WINDOW "Build the desktop window (needs SDL2, OpenGL and Dear ImGui)" ON)
option(TALUS_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_UNITY_TESTS "Compile each layer's test files in batches, which parses GoogleTest once a batch" ON)
option(TALUS_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  find_program(TALUS_CCACHE ccache)
  if(TALUS_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${TALUS_CCACHE})
  endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The program and the shared library are made of the same objects. Hidden names keep their calls direct.
if(TALUS_LIBRARY)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# The layers, lowest first. Each links only to those above it in this list.
add_subdirectory(src/platform)
add_subdirectory(src/engine)
add_subdirectory(src/threads)
add_subdirectory(src/formats)
add_subdirectory(src/presets)
add_subdirectory(src/picture)
add_subdirectory(src/scenes)
add_subdirectory(src/library)

# The library needs none of the rest.
if(NOT TALUS_PROGRAM)
  if(TALUS_INSTALL)
    add_subdirectory(packaging)
  endif()
  return()
endif()

add_subdirectory(src/music)
add_subdirectory(src/capture)
add_subdirectory(src/controller)
add_subdirectory(src/puzzle)
add_subdirectory(src/workspace)
if(TALUS_WINDOW)
  add_subdirectory(src/panels)
  add_subdirectory(src/shading)
  add_subdirectory(src/desktop)
  add_subdirectory(src/web)
endif()
add_subdirectory(src/cli)

if(TALUS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks)
  if(TALUS_LIBRARY)
    add_subdirectory(examples EXCLUDE_FROM_ALL) # for lint and editors; tools/check_package.sh builds them as a user would
  endif()
endif()

if(TALUS_INSTALL)
  add_subdirectory(packaging)
endif()
