talus_tests(images image_file_test.cpp image_import_test.cpp)
target_link_libraries(images_tests PRIVATE talus_video GIF::GIF Library::webpmux ZLIB::ZLIB Library::stb)
