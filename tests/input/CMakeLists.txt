talus_tests(input air_test.cpp bodies_test.cpp building_test.cpp heat_test.cpp keys_test.cpp machines_test.cpp panels_test.cpp
  particles_test.cpp scenery_test.cpp sound_test.cpp stir_test.cpp time_test.cpp tools_test.cpp touch_test.cpp view_test.cpp
  worlds_test.cpp)
