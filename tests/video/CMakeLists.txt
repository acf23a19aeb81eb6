talus_tests(video clip_test.cpp)
target_link_libraries(video_tests PRIVATE GIF::GIF Library::stb)
