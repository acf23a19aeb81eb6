talus_tests(scenes
  air_test.cpp bodies_test.cpp catalog_test.cpp nozzles_test.cpp particles_test.cpp promises_test.cpp scenes_test.cpp)
target_sources(scenes_tests PRIVATE machine_keys_test.cpp machine_parts_test.cpp machine_promises_test.cpp)
target_sources(scenes_tests PRIVATE apparatus_promises_test.cpp look_test.cpp)
target_sources(scenes_tests PRIVATE life_promises_test.cpp water_account_test.cpp)
target_sources(scenes_tests PRIVATE trimmings_test.cpp)
target_sources(scenes_tests PRIVATE place_promises_test.cpp props_test.cpp)
target_sources(scenes_tests PRIVATE forces_test.cpp ../engine/random_worlds.cpp)
target_compile_definitions(scenes_tests PRIVATE TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
