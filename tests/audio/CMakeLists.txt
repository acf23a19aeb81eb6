talus_tests(audio bodies_test.cpp listener_test.cpp live_test.cpp midi_test.cpp parts_test.cpp synthesizer_test.cpp)
target_link_libraries(audio_tests PRIVATE Threads::Threads)
