talus_tests(scenes scenes_test.cpp)
