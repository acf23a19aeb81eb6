find_package(Threads REQUIRED)

talus_layer(session
  attempt.cpp
  capture_files.cpp
  errands.cpp
  file_request.cpp
  file_watcher.cpp
  folder_listing.cpp
  folders.cpp
  links/link_request.cpp
  links/sharing.cpp
  materials/material_carrier.cpp
  materials/material_draft.cpp
  materials/material_library.cpp
  materials/material_library_aside.cpp
  materials/material_merge.cpp
  materials/material_sets.cpp
  materials/material_shelf.cpp
  opened_file.cpp
  settings.cpp
  still.cpp
  stamps/shipped_stamps.cpp
  stamps/stamp_file.cpp
  stamps/stamp_library.cpp
  works/work.cpp
  works/work_folder.cpp
  works/works.cpp
  session.cpp
  session_files.cpp
  session_sound.cpp
  world_files.cpp)
target_link_libraries(talus_session PUBLIC talus_input talus_images talus_video PRIVATE talus_scenes fmt::fmt Threads::Threads)
