# A project of its own, against an installed Talus: cmake -S examples -B build/examples && cmake --build build/examples
cmake_minimum_required(VERSION 3.16)
project(talus_examples LANGUAGES C CXX)

if(NOT TARGET talus::talus)
  find_package(talus 0.1 REQUIRED)
endif()

add_executable(pour pour.c)
target_link_libraries(pour PRIVATE talus::talus)

add_executable(seesaw seesaw.c)
target_link_libraries(seesaw PRIVATE talus::talus)

option(TALUS_WINDOW "Build the game, which needs SDL2" ON)
if(TALUS_WINDOW)
  find_package(SDL2 REQUIRED)
  add_executable(dig dig/backdrop.cpp dig/game.cpp dig/hud.cpp dig/land.cpp dig/lettering.cpp dig/light.cpp dig/main.cpp
                     dig/pilot.cpp dig/screen.cpp dig/sights.cpp dig/terrain.cpp)
  target_compile_features(dig PRIVATE cxx_std_17)
  target_link_libraries(dig PRIVATE talus::talus SDL2::SDL2)
endif()
