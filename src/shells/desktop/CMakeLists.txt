talus_layer(desktop
  application.cpp
  bottom_bar.cpp
  canvas_overlay.cpp
  color_scale.cpp
  cpu_presenter.cpp
  cpu_screen.cpp
  cursors.cpp
  desktop.cpp
  dialog.cpp
  dialogs.cpp
  dropdown.cpp
  editor_dialog.cpp
  export_dialog.cpp
  file_dialog.cpp
  file_dialog_browser.cpp
  flow_legend.cpp
  flow_wheel.cpp
  gallery_dialog.cpp
  gl_presenter.cpp
  glyphs.cpp
  help_dialog.cpp
  icon_painter.cpp
  imgui_form.cpp
  imgui_form_controls.cpp
  imgui_rasterizer.cpp
  imgui_renderer.cpp
  imgui_versions.cpp
  input.cpp
  keyboard.cpp
  layout.cpp
  material_card_view.cpp
  menu.cpp
  notice_cards.cpp
  outline.cpp
  outline_file.cpp
  paint.cpp
  palette_panel.cpp
  panels.cpp
  particles/particle_hud.cpp
  particles/particle_panel.cpp
  particles/particle_previews.cpp
  particles/particle_screen.cpp
  picture_buttons.cpp
  preferences.cpp
  puzzle/marks.cpp
  puzzle/puzzle_screen.cpp
  scale_legend.cpp
  sign_view.cpp
  sound/audio_output.cpp
  sound/midi_output.cpp
  sound/sound_controls.cpp
  sound/sound_devices.cpp
  swatch.cpp
  system_fonts.cpp
  theme.cpp
  thumbnails.cpp
  timeline.cpp
  timings_card.cpp
  tool_options_card.cpp
  top_bar.cpp
  widgets.cpp
  window.cpp)
target_link_libraries(talus_desktop
  PUBLIC talus_ui talus_render_gl
  PRIVATE talus_desktop_platform talus_type talus_puzzle talus_scenes fmt::fmt Library::imgui Library::rtmidi
          Library::sdl2 Library::stb)
target_compile_definitions(talus_desktop PRIVATE SDL_MAIN_HANDLED)
if(TARGET Library::jack)
  target_sources(talus_desktop PRIVATE sound/jack_sink.cpp)
  target_link_libraries(talus_desktop PRIVATE Library::jack)
  target_compile_definitions(talus_desktop PRIVATE TALUS_HAS_JACK)
endif()
if(TARGET talus_gpu)
  target_link_libraries(talus_desktop PRIVATE talus_gpu)
endif()
