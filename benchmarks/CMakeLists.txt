add_executable(agents_benchmark agents_benchmark.cpp)
target_link_libraries(agents_benchmark PRIVATE talus_io)
talus_configure(agents_benchmark)

add_executable(blaze_benchmark blaze_benchmark.cpp)
target_link_libraries(blaze_benchmark PRIVATE talus_io)
talus_configure(blaze_benchmark)

add_executable(history_benchmark history_benchmark.cpp)
target_link_libraries(history_benchmark PRIVATE talus_scenes)
talus_configure(history_benchmark)

add_executable(particle_benchmark particle_benchmark.cpp)
target_link_libraries(particle_benchmark PRIVATE talus_engine talus_threads)
talus_configure(particle_benchmark)

add_executable(scenario_benchmark scenario_benchmark.cpp)
target_link_libraries(scenario_benchmark PRIVATE talus_scenes)
talus_configure(scenario_benchmark)

if(TALUS_LIBRARY)
  add_executable(rollback_benchmark rollback_benchmark.cpp)
  target_link_libraries(rollback_benchmark PRIVATE talus::talus)
  talus_configure(rollback_benchmark)

  add_executable(scroll_benchmark scroll_benchmark.cpp)
  target_link_libraries(scroll_benchmark PRIVATE talus::talus)
  talus_configure(scroll_benchmark)
endif()

if(TALUS_GPU)
  add_executable(gpu_benchmark gpu_benchmark.cpp)
  target_link_libraries(gpu_benchmark PRIVATE talus_cli fmt::fmt)
  talus_configure(gpu_benchmark)
endif()
