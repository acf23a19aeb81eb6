talus_layer(gpu
  buffer.cpp
  device.cpp
  gpu_stepper.cpp
  leveller.cpp
  remote_grid.cpp
  shader_source.cpp
  tables.cpp)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
talus_embed(talus_gpu ${PROJECT_SOURCE_DIR}/src/engine/rule MATCHING "^(gpu/shaders|shared)/"
            HEADER engine/rule/gpu/shader_source.hpp FUNCTION talus::gpu::shader_files)
target_link_libraries(talus_gpu PUBLIC talus_engine PRIVATE talus_opengl)
target_compile_definitions(talus_gpu PUBLIC TALUS_HAS_GPU)
