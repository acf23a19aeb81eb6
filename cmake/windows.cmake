# What every toolchain for Windows needs, for all the targets that follow.
if(MSVC)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "Talus draws with vector types that cl.exe lacks. Use Visual Studio's clang-cl, or MSYS2.")
  endif()
  add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:/utf-8;/bigobj>")
  add_link_options(/STACK:8388608 /MANIFEST:NO) # as on Linux; and the program has its own
else()
  add_link_options(LINKER:--stack,8388608)
endif()

# Gives the program or the library its version, and the program its icon and manifest.
enable_language(RC)
function(talus_describe target file description)
  set(packaging ${PROJECT_SOURCE_DIR}/packaging)
  file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright" LIMIT_COUNT 1)
  set(file_type 2)
  set(resources "")
  if(file MATCHES "\\.exe$")
    set(file_type 1)
    set(resources "1 ICON \"${packaging}/talus.ico\"\n1 24 \"${packaging}/talus.manifest\"")
  endif()
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  configure_file(${packaging}/talus.rc.in ${script} @ONLY)
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${packaging}/talus.ico;${packaging}/talus.manifest")
  target_sources(${target} PRIVATE ${script})
endfunction()

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  return()
endif()

# GCC spills AVX registers as if the stack were aligned for them, which on Windows it cannot make it.
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>")

# Before GCC 12.3, a path gives its text as UTF-8 but takes it as Latin-1. A mended copy of the header goes first.
find_file(TALUS_PATH_HEADER bits/fs_path.h HINTS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} REQUIRED)
file(READ ${TALUS_PATH_HEADER} header)
string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
               "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" mended "${header}")
if(NOT mended STREQUAL header)
  file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "@mended@" @ONLY)
  include_directories(SYSTEM ${CMAKE_CURRENT_BINARY_DIR}/mended)
endif()
