cmake_minimum_required(VERSION 3.25)
project(talus VERSION 0.1.0 DESCRIPTION "A falling-sand and particle sandbox, and its engine" LANGUAGES CXX)

option(TALUS_WINDOW "Build the desktop window (needs SDL2, OpenGL and Dear ImGui)" ON)
option(TALUS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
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

include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# The layers, lowest first. Each links only to those above it in this list.
add_subdirectory(src/engine)
add_subdirectory(src/threads)
add_subdirectory(src/formats)
add_subdirectory(src/picture)
add_subdirectory(src/scenes)
add_subdirectory(src/controller)
add_subdirectory(src/cli)

if(TALUS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
