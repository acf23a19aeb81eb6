# One test, so that the shaders are compiled once. It runs on Mesa's llvmpipe where there is no GPU.
add_executable(gpu_tests gpu_test.cpp ../engine/random_worlds.cpp)
target_include_directories(gpu_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(gpu_tests PRIVATE talus_gpu talus_threads GTest::gmock GTest::gtest_main)
talus_configure(gpu_tests)
target_compile_options(gpu_tests PRIVATE $<$<CONFIG:Release,Sanitize>:-Og>)
add_test(NAME gpu COMMAND gpu_tests)
set_tests_properties(gpu PROPERTIES LABELS gpu ENVIRONMENT "MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}")
