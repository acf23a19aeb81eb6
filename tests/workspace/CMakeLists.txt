talus_tests(workspace autosave_test.cpp files_test.cpp material_draft_test.cpp material_library_test.cpp
  sound_test.cpp)
