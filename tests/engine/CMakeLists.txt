find_package(Threads REQUIRED)

talus_tests(engine
  agent_state_test.cpp
  air_state_test.cpp
  air_test.cpp
  body_contact_test.cpp
  body_motion_test.cpp
  body_state_test.cpp
  breaking_test.cpp
  chemistry_test.cpp
  circuit_test.cpp
  conduit_test.cpp
  currents_test.cpp
  detonation_test.cpp
  edits_test.cpp
  equivalence_test.cpp
  fields_test.cpp
  heat_test.cpp
  history_test.cpp
  inertia_contact_test.cpp
  inertia_test.cpp
  landings_test.cpp
  life_test.cpp
  liquids_test.cpp
  loads_test.cpp
  motion_test.cpp
  particle_births_test.cpp
  particle_cells_test.cpp
  particle_motion_test.cpp
  particle_state_test.cpp
  particle_walls_test.cpp
  random_worlds.cpp
  reaction_conditions_test.cpp
  setting_test.cpp
  shapes_test.cpp
  world_test.cpp)
target_link_libraries(engine_tests PRIVATE Threads::Threads)
