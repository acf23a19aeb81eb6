talus_tests(session errands_test.cpp files_test.cpp material_aside_test.cpp material_draft_test.cpp material_library_test.cpp
  material_overlays_test.cpp  settings_test.cpp sound_test.cpp stamps_test.cpp works_test.cpp)
