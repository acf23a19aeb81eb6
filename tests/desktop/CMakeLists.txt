find_program(XVFB_RUN xvfb-run REQUIRED)

# One test, so that one X server is started.
add_executable(desktop_tests desktop_test.cpp)
target_link_libraries(desktop_tests PRIVATE talus_desktop PkgConfig::SDL2 PkgConfig::EPOXY PkgConfig::IMGUI
                                            GTest::gtest_main)
talus_configure(desktop_tests)
add_test(NAME desktop COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 1280x900x24"
                              $<TARGET_FILE:desktop_tests>)
set_tests_properties(desktop PROPERTIES LABELS desktop ENVIRONMENT
  "SDL_VIDEODRIVER=x11;LIBGL_ALWAYS_SOFTWARE=1;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt'")

# The desktop's own file dialogs, which need no display.
add_executable(file_dialog_tests file_dialog_test.cpp)
target_link_libraries(file_dialog_tests PRIVATE talus_desktop GTest::gtest_main)
talus_configure(file_dialog_tests)
gtest_discover_tests(file_dialog_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS desktop)
