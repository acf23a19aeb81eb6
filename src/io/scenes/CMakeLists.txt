talus_layer(scenes
  body_builder.cpp
  body_reader.cpp
  catalog.cpp
  figure_reader.cpp
  layer_painter.cpp
  lettering.cpp
  part_states.cpp
  particle_reader.cpp
  props.cpp
  scene.cpp
  scene_file.cpp
  trimmings_reader.cpp
  workload.cpp)
target_link_libraries(talus_scenes PUBLIC talus_io talus_presets)
