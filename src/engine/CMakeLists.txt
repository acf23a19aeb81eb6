find_package(hwy REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(LZ4 REQUIRED IMPORTED_TARGET liblz4)

talus_layer(engine
  grid/chunk_set.cpp
  grid/grid.cpp
  history/history.cpp
  history/keyframe.cpp
  history/timeline.cpp
  grid/plane_allocator.cpp
  grid/shapes.cpp
  materials/material.cpp
  materials/material_table.cpp
  particles/arena.cpp
  particles/explosion.cpp
  particles/grains.cpp
  particles/items.cpp
  particles/nursery.cpp
  particles/options.cpp
  particles/particle_box.cpp
  particles/particle_bytes.cpp
  particles/particle_check.cpp
  particles/particle_edits.cpp
  particles/particle_state.cpp
  particles/particle_stepper.cpp
  particles/terrain.cpp
  particles/wall_map.cpp
  rule/chemistry.cpp
  rule/pressure.cpp
  rule/reference_flow.cpp
  rule/reference_heat.cpp
  rule/reference_move.cpp
  rule/reference_stepper.cpp
  rule/slopes.cpp
  tuned/activity.cpp
  tuned/byte_tables.cpp
  tuned/halo.cpp
  tuned/kernels.cpp
  tuned/tuned_stepper.cpp
  world/block.cpp
  world/currents.cpp
  world/edits.cpp
  world/world.cpp
  world/world_particles.cpp
  world/world_state.cpp
  world/world_hash.cpp)
target_link_libraries(talus_engine PRIVATE hwy::hwy PkgConfig::XXHASH PkgConfig::LZ4)
