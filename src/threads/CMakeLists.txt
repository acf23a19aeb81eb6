find_package(TBB REQUIRED)

talus_layer(threads tbb_executor.cpp)
target_link_libraries(talus_threads PUBLIC talus_engine PRIVATE TBB::tbb)
