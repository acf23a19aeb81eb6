find_package(PNG REQUIRED)

talus_layer(render
  air_look.cpp
  air_marks.cpp
  block_look.cpp
  bloom.cpp
  creature_figure.cpp
  creature_marks.cpp
  damage.cpp
  flow_look.cpp
  framing.cpp
  heat_look.cpp
  joint_look.cpp
  legend.cpp
  light/backdrop.cpp
  light/cover.cpp
  light/daylight.cpp
  light/light_map.cpp
  light/light_survey.cpp
  light/lit_texels.cpp
  light/mist.cpp
  light/noise.cpp
  light/rays.cpp
  light/shading.cpp
  light/skyline.cpp
  lighting.cpp
  painter.cpp
  palette.cpp
  particle_layer.cpp
  particle_look.cpp
  particle_marks.cpp
  particle_raster.cpp
  picture.cpp
  png.cpp
  resample.cpp
  sign_cards.cpp
  sign_layer.cpp
  row_colors.cpp
  texels.cpp)
target_link_libraries(talus_render PUBLIC talus_engine PRIVATE talus_io talus_type PNG::PNG)
# A square root that must set errno cannot use vectors, nor a minimum that must not raise a flag.
target_compile_options(talus_render PRIVATE -fno-math-errno -fno-trapping-math)
