find_package(Threads REQUIRED)

talus_layer(workspace
  autosave.cpp
  capture_files.cpp
  file_request.cpp
  file_watcher.cpp
  folder_listing.cpp
  folders.cpp
  material_draft.cpp
  material_library.cpp
  material_merge.cpp
  material_sets.cpp
  settings.cpp
  workspace.cpp
  workspace_files.cpp
  workspace_sound.cpp)
target_link_libraries(talus_workspace PUBLIC talus_controller talus_capture PRIVATE talus_scenes Threads::Threads)
