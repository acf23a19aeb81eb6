talus_layer(images
  color_match.cpp
  decoders/gif.cpp
  decoders/jpeg_and_bmp.cpp
  decoders/plain_bmp.cpp
  decoders/png.cpp
  decoders/webp.cpp
  image_file.cpp
  image_import.cpp
  inert_materials.cpp)
target_link_libraries(talus_images
  PUBLIC talus_io talus_render
  PRIVATE GIF::GIF PNG::PNG Library::exif Library::webp Library::stb)
