talus_layer(fuzz targets.cpp)
target_include_directories(talus_fuzz PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(talus_fuzz PUBLIC talus_samples)
talus_tests(fuzz targets_test.cpp)

# It links only where the flags ask for libFuzzer's instrumentation: see the preset `fuzzer`.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp mutator.cpp)
target_link_libraries(fuzzer PRIVATE talus_fuzz)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
talus_configure(fuzzer)
