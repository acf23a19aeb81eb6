talus_layer(render_gl
  gl.cpp
  light_shaders.cpp
  lit_view.cpp
  particle_shaders.cpp
  particle_view.cpp
  shaders.cpp
  tint_texture.cpp
  world_view.cpp)
target_link_libraries(talus_render_gl PUBLIC talus_render talus_opengl)
