talus_layer(cli
  bench.cpp
  bench_worlds.cpp
  check.cpp
  console.cpp
  list.cpp
  open_world.cpp
  outputs.cpp
  progress.cpp
  puzzle.cpp
  recording.cpp
  run.cpp)
target_link_libraries(talus_cli PUBLIC talus_images talus_video talus_io talus_render talus_puzzle talus_scenes PRIVATE talus_threads talus_session fmt::fmt)
if(TARGET talus_gpu)
  target_link_libraries(talus_cli PUBLIC talus_gpu)
endif()

add_executable(talus arguments.cpp completion.cpp declarations.cpp main.cpp manual_page.cpp outline.cpp)
talus_configure(talus)
target_link_libraries(talus PRIVATE talus_cli CLI11::CLI11 fmt::fmt)
target_compile_definitions(talus PRIVATE TALUS_VERSION="${PROJECT_VERSION}")
set_target_properties(talus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Parsing arguments takes no time, and optimising CLI11 takes long.
talus_options(talus -O0)
if(WIN32)
  talus_describe(talus talus.exe Talus)
  # Its own import library, for the names that graphics drivers look for, must not take the place of the library's.
  set_target_properties(talus PROPERTIES ARCHIVE_OUTPUT_NAME talus_program PDB_NAME talus_program)
endif()
if(TARGET talus_desktop)
  target_link_libraries(talus PRIVATE talus_desktop)
  target_compile_definitions(talus PRIVATE TALUS_HAS_WINDOW)
endif()
