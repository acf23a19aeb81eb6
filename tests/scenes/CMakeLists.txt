talus_tests(scenes catalog_test.cpp promises_test.cpp scenes_test.cpp)
