# Library::stb, where there are only its headers. Each part is a file of its own, so that a program takes only those that
# it calls.
add_library(stb STATIC EXCLUDE_FROM_ALL)
foreach(part image image_write truetype)
  string(TOUPPER ${part} name)
  file(CONFIGURE OUTPUT stb/${part}.c CONTENT "#define STB_${name}_IMPLEMENTATION\n#include <stb/stb_${part}.h>\n")
  target_sources(stb PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/stb/${part}.c)
endforeach()
set_target_properties(stb PROPERTIES UNITY_BUILD OFF)
target_compile_options(stb PRIVATE -Os -w)
add_library(Library::stb ALIAS stb)

if(NOT TALUS_FROM_SOURCE) # vcpkg's are in no folder of their own
  enable_language(C)
  find_path(TALUS_stb_HEADERS stb_image.h PATH_SUFFIXES stb REQUIRED)
  file(GLOB headers ${TALUS_stb_HEADERS}/stb_*.h)
  file(COPY ${headers} DESTINATION stb/include/stb)
  target_include_directories(stb SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/stb/include)
endif()
