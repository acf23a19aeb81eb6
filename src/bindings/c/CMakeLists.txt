talus_layer(c_api
  actors_api.cpp
  air_api.cpp
  arranging_api.cpp
  bodies_api.cpp
  boundary.cpp
  cells_api.cpp
  circuits_api.cpp
  jobs.cpp
  materials_api.cpp
  particles_api.cpp
  ray.cpp
  regions_api.cpp
  scenery_api.cpp
  sound_api.cpp
  sources_api.cpp
  sweep.cpp
  view_api.cpp
  world_api.cpp)
target_include_directories(talus_c_api PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(talus_c_api PRIVATE talus_arranging talus_audio talus_render talus_scenes talus_threads fmt::fmt)
math(EXPR version "${PROJECT_VERSION_MAJOR} * 1000000 + ${PROJECT_VERSION_MINOR} * 1000 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(talus_c_api PRIVATE TALUS_PROJECT_VERSION=${version})

if(NOT TALUS_LIBRARY)
  return()
endif()

# The same objects as the layer's, so nothing is compiled twice. SOVERSION changes only if old programs would break.
add_library(talus_shared SHARED $<TARGET_OBJECTS:talus_c_api>)
add_library(talus::talus ALIAS talus_shared)
set_target_properties(talus_shared PROPERTIES
  OUTPUT_NAME talus
  EXPORT_NAME talus
  VERSION ${PROJECT_VERSION}
  SOVERSION 0
  LINKER_LANGUAGE CXX
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(talus_shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(talus_shared PRIVATE talus_c_api)

if(WIN32)
  # It exports what the headers declare. Every linker for Windows takes talus.lib.
  file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/talus/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports "LIBRARY talus.dll\nEXPORTS\n")
  foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "\nTALUS_API [^(]*" names "${text}")
    list(TRANSFORM names REPLACE ".*[^a-z0-9_](talus_[a-z0-9_]+)$" "  \\1\n")
    string(APPEND exports ${names})
  endforeach()
  file(CONFIGURE OUTPUT talus.def CONTENT "${exports}")
  target_sources(talus_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/talus.def)
  talus_describe(talus_shared talus.dll "The Talus engine")
  set_target_properties(talus_shared PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib
                                                RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  return()
endif()

include(CheckLinkerFlag)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
check_linker_flag(CXX "LINKER:--version-script=${exports}" TALUS_HAS_VERSION_SCRIPTS)
if(TALUS_HAS_VERSION_SCRIPTS)
  target_link_options(talus_shared PRIVATE "LINKER:--version-script=${exports}" LINKER:--as-needed LINKER:-z,defs)
  set_target_properties(talus_shared PROPERTIES LINK_DEPENDS ${exports})
endif()
