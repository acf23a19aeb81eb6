talus_layer(video
  clip_export.cpp
  clip_frames.cpp
  clip_writer.cpp
  gif_encoder.cpp
  mp4_encoder.cpp
  quantizer.cpp
  shot.cpp
  shot_painter.cpp)
target_link_libraries(talus_video PUBLIC talus_io talus_audio talus_render PRIVATE GIF::GIF Threads::Threads)
