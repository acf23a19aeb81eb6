cmake_minimum_required(VERSION 3.25)
project(talus VERSION 0.1.0 DESCRIPTION "A falling-sand and particle sandbox, and its engine" LANGUAGES CXX)

option(TALUS_WINDOW "Build the desktop window (needs SDL2, OpenGL and Dear ImGui)" ON)
option(TALUS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TALUS_WARNINGS_AS_ERRORS "Fail the build on a warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# The layers, lowest first. Each links only to those above it in this list.
add_subdirectory(src/engine)
add_subdirectory(src/threads)
add_subdirectory(src/picture)

if(TALUS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
