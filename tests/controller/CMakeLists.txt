talus_tests(controller controller_test.cpp)
