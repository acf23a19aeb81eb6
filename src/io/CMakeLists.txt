include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

talus_layer(io
  canvases/canvas_reader.cpp
  canvases/canvas_writer.cpp
  files/embedded.cpp
  files/file_io.cpp
  files/file_kind.cpp
  files/gzip.cpp
  links/bit_coder.cpp
  links/link_text.cpp
  links/material_delta.cpp
  links/plane_coder.cpp
  links/shades.cpp
  links/sheet_coder.cpp
  links/world_link.cpp
  text/json.cpp
  text/json_document.cpp
  text/json_reader.cpp
  text/json_tokens.cpp
  materials/idle_fields.cpp
  materials/inheritance.cpp
  materials/material_checks.cpp
  materials/material_entries.cpp
  materials/material_file.cpp
  materials/material_reader.cpp
  materials/material_references.cpp
  materials/material_schema.cpp
  materials/material_set_reader.cpp
  materials/material_writer.cpp
  materials/overlay.cpp
  files/problem.cpp
  files/streams.cpp
  text/sign_text.cpp
  text/text.cpp
  text/text_names.cpp
  text/text_stream.cpp
  text/toml.cpp
  worlds/world_file_layout.cpp
  worlds/world_file_reader.cpp
  worlds/world_file_writer.cpp)
talus_embed(talus_io ${PROJECT_SOURCE_DIR}/data)
target_link_libraries(talus_io PUBLIC talus_engine
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB Library::rapidjson Library::utf8proc)
target_compile_options(talus_io PRIVATE
  $<$<CONFIG:Sanitize>:-fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/sanitizer_ignorelist.txt>)
