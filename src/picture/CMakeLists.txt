find_package(PNG REQUIRED)

talus_layer(picture
  bloom.cpp
  palette.cpp
  picture.cpp
  png.cpp)
target_link_libraries(talus_picture PUBLIC talus_engine PRIVATE PNG::PNG)
