include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
find_package(nlohmann_json REQUIRED)

talus_layer(formats
  embedded.cpp
  file_io.cpp
  json.cpp
  json_parser.cpp
  json_reader.cpp
  material_file.cpp
  material_reader.cpp
  material_schema.cpp
  material_set_reader.cpp
  material_writer.cpp
  problem.cpp
  text.cpp
  text_names.cpp)
talus_embed(talus_formats ${PROJECT_SOURCE_DIR}/data)
target_link_libraries(talus_formats PUBLIC talus_engine PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
