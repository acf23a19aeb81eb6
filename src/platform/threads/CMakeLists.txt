talus_layer(threads team.cpp)
target_link_libraries(talus_threads PUBLIC talus_platform PRIVATE Threads::Threads)
