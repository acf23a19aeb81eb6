# The targets of dependencies.cmake, for a platform that has none of the libraries.
include(${CMAKE_CURRENT_LIST_DIR}/source_libraries.cmake)
add_library(GIF::GIF ALIAS gif)
add_library(PNG::PNG ALIAS png)
add_library(ZLIB::ZLIB ALIAS zlib)
foreach(name exif lz4 utf8proc webp)
  add_library(Library::${name} ALIAS ${name})
endforeach()

talus_source_library(hwy highway LICENSE HEADERS . FILES hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)
add_library(hwy::hwy ALIAS hwy)

talus_lend_headers(CLI fmt rapidjson stb toml++ xxh3.h xxhash.h)
foreach(name CLI11::CLI11 fmt::fmt Library::rapidjson Library::xxhash tomlplusplus::tomlplusplus)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

include(${CMAKE_CURRENT_LIST_DIR}/stb_from_headers.cmake)

if(TALUS_TESTS)
  # The tests write the WebP files that they read.
  talus_source_library(webpmux libwebp COPYING HEADERS . src
    FILES src/enc/*.c src/mux/*.c sharpyuv/*.c src/dsp/cost*.c src/dsp/enc*.c src/dsp/lossless_enc*.c src/dsp/ssim*.c)
  target_link_libraries(webpmux PUBLIC webp)
  add_library(Library::webpmux ALIAS webpmux)
  list(POP_BACK source_licences)

  set(TALUS_GOOGLETEST /usr/src/googletest CACHE PATH "The source code of GoogleTest")
  set(INSTALL_GTEST OFF)
  add_subdirectory(${TALUS_GOOGLETEST} googletest EXCLUDE_FROM_ALL SYSTEM)
  foreach(name gmock gtest gtest_main)
    target_compile_options(${name} PRIVATE -O0 -w)
  endforeach()
endif()
