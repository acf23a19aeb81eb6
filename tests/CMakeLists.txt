find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(formats)
add_subdirectory(picture)
add_subdirectory(scenes)
add_subdirectory(controller)
add_subdirectory(setup)
