find_package(GIF REQUIRED)

talus_tests(capture clip_test.cpp image_import_test.cpp)
target_link_libraries(capture_tests PRIVATE GIF::GIF ${TALUS_STB})
