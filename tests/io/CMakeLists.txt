talus_tests(io
  canvas_test.cpp
  input_test.cpp
  link_test.cpp
  material_file_test.cpp
  material_format_test.cpp
  material_overlay_test.cpp
  shipped_cycles_test.cpp
  shipped_materials_test.cpp
  shipped_oddities_test.cpp
  shipped_set_test.cpp
  world_file_test.cpp)
target_compile_definitions(io_tests PRIVATE TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
