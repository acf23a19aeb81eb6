talus_tests(render air_look_test.cpp flow_look_test.cpp heat_look_test.cpp joints_test.cpp light_test.cpp
  machines_and_life_test.cpp painter_test.cpp particles_test.cpp picture_test.cpp)
target_link_libraries(render_tests PRIVATE PNG::PNG)
