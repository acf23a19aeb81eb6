talus_tests(c_api
  actors_test.cpp air_test.cpp arranging_test.cpp bodies_test.cpp cells_test.cpp circuits_test.cpp
  compatibility_test.cpp particles_test.cpp regions_test.cpp rollback_test.cpp scenery_test.cpp sound_test.cpp
  sources_test.cpp view_test.cpp worlds_test.cpp)
target_link_libraries(c_api_tests PRIVATE Threads::Threads)

if(TALUS_LIBRARY)
  add_subdirectory(released)
endif()
