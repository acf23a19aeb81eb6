# The libraries that a build for another platform compiles for itself, from the sources that ./dev unpacks.
# They are static, so a program takes only what it calls.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)
set(TALUS_SOURCES ${checkout}/build/sources CACHE PATH "The folder that holds the source code of each library")

# talus_source_library(NAME PACKAGE LICENCE FILES pattern... HEADERS folder...), with paths from the package's folder.
# It adds the licence to source_licences, for talus_licences().
function(talus_source_library name package licence)
  cmake_parse_arguments(PARSE_ARGV 3 its "" "" "FILES;HEADERS")
  list(TRANSFORM its_FILES PREPEND ${TALUS_SOURCES}/${package}/)
  list(TRANSFORM its_HEADERS PREPEND ${TALUS_SOURCES}/${package}/)
  file(GLOB files ${its_FILES})
  if(NOT files)
    message(FATAL_ERROR "The source code of ${package} is not in ${TALUS_SOURCES}/${package}. ./dev fetches it.")
  endif()
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${files})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${its_HEADERS})
  target_compile_options(${name} PRIVATE -Os -w)
  set(source_licences ${source_licences} ${package}=${TALUS_SOURCES}/${package}/${licence} PARENT_SCOPE)
endfunction()

# Lets the targets that follow include these of this system's headers, which are whole libraries. Each is linked into
# one folder, as all of the system's would hide the platform's C library. It sets header_libraries to their paths.
function(talus_lend_headers)
  set(headers ${PROJECT_BINARY_DIR}/headers)
  file(MAKE_DIRECTORY ${headers})
  foreach(name IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER TALUS_${name}_FOLDER folder)
    find_path(${folder} ${name} PATHS /usr/local/include /usr/include /opt/homebrew/include ENV CPATH
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${${folder}}/${name} ${headers}/${name} SYMBOLIC)
    list(APPEND header_libraries ${${folder}}/${name})
  endforeach()
  include_directories(SYSTEM ${headers})
  set(header_libraries ${header_libraries} PARENT_SCOPE)
endfunction()

talus_source_library(lz4 lz4 lib/LICENSE FILES lib/lz4.c HEADERS lib)

talus_source_library(utf8proc utf8proc LICENSE.md FILES utf8proc.c HEADERS .)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

talus_source_library(zlib zlib LICENSE FILES adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c HEADERS .)

talus_source_library(png libpng1.6 LICENSE HEADERS .
  FILES png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file(${TALUS_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt libpng/pnglibconf.h COPYONLY)
target_include_directories(png SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/libpng)
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)
target_link_libraries(png PUBLIC zlib)

# The decoder alone. The files for each processor's vectors hold nothing where it has none.
talus_source_library(webp libwebp COPYING HEADERS . src
  FILES src/dec/*.c src/demux/*.c src/utils/*.c src/dsp/alpha_processing*.c src/dsp/cpu.c src/dsp/dec*.c
        src/dsp/filters*.c src/dsp/lossless.c src/dsp/lossless_[mns]*.c src/dsp/rescaler*.c src/dsp/upsampling*.c
        src/dsp/yuv*.c)

talus_source_library(gif giflib COPYING HEADERS .
  FILES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)

# These two headers are all that libexif's configure script would make.
talus_source_library(exif libexif COPYING FILES libexif/*.c libexif/*/*.c HEADERS .)
file(CONFIGURE OUTPUT exif/public/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
file(CONFIGURE OUTPUT exif/config.h CONTENT [[
#define GETTEXT_PACKAGE "libexif"
#define LOCALEDIR ""
#define NO_VERBOSE_TAG_DATA
#define NO_VERBOSE_TAG_STRINGS
]])
target_include_directories(exif SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/exif/public
                                PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exif)
