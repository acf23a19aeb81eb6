talus_tests(c_api
  air_test.cpp arranging_test.cpp bodies_test.cpp cells_test.cpp circuits_test.cpp compatibility_test.cpp
  particles_test.cpp regions_test.cpp rollback_test.cpp scenery_test.cpp view_test.cpp worlds_test.cpp)
target_link_libraries(c_api_tests PRIVATE Threads::Threads)
