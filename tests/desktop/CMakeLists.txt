find_program(XVFB_RUN xvfb-run REQUIRED)
find_program(XDOTOOL xdotool REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(scripts building hints keyboard links machines materials particles puzzle scenery window)
foreach(name IN LISTS scripts)
  add_test(NAME desktop.${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py
                                        $<TARGET_FILE:talus>)
endforeach()
list(TRANSFORM scripts PREPEND desktop.)

# One test, so that one X server is started.
add_executable(desktop_tests events_test.cpp glyphs_test.cpp)
target_link_libraries(desktop_tests PRIVATE talus_desktop Library::sdl2 Library::imgui GTest::gtest_main)
talus_configure(desktop_tests)
target_compile_options(desktop_tests PRIVATE $<$<CONFIG:Release,Sanitize>:-Og>)
add_test(NAME desktop.events COMMAND ${XVFB_RUN} --auto-servernum "--server-args=-noreset -screen 0 1280x900x24"
                                     $<TARGET_FILE:desktop_tests>)

set_tests_properties(${scripts} desktop.events PROPERTIES LABELS desktop ENVIRONMENT
  "TALUS_HAS_GPU=${TALUS_GPU};SDL_VIDEODRIVER=x11;SDL_AUDIODRIVER=dummy;LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt'")

# The desktop's own file dialogs, which need no display.
add_executable(file_dialog_tests file_dialog_test.cpp)
target_link_libraries(file_dialog_tests PRIVATE talus_desktop_platform talus_io GTest::gtest_main)
talus_configure(file_dialog_tests)
gtest_discover_tests(file_dialog_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS desktop)
