talus_layer(arranging
  circuit_layout.cpp
  piece.cpp
  regions.cpp
  renames.cpp
  resampling.cpp
  resized_world.cpp
  rewiring.cpp
  solids.cpp
  transform.cpp
  transformed_piece.cpp)
target_link_libraries(talus_arranging PUBLIC talus_engine)
