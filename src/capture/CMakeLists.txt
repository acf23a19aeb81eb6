find_package(GIF 5.1 REQUIRED)
find_package(Threads REQUIRED)
find_library(TALUS_STB stb REQUIRED)

talus_layer(capture
  clip_export.cpp
  clip_writer.cpp
  color_match.cpp
  gif_encoder.cpp
  image_file.cpp
  image_import.cpp
  mp4_encoder.cpp
  quantizer.cpp
  screenshot_reader.cpp)
target_link_libraries(talus_capture PUBLIC talus_formats talus_music talus_picture PRIVATE GIF::GIF Threads::Threads ${TALUS_STB})
