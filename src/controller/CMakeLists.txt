talus_layer(controller
  actions.cpp
  brush.cpp
  controller.cpp
  tick_clock.cpp
  viewport.cpp)
target_link_libraries(talus_controller PUBLIC talus_formats)
