find_package(Threads REQUIRED)

talus_tests(library cells_test.cpp compatibility_test.cpp particles_test.cpp view_test.cpp worlds_test.cpp)
target_link_libraries(library_tests PRIVATE Threads::Threads)
