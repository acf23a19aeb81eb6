talus_layer(scenes
  body_builder.cpp
  body_reader.cpp
  catalog.cpp
  figure_reader.cpp
  lettering.cpp
  part_states.cpp
  particle_reader.cpp
  scene.cpp
  scene_file.cpp
  workload.cpp)
target_link_libraries(talus_scenes PUBLIC talus_io talus_presets)
