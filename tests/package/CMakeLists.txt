# An outside project in plain C, for tools/check_package.sh. It takes Talus from a git URL, or else finds it installed.
cmake_minimum_required(VERSION 3.25)
project(outside LANGUAGES C)

if(TALUS_URL)
  include(FetchContent)
  # These folders lie as a checkout's own do, so that ccache can know its objects.
  FetchContent_Declare(talus GIT_REPOSITORY ${TALUS_URL} GIT_TAG ${TALUS_COMMIT}
                       SOURCE_DIR ${CMAKE_BINARY_DIR}/talus BINARY_DIR ${CMAKE_BINARY_DIR}/talus/build/release
                       PATCH_COMMAND ${CMAKE_COMMAND} -E make_directory <BINARY_DIR>)
  FetchContent_MakeAvailable(talus)
else()
  find_package(talus 0.1 REQUIRED)
endif()

add_executable(outside outside.c)
set_target_properties(outside PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(outside PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
target_link_libraries(outside PRIVATE talus::talus)
