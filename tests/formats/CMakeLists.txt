talus_tests(formats
  input_test.cpp
  material_file_test.cpp
  shipped_materials_test.cpp)
target_compile_definitions(formats_tests PRIVATE TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
