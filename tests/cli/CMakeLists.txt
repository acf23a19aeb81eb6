talus_tests(cli commands_test.cpp program_test.cpp run_test.cpp)
target_compile_definitions(cli_tests PRIVATE TALUS_PROGRAM="$<TARGET_FILE:talus>" TALUS_VERSION="${PROJECT_VERSION}")
add_dependencies(cli_tests talus)
