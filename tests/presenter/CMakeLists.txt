find_program(XVFB_RUN xvfb-run REQUIRED)

# One test, so that one X server is started.
add_executable(presenter_tests agreement_test.cpp presenter_test.cpp window_test.cpp)
target_link_libraries(presenter_tests PRIVATE talus_desktop talus_io Library::sdl2
                                              Library::imgui GTest::gtest_main)
if(TALUS_GPU)
  target_link_libraries(presenter_tests PRIVATE talus_gpu)
endif()
target_include_directories(presenter_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
talus_configure(presenter_tests)
target_compile_options(presenter_tests PRIVATE $<$<CONFIG:Release,Sanitize>:-Og>)
add_test(NAME presenter COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 1280x900x24"
                                $<TARGET_FILE:presenter_tests>)
set_tests_properties(presenter PROPERTIES LABELS desktop ENVIRONMENT
  "SDL_VIDEODRIVER=x11;LIBGL_ALWAYS_SOFTWARE=1;LSAN_OPTIONS=suppressions='${PROJECT_SOURCE_DIR}/tests/desktop/leaks.txt'")

# Measures, and judges nothing: see docs/drawing.md.
add_executable(draw_bench draw_bench.cpp)
target_link_libraries(draw_bench PRIVATE talus_desktop talus_scenes talus_io Library::sdl2)
talus_configure(draw_bench)
