talus_tests(controller keys_test.cpp panels_test.cpp time_test.cpp tools_test.cpp view_test.cpp worlds_test.cpp)
