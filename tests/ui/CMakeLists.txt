talus_tests(ui clip_form_test.cpp dialogs_test.cpp hints_test.cpp
  links_test.cpp material_editor_test.cpp palette_test.cpp panels_test.cpp)
