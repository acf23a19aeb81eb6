# The WebAssembly of the browser's site: `./dev web` builds it with Emscripten. See docs/browser.md.
cmake_minimum_required(VERSION 3.25)
if(NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(TALUS_CCACHE ccache)
  if(TALUS_CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${TALUS_CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${TALUS_CCACHE})
  endif()
endif()
project(talus_web LANGUAGES C CXX)
if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "Configure this with emcmake, or run ./dev web.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)
cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH root)
include(${root}/cmake/embed.cmake)

include_directories(${root}/src)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY)

# With atomics and bulk memory, the same objects link into the threaded module and the plain one.
add_compile_options(-ffp-contract=off -fno-math-errno -fwasm-exceptions -matomics -mbulk-memory -msign-ext
                    -mnontrapping-fptoint -fthreadsafe-statics -sSUPPORT_LONGJMP=wasm)

include(${root}/cmake/source_libraries.cmake)
talus_lend_headers(fmt hwy rapidjson stb toml++ xxhash.h)
set(libraries exif gif lz4 png utf8proc webp zlib)

# web/tools/bundle.mjs adds those of the scripts and the font. Emscripten brings the C and C++ libraries.
include(${root}/cmake/licences.cmake)
talus_licences(licences FILES ${source_licences} OWNERS_OF ${header_libraries} ${EMSCRIPTEN_ROOT_PATH}/emcc.py)
file(WRITE ${PROJECT_BINARY_DIR}/licences.txt "${licences}")

# The page has no GPU back end, and the browser encodes its videos.
set(left_out engine/rule/gpu/.* platform/desktop/.* platform/windows/.* video/clip_writer video/mp4_encoder)
list(JOIN left_out "|" left_out)

# Only the kernels get vectors. WebKit cannot interpret a function that has one, even to copy a struct: it stops the page
# until that function has been compiled, in its turn behind all that is being optimized.
set(vectors -msimd128)

# Declares a library of all that is in these folders of src.
function(talus_part name optimization)
  list(TRANSFORM ARGN REPLACE ".+" "${root}/src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/src/(${left_out})\\.cpp$")
  add_library(${name} OBJECT ${sources})
  foreach(source IN LISTS sources)
    file(STRINGS ${source} alone REGEX "hwy/foreach_target\\.h|_IMPLEMENTATION$")
    if(alone)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
  # This linker misplaces a thread's own variables in a module without threads. Workers run the engine alone.
  if(name STREQUAL engine)
    target_compile_definitions(${name} PRIVATE thread_local=use_thread_own_in_place_of_thread_local)
  else()
    target_compile_definitions(${name} PRIVATE thread_local=static)
  endif()
  target_compile_options(${name} PRIVATE ${optimization})
  target_link_libraries(${name} PRIVATE ${libraries})
  set(parts ${parts} ${name} PARENT_SCOPE)
endfunction()

talus_part(engine "-O2;${vectors}" engine)
file(GLOB_RECURSE kernels ${root}/src/engine/kernels.cpp ${root}/src/engine/vector_kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS -O3)
talus_part(arranging -Os arranging)
talus_part(render "-O2;${vectors}" render/cpu)
talus_part(audio "-O2;${vectors}" audio)
talus_part(video "-O2;${vectors}" video)
talus_part(io_links -O2 io/links)
talus_part(io -Oz io/canvases io/files io/materials io/text io/worlds)
foreach(folder platform io/images io/presets io/scenes render/gl app/input app/session app/ui app/puzzle shells/web)
  string(MAKE_C_IDENTIFIER ${folder} name)
  talus_part(${name} -Oz ${folder})
endforeach()
talus_embed(io ${root}/data)
set_source_files_properties(${PROJECT_BINARY_DIR}/embedded_data.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Debian's Emscripten expects Debian's Node.js, which alone looks for modules there.
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env --modify NODE_PATH=path_list_append:/usr/share/nodejs)

execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(TALUS_WASM_OPT wasm-opt HINTS ${binaryen}/bin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(features bulk-memory exception-handling mutable-globals nontrapping-float-to-int sign-ext simd threads)
list(TRANSFORM features PREPEND --enable-)

# Linking at -O1 leaves out Binaryen's slow passes: the browser optimizes the module again as it runs. A quick one drops
# the functions' names and merges those that are alike, which makes their callers alike for the next round.
function(talus_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${parts} ${libraries})
  set_target_properties(${name} PROPERTIES SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
  target_link_options(${name} PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-debug
    -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createTalus
    -sSUPPORT_LONGJMP=wasm -sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB
    -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sEXPORTED_FUNCTIONS=_talus_request,_talus_reply -sEXPORTED_RUNTIME_METHODS=GL,wasmMemory ${ARGN})
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/library/typesetter.js)
  target_link_options(${name} PRIVATE "SHELL:--js-library \"${library}\"")
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${library})
  set(module ${PROJECT_BINARY_DIR}/modules/${name}.wasm)
  set(round --duplicate-function-elimination)
  add_custom_command(TARGET ${name} POST_BUILD COMMAND ${TALUS_WASM_OPT} ${features} --strip-debug
                     ${round} ${round} ${round} ${round} ${module} -o ${module} VERBATIM)
endfunction()
talus_module(talus-plain -sENVIRONMENT=web,worker)
talus_module(talus-threads -sENVIRONMENT=web,worker -pthread -Wno-pthreads-mem-growth)

# A catch clause learns what was thrown through __wasm_lpad_context. Emscripten's threaded unwinder has one for each
# thread, but Clang before 15 uses its offset as a plain address, and so no clause matches. Here the unwinder is
# compiled with one for all threads. That is safe while workers catch only with (...), which does not use it.
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
  set(unwinder ${EMSCRIPTEN_ROOT_PATH}/system/lib/libunwind)
  add_library(unwinder OBJECT ${unwinder}/src/Unwind-wasm.c)
  target_include_directories(unwinder PRIVATE ${unwinder}/include)
  target_compile_definitions(unwinder PRIVATE __USING_WASM_EXCEPTIONS__ _LIBUNWIND_DISABLE_VISIBILITY_ANNOTATIONS
                                              _Thread_local=)
  target_compile_options(unwinder PRIVATE -Os -w)
  target_link_libraries(talus-threads PRIVATE unwinder)
endif()
