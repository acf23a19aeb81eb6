talus_tests(ui dialogs_test.cpp material_editor_test.cpp palette_test.cpp panels_test.cpp)
