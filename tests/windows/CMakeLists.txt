# The other program that the tests start. Named ffmpeg.exe, it stands in for that.
add_executable(stand_in stand_in.cpp)
target_link_libraries(stand_in PRIVATE talus_platform)
talus_configure(stand_in)

talus_tests(platform files_test.cpp programs_test.cpp)
target_link_libraries(platform_tests PRIVATE talus_io)
add_dependencies(platform_tests stand_in)
