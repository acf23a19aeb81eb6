# The native part of the Python package. pyproject.toml builds it, and adds the folder `talus`.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.4 CONFIG REQUIRED)

nanobind_add_module(talus_python NB_SUPPRESS_WARNINGS
  batch.cpp
  calls.cpp
  edits.cpp
  materials.cpp
  module.cpp
  pictures.cpp
  puzzle.cpp
  world.cpp)
set_target_properties(talus_python PROPERTIES OUTPUT_NAME _core)
talus_configure(talus_python)
target_link_libraries(talus_python PRIVATE talus_c_api talus_puzzle)

if(NOT SKBUILD)
  return()
endif()
install(TARGETS talus_python DESTINATION talus COMPONENT python)

# What is compiled in, and what a self-contained wheel bundles.
include(${PROJECT_SOURCE_DIR}/cmake/licences.cmake)
set(font ${TALUS_FONT})
list(FILTER font EXCLUDE REGEX "-NOTFOUND$")
file(GLOB nanobind_licence ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
file(READ ${NB_DIR}/ext/robin_map/include/tsl/robin_map.h robin_map)
string(REGEX REPLACE "#ifndef.*" "" robin_map "${robin_map}") # its licence is the comment at the top
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt "${robin_map}")
talus_licences(notices OWNERS_OF ${font}
  FILES "nanobind=${nanobind_licence}" "robin-map=${CMAKE_CURRENT_BINARY_DIR}/robin_map.txt"
  PACKAGES libfmt-dev libhwy-dev liblz4-dev libpng-dev libtomlplusplus-dev libutf8proc-dev libxxhash-dev rapidjson-dev)
file(WRITE ${SKBUILD_METADATA_DIR}/licenses/licences.txt "${notices}")
